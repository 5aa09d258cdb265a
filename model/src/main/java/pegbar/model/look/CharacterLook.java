package pegbar.model.look;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pegbar.model.character.StageSide;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.CharacterPixels;

/**
 * The fingerprints of all the clips of a character.
 *
 * @param side where the character stood when it was measured. A later build is measured on the same side.
 */
public record CharacterLook(StageSide side, Map<ClipKey, ClipLook> clips) {
    public CharacterLook {
        clips = Collections.unmodifiableMap(new LinkedHashMap<>(clips));
    }

    /** Measures a character whose pixels can all be read. */
    public static CharacterLook of(CharacterPixels pixels) {
        Map<ClipKey, ClipLook> clips = new LinkedHashMap<>();
        ClipKey.allOf(pixels.playable()).forEach(key -> clips.put(key, ClipLook.of(RecordedClip.of(pixels, key))));
        return new CharacterLook(pixels.playable().side(), clips);
    }

    /** Returns one short text that is equal for two characters which look the same. */
    public String digest() {
        return ClipLook.digest(clips.entrySet().stream()
                .map(clip -> clip.getKey().title() + "\n" + clip.getValue().look())
                .sorted()
                .collect(Collectors.joining("\n")));
    }

    /** Returns the clips that differ from an earlier look, in this look's order, and then those that are gone. */
    public List<ClipChange> changesSince(CharacterLook earlier) {
        List<ClipChange> changes = new ArrayList<>();
        clips.forEach((key, now) -> {
            ClipLook was = earlier.clips.get(key);
            if (was == null) {
                changes.add(new ClipChange(key, List.of(CharacterChange.Kind.ADDED)));
            } else if (!was.look().equals(now.look())) {
                changes.add(new ClipChange(key, differences(was, now)));
            }
        });
        earlier.clips.keySet().stream()
                .filter(key -> !clips.containsKey(key))
                .forEach(key -> changes.add(new ClipChange(key, List.of(CharacterChange.Kind.REMOVED))));
        return changes;
    }

    private static List<CharacterChange.Kind> differences(ClipLook was, ClipLook now) {
        List<CharacterChange.Kind> kinds = new ArrayList<>();
        if (!was.pixels().equals(now.pixels())) kinds.add(CharacterChange.Kind.PIXELS);
        if (!was.placement().equals(now.placement())) kinds.add(CharacterChange.Kind.MOVED);
        // Small differences that are rounded away in each frame can add up over a held picture.
        if (!was.timing().equals(now.timing()) || kinds.isEmpty()) kinds.add(CharacterChange.Kind.TIMING);
        return kinds;
    }
}
