package pegbar.model.character;

/** The rules for singing and dancing in which the Funkin' games differ. */
public enum SingStyle {
    PSYCH("-loop"),
    V_SLICE("-hold"),
    CODENAME("-loop");

    private final String nextClipSuffix;

    SingStyle(String nextClipSuffix) {
        this.nextClipSuffix = nextClipSuffix;
    }

    /** The suffix of the clip that follows one that has ended. */
    public String nextClipSuffix() {
        return nextClipSuffix;
    }
}
