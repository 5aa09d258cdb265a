package pegbar.io.rules;

import java.util.List;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerCoverage;

/** Finds the animations in which a layer of a character has no pixels. */
final class LayerGapsRule implements Rule {
    @Override
    public Need needs() {
        return Need.PIXELS;
    }

    @Override
    public Cost cost() {
        return Cost.SLOW;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        CharacterDef character = input.character();
        CharacterSheets sheets = input.sheets();
        if (!Layer.areUsedBy(character)
                || sheets.images().size() < sheets.pages().size()) {
            return List.of();
        }
        try {
            return LayerCoverage.of(Layer.of(character), sheets.atlas(), sheets.pixels(input::awaitPixels))
                    .gapsByValue()
                    .entrySet()
                    .stream()
                    .map(gap -> Problem.of(
                                    Severity.NOTE,
                                    ProblemCode.LAYER_GAP,
                                    input.document().locate(FieldReference.of(character, FieldRole.LAYERS)),
                                    gap.getValue() + "; give it art there, or leave that animation out of the game")
                            .withValue(gap.getKey()))
                    .toList();
        } catch (InputException e) {
            return List.of(e.problem());
        }
    }
}
