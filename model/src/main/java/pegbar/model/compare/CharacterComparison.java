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
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.DecimalText;
import pegbar.model.field.MovementText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Finds what a player would see differently in two versions of a character. How the frames are stored does not count. */
public final class CharacterComparison {
    /** A movement smaller than this, in world pixels, is a rounding error. */
    private static final double STILL = 0.02;

    /** Some formats keep time in whole milliseconds. */
    private static final double MILLISECOND = 0.001;

    private final CharacterPixels old;
    private final CharacterPixels now;
    private final boolean sameFormat;
    private final boolean atlas;
    private final List<CharacterChange> changes = new ArrayList<>();
    private final Map<List<Object>, List<CharacterChange>> known = new HashMap<>();

    /**
     * @param atlas true if one version is a plain atlas, whose clips and settings are only suggestions
     */
    public CharacterComparison(CharacterPixels old, CharacterPixels now, boolean sameFormat, boolean atlas) {
        this.old = old;
        this.now = now;
        this.sameFormat = sameFormat;
        this.atlas = atlas;
    }

    /** Returns the clips that the game registers, by the names under which it plays them. */
    private static Map<String, Clip> clips(PlayableCharacter playable) {
        Map<String, Clip> all = new LinkedHashMap<>();
        playable.character().clips().stream()
                .filter(clip -> !playable.timeline(clip).isEmpty())
                .forEach(clip -> all.put(playable.nameOnThisSide(clip.name()), clip));
        return all;
    }

    /** Returns the old version of a clip. */
    public Optional<Clip> findOldClip(Clip clip) {
        return findOldClip(clip, clips(old.playable()));
    }

    private Optional<Clip> findOldClip(Clip clip, Map<String, Clip> before) {
        String name = now.playable().nameOnThisSide(clip.name());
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
                                hashes(old, old.playable().poses(other)),
                                hashes(now, now.playable().poses(clip))))
                        .findFirst());
    }

    private static String stem(CharacterPixels characterPixels, Clip clip) {
        return characterPixels.playable().timeline(clip).frames().stream()
                .findFirst()
                .map(frame -> FrameNames.animationName(FrameSequence.stemOf(frame.name())))
                .orElse("");
    }

    private static long[] hashes(CharacterPixels characterPixels, List<Pose> poses) {
        return poses.stream()
                .mapToLong(pose -> characterPixels.displayedFrame(pose).hash())
                .toArray();
    }

    public List<CharacterChange> changes(Progress progress) {
        changes.clear();
        String name = now.playable().character().name();
        Map<String, Clip> before = clips(old.playable());
        List<Clip> after = List.copyOf(clips(now.playable()).values());
        Parallel.map(2 * Math.max(before.size(), after.size()), progress, i -> {
            CharacterPixels characterPixels = i % 2 == 0 ? old : now;
            return (i % 2 == 0 ? before.values() : after)
                    .stream()
                            .skip(i / 2)
                            .limit(1)
                            .map(clip -> hashes(
                                    characterPixels, characterPixels.playable().poses(clip)))
                            .toList();
        });
        if (!atlas) changes.addAll(SettingChanges.of(old.playable(), now.playable(), sameFormat));
        Set<Clip> unpaired = new LinkedHashSet<>(before.values());
        for (Clip clip : after) {
            CharacterChange.Location whole = new CharacterChange.Location(name, clip.name(), null, 0, 0);
            Clip was = findOldClip(clip, before).orElse(null);
            if (was == null) {
                if (!mayHave(old, clip)) {
                    changes.add(CharacterChange.of(CharacterChange.Kind.ADDED, whole, "the animation is new"));
                }
                continue;
            }
            unpaired.remove(was);
            compareLooping(was, clip, whole);
            if (sameFormat && !atlas) changes.addAll(SettingChanges.of(was.fields(), clip.fields(), whole));
            boolean turns = was.isDirectional() || clip.isDirectional();
            for (Facing facing : turns ? List.of(Facing.values()) : List.of(Facing.DOWN)) {
                frames(was, clip, facing, new CharacterChange.Location(name, clip.name(), turns ? facing : null, 0, 0));
            }
        }
        unpaired.removeIf(clip -> mayHave(now, clip));
        unpaired.forEach(clip -> changes.add(CharacterChange.of(
                CharacterChange.Kind.REMOVED,
                new CharacterChange.Location(name, clip.name(), null, 0, 0),
                "the animation is gone")));
        return List.copyOf(changes);
    }

    /** Returns the changes of one clip. {@code facing} is null unless the clip is directional. */
    public List<CharacterChange> changesOf(Clip was, Clip clip, @Nullable Facing facing) {
        changes.clear();
        CharacterChange.Location whole =
                new CharacterChange.Location(now.playable().character().name(), clip.name(), facing, 0, 0);
        compareLooping(was, clip, whole);
        frames(was, clip, facing == null ? Facing.DOWN : facing, whole);
        return List.copyOf(changes);
    }

    private void compareLooping(Clip was, Clip clip, CharacterChange.Location whole) {
        boolean looped = old.playable().timeline(was).loops();
        if (looped != now.playable().timeline(clip).loops() && (sameFormat || !atlas)) {
            changes.add(new CharacterChange(
                    CharacterChange.Kind.TIMING,
                    whole,
                    looped ? "it no longer loops" : "it now loops",
                    Vec2.ZERO,
                    Rect.EMPTY,
                    "loop"));
        }
    }

    /** Returns true if a version may have a clip whose frames are in an atlas that could not be read. */
    private boolean mayHave(CharacterPixels version, Clip clip) {
        return !version.hasEveryAtlas()
                && (atlas
                        || !sameFormat
                        || version.playable().character().clipNamed(clip.name()).isPresent());
    }

    private static long[] nameHashes(List<Pose> poses) {
        return poses.stream().mapToLong(pose -> pose.frame().name().hashCode()).toArray();
    }

    /**
     * Finds a move without pixels. This works only for a frame that keeps its name, its trim and its displayed size.
     */
    private static List<CharacterChange> movedWithoutPixels(Pose before, Pose after) {
        Rect was = before.drawnBounds();
        Rect is = after.drawnBounds();
        boolean alike = before.frame().name().equals(after.frame().name())
                && before.frame().drawnBounds().equals(after.frame().drawnBounds())
                && Math.abs(was.width() - is.width()) + Math.abs(was.height() - is.height()) < STILL;
        return alike ? moved(is.centre().minus(was.centre())).toList() : List.of();
    }

    private void frames(Clip was, Clip clip, Facing facing, CharacterChange.Location location) {
        List<Pose> before = old.playable().withFacing(facing).poses(was);
        List<Pose> after = now.playable().withFacing(facing).poses(clip);
        Timeline oldTime = old.playable().withFacing(facing).timeline(was);
        Timeline time = now.playable().withFacing(facing).timeline(clip);
        Map<CharacterChange.Kind, Integer> open = new EnumMap<>(CharacterChange.Kind.class);
        boolean seen = old.canReadPixels(before) && now.canReadPixels(after);
        for (FramePairing.Pair pair : FramePairing.of(
                seen ? hashes(old, before) : nameHashes(before),
                seen ? hashes(now, after) : nameHashes(after),
                (i, j) ->
                        before.get(i).frame().name().equals(after.get(j).frame().name()))) {
            if ((pair.oldIndex() < 0 && !old.hasEveryAtlas()) || (pair.newIndex() < 0 && !now.hasEveryAtlas())) {
                continue;
            }
            List<CharacterChange> found = new ArrayList<>();
            if (pair.oldIndex() < 0 || pair.newIndex() < 0) {
                found.add(CharacterChange.of(
                        pair.oldIndex() < 0 ? CharacterChange.Kind.ADDED : CharacterChange.Kind.REMOVED,
                        location,
                        pair.oldIndex() < 0 ? "put in" : "taken out"));
            } else {
                Pose from = before.get(pair.oldIndex());
                Pose to = after.get(pair.newIndex());
                found.addAll(seen ? frame(from, to) : movedWithoutPixels(from, to));
                double then = oldTime.secondsOf(pair.oldIndex());
                double seconds = time.secondsOf(pair.newIndex());
                if (Math.abs(then - seconds) > (sameFormat ? 1e-7 : MILLISECOND)) {
                    found.add(CharacterChange.of(
                            CharacterChange.Kind.TIMING, location, lasting(then) + " became " + lasting(seconds)));
                }
            }
            for (CharacterChange change : found) {
                extend(change.at(location.at(pair.newIndex() < 0 ? pair.oldIndex() : pair.newIndex(), 1)), open);
            }
        }
    }

    private static String lasting(double seconds) {
        return seconds <= 0
                ? "standing still"
                : DecimalText.formatRounded(1000 * seconds, 2) + " ms (" + DecimalText.formatRounded(1 / seconds, 2)
                        + " FPS)";
    }

    /** Adds a change, and merges it with the same change to the previous frame. */
    private void extend(CharacterChange change, Map<CharacterChange.Kind, Integer> open) {
        Integer at = open.get(change.kind());
        CharacterChange last = at == null ? null : changes.get(at);
        if (at != null
                && last != null
                && last.at(change.location()).equals(change)
                && last.location().frame() + last.location().frames()
                        == change.location().frame()) {
            changes.set(
                    at,
                    last.at(last.location()
                            .at(last.location().frame(), last.location().frames() + 1)));
        } else {
            open.put(change.kind(), changes.size());
            changes.add(change);
        }
    }

    private List<CharacterChange> frame(Pose before, Pose after) {
        DisplayedFrame was = old.displayedFrame(before);
        DisplayedFrame is = now.displayedFrame(after);
        if (was.hash() != is.hash()) {
            return known.computeIfAbsent(List.of(was, is), key -> {
                VisiblePixels from = old.visiblePixels(before);
                VisiblePixels to = now.visiblePixels(after);
                double resolution = from.texelSize().y() / to.texelSize().y();
                return was.isBlank() || is.isBlank() || Math.abs(resolution - 1) < 1e-3
                        ? repainted(from, to)
                        : resampled(was, is, from, to);
            });
        }
        double growth = was.isBlank() ? 1 : is.bounds().height() / was.bounds().height();
        if (Math.abs(growth - 1) > 1e-4) {
            return List.of(new CharacterChange(
                    CharacterChange.Kind.SETTING,
                    CharacterChange.Location.of(""),
                    "drawn at " + DecimalText.formatRounded(growth, 4) + " times the size",
                    Vec2.ZERO,
                    Rect.EMPTY,
                    "scale"));
        }
        return moved(is.corner().minus(was.corner())).toList();
    }

    /**
     * A frame whose pixels have another size on the screen. Its edges are rounded to the larger pixels, but its centre of
     * mass is not, so that shows whether it has moved.
     */
    private static List<CharacterChange> resampled(
            DisplayedFrame was, DisplayedFrame is, VisiblePixels from, VisiblePixels to) {
        Vec2 by = is.centre().minus(was.centre());
        double texel = Math.max(from.texelSize().y(), to.texelSize().y());
        boolean sameSize = Math.abs(is.bounds().height() - was.bounds().height()) <= 2 * texel + 1;
        String message = "resampled to "
                + DecimalText.formatRounded(
                        from.texelSize().y() / to.texelSize().y(), 3) + " times the resolution, "
                + (sameSize ? "at the same size" : "and drawn at another size");
        return Stream.concat(
                        moved(
                                by.length() < Math.max(1.5, texel / 4)
                                        ? Vec2.ZERO
                                        : new Vec2(Math.rint(by.x()), Math.rint(by.y()))),
                        Stream.of(new CharacterChange(
                                CharacterChange.Kind.PIXELS,
                                CharacterChange.Location.of(""),
                                message,
                                Vec2.ZERO,
                                Rect.EMPTY,
                                "")))
                .toList();
    }

    /**
     * Describes a frame whose pixels changed. It also counts as moved if aligning one of its corners removes most of
     * the difference.
     */
    private static List<CharacterChange> repainted(VisiblePixels was, VisiblePixels is) {
        PixelDifference best = PixelDifference.of(was, is, Vec2.ZERO);
        Vec2 shift = Vec2.ZERO;
        for (Vec2 by : new LinkedHashSet<>(List.of(
                is.toWorld(0, 0).minus(was.toWorld(0, 0)),
                is.toWorld(is.width, is.height).minus(was.toWorld(was.width, was.height))))) {
            PixelDifference tried =
                    by.length() < STILL || was.width == 0 || is.width == 0 ? best : PixelDifference.of(was, is, by);
            if (tried.count() < best.count() / 2) {
                best = tried;
                shift = by;
            }
        }
        String message = best.count() == 0
                ? "it shows another picture"
                : best.count() == 1 ? "1 pixel differs" : best.count() + " pixels differ";
        return Stream.concat(
                        moved(shift),
                        Stream.of(new CharacterChange(
                                CharacterChange.Kind.PIXELS,
                                CharacterChange.Location.of(""),
                                message,
                                Vec2.ZERO,
                                best.area(),
                                "")))
                .toList();
    }

    private static Stream<CharacterChange> moved(Vec2 by) {
        Vec2 round = new Vec2(DecimalText.round(by.x(), 2) + 0.0, DecimalText.round(by.y(), 2) + 0.0);
        return by.length() < STILL || Double.isNaN(by.length())
                ? Stream.empty()
                : Stream.of(new CharacterChange(
                        CharacterChange.Kind.MOVED,
                        CharacterChange.Location.of(""),
                        "moved " + MovementText.of(round, 2),
                        round,
                        Rect.EMPTY,
                        ""));
    }
}
