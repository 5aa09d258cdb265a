package pegbar.io.rules;

import java.util.List;
import pegbar.io.InputException;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.CharacterChecks;
import pegbar.model.check.Problem;

/** Finds the cells inside a grid character's clips that have no pixels. */
final class EmptyCellsRule implements Rule {
    @Override
    public Need needs() {
        return Need.PIXELS;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        CharacterDef character = input.character();
        if (!input.sheets().atlasFiles().isEmpty()
                || character.engine().grid(character).isEmpty()) return List.of();
        try {
            return input.sheets()
                    .image(0)
                    .flatMap(input.context().pixels())
                    .map(page -> CharacterChecks.emptyCells(input.playable(), page, input.document()::locate))
                    .orElse(List.of());
        } catch (InputException e) {
            return List.of(e.problem());
        }
    }
}
