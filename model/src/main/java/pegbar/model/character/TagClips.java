package pegbar.model.character;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.atlas.AnimateLibrary;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/** Makes Pegbar clips from an atlas's animations, with the timing and the pivots that the atlas gives. */
public final class TagClips {
    private static final double MILLIS = 1000;
    private static final int RATE_PLACES = 6;

    private TagClips() {}

    public static List<Clip> of(Atlas atlas, List<FieldSpec> specs) {
        List<Clip> clips = new ArrayList<>();
        for (AnimateLibrary.PlacedLibrary placedLibrary : atlas.libraries()) {
            AnimateLibrary library = placedLibrary.library();
            Stream.concat(library.labels().stream(), library.symbols().stream())
                    .distinct()
                    .forEach(name -> clips.add(newClip(clips.size(), name, true, specs)
                            .with(FieldRole.FPS, FieldValue.of(library.frameRate()))));
        }
        if (!atlas.libraries().isEmpty()) return clips;
        for (Animation animation : atlas.animations()) {
            Clip clip = newClip(clips.size(), animation.name(), animation.loops(), specs);
            clips.add(animation.playOrder().isEmpty() ? clip : withTimingAndPivots(clip, animation.playOrder()));
        }
        return clips;
    }

    private static Clip newClip(int id, String tag, boolean loops, List<FieldSpec> specs) {
        return new Clip(id, Fields.withDefaults(specs))
                .with(FieldRole.NAME, FieldValue.of(tag))
                .with(FieldRole.TAG, FieldValue.of(tag))
                .with(FieldRole.LOOP, FieldValue.of(loops));
    }

    /**
     * The most common duration becomes the clip's rate, and the first pivot becomes its offset. Each frame that differs
     * gets its own value.
     */
    private static Clip withTimingAndPivots(Clip clip, List<Frame> frames) {
        int usual = frames.stream()
                .collect(Collectors.groupingBy(
                        frame -> frame.attributes().millis(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        Vec2 first = pivot(frames.get(0));
        Map<Integer, Double> seconds = new HashMap<>();
        Map<Integer, Vec2> offsets = new HashMap<>();
        for (int i = 0; i < frames.size(); i++) {
            int millis = frames.get(i).attributes().millis();
            if (millis != usual && millis > 0) seconds.put(i, millis / MILLIS);
            if (!pivot(frames.get(i)).equals(first)) offsets.put(i, first.minus(pivot(frames.get(i))));
        }
        Clip timed = usual > 0
                ? clip.with(FieldRole.FPS, FieldValue.of(DecimalText.round(MILLIS / usual, RATE_PLACES)))
                : clip;
        return FrameOverrides.withAll(timed.with(FieldRole.OFFSET, FieldValue.of(first.times(-1))), seconds, offsets);
    }

    /** The frame's pivot, rounded to a whole pixel so that the art stays sharp. */
    private static Vec2 pivot(Frame frame) {
        return Objects.requireNonNullElse(frame.attributes().pivot(), Vec2.ZERO).rint();
    }
}
