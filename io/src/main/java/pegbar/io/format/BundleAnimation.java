package pegbar.io.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;

/**
 * One animation of a {@link FrameBundle}.
 *
 * @param pieces their positions, in the order of playing
 * @param seconds one for each; none if the source has no timing
 * @param isDeclared whether a file gives its name, which the frames' names need not tell
 */
public record BundleAnimation(
        String name, List<Integer> pieces, List<Double> seconds, boolean loops, boolean isDeclared) {
    private static final double USUAL_RATE = 24;

    public double secondsOf(int index) {
        return seconds.isEmpty() ? 1 / USUAL_RATE : seconds.get(index);
    }

    public BundleAnimation withPieces(IntUnaryOperator place) {
        return withPieces(pieces.stream().map(place::applyAsInt).toList());
    }

    public BundleAnimation withPieces(List<Integer> others) {
        return new BundleAnimation(name, others, seconds, loops, isDeclared);
    }

    /** The animations that a game would make of some pieces by their names alone. */
    public static List<BundleAnimation> groupByNames(List<FrameImage> pieces, boolean flixel) {
        return of(
                new Atlas(IntStream.range(0, pieces.size())
                        .mapToObj(i -> pieces.get(i).frame(i, 0, 0, 0, Turn.NONE))
                        .toList()),
                flixel);
    }

    /** The animations of an atlas, over the positions of its frames. */
    public static List<BundleAnimation> of(Atlas atlas, boolean flixel) {
        IdentityHashMap<Frame, Integer> places = new IdentityHashMap<>();
        atlas.frames().forEach(frame -> places.put(frame, places.size()));
        Function<List<Frame>, List<Integer>> positions = frames ->
                frames.stream().map(frame -> requireNonNull(places.get(frame))).toList();
        List<BundleAnimation> runs = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (FrameSequence sequence : flixel ? FrameSequence.of(atlas) : List.<FrameSequence>of()) {
            String name = FrameNames.uniqueName(FrameNames.animationName(sequence.stem()), taken);
            taken.add(name);
            runs.add(new BundleAnimation(
                    name,
                    positions.apply(FrameLookupRules.FLIXEL.byPrefix(new Atlas(sequence.frames()), sequence.stem())),
                    List.of(),
                    true,
                    false));
        }
        for (Animation animation : flixel ? List.<Animation>of() : atlas.animations()) {
            List<Frame> played = animation.playOrder();
            if (played.isEmpty()) continue;
            boolean timed = played.stream().allMatch(frame -> frame.attributes().millis() > 0);
            runs.add(new BundleAnimation(
                    animation.name(),
                    positions.apply(played),
                    !atlas.libraries().isEmpty()
                            ? Collections.nCopies(
                                    played.size(),
                                    1 / atlas.libraries().get(0).library().frameRate())
                            : timed
                                    ? played.stream()
                                            .map(frame -> frame.attributes().millis() / 1000.0)
                                            .toList()
                                    : List.of(),
                    animation.loops(),
                    animation.tag() != null));
        }
        return runs;
    }
}
