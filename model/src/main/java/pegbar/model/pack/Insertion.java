package pegbar.model.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.grid.Cells;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.work.Progress;

/**
 * A page with more pictures in it. Nothing that was there moves or changes.
 *
 * @param frames one for each new piece, with its position as its id
 */
public record Insertion(Page page, List<Frame> frames) {
    private static final int GAP = PackOptions.USUAL.padding();

    /** Looking for room among more rectangles than this takes longer than it is worth. */
    private static final int MOST_SEARCHED = 1500;

    /** Uses clear room that no frame claims, and makes the page larger for the rest. Empty if it would grow too large. */
    public static Optional<Insertion> of(Page page, List<IntRect> claimed, List<Piece> pieces) {
        Map<Cut, IntRect> places = new HashMap<>();
        List<Piece> rest = new ArrayList<>();
        MaxRects room = new MaxRects(page.width(), page.height());
        Consumer<IntRect> take =
                rect -> room.take(rect.x() - GAP, rect.y() - GAP, rect.right() + GAP, rect.bottom() + GAP);
        (claimed.size() > MOST_SEARCHED ? List.of(page.bounds()) : claimed).forEach(take);
        for (Piece piece : pieces) {
            if (places.containsKey(piece.cut())) continue;
            room.places(piece.cut().width(), piece.cut().height()).stream()
                    .filter(place ->
                            Cells.isClear(page, place.toRect().grown(GAP, GAP).outer()))
                    .findFirst()
                    .ifPresentOrElse(
                            place -> {
                                places.put(piece.cut(), place);
                                take.accept(place);
                            },
                            () -> rest.add(piece));
        }
        IntRect size = page.bounds();
        if (!rest.isEmpty()) {
            PackOptions options = new PackOptions(PackOptions.LARGEST, GAP, 0, 0, false, false, true, true, 1);
            if (!rest.stream()
                    .allMatch(piece ->
                            options.holds(piece.cut().width(), piece.cut().height()))) {
                return Optional.empty();
            }
            Packing more = new Packing(rest, options, Turn.NONE, false, Progress.NONE);
            IntRect block = more.pages().get(0);
            // A frame that runs past the page's edge must not come to show the new pictures.
            Rect old = claimed.stream().map(IntRect::toRect).reduce(size.toRect(), Rect::union);
            IntRect beside =
                    new IntRect(0, 0, (int) old.right() + GAP + block.width(), Math.max(size.height(), block.height()));
            IntRect below =
                    new IntRect(0, 0, Math.max(size.width(), block.width()), (int) old.bottom() + GAP + block.height());
            boolean wide = (long) beside.width() * beside.height() < (long) below.width() * below.height();
            size = wide ? beside : below;
            if (more.pages().size() > 1 || Math.max(size.width(), size.height()) > PackOptions.LARGEST) {
                return Optional.empty();
            }
            for (Frame frame : more.frames()) {
                IntRect at = frame.texels();
                places.put(
                        rest.get(frame.id()).cut(),
                        new IntRect(
                                at.x() + (wide ? size.width() - block.width() : 0),
                                at.y() + (wide ? 0 : size.height() - block.height()),
                                at.width(),
                                at.height()));
            }
        }
        int width = size.width();
        int[] pixels = new int[width * size.height()];
        Cut.of(page).into(pixels, width, 0, 0);
        places.forEach((cut, place) -> cut.into(pixels, width, place.x(), place.y()));
        return Optional.of(new Insertion(
                Page.of(width, size.height(), pixels),
                IntStream.range(0, pieces.size())
                        .mapToObj(i -> {
                            IntRect place =
                                    requireNonNull(places.get(pieces.get(i).cut()));
                            return pieces.get(i).frame(i, 0, place.x(), place.y(), Turn.NONE);
                        })
                        .toList()));
    }
}
