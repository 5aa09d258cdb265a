package pegbar.ui.workspace.review;

/** The colours of suspects, changes and trails. The viewport and the timeline use the same ones. */
final class MarkColours {
    static final int SUSPECT = 0xFFF0A020;
    static final int CHANGE = 0xFFFF2E9A;
    static final int NOTE = 0xFF4C94FF;
    static final int RESOLVED = 0xFF8A919E;
    static final int FEET = 0xFF3FB970;
    static final int CENTRE = 0xFFB07CF0;

    private MarkColours() {}
}
