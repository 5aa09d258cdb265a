package pegbar.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipSuggestions;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** The edits of a character's fields and of its list of clips. */
public final class CharacterEdits {
    private CharacterEdits() {}

    public static Edit<CharacterDef> set(FieldSpec spec, FieldValue value) {
        return new Edit<>(label(spec), character -> character.with(spec, value));
    }

    public static Edit<CharacterDef> set(int clipId, FieldSpec spec, FieldValue value) {
        return new Edit<>(label(spec), character -> character.withClip(clipId, clip -> clip.with(spec, value)));
    }

    /**
     * Adds a clip that can play at once. It gets the first sequence that no clip uses or, on a grid, the frames of the
     * last clip.
     */
    public static Edit<CharacterDef> addClip(Atlas atlas) {
        return new Edit<>("Add animation", character -> {
            List<Clip> clips = new ArrayList<>(character.clips());
            Set<String> taken = names(character);
            String name = character.engine().usualClipNames().stream()
                    .filter(usual -> !taken.contains(usual))
                    .findFirst()
                    .orElseGet(() -> FrameNames.uniqueName("NewAnimation", taken));
            Fields fresh = Fields.withDefaults(character.clipSpecs());
            boolean copyLast = !clips.isEmpty() && !fresh.has(FieldRole.PREFIX);
            Clip clip = new Clip(
                            character.nextClipId(),
                            copyLast ? clips.get(clips.size() - 1).fields() : fresh)
                    .with(FieldRole.NAME, FieldValue.of(name));
            // The frames of another animation would only have to be removed, one by one.
            if (!ListedFrame.of(clip).isEmpty()) clip = ListedFrame.replaceAll(clip, List.of());
            Clip added = clip;
            clips.add(unusedSequence(character, atlas)
                    .filter(sequence -> fresh.has(FieldRole.PREFIX))
                    .map(sequence -> ClipSuggestions.withSequence(added, sequence, atlas))
                    .orElse(added));
            return character.withClips(clips);
        });
    }

    /** Makes a clip play a sequence of the atlas. */
    public static Edit<CharacterDef> assignSequence(int clipId, FrameSequence sequence, Atlas atlas) {
        return new Edit<>(
                "Change prefix",
                character -> character.withClip(clipId, clip -> ClipSuggestions.withSequence(clip, sequence, atlas)));
    }

    public static Edit<CharacterDef> duplicateClip(int clipId) {
        return new Edit<>("Duplicate animation", character -> {
            List<Clip> clips = new ArrayList<>();
            for (Clip clip : character.clips()) {
                clips.add(clip);
                if (clip.id() == clipId) {
                    clips.add(new Clip(character.nextClipId(), clip.fields())
                            .with(FieldRole.NAME, FieldValue.of(FrameNames.uniqueName(clip.name(), names(character)))));
                }
            }
            return character.withClips(clips);
        });
    }

    public static Edit<CharacterDef> moveClip(int clipId, int places) {
        return new Edit<>(
                "Reorder animations",
                character -> character.withClips(CharacterAndClipListEdits.moved(
                        character.clips(), character.clip(clipId).orElseThrow(), places)));
    }

    public static Edit<CharacterDef> deleteClip(int clipId) {
        return new Edit<>(
                "Delete animation",
                character -> character.withClips(character.clips().stream()
                        .filter(clip -> clip.id() != clipId)
                        .toList()));
    }

    /** Returns the reason why a clip cannot have this name. Empty if the name is allowed. */
    public static Optional<String> validateClipName(CharacterDef character, int clipId, String name) {
        if (name.isBlank()) return Optional.of("an animation needs a name");
        boolean taken = character.clips().stream()
                .anyMatch(clip -> clip.id() != clipId && clip.name().equals(name));
        return taken ? Optional.of("another animation is called \"" + name + "\"") : Optional.empty();
    }

    private static Optional<FrameSequence> unusedSequence(CharacterDef character, Atlas atlas) {
        PlayableCharacter playable = new PlayableCharacter(character, atlas);
        Set<Frame> used = character.clips().stream()
                .flatMap(clip -> playable.timeline(clip).frames().stream())
                .collect(Collectors.toSet());
        List<FrameSequence> all = FrameSequence.of(atlas);
        return all.stream()
                .filter(sequence -> sequence.frames().stream().noneMatch(used::contains))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    private static Set<String> names(CharacterDef character) {
        return character.clips().stream().map(Clip::name).collect(Collectors.toSet());
    }

    private static String label(FieldSpec spec) {
        return "Change " + spec.label().toLowerCase(Locale.ROOT);
    }
}
