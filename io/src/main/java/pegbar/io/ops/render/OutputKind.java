package pegbar.io.ops.render;

/** The kind of file that a clip is rendered to. */
public enum OutputKind {
    STILL("Still PNG", ".png"),
    GIF("GIF", ".gif"),
    APNG("APNG", ".apng"),
    /** Every frame, side by side in one PNG. */
    STRIP("Strip", ".png"),
    /** A folder with one PNG for each frame. */
    NUMBERED("Numbered PNGs", "");

    private final String title;
    private final String fileEnding;

    OutputKind(String title, String fileEnding) {
        this.title = title;
        this.fileEnding = fileEnding;
    }

    public String title() {
        return title;
    }

    public String fileEnding() {
        return fileEnding;
    }
}
