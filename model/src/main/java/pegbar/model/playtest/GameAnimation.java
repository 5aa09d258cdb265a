package pegbar.model.playtest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

/**
 * How a game's own file times and places one animation, in the terms of Pegbar's own character.
 *
 * @param origin the point of the first frame's box that lies on the game's origin
 * @param scale how much the game enlarges the frames; 0 if an older file has not recorded it
 * @param seconds the durations of the frames that differ from the rate
 * @param offsets the offsets of the frames that are placed differently from the first
 */
public record GameAnimation(
        String name,
        double fps,
        boolean loops,
        Vec2 origin,
        double scale,
        boolean flip,
        boolean flipY,
        Map<Integer, Double> seconds,
        Map<Integer, Vec2> offsets) {
    private static final int PLACES = 6;
    private static final int RATE_PLACES = 4;

    /** The most common duration gives the rate. If several are equally common, the earliest does. */
    public static GameAnimation of(ActionFrames frames, double sceneScale) {
        Timeline timeline = frames.timeline();
        List<Double> lengths = IntStream.range(0, timeline.size())
                .mapToObj(i -> DecimalText.round(timeline.secondsOf(i), PLACES))
                .toList();
        double usual = Collections.max(
                        lengths.stream()
                                .collect(Collectors.groupingBy(one -> one, LinkedHashMap::new, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
        Pose first = frames.poses().get(0);
        Vec2 origin = first.toBoxPoint(Vec2.ZERO);
        Map<Integer, Double> seconds = new HashMap<>();
        Map<Integer, Vec2> offsets = new HashMap<>();
        for (int i = 0; i < timeline.size(); i++) {
            Pose pose = frames.poses().get(i);
            Vec2 offset = OffsetEdits.roundOffNoise(origin.minus(pose.toBoxPoint(Vec2.ZERO)));
            if (offset.length() > 0 && !pose.frame().isBlank()) offsets.put(i, offset);
            if (Math.abs(lengths.get(i) - usual) > 1.5e-6) seconds.put(i, lengths.get(i));
        }
        return new GameAnimation(
                frames.clip().name(),
                timeline.duration() > 0 && usual > 0
                        ? DecimalText.round(1 / timeline.secondsOf(lengths.indexOf(usual)), RATE_PLACES)
                        : 0,
                timeline.loops(),
                OffsetEdits.roundOffNoise(origin),
                DecimalText.round(Math.abs(first.matrix().m11()) * sceneScale, PLACES),
                first.matrix().m00() < 0,
                first.matrix().m11() < 0,
                seconds,
                offsets);
    }

    /** Reads an entry of a file. A value that is missing or has the wrong type counts as zero or false. */
    static GameAnimation ofRow(Map<String, FieldValue> row) {
        List<Double> origin = numbers(row, "origin");
        List<Double> timed = numbers(row, "seconds");
        List<Double> moved = numbers(row, "offsets");
        Map<Integer, Double> seconds = new HashMap<>();
        Map<Integer, Vec2> offsets = new HashMap<>();
        for (int i = 0; i + 1 < timed.size(); i += 2) seconds.put(timed.get(i).intValue(), timed.get(i + 1));
        for (int i = 0; i + 2 < moved.size(); i += 3) {
            offsets.put(moved.get(i).intValue(), new Vec2(moved.get(i + 1), moved.get(i + 2)));
        }
        FieldValue on = FieldValue.of(true);
        return new GameAnimation(
                row.get("tag") instanceof FieldValue.Text tag ? tag.text() : "",
                row.get("fps") instanceof FieldValue.NumberValue rate ? rate.number() : 0,
                on.equals(row.get("loop")),
                origin.size() == 2 ? new Vec2(origin.get(0), origin.get(1)) : Vec2.ZERO,
                row.get("scale") instanceof FieldValue.NumberValue size ? size.number() : 0,
                on.equals(row.get("flip")),
                on.equals(row.get("flip_y")),
                seconds,
                offsets);
    }

    /** This record, with the given scale if it has none. */
    GameAnimation withScaleIfUnknown(double known) {
        return scale > 0 ? this : new GameAnimation(name, fps, loops, origin, known, flip, flipY, seconds, offsets);
    }

    Map<String, FieldValue> toRow() {
        Map<String, FieldValue> row = new LinkedHashMap<>();
        row.put("tag", FieldValue.of(name));
        row.put("fps", FieldValue.of(fps));
        if (loops) row.put("loop", FieldValue.of(true));
        row.put("origin", FieldValue.of(origin));
        row.put("scale", FieldValue.of(scale));
        if (flip) row.put("flip", FieldValue.of(true));
        if (flipY) row.put("flip_y", FieldValue.of(true));
        List<Number> timed = new ArrayList<>();
        new TreeMap<>(seconds).forEach((frame, length) -> timed.addAll(List.of(frame, length)));
        if (!timed.isEmpty()) row.put("seconds", FieldValue.of(timed));
        List<Number> moved = new ArrayList<>();
        new TreeMap<>(offsets).forEach((frame, by) -> moved.addAll(List.of(frame, by.x(), by.y())));
        if (!moved.isEmpty()) row.put("offsets", FieldValue.of(moved));
        return row;
    }

    private static List<Double> numbers(Map<String, FieldValue> row, String key) {
        return row.get(key) instanceof FieldValue.NumberList list ? list.numbers() : List.of();
    }
}
