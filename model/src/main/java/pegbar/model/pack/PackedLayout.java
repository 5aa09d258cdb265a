package pegbar.model.pack;

import java.util.ArrayList;
import java.util.BitSet;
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

/** Lays out frame images on pages. Each page takes the next range of images, so their order never changes. */
public final class PackedLayout {
    private final PackOptions options;
    private final Turn turn;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();

    private record Sheet(List<PixelBlock> blocks, PageLayout layout, int width, int height) {}

    /**
     * Lays out images, each of which must fit a page.
     *
     * @param turn how rotated images are stored
     * @param apart whether each page has its own description file; a page then holds the pixels of all its frames,
     *     and ends between two sequences if it can
     */
    public PackedLayout(List<FrameImage> images, PackOptions options, Turn turn, boolean apart, Progress progress) {
        this(images, image -> "", sequenceStarts(images), options, turn, apart, progress);
    }

    /** Returns the indices of the images whose names start another sequence. */
    public static BitSet sequenceStarts(List<FrameImage> images) {
        BitSet starts = new BitSet();
        for (int i = 1; i < images.size(); i++) {
            starts.set(
                    i,
                    !FrameSequence.stemOf(images.get(i - 1).name())
                            .equals(FrameSequence.stemOf(images.get(i).name())));
        }
        return starts;
    }

    /**
     * Lays out images, and starts a new page wherever the group changes.
     *
     * @param group takes an image's index
     * @param pageStarts the indices at which it is best to start a page, if each page has its own file
     */
    public PackedLayout(
            List<FrameImage> images,
            IntFunction<Object> group,
            BitSet pageStarts,
            PackOptions options,
            Turn turn,
            boolean apart,
            Progress progress) {
        this.options = options.restrictedTo(images.stream().noneMatch(FrameImage::isNinePatch), true);
        this.turn = turn;
        Map<Object, Frame> placed = new HashMap<>();
        int groupEnd = 0;
        for (int from = 0; from < images.size(); ) {
            if (apart || from == groupEnd) placed.clear();
            Object current = group.apply(from);
            while (groupEnd < images.size() && group.apply(groupEnd).equals(current)) groupEnd++;
            ImageRange rest = new ImageRange(images.subList(0, groupEnd), from, placed.keySet());
            Progress own = progress.subRange(100 * from / images.size(), 100 * from / images.size() + 1);
            PageLayout layout = rest.layoutSearch(groupEnd)
                    .findBest(from == 0 ? progress.subRange(0, 50) : own)
                    .orElse(null);
            int to = groupEnd;
            if (layout == null) {
                to = rest.findLongestFit(apart ? pageStarts : new BitSet(), own);
                layout = rest.layoutSearch(to).findBest(own).orElseThrow();
            }
            List<Integer> firsts = rest.uniqueImages(to);
            for (int i = 0; i < firsts.size(); i++) {
                placed.put(
                        key(images, firsts.get(i)),
                        images.get(firsts.get(i))
                                .frame(
                                        0,
                                        sheets.size(),
                                        layout.x[i] + options.extrude(),
                                        layout.y[i] + options.extrude(),
                                        layout.rotated[i] ? turn : Turn.NONE));
            }
            for (; from < to; from++) {
                Frame place = placed.get(key(images, from));
                frames.add(
                        place == null
                                ? images.get(from).frame(from, sheets.size(), 0, 0, Turn.NONE)
                                : images.get(from)
                                        .frame(
                                                from,
                                                place.page(),
                                                (int) place.rect().x(),
                                                (int) place.rect().y(),
                                                place.turn()));
            }
            PageLayoutSearch sizes = rest.layoutSearch(0);
            sheets.add(new Sheet(
                    firsts.stream().map(first -> images.get(first).block()).toList(),
                    layout,
                    sizes.pageSideFor(layout.width),
                    sizes.pageSideFor(layout.height)));
        }
    }

    /** Returns one frame for each image, with the image's index as its id. */
    public List<Frame> frames() {
        return List.copyOf(frames);
    }

    public List<IntRect> pages() {
        return sheets.stream()
                .map(sheet -> new IntRect(0, 0, sheet.width, sheet.height))
                .toList();
    }

    /** Returns the number of pictures that are stored. */
    public int storedImageCount() {
        return sheets.stream().mapToInt(sheet -> sheet.blocks.size()).sum();
    }

    /** Copies the images of one page into place, and returns the page. */
    public Page paint(int page) {
        Sheet sheet = sheets.get(page);
        int[] pixels = new int[sheet.width * sheet.height];
        Parallel.map(sheet.blocks.size(), Progress.NONE, i -> {
            PixelBlock stored = EdgePadding.extruded(
                    sheet.blocks.get(i).rotated(sheet.layout.rotated[i] ? turn : Turn.NONE), options.extrude());
            stored.copyInto(pixels, sheet.width, sheet.layout.x[i], sheet.layout.y[i]);
            return i;
        });
        EdgePadding.bleed(pixels, sheet.width, options.bleed());
        return Page.of(sheet.width, sheet.height, pixels);
    }

    private Object key(List<FrameImage> images, int index) {
        return options.merge() ? images.get(index).block() : index;
    }

    /** The images from one index on, and the indices of those that are the first to show their pictures. */
    private final class ImageRange {
        private final List<FrameImage> images;

        private final List<Integer> uniqueImages = new ArrayList<>();

        ImageRange(List<FrameImage> images, int from, Set<Object> placed) {
            this.images = images;

            Set<Object> seen = new HashSet<>(placed);
            for (int i = from; i < images.size(); i++) {
                if (!images.get(i).block().isEmpty() && seen.add(key(images, i))) uniqueImages.add(i);
            }
        }

        List<Integer> uniqueImages(int to) {
            return uniqueImages.stream().takeWhile(first -> first < to).toList();
        }

        PageLayoutSearch layoutSearch(int to) {
            int edge = 2 * options.extrude() + options.padding();
            List<PixelBlock> blocks = uniqueImages(to).stream()
                    .map(first -> images.get(first).block())
                    .toList();
            return new PageLayoutSearch(
                    blocks.stream().mapToInt(block -> block.width() + edge).toArray(),
                    blocks.stream().mapToInt(block -> block.height() + edge).toArray(),
                    options);
        }

        /** Returns the end of the longest range that fits one page. The whole range must be too large to fit. */
        int findLongestFit(BitSet pageStarts, Progress progress) {
            int fits = 1;
            int fails = uniqueImages.size();
            while (fails - fits > 1) {
                int middle = Math.min(2 * fits, (fits + fails) / 2);
                progress.report(0, 1);
                if (layoutSearch(uniqueImages.get(middle)).findAny().isPresent()) {
                    fits = middle;
                } else {
                    fails = middle;
                }
            }
            int end = uniqueImages.get(fits);
            for (int start = pageStarts.previousSetBit(end);
                    start > uniqueImages.get(0);
                    start = pageStarts.previousSetBit(start - 1)) {
                if (layoutSearch(start).findAny().isPresent()) return start;
            }
            return end;
        }
    }
}
