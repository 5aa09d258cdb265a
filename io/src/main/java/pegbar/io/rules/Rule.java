package pegbar.io.rules;

import java.util.List;
import pegbar.model.check.Problem;

/** A check of one character. A rule keeps no state, and may run on any thread. {@link Rules} lists them all. */
public interface Rule {
    /** What a rule reads. */
    enum Need {
        /** The open file, its atlases and the sizes of its images. All of these are already in memory. */
        TEXT,
        /** The other characters of the game. */
        OTHER_FILES,
        /** The decoded images. */
        PIXELS
    }

    /** How long a rule takes once it has what it needs. The cost decides when the window runs the rule. */
    enum Cost {
        /** The window runs the rule after every edit. */
        QUICK,
        /** The window runs the rule in the background, each time that a character's sheets are loaded. */
        SLOW,
        /** The window's list of problems leaves the rule out. */
        VERY_SLOW
    }

    Need needs();

    default Cost cost() {
        return Cost.QUICK;
    }

    /** Returns the problems found. Bad input is returned as a problem, and is not thrown. */
    List<Problem> check(RuleInput input);
}
