package pegbar.model.atlas;

/** The engines that any atlas can be played as, in place of its character's own. */
public enum Profile {
    FLIXEL("flixel", "Flixel 5.7 and Later", FrameRules.FLIXEL),
    OLD_FLIXEL("flixel-5.6", "Flixel Before 5.7", FrameRules.FLIXEL_BEFORE_5_7),
    RUSTIC("rustic", "Rustic", FrameRules.RUSTIC);

    private final String id;
    private final String title;
    private final FrameRules rules;

    Profile(String id, String title, FrameRules rules) {
        this.id = id;
        this.title = title;
        this.rules = rules;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public FrameRules rules() {
        return rules;
    }
}
