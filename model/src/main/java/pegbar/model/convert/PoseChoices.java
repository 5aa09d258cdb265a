package pegbar.model.convert;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.PoseNameProposals;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/**
 * Which animation of a bare atlas plays each pose of a new character. Pegbar proposes the poses by their names, and the
 * user may choose others.
 *
 * @param bare the atlas with its suggested clips
 * @param byPrefix whether the atlas's animations are found by prefixes, and not by tags
 * @param chosen for each pose that the user has chosen, the id of one of the suggested clips
 */
public record PoseChoices(PlayableCharacter bare, boolean byPrefix, Map<String, Integer> chosen) {
    /** The poses that every singer needs. */
    public static final List<String> NEEDED =
            Stream.concat(Stream.of(ClipNames.IDLE), ClipNames.SING.stream()).toList();

    /** The poses that only a player needs. */
    public static final List<String> MISSES =
            ClipNames.SING.stream().map(pose -> pose + "miss").toList();

    public PoseChoices {
        chosen = Map.copyOf(chosen);
    }

    public PoseChoices with(String pose, Clip source) {
        Map<String, Integer> more = new HashMap<>(chosen);
        more.put(pose, source.id());
        return new PoseChoices(bare, byPrefix, more);
    }

    /** The suggested clip of each pose that has one. A character that dances left and right has its dance as its idle. */
    public Map<String, Clip> sources() {
        CharacterDef proposed = proposed();
        Map<String, Clip> sources = new HashMap<>();
        for (String pose : Stream.concat(NEEDED.stream(), MISSES.stream()).toList()) {
            Optional.ofNullable(chosen.get(pose))
                    .or(() -> proposed.clipNamed(pose).map(Clip::id))
                    .or(() -> proposed.clipNamed(ClipNames.DANCE_LEFT)
                            .filter(any -> pose.equals(ClipNames.IDLE))
                            .map(Clip::id))
                    .flatMap(bare.character()::clip)
                    .ifPresent(clip -> sources.put(pose, clip));
        }
        return sources;
    }

    /** The needed poses that have no animation. */
    public List<String> missing() {
        Set<String> found = sources().keySet();
        return NEEDED.stream().filter(pose -> !found.contains(pose)).toList();
    }

    /** The atlas with a clip for each chosen pose. Converting it proposes names for the other clips, as it always does. */
    public PlayableCharacter apply() {
        CharacterDef character = bare.character();
        CharacterDef proposed = proposed();
        // A chosen clip is also kept as it was if another pose still needs it.
        List<Clip> clips = new ArrayList<>(character.clips().stream()
                .filter(clip -> !chosen.containsKey(clip.name()))
                .filter(clip -> !chosen.containsValue(clip.id())
                        || proposed.clip(clip.id())
                                .map(Clip::name)
                                .filter(name -> isGameName(name, clip) && !chosen.containsKey(name))
                                .isPresent())
                .toList());
        int id = character.nextClipId();
        for (Map.Entry<String, Integer> choice : new TreeMap<>(chosen).entrySet()) {
            clips.add(new Clip(
                            id--,
                            character.clip(choice.getValue()).orElseThrow().fields())
                    .with(FieldRole.NAME, FieldValue.of(choice.getKey()))
                    .with(FieldRole.LOOP, FieldValue.of(false)));
        }
        return bare.with(character.withClips(clips));
    }

    private static boolean isGameName(String name, Clip source) {
        return !name.equals(source.name()) || NEEDED.contains(name) || MISSES.contains(name);
    }

    private CharacterDef proposed() {
        return byPrefix
                ? PoseNameProposals.of(bare.character(), bare.atlas())
                : CharacterFromAtlas.ofTags(bare).character();
    }
}
