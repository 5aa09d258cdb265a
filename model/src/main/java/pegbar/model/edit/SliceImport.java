package pegbar.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Slice;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.MirroredClips;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Turns Aseprite's slices into the boxes of a character's clips, and their pivots into points. */
public final class SliceImport {
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern HURT = Pattern.compile("(?<![a-z])(hurt|body|vulnerable)");
    private static final Pattern HIT = Pattern.compile("(?<![a-z])(hit|attack|damage|strike)");

    /** The number of a frame's sheet, and its position there. */
    private record Place(int sheet, int index) {}

    private SliceImport() {}

    /**
     * Imports every slice into every clip. An imported slice replaces the boxes and points of its name, so importing
     * again brings in what the artist has changed. A box keeps the kind that it has been given.
     *
     * @param sheets the atlases that the character's own atlas was combined from, in order
     */
    public static CharacterDef apply(PlayableCharacter playable, List<Atlas> sheets) {
        Map<Frame, Place> places = new HashMap<>();
        List<Frame> all = playable.atlas().frames();
        int position = 0;
        for (int sheet = 0; sheet < sheets.size(); sheet++) {
            for (int i = 0; i < sheets.get(sheet).frames().size() && position < all.size(); i++) {
                places.putIfAbsent(all.get(position++), new Place(sheet, i));
            }
        }
        CharacterDef character = playable.character();
        return character.withEachClip(clip -> {
            if (MirroredClips.originalOf(character, clip).isPresent()) return clip;
            List<Optional<Place>> frames = playable.matchedFrames(clip).stream()
                    .map(frame -> Optional.ofNullable(places.get(frame)))
                    .toList();
            Clip result = clip;
            for (int number = 0; number < sheets.size(); number++) {
                int sheet = number;
                if (frames.stream().flatMap(Optional::stream).noneMatch(place -> place.sheet == sheet)) continue;
                Map<String, Integer> uses = new HashMap<>();
                for (Slice slice : sheets.get(sheet).slices()) {
                    // Aseprite allows several slices of one name.
                    int use = uses.merge(slice.name(), 1, Integer::sum);
                    result = withSlice(result, sheet, slice, slice.name() + (use > 1 ? " " + use : ""), frames);
                }
            }
            return result;
        });
    }

    /** The kind that a slice's user data or name suggests. A slice that suggests none is for attaching things. */
    public static String kindOf(Slice slice) {
        for (String text : List.of(slice.userData().getOrDefault("data", ""), slice.name())) {
            String words = HUMP.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);
            if (HURT.matcher(words).find()) return "hurt";
            if (HIT.matcher(words).find()) return "hit";
        }
        return "attach";
    }

    private static Clip withSlice(Clip clip, int sheet, Slice slice, String name, List<Optional<Place>> frames) {
        List<@Nullable Rect> boxes = new ArrayList<>();
        List<@Nullable Rect> points = new ArrayList<>();
        for (Optional<Place> place : frames) {
            Slice.Key key = place.filter(found -> found.sheet == sheet)
                    .flatMap(found -> slice.keyAt(found.index))
                    .orElse(null);
            Rect box = key == null ? null : key.bounds().toRect();
            Vec2 pivot = key == null ? null : key.pivot();
            boxes.add(box);
            points.add(box == null || pivot == null ? null : new Rect(box.x() + pivot.x(), box.y() + pivot.y(), 0, 0));
        }
        String kind = ClipMarker.of(clip).stream()
                .filter(old -> old.role() == FieldRole.BOXES && old.name().equals(name))
                .map(ClipMarker::kind)
                .findFirst()
                .orElse(kindOf(slice));
        Clip boxed = MarkerCopies.replace(clip, FieldRole.BOXES, name, kind, boxes);
        return MarkerCopies.replace(boxed, FieldRole.POINTS, name, "attach", points);
    }
}
