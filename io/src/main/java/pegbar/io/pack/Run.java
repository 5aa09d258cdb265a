package pegbar.io.pack;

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
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.FrameRules;
import pegbar.model.atlas.Sequence;
import pegbar.model.image.Turn;
import pegbar.model.pack.Piece;

/**
 * One animation of a {@link Bundle}.
 *
 * @param pieces their positions, in the order of playing
 * @param seconds one for each; none if the source has no timing
 * @param stated whether a file gives its name, which the frames' names need not tell
 */
record Run(String name, List<Integer> pieces, List<Double> seconds, boolean loops, boolean stated) {
    private static final double USUAL_RATE = 24;

    double secondsOf(int index) {
        return seconds.isEmpty() ? 1 / USUAL_RATE : seconds.get(index);
    }

    Run over(IntUnaryOperator place) {
        return over(pieces.stream().map(place::applyAsInt).toList());
    }

    Run over(List<Integer> others) {
        return new Run(name, others, seconds, loops, stated);
    }

    /** The animations that a game would make of some pieces by their names alone. */
    static List<Run> byNames(List<Piece> pieces, boolean flixel) {
        return of(
                new Atlas(IntStream.range(0, pieces.size())
                        .mapToObj(i -> pieces.get(i).frame(i, 0, 0, 0, Turn.NONE))
                        .toList()),
                flixel);
    }

    /** The animations of an atlas, over the positions of its frames. */
    static List<Run> of(Atlas atlas, boolean flixel) {
        IdentityHashMap<Frame, Integer> places = new IdentityHashMap<>();
        atlas.frames().forEach(frame -> places.put(frame, places.size()));
        Function<List<Frame>, List<Integer>> positions = frames ->
                frames.stream().map(frame -> requireNonNull(places.get(frame))).toList();
        List<Run> runs = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Sequence sequence : flixel ? Sequence.of(atlas) : List.<Sequence>of()) {
            String name = FrameNames.free(FrameNames.title(sequence.stem()), taken);
            taken.add(name);
            runs.add(new Run(
                    name,
                    positions.apply(FrameRules.FLIXEL.byPrefix(new Atlas(sequence.frames()), sequence.stem())),
                    List.of(),
                    true,
                    false));
        }
        for (Animation animation : flixel ? List.<Animation>of() : atlas.animations()) {
            List<Frame> played = animation.played();
            if (played.isEmpty()) continue;
            boolean timed = played.stream().allMatch(frame -> frame.traits().millis() > 0);
            runs.add(new Run(
                    animation.name(),
                    positions.apply(played),
                    !atlas.libraries().isEmpty()
                            ? Collections.nCopies(
                                    played.size(),
                                    1 / atlas.libraries().get(0).library().rate())
                            : timed
                                    ? played.stream()
                                            .map(frame -> frame.traits().millis() / 1000.0)
                                            .toList()
                                    : List.of(),
                    animation.loops(),
                    animation.tag() != null));
        }
        return runs;
    }
}
