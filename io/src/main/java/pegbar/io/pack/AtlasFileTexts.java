package pegbar.io.pack;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Document;
import pegbar.io.format.PackedAtlas;
import pegbar.io.format.PageRef;
import pegbar.io.syntax.StrayBytes;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.IntRect;
import pegbar.model.pack.PackedLayout;

/** The files that describe packed pages, in any format. */
public final class AtlasFileTexts {
    private AtlasFileTexts() {}

    /** A file that goes with a page of {@code out}: the first has its name, and the rest are numbered from 2. */
    public static Path pageFile(Path out, int page, String ending) {
        return out.resolveSibling(Document.baseNameOf(out) + (page == 0 ? "" : "-" + (page + 1)) + ending);
    }

    /** The texts by their files, {@code out} first. {@code scale} is what the frames have been scaled by. */
    public static Map<Path, String> of(
            FrameBundle bundle, PackedLayout packing, AtlasOutput format, double scale, Path out) {
        List<IntRect> sizes = packing.pages();
        List<Path> images = IntStream.range(0, sizes.size())
                .mapToObj(page -> pageFile(out, page, ".png"))
                .toList();
        List<PageRef> pages = IntStream.range(0, sizes.size())
                .mapToObj(page -> new PageRef(
                        String.valueOf(images.get(page).getFileName()),
                        sizes.get(page).width(),
                        sizes.get(page).height(),
                        false,
                        null))
                .toList();
        Atlas atlas = new Atlas(
                packing.frames(),
                bundle.origin.originalAtlas().tags(),
                bundle.origin.originalAtlas().slices().stream()
                        .map(slice -> slice.scaledBy(scale))
                        .toList());
        double stated = scale * bundle.origin.scale();
        List<Path> files = IntStream.range(0, format.hasFilePerPage() ? sizes.size() : 1)
                .mapToObj(page -> page == 0 ? out : pageFile(out, page, format.fileEnding()))
                .toList();
        Map<Path, String> texts = new LinkedHashMap<>();
        for (int page = 0; page < files.size(); page++) {
            Path file = files.get(page);
            List<String> links = files.stream()
                    .filter(other -> !other.equals(file))
                    .map(other -> String.valueOf(other.getFileName()))
                    .toList();
            PackedAtlas content = format.hasFilePerPage()
                    ? new PackedAtlas(
                            onePage(atlas, page),
                            List.of(pages.get(page)),
                            List.of(images.get(page)),
                            List.of(),
                            stated,
                            bundle.origin.smooth(),
                            links)
                    : new PackedAtlas(atlas, pages, images, bundle.animations, stated, bundle.origin.smooth(), links);
            texts.put(file, format.writer().apply(content));
        }
        texts.forEach((file, text) -> StrayBytes.refuseIfPresent(text, file.toString()));
        return texts;
    }

    /** One page as an atlas of its own. A tag goes with the page of its frames. */
    private static Atlas onePage(Atlas atlas, int page) {
        return new Atlas(
                PackedAtlas.onPage(atlas, page).stream()
                        .map(frame -> frame.withPage(0))
                        .toList(),
                ListedAnimationPages.tagsOnPage(atlas.tags(), atlas.frames(), page),
                List.of());
    }

    /** The animations that lie in more than one file, which a game has to load together. */
    public static List<String> splitAnimations(FrameBundle bundle, PackedLayout packing) {
        List<Frame> frames = packing.frames();
        return bundle.animations.stream()
                .filter(run -> run.pieces().stream()
                                .map(place -> frames.get(place).page())
                                .distinct()
                                .count()
                        > 1)
                .map(BundleAnimation::name)
                .toList();
    }
}
