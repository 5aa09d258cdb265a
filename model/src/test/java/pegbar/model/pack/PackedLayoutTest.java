package pegbar.model.pack;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.edit.FrameEdits;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;
import pegbar.model.work.Progress;

class PackedLayoutTest {
    private static FrameImage noise(Random random, String name, int width, int height) {
        return FrameImage.of(
                name,
                Page.of(
                        width,
                        height,
                        random.ints((long) width * height)
                                .map(pixel -> pixel | 0x01000000)
                                .toArray()));
    }

    private static FrameImage flat(String name, int width, int height, int colour) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, colour);
        return FrameImage.of(name, Page.of(width, height, pixels));
    }

    private static PackOptions options(int maxSize, int padding, int extrude, int bleed) {
        return new PackOptions(maxSize, padding, extrude, bleed, false, false, true, true, 1);
    }

    private static PackedLayout pack(List<FrameImage> pieces, PackOptions options) {
        return new PackedLayout(pieces, options, Turn.CLOCKWISE, false, Progress.NONE);
    }

    @Test
    void nothingOverlapsOrPassesALimitAndEveryPixelComesBack() {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            List<FrameImage> pieces = new ArrayList<>();
            for (int i = seed % 20 == 0 ? 600 : 1 + random.nextInt(30); i > 0; i--) {
                pieces.add(
                        !pieces.isEmpty() && random.nextInt(5) == 0
                                ? pieces.get(random.nextInt(pieces.size())).withName("copy" + i)
                                : noise(random, "f" + i, 1 + random.nextInt(24), 1 + random.nextInt(24)));
            }
            PackOptions options = new PackOptions(
                    32 + random.nextInt(400),
                    random.nextInt(4),
                    random.nextInt(3),
                    random.nextInt(3),
                    random.nextBoolean(),
                    random.nextBoolean(),
                    true,
                    random.nextBoolean(),
                    1);
            Turn turn = random.nextBoolean() ? Turn.CLOCKWISE : Turn.ANTICLOCKWISE;
            boolean apart = random.nextBoolean();
            PackedLayout packing = new PackedLayout(pieces, options, turn, apart, Progress.NONE);
            assertEquals(
                    packing.frames(),
                    new PackedLayout(pieces, options, turn, apart, Progress.NONE).frames(),
                    "seed " + seed);
            for (int page = 0; page < packing.pages().size(); page++) checkPage(pieces, options, packing, page);
            List<Integer> pages = packing.frames().stream().map(Frame::page).toList();
            assertTrue(
                    !apart || pages.equals(pages.stream().sorted().toList()),
                    "sheets of their own keep the frames' order");
        }
    }

    private static void checkPage(List<FrameImage> pieces, PackOptions options, PackedLayout packing, int number) {
        Page page = packing.paint(number);
        assertTrue(Math.max(page.width(), page.height()) <= options.maxSize());
        assertTrue(!options.powerOfTwo() || Integer.bitCount(page.width()) + Integer.bitCount(page.height()) == 2);
        List<Frame> frames = packing.frames().stream()
                .filter(frame -> frame.page() == number)
                .toList();
        List<IntRect> rects = frames.stream()
                .map(frame ->
                        frame.rect().grown(options.extrude(), options.extrude()).outer())
                .distinct()
                .toList();
        assertTrue(options.merge() || rects.size() == frames.size());
        for (IntRect rect : rects) {
            assertEquals(rect, rect.intersection(page.bounds()));
            IntRect kept =
                    rect.toRect().grown(options.padding(), options.padding()).outer();
            assertEquals(
                    1,
                    rects.stream()
                            .filter(other -> !other.intersection(kept).isEmpty())
                            .count());
        }
        for (Frame frame : frames) {
            Page wanted = pieces.get(frame.id()).picture();
            IntRect at = frame.texels();
            assertTrue(options.rotate() || !frame.isRotated());
            for (int i = 0; i < wanted.pixels().length; i++) {
                int u = i % wanted.width();
                int v = i / wanted.width();
                // The formulas of the format pages.
                assertEquals(
                        wanted.pixel(u, v),
                        switch (frame.turn()) {
                            case NONE -> page.pixel(at.x() + u, at.y() + v);
                            case CLOCKWISE -> page.pixel(at.x() + wanted.height() - 1 - v, at.y() + u);
                            case ANTICLOCKWISE -> page.pixel(at.x() + v, at.y() + wanted.width() - 1 - u);
                        });
            }
        }
    }

    @Test
    void equalFramesAreStoredOnceAndCountedSo() {
        PackedLayout packing = pack(
                List.of(flat("a", 4, 4, Argb.WHITE), flat("b", 4, 4, Argb.WHITE), flat("c", 4, 4, Argb.WHITE)),
                PackOptions.DEFAULT);
        assertEquals(
                "3 frames, 1 stored image",
                PageUsage.of(packing.frames(), packing.pages()).countText());
        assertEquals(List.of(new IntRect(0, 0, 4, 4)), packing.pages());
    }

    @Test
    void paddingIsClearAndExtrusionRepeatsTheEdgeOutsideTheRectangle() {
        PackedLayout packing =
                pack(List.of(flat("red", 2, 2, 0xFFFF0000), flat("blue", 2, 2, 0xFF0000FF)), options(64, 2, 1, 0));
        Page page = packing.paint(0);
        assertEquals(4 * 10, page.pixels().length);
        assertEquals(
                Map.of(0xFFFF0000, 16L, 0xFF0000FF, 16L, 0, 8L),
                Arrays.stream(page.pixels())
                        .boxed()
                        .collect(Collectors.groupingBy(pixel -> pixel, Collectors.counting())));
        packing.frames()
                .forEach(frame -> assertEquals(
                        List.of(2.0, 2.0),
                        List.of(frame.rect().width(), frame.rect().height())));
    }

    @Test
    void bleedSpreadsAsFarAsAskedAndChangesNothingVisible() {
        int[] pixels = new int[21 * 21];
        pixels[10 * 21 + 10] = 0x80123456;
        Page page = pack(List.of(FrameImage.of("dot", Page.of(21, 21, pixels))), options(64, 0, 0, 8))
                .paint(0);
        for (int i = 0; i < pixels.length; i++) {
            int distance = Math.max(Math.abs(i % 21 - 10), Math.abs(i / 21 - 10));
            assertEquals(distance == 0 ? 0x80123456 : distance <= 8 ? 0x00123456 : 0, page.pixels()[i]);
        }
    }

    @Test
    void scalingKeepsThePlaceAndTakesNoColourFromClearPixels() {
        Page page = Page.of(4, 2, new int[] {0x00FF0000, 0x00FF0000, 0xFF0000FF, 0x00FF0000, 0, 0, 0xFF0000FF, 0});
        assertArrayEquals(
                new int[] {0, 0x800000FF},
                FrameImage.of("a", page).trimmed(0).scaled(0.5).picture().pixels());
        Page doubled = FrameImage.of("a", page).trimmed(0).scaled(2).picture();
        for (int i = 0; i < 32; i++) assertEquals(i % 8 / 2 == 2 ? 0xFF0000FF : 0, doubled.pixels()[i]);
    }

    @Test
    void manyFramesThatNearlyFillTheirPagesEndWithProgressAndCanBeCancelled() {
        List<FrameImage> pieces = IntStream.range(0, 945)
                .mapToObj(i -> flat("f" + i, 21, 22, Argb.BLACK | i))
                .toList();
        AtomicInteger reports = new AtomicInteger();
        // 22 by 21 of them fit a page.
        assertEquals(
                3,
                new PackedLayout(
                                pieces,
                                options(512, 2, 0, 0),
                                Turn.NONE,
                                false,
                                (done, total) -> reports.incrementAndGet())
                        .pages()
                        .size());
        assertTrue(reports.get() > 5);
        assertThrows(
                CancellationException.class,
                () -> new PackedLayout(pieces, options(512, 2, 0, 0), Turn.NONE, false, (done, total) -> {
                    throw new CancellationException();
                }));
    }

    @Test
    void aNewFrameTakesClearRoomOrANewStripAndMovesNothing() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            int[] pixels = new int[40 * 30];
            IntRect claimed =
                    new IntRect(random.nextInt(20), random.nextInt(15), 1 + random.nextInt(25), 1 + random.nextInt(20));
            int stray = random.nextInt(pixels.length);
            pixels[stray] = Argb.WHITE;
            List<FrameImage> pieces = IntStream.range(0, 4)
                    .mapToObj(i -> noise(random, "n" + i, 1 + random.nextInt(20), 1 + random.nextInt(20)))
                    .toList();
            PageInsertion made = PageInsertion.of(Page.of(40, 30, pixels), List.of(claimed), pieces)
                    .orElseThrow();
            assertEquals(Argb.WHITE, made.page().pixel(stray % 40, stray / 40));
            for (Frame frame : made.frames()) {
                assertTrue(frame.texels().intersection(claimed).isEmpty());
                assertEquals(pieces.get(frame.id()), FrameImage.of(frame, made.page()));
            }
        }
    }

    @Test
    void islandsComeInReadingOrderAndNearOnesJoin() {
        int[] pixels = new int[20 * 10];
        IntStream.of(20 + 1, 2 * 20 + 2, 10, 20 + 10, 2 * 20 + 10, 20 + 12, 8 * 20 + 3)
                .forEach(at -> pixels[at] = Argb.BLACK);
        Page page = Page.of(20, 10, pixels);
        assertEquals(
                List.of(
                        new IntRect(1, 1, 2, 2),
                        new IntRect(10, 0, 1, 3),
                        new IntRect(12, 1, 1, 1),
                        new IntRect(3, 8, 1, 1)),
                SheetSlicer.byIslands(page, 0));
        assertEquals(new IntRect(10, 0, 3, 3), SheetSlicer.byIslands(page, 2).get(1));
        assertEquals(
                List.of(new IntRect(0, 0, 10, 5), new IntRect(10, 0, 10, 5), new IntRect(0, 5, 10, 5)),
                SheetSlicer.byGrid(page, new CellLayout(10, 5, 0, 0)));
    }

    @Test
    void resizingATrimmedFrameLeavesItsPixelsWhereTheyWere() {
        Page page = noise(new Random(1), "", 20, 20).picture();
        for (Turn turn : Turn.values()) {
            Frame frame =
                    new Frame(0, "", 0, new Rect(5, 5, 6, 8), turn, new Rect(-7, -6, 30, 30), FrameAttributes.NONE);
            Sprite larger =
                    FrameEdits.resized(frame, Rect.ofEdges(4, 3, 14, 17)).sprite(page);
            for (Vec2 point : List.of(new Vec2(7, 6), new Vec2(12, 11))) {
                assertEquals(frame.sprite(page).colourAt(point), larger.colourAt(point), turn.name());
            }
        }
    }

    @Test
    void largeAndTightInputsEndWithEveryFramePlaced() {
        Random random = new Random(1);
        for (List<FrameImage> pieces : List.of(
                IntStream.range(0, 4)
                        .mapToObj(i -> flat("p" + i, 1080, 1920, Argb.BLACK | i))
                        .toList(),
                IntStream.range(0, 945)
                        .mapToObj(
                                i -> flat("f" + i, 120 + random.nextInt(20), 120 + random.nextInt(20), Argb.BLACK | i))
                        .toList())) {
            assertEquals(
                    pieces.size(), pack(pieces, options(4096, 2, 0, 0)).frames().size());
        }
    }
}
