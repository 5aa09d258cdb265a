package pegbar.model.pack;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;

/**
 * Measures how much of some pages the frames use.
 *
 * @param storedImages the number of different rectangles that frames use
 * @param usedArea the number of pixels in those rectangles
 * @param area the number of pixels in the pages
 */
public record PageUsage(int frames, int storedImages, long usedArea, long area) {
    public static PageUsage of(List<Frame> frames, List<IntRect> pages) {
        Set<Map.Entry<Integer, IntRect>> rects = frames.stream()
                .filter(frame -> !frame.isBlank())
                .map(frame -> Map.entry(frame.page(), frame.texels()))
                .collect(Collectors.toSet());
        return new PageUsage(
                frames.size(),
                rects.size(),
                rects.stream().mapToLong(rect -> pixels(rect.getValue())).sum(),
                pages.stream().mapToLong(PageUsage::pixels).sum());
    }

    /** Returns a text such as "3 frames, 1 stored image". */
    public String countText() {
        return frames
                + (frames == 1 ? " frame, " : " frames, ")
                + storedImages
                + (storedImages == 1 ? " stored image" : " stored images");
    }

    /** Returns a text such as "87% full, 35.2 MB of video memory". */
    public String usageText() {
        return Math.min(100, Math.round(100.0 * usedArea / Math.max(1, area))) + "% full, " + memoryText(4 * area)
                + " of video memory";
    }

    /** Returns an amount of memory as a text, such as "2 KB", "35.2 MB" or "1.25 GB". */
    public static String memoryText(long bytes) {
        double megabytes = (double) bytes / (1 << 20);
        if (megabytes < 1) return DecimalText.formatRounded(Math.ceil(megabytes * 1024), 0) + " KB";
        return megabytes < 1024
                ? DecimalText.formatRounded(megabytes, 1) + " MB"
                : DecimalText.formatRounded(megabytes / 1024, 2) + " GB";
    }

    private static long pixels(IntRect rect) {
        return (long) rect.width() * rect.height();
    }
}
