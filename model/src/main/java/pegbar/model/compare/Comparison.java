package pegbar.model.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Sequence;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Finds what a player would see differently in two versions of a character. How the frames are stored does not count. */
public final class Comparison {
    /** Less than this is rounding, in stage pixels. */
    private static final double STILL = 0.02;

    /** Some formats keep time in whole milliseconds. */
    private static final double MILLISECOND = 0.001;

    private final Footage old;
    private final Footage now;
    private final boolean sameFormat;
    private final boolean atlas;
    private final List<Change> changes = new ArrayList<>();
    private final Map<List<Object>, List<Change>> known = new HashMap<>();

    /** With {@code atlas}, one of them is a bare atlas, whose clips and settings are only suggestions. */
    public Comparison(Footage old, Footage now, boolean sameFormat, boolean atlas) {
        this.old = old;
        this.now = now;
        this.sameFormat = sameFormat;
        this.atlas = atlas;
    }

    /** The clips that the game registers, by the names that they answer to. */
    private static Map<String, Clip> clips(Figure figure) {
        Map<String, Clip> all = new LinkedHashMap<>();
        figure.character().clips().stream()
                .filter(clip -> !figure.timeline(clip).isEmpty())
                .forEach(clip -> all.put(figure.playedAs(clip.name()), clip));
        return all;
    }

    /** The old version of a clip. */
    public Optional<Clip> partner(Clip clip) {
        return partner(clip, clips(old.figure()));
    }

    private Optional<Clip> partner(Clip clip, Map<String, Clip> before) {
        String name = now.figure().playedAs(clip.name());
        Optional<Clip> named = Stream.of(
                        name,
                        sameFormat ? name : name.replace("-hold", "-loop"),
                        sameFormat ? name : name.replace("-loop", "-hold"))
                .map(before::get)
                .filter(Objects::nonNull)
                .findFirst();
        if (!atlas || sameFormat) return named;
        return named.or(() -> before.values().stream()
                        .filter(other -> stem(old, other).equals(stem(now, clip)))
                        .findFirst())
                .or(() -> before.values().stream()
                        .filter(other -> Arrays.equals(
                                hashes(old, old.figure().poses(other)),
                                hashes(now, now.figure().poses(clip))))
                        .findFirst());
    }

    private static String stem(Footage footage, Clip clip) {
        return footage.figure().timeline(clip).frames().stream()
                .findFirst()
                .map(frame -> FrameNames.title(Sequence.stemOf(frame.name())))
                .orElse("");
    }

    private static long[] hashes(Footage footage, List<Pose> poses) {
        return poses.stream().mapToLong(pose -> footage.sighting(pose).hash()).toArray();
    }

    public List<Change> changes(Progress progress) {
        changes.clear();
        String name = now.figure().character().name();
        Map<String, Clip> before = clips(old.figure());
        List<Clip> after = List.copyOf(clips(now.figure()).values());
        Parallel.map(2 * Math.max(before.size(), after.size()), progress, i -> {
            Footage footage = i % 2 == 0 ? old : now;
            return (i % 2 == 0 ? before.values() : after)
                    .stream()
                            .skip(i / 2)
                            .limit(1)
                            .map(clip -> hashes(footage, footage.figure().poses(clip)))
                            .toList();
        });
        if (!atlas) changes.addAll(SettingChanges.of(old.figure(), now.figure(), sameFormat));
        Set<Clip> unpaired = new LinkedHashSet<>(before.values());
        for (Clip clip : after) {
            Change.Where whole = new Change.Where(name, clip.name(), null, 0, 0);
            Clip was = partner(clip, before).orElse(null);
            if (was == null) {
                if (!mayHave(old, clip)) changes.add(Change.of(Change.Kind.ADDED, whole, "the clip is new"));
                continue;
            }
            unpaired.remove(was);
            Timeline oldTime = old.figure().timeline(was);
            if (oldTime.loops() != now.figure().timeline(clip).loops() && (sameFormat || !atlas)) {
                changes.add(new Change(
                        Change.Kind.TIMING,
                        whole,
                        oldTime.loops() ? "it no longer loops" : "it now loops",
                        Vec2.ZERO,
                        Rect.EMPTY,
                        "loop"));
            }
            if (sameFormat && !atlas) changes.addAll(SettingChanges.of(was.fields(), clip.fields(), whole));
            boolean turns = was.isDirectional() || clip.isDirectional();
            for (Facing facing : turns ? List.of(Facing.values()) : List.of(Facing.DOWN)) {
                frames(was, clip, facing, new Change.Where(name, clip.name(), turns ? facing : null, 0, 0));
            }
        }
        unpaired.removeIf(clip -> mayHave(now, clip));
        unpaired.forEach(clip -> changes.add(
                Change.of(Change.Kind.REMOVED, new Change.Where(name, clip.name(), null, 0, 0), "the clip is gone")));
        return List.copyOf(changes);
    }

    /** Whether a version names a clip whose frames may be in an atlas that could not be read. */
    private boolean mayHave(Footage version, Clip clip) {
        return !version.hasEveryAtlas()
                && (atlas
                        || !sameFormat
                        || version.figure().character().clipNamed(clip.name()).isPresent());
    }

    private static long[] nameHashes(List<Pose> poses) {
        return poses.stream().mapToLong(pose -> pose.frame().name().hashCode()).toArray();
    }

    /** Without pixels, a move is known only for a frame that keeps its name, its trim and its size on the stage. */
    private static List<Change> movedWithoutPixels(Pose before, Pose after) {
        Rect was = before.drawn();
        Rect is = after.drawn();
        boolean alike = before.frame().name().equals(after.frame().name())
                && before.frame().drawn().equals(after.frame().drawn())
                && Math.abs(was.width() - is.width()) + Math.abs(was.height() - is.height()) < STILL;
        return alike ? moved(is.centre().minus(was.centre())).toList() : List.of();
    }

    private void frames(Clip was, Clip clip, Facing facing, Change.Where where) {
        List<Pose> before = old.figure().turned(facing).poses(was);
        List<Pose> after = now.figure().turned(facing).poses(clip);
        Timeline oldTime = old.figure().turned(facing).timeline(was);
        Timeline time = now.figure().turned(facing).timeline(clip);
        Map<Change.Kind, Integer> open = new EnumMap<>(Change.Kind.class);
        boolean seen = old.canSee(before) && now.canSee(after);
        for (Matching.Pair pair : Matching.of(
                seen ? hashes(old, before) : nameHashes(before),
                seen ? hashes(now, after) : nameHashes(after),
                (i, j) ->
                        before.get(i).frame().name().equals(after.get(j).frame().name()))) {
            if ((pair.old() < 0 && !old.hasEveryAtlas()) || (pair.now() < 0 && !now.hasEveryAtlas())) continue;
            List<Change> found = new ArrayList<>();
            if (pair.old() < 0 || pair.now() < 0) {
                found.add(Change.of(
                        pair.old() < 0 ? Change.Kind.ADDED : Change.Kind.REMOVED,
                        where,
                        pair.old() < 0 ? "put in" : "taken out"));
            } else {
                Pose from = before.get(pair.old());
                Pose to = after.get(pair.now());
                found.addAll(seen ? frame(from, to) : movedWithoutPixels(from, to));
                double then = oldTime.secondsOf(pair.old());
                double seconds = time.secondsOf(pair.now());
                if (Math.abs(then - seconds) > (sameFormat ? 1e-7 : MILLISECOND)) {
                    found.add(Change.of(Change.Kind.TIMING, where, lasting(then) + " became " + lasting(seconds)));
                }
            }
            for (Change change : found) extend(change.at(where.at(pair.now() < 0 ? pair.old() : pair.now(), 1)), open);
        }
    }

    private static String lasting(double seconds) {
        return seconds <= 0
                ? "standing still"
                : Decimals.rounded(1000 * seconds, 2) + " ms (" + Decimals.rounded(1 / seconds, 2) + " fps)";
    }

    /** The same change to frames in a row is one change. */
    private void extend(Change change, Map<Change.Kind, Integer> open) {
        Integer at = open.get(change.kind());
        Change last = at == null ? null : changes.get(at);
        if (at != null
                && last != null
                && last.at(change.where()).equals(change)
                && last.where().frame() + last.where().frames()
                        == change.where().frame()) {
            changes.set(
                    at,
                    last.at(last.where().at(last.where().frame(), last.where().frames() + 1)));
        } else {
            open.put(change.kind(), changes.size());
            changes.add(change);
        }
    }

    private List<Change> frame(Pose before, Pose after) {
        Sighting was = old.sighting(before);
        Sighting is = now.sighting(after);
        if (was.hash() != is.hash()) {
            return known.computeIfAbsent(List.of(was, is), key -> repainted(old.imprint(before), now.imprint(after)));
        }
        double growth = was.isBlank() ? 1 : is.place().height() / was.place().height();
        if (Math.abs(growth - 1) > 1e-4) {
            return List.of(new Change(
                    Change.Kind.SETTING,
                    Change.Where.of(""),
                    "drawn at " + Decimals.rounded(growth, 4) + " times the size",
                    Vec2.ZERO,
                    Rect.EMPTY,
                    "scale"));
        }
        return moved(is.corner().minus(was.corner())).toList();
    }

    /** A frame may have been both moved and painted on. If one of its corners explains most of the difference, it was. */
    private static List<Change> repainted(Imprint was, Imprint is) {
        Difference best = Difference.of(was, is, Vec2.ZERO);
        Vec2 shift = Vec2.ZERO;
        for (Vec2 by : new LinkedHashSet<>(List.of(
                is.onStage(0, 0).minus(was.onStage(0, 0)),
                is.onStage(is.width, is.height).minus(was.onStage(was.width, was.height))))) {
            Difference tried =
                    by.length() < STILL || was.width == 0 || is.width == 0 ? best : Difference.of(was, is, by);
            if (tried.count() < best.count() / 2) {
                best = tried;
                shift = by;
            }
        }
        String message = best.count() == 0
                ? "its picture is another"
                : best.count() == 1 ? "1 pixel differs" : best.count() + " pixels differ";
        return Stream.concat(
                        moved(shift),
                        Stream.of(new Change(
                                Change.Kind.PIXELS, Change.Where.of(""), message, Vec2.ZERO, best.area(), "")))
                .toList();
    }

    private static Stream<Change> moved(Vec2 by) {
        Vec2 round = new Vec2(Decimals.round(by.x(), 2) + 0.0, Decimals.round(by.y(), 2) + 0.0);
        return by.length() < STILL || Double.isNaN(by.length())
                ? Stream.empty()
                : Stream.of(new Change(
                        Change.Kind.MOVED,
                        Change.Where.of(""),
                        "moved by dx " + Decimals.plain(round.x()) + ", dy " + Decimals.plain(round.y()),
                        round,
                        Rect.EMPTY,
                        ""));
    }
}
