package pegbar.io.rules;

import java.util.List;
import java.util.Optional;
import pegbar.io.assets.IconLoader;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.StageSide;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;

/** Reports a health icon that is neither in the mod nor in its base game, or that cannot be read. */
final class IconFoundRule implements Rule {
    @Override
    public Need needs() {
        return Need.OTHER_FILES;
    }

    @Override
    public Cost cost() {
        return Cost.SLOW;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        CharacterDef character = input.character();
        // Girlfriends and game over sprites usually name no icon, and never appear on the bar.
        boolean isShown = !character.fields().text(FieldRole.ICON).isEmpty()
                || (character.clipNamed("singLEFT").isPresent()
                        && character.engine().likelySide(character) != StageSide.GIRLFRIEND);
        if (!isShown) return List.of();
        String name = IconLoader.nameOf(character);
        return IconLoader.of(
                        input.path(),
                        input.document(),
                        character,
                        input.context().files())
                .flatMap(loader -> whatIsWrong(loader, name))
                .map(message -> {
                    FieldReference field = FieldReference.of(character, FieldRole.ICON);
                    return Problem.warning(
                                    ProblemCode.MISSING_ICON, input.document().locate(field), message)
                            .withSubject(field)
                            .withValue(name);
                })
                .stream()
                .toList();
    }

    private static Optional<String> whatIsWrong(IconLoader loader, String name) {
        if (loader.find(name).isPresent()) {
            return loader.load(name).image() != null
                    ? Optional.empty()
                    : Optional.of(
                            "the image of the health icon \"" + name + "\" cannot be read; export it again as a PNG");
        }
        return loader.comesWithGame(name)
                ? Optional.empty()
                : Optional.of("the health icon \"" + name + "\" is missing, so the game shows a blank face; add images/"
                        + loader.layout().newIconImage(name) + ", or choose another icon");
    }
}
