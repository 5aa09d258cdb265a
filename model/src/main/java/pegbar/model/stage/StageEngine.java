package pegbar.model.stage;

import pegbar.model.character.Engine;
import pegbar.model.character.Engines;

/** The game whose rules a stage follows. */
public enum StageEngine {
    PSYCH(Engines.PSYCH),
    V_SLICE(Engines.V_SLICE),
    CODENAME(Engines.CODENAME);

    // Engines are immutable.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Engine characters;

    StageEngine(Engine characters) {
        this.characters = characters;
    }

    /** The rules for this game's characters. */
    public Engine characters() {
        return characters;
    }
}
