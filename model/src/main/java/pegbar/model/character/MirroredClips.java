package pegbar.model.character;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import pegbar.model.atlas.FrameNames;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/**
 * Keeps mirrored clips linked to their originals. The file holds only a mirror's name and its link. In memory, a mirror
 * also holds its original's fields, with the flip toggled, so code that plays or draws a clip need not know of links.
 */
public final class MirroredClips {
    private MirroredClips() {}

    /** The name of the clip that this one mirrors; empty if it is not a mirror. */
    public static String linkOf(Clip clip) {
        return clip.fields().text(FieldRole.MIRROR_OF);
    }

    /** The clip that this one mirrors. Empty if it has no link, or if the link names no clip or names a mirror. */
    public static Optional<Clip> originalOf(CharacterDef character, Clip clip) {
        return linkOf(clip).isEmpty()
                ? Optional.empty()
                : character
                        .clipNamed(linkOf(clip))
                        .filter(original -> linkOf(original).isEmpty());
    }

    /** The character with each mirror filled in from its original. */
    public static CharacterDef resolve(CharacterDef character) {
        return !hasLinks(character)
                ? character
                : character.withEachClip(clip -> originalOf(character, clip)
                        .map(original -> withMirroredFields(clip, original))
                        .orElse(clip));
    }

    /** The character as its file holds it. Values that {@code asRead} has in a mirror have no effect, but are kept. */
    public static CharacterDef forFile(CharacterDef character, CharacterDef asRead) {
        return character.withEachClip(clip -> {
            if (originalOf(character, clip).isEmpty()) return clip;
            Map<String, FieldValue> values = ownValues(clip);
            asRead.clip(clip.id())
                    .filter(read -> originalOf(asRead, read).isPresent())
                    .ifPresent(read -> values.putAll(sharedValues(read)));
            return new Clip(clip.id(), new Fields(clip.fields().known(), values));
        });
    }

    /**
     * Completes an edit. A change to a mirror goes to its original, and a change to an original goes to its mirrors. A
     * link follows a renamed original, and the mirror of a deleted original becomes an ordinary clip.
     */
    public static CharacterDef followEdit(CharacterDef before, CharacterDef after) {
        if (!hasLinks(before) && !hasLinks(after)) return after;
        CharacterDef result = after;
        for (Clip clip : after.clips()) {
            Clip old = before.clip(clip.id()).orElse(null);
            Clip oldOriginal = old == null ? null : originalOf(before, old).orElse(null);
            if (old == null || oldOriginal == null) continue;
            Clip original = result.clip(oldOriginal.id()).orElse(null);
            if (linkOf(clip).isEmpty()
                    || (original == null && originalOf(after, clip).isEmpty())) {
                result = result.withClip(clip.id(), MirroredClips::unlink);
            } else if (original != null && linkOf(clip).equals(linkOf(old))) {
                Clip changed = withChanges(original, oldOriginal, old, clip);
                // A link to a mirror would not work. A blank name, such as one that is being typed, is no link.
                boolean usable = linkOf(original).isEmpty();
                result = result.withClip(original.id(), same -> changed)
                        .withClip(
                                clip.id(),
                                same -> !usable
                                        ? unlink(same)
                                        : original.name().isEmpty()
                                                ? same
                                                : same.with(FieldRole.MIRROR_OF, FieldValue.of(original.name())));
            }
        }
        return resolve(result);
    }

    /** Adds a mirror after a clip. A name such as "run-right" gives "run-left". */
    public static CharacterDef addMirror(CharacterDef character, Clip original) {
        String swapped = original.name()
                .replace("right", "\0")
                .replace("left", "right")
                .replace("\0", "left")
                .replace("Right", "\0")
                .replace("Left", "Right")
                .replace("\0", "Left");
        String name = FrameNames.uniqueName(
                swapped.equals(original.name()) ? swapped + "-left" : swapped,
                character.clips().stream().map(Clip::name).collect(Collectors.toSet()));
        Clip mirror = new Clip(character.nextClipId(), new Fields(character.clipSpecs(), Map.of()))
                .with(FieldRole.NAME, FieldValue.of(name))
                .with(FieldRole.MIRROR_OF, FieldValue.of(original.name()));
        List<Clip> clips = new ArrayList<>(character.clips());
        clips.add(clips.indexOf(original) + 1, withMirroredFields(mirror, original));
        return character.withClips(clips);
    }

    /** The same clip without its link. It keeps what it shows, and is edited by itself from then on. */
    public static Clip unlink(Clip clip) {
        return clip.fields()
                .spec(FieldRole.MIRROR_OF)
                .map(spec -> new Clip(clip.id(), clip.fields().without(spec.key())))
                .orElse(clip);
    }

    /** The values that a mirror takes from its original. */
    public static Map<String, FieldValue> sharedValues(Clip clip) {
        Map<String, FieldValue> values = new LinkedHashMap<>();
        for (FieldSpec spec : clip.fields().known()) {
            FieldValue value = clip.fields().values().get(spec.key());
            if (value != null && spec.role() != FieldRole.NAME && spec.role() != FieldRole.MIRROR_OF) {
                values.put(spec.key(), value);
            }
        }
        return values;
    }

    private static boolean hasLinks(CharacterDef character) {
        return character.clips().stream().anyMatch(clip -> !linkOf(clip).isEmpty());
    }

    /** Gives an original the values that were changed in its mirror. If both have changed, the original's value wins. */
    private static Clip withChanges(Clip original, Clip oldOriginal, Clip oldMirror, Clip mirror) {
        Map<String, FieldValue> was = sharedValues(oldMirror);
        Map<String, FieldValue> now = sharedValues(mirror);
        Fields fields = original.fields();
        for (FieldSpec spec : fields.known()) {
            FieldValue value = now.get(spec.key());
            if (Objects.equals(value, was.get(spec.key()))
                    || !fields.get(spec).equals(oldOriginal.fields().get(spec))) continue;
            fields = spec.role() == FieldRole.FLIP
                    ? fields.with(spec, FieldValue.of(!mirror.fields().flag(FieldRole.FLIP)))
                    : value == null ? fields.without(spec.key()) : fields.put(spec, value);
        }
        return new Clip(original.id(), fields);
    }

    private static Clip withMirroredFields(Clip mirror, Clip original) {
        Map<String, FieldValue> values = ownValues(mirror);
        values.putAll(sharedValues(original));
        return new Clip(mirror.id(), new Fields(mirror.fields().known(), values))
                .with(FieldRole.FLIP, FieldValue.of(!original.fields().flag(FieldRole.FLIP)));
    }

    private static Map<String, FieldValue> ownValues(Clip clip) {
        Map<String, FieldValue> values = new LinkedHashMap<>(clip.fields().values());
        values.keySet().removeAll(sharedValues(clip).keySet());
        return values;
    }
}
