package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.clip.Timeline;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;

/** Turns the tracks by which an AnimationPlayer changes the picture of one Sprite2D into a clip. */
final class KeyedAnimation {
    /** The properties of a Sprite2D that choose its picture. */
    static final Set<String> PROPERTIES =
            Set.of("frame", "frame_coords", "texture", "hframes", "vframes", "region_rect", "region_enabled");

    /** A key at the very end of an animation that does not loop stays on the screen. It gets the time of one screen frame. */
    private static final double LAST_KEY_SECONDS = 1.0 / 60;

    private static final int PLACES = 6;
    private static final int MAX_STEPS_BETWEEN_KEYS = 1024;

    private final GodotResource sprite;
    private final GodotResource animation;
    private final TextureReader textures;
    private final boolean loops;
    private final boolean discrete;
    private final Map<String, NavigableMap<Double, GodotValue>> keys = new HashMap<>();

    /** {@code tracks} has the start of each track's keys, such as {@code tracks/0/}, by the property that it changes. */
    private KeyedAnimation(
            GodotResource sprite, GodotResource animation, Map<String, String> tracks, TextureReader textures) {
        this.sprite = sprite;
        this.animation = animation;
        this.textures = textures;
        loops = animation.get("loop_mode").flag(false) || animation.get("loop").flag(false);
        discrete = tracks.values().stream()
                .allMatch(track -> animation.get(track + "keys").get("update").number(0) == 1);
        tracks.forEach((property, track) -> keys.put(property, keysOf(property, track)));
    }

    static Clip clipOf(
            int id,
            String name,
            GodotResource sprite,
            GodotResource animation,
            Map<String, String> tracks,
            TextureReader textures) {
        KeyedAnimation keyed = new KeyedAnimation(sprite, animation, tracks, textures);
        List<ListedFrame> timed = keyed.entriesInSeconds();
        // The most common time becomes the clip's rate, as it would be in a SpriteFrames.
        double usual = timed.stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.duration().orElseThrow(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        double speed = Math.max(1, DecimalText.round(1 / usual, 2));
        Clip clip = new Clip(id, Fields.withDefaults(GodotFields.ANIMATION))
                .with(GodotFields.NAME, FieldValue.of(name))
                .with(GodotFields.SPEED, FieldValue.of(speed))
                .with(GodotFields.LOOP, FieldValue.of(keyed.loops));
        return ListedFrame.replaceAll(
                clip,
                timed.stream()
                        .map(entry -> entry.withDuration(
                                DecimalText.round(entry.duration().orElseThrow() * speed, 4)))
                        .toList());
    }

    private NavigableMap<Double, GodotValue> keysOf(String property, String track) {
        GodotValue data = animation.get(track + "keys");
        List<Double> times = data.get("times").numbers();
        List<GodotValue> values = data.get("values").items();
        NavigableMap<Double, GodotValue> all = new TreeMap<>();
        boolean blends = property.equals("frame")
                && data.get("update").number(0) == 0
                && animation.get(track + "interp").number(1) != 0;
        int count = Math.min(times.size(), values.size());
        for (int i = 0; i < count && all.size() < Timeline.MAX_FRAMES; i++) {
            all.put(times.get(i), values.get(i));
            if (!blends) continue;
            if (i + 1 < count) {
                addSteps(all, times.get(i), values.get(i), times.get(i + 1), values.get(i + 1));
            } else if (loops && !bounces() && animation.get(track + "loop_wrap").flag(true)) {
                addSteps(all, times.get(i), values.get(i), length() + times.get(0), values.get(0));
            }
        }
        return all;
    }

    /** A continuous track passes through the frames between two keys, and Godot shows the nearest one. */
    private static void addSteps(
            Map<Double, GodotValue> all, double start, GodotValue from, double end, GodotValue to) {
        double distance = to.number(0) - from.number(0);
        int steps = (int) Math.min(Math.abs(distance), MAX_STEPS_BETWEEN_KEYS);
        for (int step = 1; step <= steps && end > start; step++) {
            String frame = DecimalText.format(from.number(0) + step * Math.signum(distance));
            all.put(
                    start + (end - start) * (step - 0.5) / steps,
                    new GodotValue(GodotValue.Kind.NUMBER, from.start(), from.end(), frame, List.of()));
        }
    }

    private double length() {
        return Math.max(0.001, Math.min(animation.get("length").number(1), 86_400));
    }

    private boolean bounces() {
        return animation.get("loop_mode").number(0) == 2;
    }

    private List<ListedFrame> entriesInSeconds() {
        List<Double> starts = Stream.concat(
                        Stream.of(0.0), keys.values().stream().flatMap(track -> track.keySet().stream()))
                .map(time -> DecimalText.round(Math.max(0, Math.min(time, length() + 1)), PLACES))
                .filter(time -> time < length() || (!loops && time == length()))
                .distinct()
                .sorted()
                .toList();
        List<ListedFrame> entries = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            double seconds = (i + 1 < starts.size() ? starts.get(i + 1) : length()) - starts.get(i);
            seconds = DecimalText.round(seconds, PLACES);
            entries.add(pictureAt(starts.get(i) + Math.pow(10, -PLACES))
                    .withDuration(seconds > 0 ? seconds : LAST_KEY_SECONDS));
        }
        int last = entries.size() - 1;
        for (int i = last; bounces() && i >= 0; i--) {
            // A discrete key acts when the playhead crosses it, so on the way back it shows during the time before it.
            ListedFrame picture = entries.get(discrete ? Math.min(i + 1, last) : i);
            entries.add(picture.withDuration(entries.get(i).duration().orElseThrow()));
        }
        return entries;
    }

    private ListedFrame pictureAt(double time) {
        GodotValue keyedTexture = keyAt("texture", time);
        ListedFrame texture = keyedTexture.isPresent()
                ? textures.entryOf(animation, keyedTexture)
                : textures.entryOf(sprite, sprite.get("texture"));
        double columns = valueAt("hframes", time).number(1);
        List<Double> place = keyAt("frame_coords", time).numbers();
        double cell = place.size() == 2
                ? place.get(1) * columns + place.get(0)
                : valueAt("frame", time).number(0);
        return TextureCut.parse(texture.sheet(), texture.frame())
                .filter(cut -> !texture.sheet().isEmpty())
                .map(cut -> valueAt("region_enabled", time).flag(false)
                        ? cut.narrowedTo(valueAt("region_rect", time).rect(), Rect.EMPTY)
                        : cut)
                .map(cut -> cut.withCell(columns, valueAt("vframes", time).number(1), cell)
                        .entry(texture.sheet()))
                .orElse(texture);
    }

    private GodotValue valueAt(String property, double time) {
        GodotValue keyed = keyAt(property, time);
        return keyed.isPresent() ? keyed : sprite.get(property);
    }

    /** Before its first key, a looping track still shows its last one. */
    private GodotValue keyAt(String property, double time) {
        NavigableMap<Double, GodotValue> track = keys.getOrDefault(property, Collections.emptyNavigableMap());
        Map.Entry<Double, GodotValue> key = track.floorEntry(time);
        if (key == null) key = loops ? track.floorEntry(length()) : track.firstEntry();
        return key == null ? GodotValue.ABSENT : key.getValue();
    }
}
