package pegbar.model.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Pieces laid out on pages. Each page takes the next stretch of pieces, so their order never changes. */
public final class PackedLayout {
    private final PackOptions options;
    private final Turn turn;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();

    private record Sheet(List<PixelBlock> cuts, PageLayout layout, int width, int height) {}

    /**
     * Lays out pieces, each of which must fit a page.
     *
     * @param turn how rotated pieces are stored
     * @param apart whether each page has a description of its own: it then holds the pixels of all its frames, and ends
     *     between two sequences if it can
     */
    public PackedLayout(List<FrameImage> pieces, PackOptions options, Turn turn, boolean apart, Progress progress) {
        this(pieces, piece -> "", options, turn, apart, progress);
    }

    /** The same, where a new page starts wherever the group changes. {@code group} takes a piece's position. */
    public PackedLayout(
            List<FrameImage> pieces,
            IntFunction<Object> group,
            PackOptions options,
            Turn turn,
            boolean apart,
            Progress progress) {
        this.options = options.restrictedTo(pieces.stream().noneMatch(FrameImage::isNinePatch), true);
        this.turn = turn;
        Map<Object, Frame> placed = new HashMap<>();
        int groupEnd = 0;
        for (int from = 0; from < pieces.size(); ) {
            if (apart || from == groupEnd) placed.clear();
            Object current = group.apply(from);
            while (groupEnd < pieces.size() && group.apply(groupEnd).equals(current)) groupEnd++;
            PieceRange rest = new PieceRange(pieces.subList(0, groupEnd), from, placed.keySet());
            Progress own = progress.subRange(100 * from / pieces.size(), 100 * from / pieces.size() + 1);
            PageLayout layout = rest.layoutSearch(groupEnd)
                    .findBest(from == 0 ? progress.subRange(0, 50) : own)
                    .orElse(null);
            int to = groupEnd;
            if (layout == null) {
                to = rest.findLongestFit(apart, own);
                layout = rest.layoutSearch(to).findBest(own).orElseThrow();
            }
            List<Integer> firsts = rest.uniquePieces(to);
            for (int i = 0; i < firsts.size(); i++) {
                placed.put(
                        key(pieces, firsts.get(i)),
                        pieces.get(firsts.get(i))
                                .frame(
                                        0,
                                        sheets.size(),
                                        layout.x[i] + options.extrude(),
                                        layout.y[i] + options.extrude(),
                                        layout.rotated[i] ? turn : Turn.NONE));
            }
            for (; from < to; from++) {
                Frame place = placed.get(key(pieces, from));
                frames.add(
                        place == null
                                ? pieces.get(from).frame(from, sheets.size(), 0, 0, Turn.NONE)
                                : pieces.get(from)
                                        .frame(
                                                from,
                                                place.page(),
                                                (int) place.rect().x(),
                                                (int) place.rect().y(),
                                                place.turn()));
            }
            PageLayoutSearch sizes = rest.layoutSearch(0);
            sheets.add(new Sheet(
                    firsts.stream().map(first -> pieces.get(first).cut()).toList(),
                    layout,
                    sizes.pageSideFor(layout.width),
                    sizes.pageSideFor(layout.height)));
        }
    }

    /** One for each piece, with its position as its id. */
    public List<Frame> frames() {
        return List.copyOf(frames);
    }

    public List<IntRect> pages() {
        return sheets.stream()
                .map(sheet -> new IntRect(0, 0, sheet.width, sheet.height))
                .toList();
    }

    /** How many pictures are stored. */
    public int storedImageCount() {
        return sheets.stream().mapToInt(sheet -> sheet.cuts.size()).sum();
    }

    /** Copies the pixels of one page together. */
    public Page paint(int page) {
        Sheet sheet = sheets.get(page);
        int[] pixels = new int[sheet.width * sheet.height];
        Parallel.map(sheet.cuts.size(), Progress.NONE, i -> {
            PixelBlock stored = EdgePadding.extruded(
                    sheet.cuts.get(i).rotated(sheet.layout.rotated[i] ? turn : Turn.NONE), options.extrude());
            stored.copyInto(pixels, sheet.width, sheet.layout.x[i], sheet.layout.y[i]);
            return i;
        });
        EdgePadding.bleed(pixels, sheet.width, options.bleed());
        return Page.of(sheet.width, sheet.height, pixels);
    }

    private Object key(List<FrameImage> pieces, int index) {
        return options.merge() ? pieces.get(index).cut() : index;
    }

    /** The pieces from one on, and which of them are the first to show their pictures. */
    private final class PieceRange {
        private final List<FrameImage> pieces;
        private final int from;
        private final List<Integer> uniquePieces = new ArrayList<>();

        PieceRange(List<FrameImage> pieces, int from, Set<Object> placed) {
            this.pieces = pieces;
            this.from = from;
            Set<Object> seen = new HashSet<>(placed);
            for (int i = from; i < pieces.size(); i++) {
                if (!pieces.get(i).cut().isEmpty() && seen.add(key(pieces, i))) uniquePieces.add(i);
            }
        }

        List<Integer> uniquePieces(int to) {
            return uniquePieces.stream().takeWhile(first -> first < to).toList();
        }

        PageLayoutSearch layoutSearch(int to) {
            int edge = 2 * options.extrude() + options.padding();
            List<PixelBlock> cuts = uniquePieces(to).stream()
                    .map(first -> pieces.get(first).cut())
                    .toList();
            return new PageLayoutSearch(
                    cuts.stream().mapToInt(cut -> cut.width() + edge).toArray(),
                    cuts.stream().mapToInt(cut -> cut.height() + edge).toArray(),
                    options);
        }

        /** Where the longest stretch that fits one page ends, given that the whole does not. */
        int findLongestFit(boolean wholeSequences, Progress progress) {
            int fits = 1;
            int fails = uniquePieces.size();
            while (fails - fits > 1) {
                int middle = Math.min(2 * fits, (fits + fails) / 2);
                progress.report(0, 1);
                if (layoutSearch(uniquePieces.get(middle)).findAny().isPresent()) {
                    fits = middle;
                } else {
                    fails = middle;
                }
            }
            int end = uniquePieces.get(fits);
            int start = end;
            while (wholeSequences
                    && start > from
                    && FrameSequence.stemOf(pieces.get(start - 1).name())
                            .equals(FrameSequence.stemOf(pieces.get(end).name()))) {
                start--;
            }
            return start > uniquePieces.get(0) && layoutSearch(start).findAny().isPresent() ? start : end;
        }
    }
}
