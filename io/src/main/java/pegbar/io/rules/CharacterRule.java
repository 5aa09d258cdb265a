package pegbar.io.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.check.CharacterChecks;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.geom.IntRect;

/** Checks a character's fields, and whether its clips find the frames that were meant. */
final class CharacterRule implements Rule {
    @Override
    public Need needs() {
        return Need.TEXT;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        CharacterSheets sheets = input.sheets();
        List<IntRect> imageSizes =
                sheets.pages().stream().map(CharacterSheets.Image::size).toList();
        return CharacterChecks.of(input.playable(), sheets.complete(), imageSizes, input.document()::locate).stream()
                .map(problem -> canBeSaved(problem.fix(), sheets) ? problem : problem.withFix(null))
                .toList();
    }

    /** A fix that changes frames is offered only if their atlas can store the new trim values. */
    private static boolean canBeSaved(@Nullable Fix fix, CharacterSheets sheets) {
        return fix == null || fix.frames().stream().allMatch(sheets::canStoreTrim);
    }
}
