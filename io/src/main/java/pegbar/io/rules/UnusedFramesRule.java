package pegbar.io.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.PlayedFramesIndex;
import pegbar.model.check.Problem;

/** Finds the frames that no character of the game plays. */
final class UnusedFramesRule implements Rule {
    @Override
    public Need needs() {
        return Need.OTHER_FILES;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        CharacterSheets sheets = input.sheets();
        if (!sheets.complete() || input.document().format().isAtlas()) return List.of();
        List<Problem> problems = new ArrayList<>();
        for (int page = 0; page < sheets.pages().size(); page++) {
            CharacterSheets.AtlasFile atlas = sheets.atlasFile(page).orElse(null);
            if (atlas == null) continue;
            BitSet played = PlayedFramesIndex.playedBy(input.playable(), page);
            if (atlas.document().atlas().frames().stream().allMatch(frame -> played.get(frame.id()))) continue;
            played.or(input.context().playedByOthers().apply(input.path(), atlas.path()));
            input.sheetChecks(page)
                    .flatMap(checks -> checks.checkUnusedFrames(played))
                    .ifPresent(problems::add);
        }
        return problems;
    }
}
