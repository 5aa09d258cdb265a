package pegbar.io.ops.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.IntRect;
import pegbar.model.pack.PackedLayout;
import pegbar.model.pack.PageUsage;

/**
 * A packing that has been worked out, of which nothing is written yet.
 *
 * @param file the one to open afterwards
 * @param summary such as "3 frames, 1 stored image, on 1 page of 20 x 20; 100% full, 2 KB of video memory"
 * @param losses what the format cannot hold, in words
 * @param droppedFrames the names of the frames that are left out
 */
public record PackPlan(
        Path file, WritePlan outputs, String summary, int pages, List<String> losses, List<String> droppedFrames) {
    public PackPlan(
            Path file, WritePlan outputs, PackedLayout packing, List<String> losses, List<String> droppedFrames) {
        this(
                file,
                outputs,
                summary(packing.frames(), packing.pages()),
                packing.pages().size(),
                losses,
                droppedFrames);
    }

    /** The summary of sheets as they are. */
    public static String summary(CharacterSheets sheets) {
        List<IntRect> pages = sheets.images().stream()
                .map(image -> new IntRect(0, 0, image.width(), image.height()))
                .toList();
        return pages.isEmpty()
                ? PageUsage.of(sheets.atlas().frames(), pages).countText()
                : summary(sheets.atlas().frames(), pages);
    }

    private static String summary(List<Frame> frames, List<IntRect> pages) {
        PageUsage use = PageUsage.of(frames, pages);
        return use.countText() + ", on " + pages.size() + (pages.size() == 1 ? " page of " : " pages of ")
                + pages.stream()
                        .limit(4)
                        .map(page -> page.width() + " x " + page.height())
                        .collect(Collectors.joining(", "))
                + (pages.size() > 4 ? " and more" : "") + "; " + use.usageText();
    }
}
