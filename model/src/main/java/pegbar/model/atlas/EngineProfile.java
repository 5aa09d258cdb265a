package pegbar.model.atlas;

/** The engines that any atlas can be played as, in place of its character's own. */
public enum EngineProfile {
    FLIXEL("flixel", "Flixel 5.7 and Later", FrameLookupRules.FLIXEL),
    OLD_FLIXEL("flixel-5.6", "Flixel Before 5.7", FrameLookupRules.FLIXEL_BEFORE_5_7),
    RUSTIC("rustic", "Rustic Engine (Funkin' in Rust)", FrameLookupRules.RUSTIC);

    private final String id;
    private final String title;
    private final FrameLookupRules rules;

    EngineProfile(String id, String title, FrameLookupRules rules) {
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

    public FrameLookupRules rules() {
        return rules;
    }
}
