package pegbar.model.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** Finds what is wrong with a character, without looking at its pixels. */
public final class CharacterChecks {
    private CharacterChecks() {}

    /**
     * Checks a character against its sheets.
     *
     * @param sheetsComplete false if an atlas is missing, when frames that cannot be found prove nothing
     * @param images each page's size; empty where the image is missing
     */
    public static List<Problem> of(
            PlayableCharacter playable,
            boolean sheetsComplete,
            List<IntRect> images,
            Function<FieldReference, FilePosition> locator) {
        CharacterDef character = playable.character();
        ProblemCollector report = new ProblemCollector(character, locator);
        Map<String, Clip> names = new HashMap<>();
        fields(character.fields(), character.name(), key -> new FieldReference(character.id(), null, key), report);
        for (Clip clip : character.clips()) {
            fields(
                    clip.fields(),
                    "\"" + clip.name() + "\"",
                    key -> new FieldReference(character.id(), clip.id(), key),
                    report);
            Clip earlier = names.put(clip.name(), clip);
            if (earlier != null) {
                String played = character.engine().playsFirstOfRepeatedNames() ? "first" : "last";
                report.add(
                        withoutSheet(earlier).equals(withoutSheet(clip)) ? Severity.NOTE : Severity.WARNING,
                        ProblemCode.REPEATED_ANIMATION,
                        clip,
                        FieldRole.NAME,
                        "there is more than one \"" + clip.name() + "\", and the game plays only the " + played
                                + "; rename or delete the others",
                        Fix.ofCharacter(
                                "Keep only the " + played,
                                false,
                                now -> now.withClips(now.clips().stream()
                                        .filter(other -> !other.name().equals(clip.name())
                                                || now.clipNamed(clip.name()).equals(Optional.of(other)))
                                        .toList())));
            }
        }
        ClipChecks.checkNames(character, report);
        ClipChecks.checkListedFrames(playable, report);
        if (sheetsComplete && playable.engine().rules().isPresent()) {
            Set<Integer> mixed = Set.of();
            if (playable.atlas().libraries().isEmpty()) {
                mixed = new PrefixChecks(playable, playable.engine().rules().orElseThrow(), report).run();
            } else {
                AnimateClipChecks.run(playable, report);
            }
            ClipChecks.checkTags(playable, report);
            for (Clip clip : character.clips()) {
                // A clip that takes the frames of another differs in width for that reason, which is already reported.
                if (!mixed.contains(clip.id())) ClipChecks.checkFlipJitter(playable, clip, report);
                ClipChecks.checkMirror(character, clip, report);
                ClipChecks.checkMarks(playable, clip, report);
            }
        }
        character
                .engine()
                .grid(character)
                .ifPresent(grid ->
                        GridChecks.run(playable, grid, images.isEmpty() ? IntRect.EMPTY : images.get(0), report));
        return report.problems();
    }

    /** The cells inside a grid character's clips that have nothing in them. */
    public static List<Problem> emptyCells(
            PlayableCharacter playable, Page page, Function<FieldReference, FilePosition> locator) {
        ProblemCollector report = new ProblemCollector(playable.character(), locator);
        playable.character().clips().forEach(clip -> GridChecks.emptyCells(playable, clip, page, report));
        return report.problems();
    }

    /**
     * A clip's fields without its sheet. That sheet only adds frames to the character, and does not change what the
     * clip plays.
     */
    private static Fields withoutSheet(Clip clip) {
        return clip.fields().withIfSupported(FieldRole.SHEET, FieldValue.of(""));
    }

    /** The game drops the fractions of a pair of whole numbers, which moves the art by less than a pixel. */
    private static boolean hasOnlyFractionsWrong(FieldSpec spec, FieldValue value) {
        return spec.kind() == FieldKind.INTEGER_PAIR && FieldKind.PAIR.accepts(value);
    }

    private static void fields(
            Fields fields, String owner, Function<String, FieldReference> subject, ProblemCollector report) {
        for (FieldSpec spec : fields.known()) {
            FieldValue value = fields.values().get(spec.key());
            boolean required = spec.presence() == FieldSpec.Presence.REQUIRED;
            if (value == null && required) {
                report.add(
                        report.badFieldSeverity(spec.kind() == FieldKind.FLAG),
                        ProblemCode.MISSING_FIELD,
                        subject.apply(spec.key()),
                        owner + " has no " + spec.fullLabel() + ", which the game needs; set it to "
                                + spec.kind().expectedValueText(),
                        null);
            } else if (value != null
                    && !spec.accepts(value)
                    && (required || !value.equals(new FieldValue.Raw("null")))) {
                report.add(
                        report.badFieldSeverity(hasOnlyFractionsWrong(spec, value)),
                        ProblemCode.BAD_VALUE,
                        subject.apply(spec.key()),
                        "the " + spec.fullLabel() + " of " + owner + " is not what the game expects; it must be "
                                + spec.expectedValueText(),
                        null);
            }
        }
    }
}
