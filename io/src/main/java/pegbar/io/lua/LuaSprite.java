package pegbar.io.lua;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropAnimation;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.PropPoses;
import pegbar.model.stage.PropSheet;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageProp;

/** A sprite while a script builds it. Its fields are those of a Flixel sprite, and they change in the same way. */
final class LuaSprite {
    /** A prop's id is its tag after this. */
    private static final String ID_PREFIX = "lua:";

    final String tag;
    Vec2 position;
    Vec2 scale = new Vec2(1, 1);
    Vec2 offset = Vec2.ZERO;
    Vec2 origin = Vec2.ZERO;

    /** The width and height that the script reads. They follow the scale only when the hit box is updated. */
    Vec2 hitBox = Vec2.ZERO;

    StageLook look = StageLook.PLAIN;
    boolean isOnGameCamera = true;

    /** Whether the game tiles the sprite. */
    boolean repeats;

    /** The tags of the sprites in it, if it is a group. */
    final Set<String> members = new LinkedHashSet<>();

    private final Map<String, PropAnimation> animations = new LinkedHashMap<>();
    private final Map<String, Vec2> animationOffsets = new HashMap<>();

    /** The beats on which an animation was started, with its name. */
    private final NavigableMap<Integer, String> starts = new TreeMap<>();

    private @Nullable PropArt art;
    private Atlas atlas = Atlas.EMPTY;
    private Vec2 frameSize = Vec2.ZERO;
    private String playing = "";
    private double playingSince;

    LuaSprite(String tag, Vec2 position) {
        this.tag = tag;
        this.position = position;
    }

    void load(PropArt other, Atlas frames) {
        art = other;
        atlas = frames;
        frameSize = other instanceof PropArt.Solid solid ? solid.size() : PropSheet.sizeOf(frames);
        hitBox = frameSize;
        origin = frameSize.times(0.5);
        animations.clear();
        playing = "";
    }

    Vec2 frameSize() {
        return frameSize;
    }

    String playing() {
        return playing;
    }

    void updateHitBox() {
        hitBox = frameSize.times(new Vec2(Math.abs(scale.x()), Math.abs(scale.y())));
        offset = frameSize.minus(hitBox).times(0.5);
        origin = frameSize.times(0.5);
    }

    /** Scales the sprite to a size. A side that is 0 or less keeps the shape. */
    void setGraphicSize(double width, double height) {
        if ((width <= 0 && height <= 0) || frameSize.x() == 0 || frameSize.y() == 0) return;
        Vec2 wanted = new Vec2(width, height).over(frameSize);
        scale = new Vec2(width <= 0 ? wanted.y() : wanted.x(), height <= 0 ? wanted.x() : wanted.y());
    }

    /** The first animation that is added starts to play. */
    void add(PropAnimation animation) {
        animations.put(animation.name(), animation);
        if (playing.isEmpty()) play(animation.name(), true, 0, 0);
    }

    void setAnimationOffset(String name, Vec2 value) {
        animationOffsets.put(name, value);
    }

    /** Flixel starts the playing animation again only if it is forced to, or if the animation has finished. */
    void play(String name, boolean forced, int beat, double seconds) {
        PropAnimation animation = animations.get(name);
        if (animation == null) return;
        offset = animationOffsets.getOrDefault(name, offset);
        if (!forced && name.equals(playing) && !hasFinished(seconds)) return;
        playing = name;
        playingSince = seconds;
        if (beat > 0) starts.put(beat, name);
        frames(animation).stream()
                .findFirst()
                .ifPresent(frame ->
                        frameSize = new Vec2(frame.box().width(), frame.box().height()));
    }

    boolean hasFinished(double seconds) {
        PropAnimation animation = animations.get(playing);
        return animation == null
                || (!animation.loops()
                        && seconds - playingSince >= frames(animation).size() / animation.fps());
    }

    /** Holds one frame of the playing animation, if that animation does not advance by itself. */
    void showFrame(int index) {
        PropAnimation animation = animations.get(playing);
        if (animation == null || animation.fps() > 0) return;
        List<Frame> frames = frames(animation);
        if (index < 0 || index >= frames.size() || !atlas.libraries().isEmpty()) return;
        // Of two animations with one name, the later one plays. The first keeps its frames for the next call.
        animations.put(
                playing + "\0",
                new PropAnimation(
                        playing, "", List.of(atlas.frames().indexOf(frames.get(index))), 0, false, Vec2.ZERO));
    }

    private List<Frame> frames(PropAnimation animation) {
        return PropPoses.frames(StageEngine.PSYCH, animation, atlas);
    }

    /** The sprite as it is now. It is empty if the sprite has no picture. */
    Optional<StageProp> toProp() {
        if (art == null) return Optional.empty();
        // A prop is scaled and turned about its middle, and a Flixel sprite about its origin.
        Vec2 half = (art instanceof PropArt.Solid solid ? solid.size() : PropSheet.sizeOf(atlas)).times(0.5);
        Vec2 fromOrigin = half.minus(origin).times(scale).under(new Matrix3x2d().rotate(Math.toRadians(look.angle())));
        Vec2 corner = position.minus(offset).plus(origin).plus(fromOrigin).minus(half);
        PropArt shown = art;
        if (art instanceof PropArt.Animated animated) {
            List<PropAnimation> all = animations.values().stream()
                    .map(one -> new PropAnimation(
                            one.name(),
                            one.prefix(),
                            one.indices(),
                            one.fps(),
                            one.loops(),
                            one.name().equals(playing)
                                    ? Vec2.ZERO
                                    : animationOffsets
                                            .getOrDefault(one.name(), offset)
                                            .minus(offset)))
                    .toList();
            shown = animated.playing(all, playing, PropArt.Dance.NONE);
        }
        return Optional.of(new StageProp(ID_PREFIX + tag, tag, shown, corner, scale, false, look, true));
    }

    /** The dance that the animations started on beats 1 to {@code lastBeat} make, if they were started at even intervals. */
    PropArt.Dance dance(int lastBeat) {
        List<Integer> beats = List.copyOf(starts.keySet());
        if (beats.size() < 2) return PropArt.Dance.NONE;
        // The first start may be early or late, because the sprite began with another animation.
        int last = starts.lastKey();
        int interval = last - beats.get(beats.size() - 2);
        if (last + interval <= lastBeat
                || IntStream.range(2, beats.size()).anyMatch(i -> beats.get(i) - beats.get(i - 1) != interval)) {
            return PropArt.Dance.NONE;
        }
        List<String> names = List.copyOf(starts.values());
        int period = IntStream.rangeClosed(1, names.size())
                .filter(length -> IntStream.range(length, names.size())
                        .allMatch(i -> names.get(i).equals(names.get(i - length))))
                .findFirst()
                .orElseThrow();
        int beatOffset = Math.floorMod(-last, interval);
        List<String> turns = new ArrayList<>(names.subList(names.size() - period, names.size()));
        Collections.rotate(turns, (last + beatOffset) / interval + 1);
        return new PropArt.Dance(turns, interval, beatOffset);
    }
}
