package pegbar.io.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

/**
 * The changes that a user has made to the clips that Pegbar suggests for a bare atlas. The atlas's file does not hold
 * them, but the window plays them, so an export must hold them too.
 */
public final class EditedClips {
    private static final double SAME_PLACE = 1e-6;

    private final PlayableCharacter edited;
    private final PlayableCharacter suggested;
    private final List<Clip> changed;

    /** {@code edited} is the character of the atlas {@code document}, as it is now. */
    public EditedClips(Document document, PlayableCharacter edited) {
        this.edited = edited;
        suggested = edited.with(document.withSuggestedClips().characters().get(0));
        Set<Clip> untouched = new HashSet<>(suggested.character().clips());
        changed = edited.character().clips().stream()
                .filter(clip -> !untouched.contains(clip))
                .toList();
    }

    /** Whether any clip has been changed, added or deleted. */
    public boolean exist() {
        return !changed.isEmpty() || !names(edited).containsAll(names(suggested));
    }

    /** The frames that the changed clips play. */
    public Set<Frame> frames() {
        return changed.stream()
                .flatMap(clip -> edited.timeline(clip).frames().stream())
                .collect(Collectors.toSet());
    }

    /** Whether an offset, a flip or a scale shows a frame in another place than the atlas gives it. */
    public boolean moveFrames() {
        if (edited.character().equals(suggested.character())) return false;
        Map<Frame, Matrix3x2dc> places = new HashMap<>();
        for (Clip clip : suggested.character().clips()) {
            suggested.poses(clip).forEach(pose -> places.put(pose.frame(), fromOrigin(suggested, pose)));
        }
        // The symbols of an Animate atlas are played from frames that are not in its list, so those are baked too.
        if (!new HashSet<>(edited.atlas().frames()).containsAll(frames())) return true;
        return edited.character().clips().stream()
                .flatMap(clip -> edited.poses(clip).stream())
                .anyMatch(pose -> !fromOrigin(edited, pose)
                        .equals(places.getOrDefault(pose.frame(), new Matrix3x2d()), SAME_PLACE));
    }

    /** The clips as new frames that hold their offsets and flips. The frames that no clip plays are named as lost. */
    public FrameBundle baked(
            CharacterSheets sheets, Function<ImageFile, Page> pages, ConversionLosses losses, Progress progress) {
        Set<Frame> played = edited.character().clips().stream()
                .flatMap(clip -> edited.timeline(clip).frames().stream())
                .collect(Collectors.toSet());
        losses.add(
                "offsets and flips are drawn into the frames, which are named after their animations",
                edited.character().name());
        sheets.atlas().frames().stream()
                .filter(frame -> !played.contains(frame))
                .forEach(frame -> losses.add("frames that no animation plays are left out", frame.name()));
        sheets.atlas().slices().forEach(slice -> losses.add("slices are left behind", slice.name()));
        return ClipBaker.of(edited, sheets, pages, losses, progress);
    }

    /**
     * Gives the animations of the atlas the names, frames, timing and loops of the clips. Every frame stays.
     *
     * @param whole every frame of the atlas, in its order
     */
    public FrameBundle applyTo(FrameBundle whole, ConversionLosses losses) {
        if (!exist()) return whole;
        Set<String> gone = names(suggested);
        gone.removeAll(names(edited));
        Map<Frame, Integer> positions = new HashMap<>();
        List<Frame> frames = edited.atlas().frames();
        IntStream.range(0, frames.size()).forEach(i -> positions.putIfAbsent(frames.get(i), i));
        Map<String, BundleAnimation> runs = new LinkedHashMap<>();
        whole.animations.forEach(run -> runs.put(run.name(), run));
        runs.keySet().removeAll(gone);
        for (Clip clip : changed) {
            if (!edited.character().clipNamed(clip.name()).equals(Optional.of(clip))) continue;
            Timeline timeline = edited.timeline(clip);
            if (timeline.isEmpty()) {
                losses.add("animations with no frames are left out", clip.name());
                runs.remove(clip.name());
            } else {
                runs.put(clip.name(), run(clip.name(), timeline, positions));
            }
        }
        whole.origin.originalAtlas().slices().forEach(slice -> losses.add("slices are left behind", slice.name()));
        return new FrameBundle(whole.images, List.copyOf(runs.values()), whole.origin.reordered());
    }

    /** A clip that stands still shows only its first frame. */
    private static BundleAnimation run(String name, Timeline timeline, Map<Frame, Integer> positions) {
        boolean still = timeline.duration() == 0;
        List<Integer> pieces = new ArrayList<>();
        List<Double> seconds = new ArrayList<>();
        for (int i = 0; i < (still ? 1 : timeline.size()); i++) {
            pieces.add(requireNonNull(positions.get(timeline.frames().get(i))));
            if (!still) seconds.add(timeline.secondsOf(i));
        }
        return new BundleAnimation(name, pieces, seconds, timeline.loops(), true);
    }

    private static Set<String> names(PlayableCharacter playable) {
        return playable.character().clips().stream().map(Clip::name).collect(Collectors.toCollection(HashSet::new));
    }

    private static Matrix3x2dc fromOrigin(PlayableCharacter playable, Pose pose) {
        Vec2 origin = playable.origin();
        return new Matrix3x2d().translation(-origin.x(), -origin.y()).mul(pose.matrix());
    }
}
