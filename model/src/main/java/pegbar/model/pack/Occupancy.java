package pegbar.model.pack;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.model.atlas.Frame;
import pegbar.model.field.Decimals;
import pegbar.model.geom.IntRect;

/**
 * How well pages are used.
 *
 * @param stored the different rectangles that frames use
 * @param used their pixels
 * @param area the pages' pixels
 */
public record Occupancy(int frames, int stored, long used, long area) {
    public static Occupancy of(List<Frame> frames, List<IntRect> pages) {
        Set<Map.Entry<Integer, IntRect>> rects = frames.stream()
                .filter(frame -> !frame.isBlank())
                .map(frame -> Map.entry(frame.page(), frame.texels()))
                .collect(Collectors.toSet());
        return new Occupancy(
                frames.size(),
                rects.size(),
                rects.stream().mapToLong(rect -> pixels(rect.getValue())).sum(),
                pages.stream().mapToLong(Occupancy::pixels).sum());
    }

    /** Such as "3 frames, 1 stored image". */
    public String count() {
        return frames
                + (frames == 1 ? " frame, " : " frames, ")
                + stored
                + (stored == 1 ? " stored image" : " stored images");
    }

    /** Such as "87% full, 35.2 MB of video memory". */
    public String room() {
        double megabytes = 4.0 * area / (1 << 20);
        return Math.min(100, Math.round(100.0 * used / Math.max(1, area))) + "% full, "
                + (megabytes < 1
                        ? Decimals.rounded(Math.ceil(megabytes * 1024), 0) + " KB"
                        : Decimals.rounded(megabytes, 1) + " MB")
                + " of video memory";
    }

    private static long pixels(IntRect rect) {
        return (long) rect.width() * rect.height();
    }
}
