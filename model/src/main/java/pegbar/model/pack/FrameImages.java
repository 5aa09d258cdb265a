package pegbar.model.pack;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Work on many pieces, done once for each picture and shared among the cores. */
public final class FrameImages {
    private FrameImages() {}

    /** Cuts frames out of their pages, a page at a time. */
    public static List<FrameImage> of(List<Frame> frames, Function<Frame, Page> pages, Progress progress) {
        Function<Frame, Frame> key = frame -> frame.withId(0).withName("");
        Map<Frame, FrameImage> cut = new HashMap<>();
        Map<Integer, List<Frame>> byPage = frames.stream()
                .map(key)
                .distinct()
                .collect(Collectors.groupingBy(Frame::page, TreeMap::new, Collectors.toList()));
        int done = 0;
        for (Map.Entry<Integer, List<Frame>> entry : byPage.entrySet()) {

            List<Frame> own = entry.getValue();
            List<FrameImage> pieces = Parallel.map(
                    own.size(), progress.subRange(100 * done / byPage.size(), 100 * ++done / byPage.size()), i -> {
                        FrameImage piece = FrameImage.of(own.get(i), pages.apply(own.get(i)));
                        // The parts of a composed frame are mostly clear, and no sheet holds that margin yet.
                        return own.get(i).rig().isPresent() ? piece.trimmed(1) : piece;
                    });
            for (int i = 0; i < own.size(); i++) cut.put(own.get(i), pieces.get(i));
        }
        return frames.stream()
                .map(frame -> requireNonNull(cut.get(key.apply(frame))).withName(frame.name()))
                .toList();
    }

    public static List<FrameImage> transformAll(
            List<FrameImage> pieces, Progress progress, UnaryOperator<FrameImage> change) {
        Map<FrameImage, Integer> places = new LinkedHashMap<>();
        List<Integer> order = pieces.stream()
                .map(piece -> places.computeIfAbsent(piece.withName(""), key -> places.size()))
                .toList();
        List<FrameImage> distinct = List.copyOf(places.keySet());
        List<FrameImage> results = Parallel.map(distinct.size(), progress, i -> change.apply(distinct.get(i)));
        return IntStream.range(0, pieces.size())
                .mapToObj(i -> results.get(order.get(i)).withName(pieces.get(i).name()))
                .toList();
    }

    /** Gives pieces one box that holds them all, with a point of each, in whole pixels, at one place. */
    public static List<FrameImage> inOneBox(List<FrameImage> pieces, Function<FrameImage, Vec2> point) {
        Rect all = pieces.stream()
                .map(piece -> {
                    Rect bounds = piece.bounds();
                    Vec2 own = point.apply(piece).rint();
                    return new Rect(bounds.x() - own.x(), bounds.y() - own.y(), bounds.width(), bounds.height());
                })
                .reduce(Rect.EMPTY, Rect::union);
        IntRect box = all.isEmpty() ? new IntRect(0, 0, 1, 1) : all.outer();
        return pieces.stream()
                .map(piece -> {
                    Vec2 own = point.apply(piece).rint();
                    return piece.withBox(
                            new IntRect(box.x() + (int) own.x(), box.y() + (int) own.y(), box.width(), box.height()));
                })
                .toList();
    }
}
