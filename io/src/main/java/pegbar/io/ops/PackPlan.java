package pegbar.io.ops;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import pegbar.io.workspace.Sheets;
import pegbar.io.write.Outputs;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.IntRect;
import pegbar.model.pack.Occupancy;
import pegbar.model.pack.Packing;

/**
 * A packing that has been worked out, of which nothing is written yet.
 *
 * @param file the one to open afterwards
 * @param summary such as "3 frames, 1 stored image, on 1 page of 20 x 20; 100% full, 2 KB of video memory"
 * @param losses what the format cannot hold, in words
 * @param dropped the names of the frames that are left out
 */
public record PackPlan(
        Path file, Outputs outputs, String summary, int pages, List<String> losses, List<String> dropped) {
    PackPlan(Path file, Outputs outputs, Packing packing, List<String> losses, List<String> dropped) {
        this(
                file,
                outputs,
                summary(packing.frames(), packing.pages()),
                packing.pages().size(),
                losses,
                dropped);
    }

    /** The summary of sheets as they are. */
    public static String summary(Sheets sheets) {
        List<IntRect> pages = sheets.images().stream()
                .map(image -> new IntRect(0, 0, image.width(), image.height()))
                .toList();
        return pages.isEmpty()
                ? Occupancy.of(sheets.atlas().frames(), pages).count()
                : summary(sheets.atlas().frames(), pages);
    }

    private static String summary(List<Frame> frames, List<IntRect> pages) {
        Occupancy use = Occupancy.of(frames, pages);
        return use.count() + ", on " + pages.size() + (pages.size() == 1 ? " page of " : " pages of ")
                + pages.stream()
                        .limit(4)
                        .map(page -> page.width() + " x " + page.height())
                        .collect(Collectors.joining(", "))
                + (pages.size() > 4 ? " and more" : "") + "; " + use.room();
    }
}
