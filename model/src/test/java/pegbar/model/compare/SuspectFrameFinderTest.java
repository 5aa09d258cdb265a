package pegbar.model.compare;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.Test;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

class SuspectFrameFinderTest {
    private static final int SIDE = 40;
    private static final int INK = 0xFF804020;

    private final List<Page> pages = new ArrayList<>();

    /** A block of 12 x 16 in a rectangle of 24 x 24, which lies at 8, 8 in its page. */
    private Pose pose(Consumer<int[]> paint) {
        int[] pixels = IntStream.range(0, SIDE * SIDE)
                .map(i -> i % SIDE >= 14 && i % SIDE < 26 && i / SIDE >= 14 && i / SIDE < 30 ? INK : 0)
                .toArray();
        paint.accept(pixels);
        pages.add(Page.of(SIDE, SIDE, pixels));
        return new Pose(new Frame(0, "", pages.size() - 1, new Rect(8, 8, 24, 24), false, null), new Matrix3x2d());
    }

    private List<String> found(boolean loops, Pose... poses) {
        return new SuspectFrameFinder(new CharacterPixels(null, frame -> Optional.of(pages.get(frame.page()))))
                .findIn(List.of(poses), loops).stream()
                        .map(suspect -> suspect.kind() + " " + suspect.frame())
                        .toList();
    }

    @Test
    void aPopOfOnePixelIsAJumpAndSteadyMotionIsNot() {
        Pose still = pose(pixels -> {});
        assertEquals(List.of("JUMP 2"), found(true, still, still, still.moved(new Vec2(0, 1)), still, still));
        Pose[] walk =
                IntStream.range(0, 6).mapToObj(i -> still.moved(new Vec2(i, 0))).toArray(Pose[]::new);
        assertEquals(List.of(), found(false, walk));
        assertEquals(List.of("SEAM 5"), found(true, walk));
    }

    @Test
    void aJumpSmallerThanAnEvenMotionIsFoundInItsOwnFrame() {
        Pose still = pose(pixels -> {});
        for (int at = 1; at < 7; at++) {
            for (Vec2 axis : List.of(new Vec2(1, 0), new Vec2(0, -1))) {
                Pose[] glide = IntStream.range(0, 8)
                        .mapToObj(i -> still.moved(axis.times(6 * i)))
                        .toArray(Pose[]::new);
                assertEquals(List.of(), found(false, glide));
                glide[at] = glide[at].moved(axis.times(3));
                assertEquals(List.of("JUMP " + at), found(false, glide));
            }
        }
    }

    @Test
    void easingIsNotAJump() {
        Pose still = pose(pixels -> {});
        Pose[] fall = IntStream.range(0, 8)
                .mapToObj(i -> still.moved(new Vec2(0, 2 * i * i)))
                .toArray(Pose[]::new);
        assertEquals(List.of(), found(false, fall));
    }

    /** The block with a soft left edge, and one more pixel at a place of the page. */
    private Pose softWith(int x, int y, int colour) {
        return pose(pixels -> {
            IntStream.range(14, 30).forEach(row -> pixels[row * SIDE + 14] = 0x80804020);
            pixels[y * SIDE + x] = colour;
        });
    }

    @Test
    void aSpeckCloseToSoftArtIsStrayOnlyIfItIsSolid() {
        assertEquals(List.of("STRAY 0"), found(false, softWith(12, 20, INK)));
        assertEquals(List.of(), found(false, softWith(12, 20, 0x60804020)));
        assertEquals(List.of(), found(false, pose(pixels -> pixels[20 * SIDE + 12] = INK)), "pixel art");
    }

    @Test
    void faintSpecksInEveryFrameDoNotHideASolidOne() {
        Pose[] clip = IntStream.range(0, 5)
                .mapToObj(i -> softWith(9, 9, i == 3 ? INK : 0x60804020))
                .toArray(Pose[]::new);
        assertEquals(List.of("STRAY 0", "STRAY 3"), found(false, clip));
    }

    @Test
    void aBlankFrameCountsUnlessTheClipEndsInIt() {
        Pose still = pose(pixels -> {});
        Pose blank = pose(pixels -> Arrays.fill(pixels, 0x00FFFFFF));
        assertEquals(List.of("BLANK 1"), found(false, still, blank, still, blank));
    }

    @Test
    void kindsOfPixelDefectAreToldApart() {
        assertEquals(List.of("STRAY 0"), found(false, pose(pixels -> pixels[9 * SIDE + 9] = INK)));
        assertEquals(
                List.of("CUT 0"),
                found(
                        false,
                        pose(pixels -> IntStream.range(20, 24)
                                .forEach(y -> Arrays.fill(pixels, y * SIDE + 20, y * SIDE + 38, INK)))));
        assertEquals(
                List.of("BLEED 0"),
                found(
                        false,
                        pose(pixels -> IntStream.range(20, 24)
                                .forEach(y -> Arrays.fill(pixels, y * SIDE, y * SIDE + 10, INK)))));
        assertEquals(
                List.of(),
                found(
                        false,
                        pose(pixels -> IntStream.range(20, 24)
                                .forEach(y -> Arrays.fill(pixels, y * SIDE + 20, y * SIDE + 34, INK)))),
                "two pixels of extrusion");
    }

    @Test
    void matchingKeepsEveryFrameOnceAndInOrder() {
        Random random = new Random(8);
        for (int round = 0; round < 2000; round++) {
            long[] old = random.longs(random.nextInt(9), 0, 3).toArray();
            long[] now = random.longs(random.nextInt(9), 0, 3).toArray();
            List<FramePairing.Pair> pairs = FramePairing.of(old, now, (i, j) -> random.nextBoolean());
            assertArrayEquals(
                    IntStream.range(0, old.length).toArray(),
                    pairs.stream()
                            .mapToInt(FramePairing.Pair::oldIndex)
                            .filter(i -> i >= 0)
                            .toArray());
            assertArrayEquals(
                    IntStream.range(0, now.length).toArray(),
                    pairs.stream()
                            .mapToInt(FramePairing.Pair::newIndex)
                            .filter(i -> i >= 0)
                            .toArray());
        }
    }
}
