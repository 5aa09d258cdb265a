package pegbar.io.ops;

/** What a clip is rendered to. */
public enum Medium {
    STILL("Still PNG", ".png"),
    GIF("GIF", ".gif"),
    APNG("APNG", ".apng"),
    /** Every frame, side by side in one PNG. */
    STRIP("Strip", ".png"),
    /** A folder with one PNG a frame. */
    NUMBERED("Numbered PNGs", "");

    private final String title;
    private final String ending;

    Medium(String title, String ending) {
        this.title = title;
        this.ending = ending;
    }

    public String title() {
        return title;
    }

    public String ending() {
        return ending;
    }
}
