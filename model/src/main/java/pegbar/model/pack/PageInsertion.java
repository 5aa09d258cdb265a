package pegbar.model.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.work.Progress;

/**
 * A page with more pictures added to it. The existing pixels do not move or change.
 *
 * @param frames one frame for each new image, with the image's index as its id
 */
public record PageInsertion(Page page, List<Frame> frames) {
    private static final int GAP = PackOptions.DEFAULT.padding();

    /** Searching for free space among more rectangles than this takes longer than it is worth. */
    private static final int MOST_SEARCHED = 1500;

    /**
     * Puts images into transparent space that no frame uses, and enlarges the page for the rest. The result is empty if
     * the page would grow too large.
     */
    public static Optional<PageInsertion> of(Page page, List<IntRect> claimed, List<FrameImage> images) {
        Map<PixelBlock, IntRect> places = new HashMap<>();
        List<FrameImage> rest = new ArrayList<>();
        MaxRectsPacker freeSpace = new MaxRectsPacker(page.width(), page.height());
        Consumer<IntRect> take =
                rect -> freeSpace.markUsed(rect.x() - GAP, rect.y() - GAP, rect.right() + GAP, rect.bottom() + GAP);
        (claimed.size() > MOST_SEARCHED ? List.of(page.bounds()) : claimed).forEach(take);
        for (FrameImage image : images) {
            if (places.containsKey(image.block())) continue;
            freeSpace.freeCorners(image.block().width(), image.block().height()).stream()
                    .filter(place -> CellLayout.isTransparent(
                            page, place.toRect().grown(GAP, GAP).outer()))
                    .findFirst()
                    .ifPresentOrElse(
                            place -> {
                                places.put(image.block(), place);
                                take.accept(place);
                            },
                            () -> rest.add(image));
        }
        IntRect size = page.bounds();
        if (!rest.isEmpty()) {
            PackOptions options = new PackOptions(PackOptions.MAX_PAGE_SIDE, GAP, 0, 0, false, false, true, true, 1);
            if (!rest.stream()
                    .allMatch(image ->
                            options.canFit(image.block().width(), image.block().height()))) {
                return Optional.empty();
            }
            PackedLayout more = new PackedLayout(rest, options, Turn.NONE, false, Progress.NONE);
            IntRect block = more.pages().get(0);
            // A frame that runs past the page's edge must not overlap the new pictures.
            Rect old = claimed.stream().map(IntRect::toRect).reduce(size.toRect(), Rect::union);
            IntRect beside =
                    new IntRect(0, 0, (int) old.right() + GAP + block.width(), Math.max(size.height(), block.height()));
            IntRect below =
                    new IntRect(0, 0, Math.max(size.width(), block.width()), (int) old.bottom() + GAP + block.height());
            boolean wide = (long) beside.width() * beside.height() < (long) below.width() * below.height();
            size = wide ? beside : below;
            if (more.pages().size() > 1 || Math.max(size.width(), size.height()) > PackOptions.MAX_PAGE_SIDE) {
                return Optional.empty();
            }
            for (Frame frame : more.frames()) {
                IntRect at = frame.texels();
                places.put(
                        rest.get(frame.id()).block(),
                        new IntRect(
                                at.x() + (wide ? size.width() - block.width() : 0),
                                at.y() + (wide ? 0 : size.height() - block.height()),
                                at.width(),
                                at.height()));
            }
        }
        int width = size.width();
        int[] pixels = new int[width * size.height()];
        PixelBlock.of(page).copyInto(pixels, width, 0, 0);
        places.forEach((cut, place) -> cut.copyInto(pixels, width, place.x(), place.y()));
        return Optional.of(new PageInsertion(
                Page.of(width, size.height(), pixels),
                IntStream.range(0, images.size())
                        .mapToObj(i -> {
                            IntRect place =
                                    requireNonNull(places.get(images.get(i).block()));
                            return images.get(i).frame(i, 0, place.x(), place.y(), Turn.NONE);
                        })
                        .toList()));
    }

    /**
     * Puts an image in place of a frame's pixels. If it fits in the frame's rectangle, it is drawn there, and the result
     * holds the frame unchanged. Otherwise the rectangle is cleared, and the image is inserted. Pixels that another frame
     * has claimed never change.
     */
    public static Optional<PageInsertion> replacing(Page page, List<IntRect> claimed, Frame frame, FrameImage image) {
        IntRect old = frame.texels();
        if (!old.intersection(page.bounds()).equals(old)
                || claimed.stream().anyMatch(other -> !other.intersection(old).isEmpty())) {
            return of(page, Stream.concat(claimed.stream(), Stream.of(old)).toList(), List.of(image));
        }
        int[] pixels = PixelBlock.of(page).pixels.clone();
        Page changed = Page.of(page.width(), page.height(), pixels);
        IntRect drawn = frame.drawnBounds().outer();
        IntRect wanted = new IntRect(
                image.left(), image.top(), image.block().width(), image.block().height());
        if (wanted.intersection(drawn).equals(wanted)
                && frame.attributes().mask().isEmpty()) {
            image.block()
                    .crop(new IntRect(drawn.x() - wanted.x(), drawn.y() - wanted.y(), drawn.width(), drawn.height()))
                    .rotated(frame.turn())
                    .copyInto(pixels, page.width(), old.x(), old.y());
            return Optional.of(new PageInsertion(changed, List.of(frame)));
        }
        for (int y = old.y(); y < old.bottom(); y++) {
            Arrays.fill(pixels, y * page.width() + old.x(), y * page.width() + old.right(), 0);
        }
        return of(changed, claimed, List.of(image));
    }
}
