package pegbar.model.character;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Gives the clips that were suggested for a bare atlas the names that a Funkin' game looks for. */
public final class PoseNameProposals {
    private PoseNameProposals() {}

    /**
     * Renames the clips that still have their suggested names. If two clips would get one name, the clip with the
     * shorter name gets it. A single dance clip is cut into a left half and a right half.
     */
    public static CharacterDef of(CharacterDef character, Atlas atlas) {
        Map<Integer, String> suggested = ClipSuggestions.clips(atlas, character.clipSpecs()).stream()
                .collect(Collectors.toMap(Clip::id, Clip::name));
        List<Clip> untouched = character.clips().stream()
                .filter(clip -> clip.name().equals(suggested.get(clip.id())))
                .sorted(Comparator.comparingInt(clip -> clip.name().length()))
                .toList();
        CharacterDef named = character;
        for (Clip clip : untouched) {
            String name = ClipNames.suggestGameName(clip.name()).orElse(clip.name());
            String free = named.clipNamed(name).isEmpty() ? name : clip.name();
            named = named.withClip(
                    clip.id(),
                    old -> old.with(FieldRole.NAME, FieldValue.of(free))
                            .with(
                                    FieldRole.LOOP,
                                    FieldValue.of(old.fields().flag(FieldRole.LOOP)
                                            && free.toLowerCase(Locale.ROOT).endsWith("loop"))));
        }
        if (named.clipNamed(ClipNames.IDLE).isEmpty()
                && named.clipNamed(ClipNames.DANCE_LEFT).isEmpty()) {
            for (Clip clip : untouched) {
                if (!ClipNames.isDance(clip.name())) continue;
                named = withDanceSplit(named, named.clip(clip.id()).orElseThrow(), atlas);
                break;
            }
        }
        return named.withClips(named.clips().stream()
                .sorted(Comparator.comparingInt(PoseNameProposals::sortOrder))
                .toList());
    }

    private static CharacterDef withDanceSplit(CharacterDef character, Clip dance, Atlas atlas) {
        List<Long> numbers =
                FrameLookupRules.FLIXEL
                        .framesByNumber(atlas, dance.fields().text(FieldRole.PREFIX), "")
                        .keySet()
                        .stream()
                        .sorted()
                        .toList();
        if (numbers.size() < 2) {
            return character.withClip(dance.id(), clip -> clip.with(FieldRole.NAME, FieldValue.of(ClipNames.IDLE)));
        }
        int half = numbers.size() / 2;
        List<Clip> clips = new ArrayList<>(character.clips());
        clips.set(
                clips.indexOf(dance),
                dance.with(FieldRole.NAME, FieldValue.of(ClipNames.DANCE_LEFT))
                        .with(FieldRole.INDICES, FieldValue.of(numbers.subList(0, half))));
        clips.add(new Clip(character.nextClipId(), dance.fields())
                .with(FieldRole.NAME, FieldValue.of(ClipNames.DANCE_RIGHT))
                .with(FieldRole.INDICES, FieldValue.of(numbers.subList(half, numbers.size()))));
        return character.withClips(clips);
    }

    /** The sort order of a clip: idle first, then the sing poses, then their variants, and then the rest. */
    private static int sortOrder(Clip clip) {
        String name = clip.name();
        if (Set.of(ClipNames.IDLE, ClipNames.DANCE_LEFT, ClipNames.DANCE_RIGHT).contains(name)) return 0;
        int poses = ClipNames.SING.size();
        for (int i = 0; i < poses; i++) {
            if (name.startsWith(ClipNames.SING.get(i))) return 1 + i + (ClipNames.SING.contains(name) ? 0 : poses);
        }
        return Integer.MAX_VALUE;
    }
}
