package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Fix;
import pegbar.model.check.NearestName;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** The problems that only a Godot character can have. */
final class GodotChecks {
    private GodotChecks() {}

    static List<Problem> of(CharacterDef character, AnimatedNode node, Function<FieldReference, FilePosition> locator) {
        List<Problem> problems = new ArrayList<>();
        List<String> names = character.clips().stream().map(Clip::name).toList();
        for (FieldSpec spec : List.of(GodotFields.SHOWN, GodotFields.AUTOPLAY)) {
            if (node.frames() != null
                    && character.fields().values().get(spec.key()) instanceof FieldValue.Text name
                    && !name.text().isEmpty()
                    && !names.contains(name.text())) {
                FieldReference subject = new FieldReference(character.id(), null, spec.key());
                Fix fix = NearestName.of(name.text(), names, Function.identity())
                        .filter(any -> node.fieldsReadOnly().isEmpty())
                        .map(near -> Fix.ofCharacter(
                                "Use \"" + near + "\"", false, now -> now.with(spec, FieldValue.of(near))))
                        .orElse(null);
                problems.add(noSuchAnimation(locator.apply(subject), spec.key(), character.name(), name.text(), names)
                        .withSubject(subject)
                        .withFix(fix));
            }
        }
        for (Clip clip : character.clips()) {
            FieldReference frames = FieldReference.of(character, clip, FieldRole.FRAME_LIST);
            ListedFrame.of(clip).stream()
                    .filter(entry -> !entry.isBlank() && !TextureReader.isDrawable(entry.sheet()))
                    .findFirst()
                    .ifPresent(entry -> problems.add(Problem.of(
                                    Severity.NOTE,
                                    ProblemCode.EFFECT_LEFT_OUT,
                                    locator.apply(frames),
                                    "Pegbar cannot draw the texture " + entry.frame() + " of \"" + clip.name()
                                            + "\", so that frame is empty here; use a PNG image to see it")
                            .withSubject(frames)
                            .withValue(entry.frame())));
        }
        return problems;
    }

    static Problem noSuchAnimation(FilePosition place, String key, String node, String name, List<String> names) {
        String remedy = NearestName.of(name, names, Function.identity())
                .map(near -> "did you mean \"" + near + "\"?")
                .orElseGet(() -> names.isEmpty()
                        ? "add that animation"
                        : "use one of " + names.stream().limit(10).collect(Collectors.joining(", ")));
        return Problem.error(
                        ProblemCode.MISSING_ANIMATION,
                        place,
                        "the " + key + " of \"" + node + "\" is \"" + name + "\", but it has no such animation; "
                                + remedy)
                .withValue(name);
    }
}
