package pegbar.io.rules;

import java.util.List;
import pegbar.io.assets.MissingSheets;
import pegbar.model.check.Problem;

/** Reports the atlases and images that are missing, cannot be read, or are named in the wrong letter case. */
final class SheetsFoundRule implements Rule {
    @Override
    public Need needs() {
        return Need.TEXT;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        return MissingSheets.adjustSeverities(input.sheets().problems(), input.document(), input.character());
    }
}
