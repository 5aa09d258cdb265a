package pegbar.io.pack;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import pegbar.io.format.PageRef;
import pegbar.io.image.PngEncoder;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.work.Progress;

/** An atlas's frames on new pages. A frame shares a page only with frames whose old pages had the same settings. */
public final class PackedPages {
    private final PackedLayout packing;
    private final IntFunction<PageRef> sourcePage;
    private final int[] firstPieces;

    /**
     * Packs the pieces.
     *
     * @param sourcePage gives the page that a piece came from, by the piece's position
     * @param apart whether each page has a file of its own
     */
    public PackedPages(
            List<FrameImage> pieces,
            IntFunction<PageRef> sourcePage,
            PackOptions options,
            Turn turn,
            boolean apart,
            Progress progress) {
        this(
                new PackedLayout(
                        pieces,
                        piece -> sourcePage.apply(piece).settings(),
                        PackedLayout.sequenceStarts(pieces),
                        options,
                        turn,
                        apart,
                        progress),
                sourcePage);
    }

    /** Pages that have been laid out already. */
    PackedPages(PackedLayout packing, IntFunction<PageRef> sourcePage) {
        this.sourcePage = sourcePage;
        this.packing = packing;
        firstPieces = new int[packing.pages().size()];
        Arrays.fill(firstPieces, packing.frames().size() - 1);
        packing.frames().forEach(frame -> firstPieces[frame.page()] = Math.min(firstPieces[frame.page()], frame.id()));
    }

    public PackedLayout packing() {
        return packing;
    }

    /** The position of the first piece on a new page. */
    public int firstPiece(int page) {
        return firstPieces[page];
    }

    /** A new page under a name, with the settings of the pages that its frames came from. */
    public PageRef page(int page, String image) {
        return sourcePage
                .apply(firstPieces[page])
                .repainted(
                        image,
                        packing.pages().get(page).width(),
                        packing.pages().get(page).height());
    }

    /** A new page's image. */
    public byte[] png(int page, Progress progress) {
        return png(packing.paint(page), sourcePage.apply(firstPieces[page]), progress);
    }

    /** Encodes straight colours as a page stores them, which may be premultiplied. */
    public static byte[] png(Page straight, PageRef page, Progress progress) {
        return PngEncoder.encode(
                page.premultiplied()
                        ? Page.of(
                                straight.width(),
                                straight.height(),
                                Arrays.stream(straight.pixels())
                                        .map(Argb::premultiply)
                                        .toArray())
                        : straight,
                progress);
    }
}
