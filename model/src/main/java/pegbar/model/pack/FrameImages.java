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

/** Processes many frame images in parallel, and processes equal pictures only once. */
public final class FrameImages {
    private FrameImages() {}

    /** Copies frames out of their pages, one page at a time. */
    public static List<FrameImage> of(List<Frame> frames, Function<Frame, Page> pages, Progress progress) {
        Function<Frame, Frame> key = frame -> frame.withId(0).withName("");
        Map<Frame, FrameImage> copies = new HashMap<>();
        Map<Integer, List<Frame>> byPage = frames.stream()
                .map(key)
                .distinct()
                .collect(Collectors.groupingBy(Frame::page, TreeMap::new, Collectors.toList()));
        int done = 0;
        for (Map.Entry<Integer, List<Frame>> entry : byPage.entrySet()) {

            List<Frame> own = entry.getValue();
            List<FrameImage> images = Parallel.map(
                    own.size(), progress.subRange(100 * done / byPage.size(), 100 * ++done / byPage.size()), i -> {
                        FrameImage image = FrameImage.of(own.get(i), pages.apply(own.get(i)));
                        // A composed frame is mostly transparent, and no sheet stores that margin yet, so it is
                        // trimmed.
                        return own.get(i).rig().isPresent() ? image.trimmed(1) : image;
                    });
            for (int i = 0; i < own.size(); i++) copies.put(own.get(i), images.get(i));
        }
        return frames.stream()
                .map(frame -> requireNonNull(copies.get(key.apply(frame))).withName(frame.name()))
                .toList();
    }

    public static List<FrameImage> transformAll(
            List<FrameImage> images, Progress progress, UnaryOperator<FrameImage> change) {
        Map<FrameImage, Integer> places = new LinkedHashMap<>();
        List<Integer> order = images.stream()
                .map(image -> places.computeIfAbsent(image.withName(""), key -> places.size()))
                .toList();
        List<FrameImage> distinct = List.copyOf(places.keySet());
        List<FrameImage> results = Parallel.map(distinct.size(), progress, i -> change.apply(distinct.get(i)));
        return IntStream.range(0, images.size())
                .mapToObj(i -> results.get(order.get(i)).withName(images.get(i).name()))
                .toList();
    }

    /**
     * Returns the images with one shared box that holds them all. The given point of each image, rounded to whole
     * pixels, lies at the same place in that box.
     */
    public static List<FrameImage> inOneBox(List<FrameImage> images, Function<FrameImage, Vec2> point) {
        Rect all = images.stream()
                .map(image -> {
                    Rect bounds = image.bounds();
                    Vec2 own = point.apply(image).rint();
                    return new Rect(bounds.x() - own.x(), bounds.y() - own.y(), bounds.width(), bounds.height());
                })
                .reduce(Rect.EMPTY, Rect::union);
        IntRect box = all.isEmpty() ? new IntRect(0, 0, 1, 1) : all.outer();
        return images.stream()
                .map(image -> {
                    Vec2 own = point.apply(image).rint();
                    return image.withBox(
                            new IntRect(box.x() + (int) own.x(), box.y() + (int) own.y(), box.width(), box.height()));
                })
                .toList();
    }
}
