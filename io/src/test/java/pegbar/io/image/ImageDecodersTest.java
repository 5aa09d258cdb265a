package pegbar.io.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

/** The WebP files were made with libwebp's tools, from the colours that the tests expect. */
class ImageDecodersTest {
    private static final Path FILES = Path.of("src/test/resources/pegbar/io/image");
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static byte[] bytes(String name) {
        return Limits.read(FILES.resolve(name), Limits.IMAGE_BYTES);
    }

    private static List<Page> frames(byte[] bytes) {
        List<Page> pages = new ArrayList<>();
        ImageDecoders.frames(Path.of("f"), bytes, (page, millis) -> pages.add(page));
        return pages;
    }

    /** Each frame's milliseconds and pixels: R for red, B for blue, P for half of each, and a dot for clear. */
    private static List<String> drawn(byte[] bytes) {
        List<String> all = new ArrayList<>();
        ImageDecoders.frames(
                Path.of("f"),
                bytes,
                (page, millis) -> all.add(millis + " "
                        + Arrays.stream(page.pixels())
                                .mapToObj(pixel -> switch (pixel) {
                                    case RED -> "R";
                                    case BLUE -> "B";
                                    case 0xFF7F0080 -> "P";
                                    default -> pixel >>> 24 == 0 ? "." : "?";
                                })
                                .collect(Collectors.joining())));
        return all;
    }

    private static void assertOrange(int pixel) {
        assertEquals(200, pixel >> 16 & 255, 3);
        assertEquals(120, pixel >> 8 & 255, 3);
        assertEquals(40, pixel & 255, 3);
    }

    @Test
    void aCmykJpegHasItsColour() {
        assertOrange(frames(bytes("jpeg-frames/c.jpg")).get(0).pixel(16, 16));
    }

    @Test
    void exifTurnsAFrameButNotAPage() {
        Page frame = frames(bytes("jpeg-frames/turned.jpg")).get(0);
        assertEquals(List.of(16, 32), List.of(frame.width(), frame.height()));
        ImageFile page = ImageFile.of(FILES.resolve("jpeg-frames/turned.jpg"));
        assertEquals(32, page.width());
        assertEquals(32, page.decode(early -> {}, () -> {}).width());
    }

    @ParameterizedTest
    @CsvSource({"1,123456", "2,321654", "3,654321", "4,456123", "5,142536", "6,415263", "7,635241", "8,362514"})
    void everyExifOrientationIsApplied(byte orientation, String shown) {
        byte[] jpeg = bytes("jpeg-frames/turned.jpg");
        byte[] entry = {1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6};
        int at = 0;
        while (!Arrays.equals(jpeg, at, at + entry.length, entry, 0, entry.length)) at++;
        jpeg[at + entry.length - 1] = orientation;
        assertArrayEquals(
                shown.chars().toArray(),
                ExifOrientation.applied(Page.of(3, 2, "123456".chars().toArray()), jpeg)
                        .pixels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"alpha.webp", "alpha-plain.webp"})
    void aLossyWebpHasItsColourAndItsExactAlpha(String name) {
        int[] source = frames(bytes("alpha.png")).get(0).pixels();
        int[] pixels = frames(bytes(name)).get(0).pixels();
        for (int i = 0; i < source.length; i++) {
            assertEquals(source[i] >>> 24, pixels[i] >>> 24);
            assertOrange(pixels[i]);
        }
        int half = frames(bytes("half.webp")).get(0).pixel(2, 2);
        assertEquals(128, half >>> 24);
        assertOrange(half);
    }

    @Test
    void theFramesOfALossyAnimationKeepTheirAlpha() {
        List<Page> frames = frames(bytes("moving-alpha.webp"));
        assertArrayEquals(
                frames(bytes("alpha.webp")).get(0).pixels(), frames.get(0).pixels());
        assertEquals(128, frames.get(1).pixel(2, 2) >>> 24);
    }

    @Test
    void aLargeWebpOfFewBytesIsNotTakenForDamaged() {
        assertEquals(RED, frames(bytes("nearly-empty.webp")).get(0).pixel(9, 9));
    }

    @Test
    void anAnimatedWebpGivesEveryFrame() {
        assertEquals(
                List.of("50 RRRRRRRRRRRRRRRR", "70 RRRRRRRRRRBBRRBB", "90 BBRRBBRRRR..RR.."),
                drawn(bytes("moving.webp")));
    }

    @ParameterizedTest
    @CsvSource({"8, 0 BR", "40, 0 RB"})
    void aTgaStartsAtTheCornerThatItNames(byte descriptor, String shown) {
        byte[] tga = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, descriptor, 0, 0, -1, -1, -1, 0, 0, -1};
        // The rest of the file is an empty footer.
        assertEquals(List.of(shown), drawn(Arrays.copyOf(tga, 2 * tga.length)));
    }

    @Test
    void anApngIsBlendedAndDisposedOfAsItSays() {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(PngEncoder.start(3, 1));
        png.writeBytes(PngEncoder.chunk("acTL", ByteBuffer.allocate(8).putInt(5).array()));
        // This picture comes before the first frame, and is no part of the animation.
        png.writeBytes(PngEncoder.chunk("IDAT", PngEncoder.compress(Page.of(3, 1, new int[3]), Progress.NONE)));
        addFrame(png, 0, 1, 20, 0, 0, RED, RED, RED);
        addFrame(png, 1, 7, 0, 2, 1, 0x800000FF, 0);
        addFrame(png, 0, 1, 24, 1, 0, BLUE);
        addFrame(png, 2, 1, 1, 0, 1, BLUE);
        byte[] cut = png.toByteArray();
        addFrame(png, 1, 1, 10, 0, 0, 0);
        assertEquals(List.of("50 RRR", "70 RPR", "42 BRR", "1000 .RB", "100 ..B"), drawn(png.toByteArray()));
        assertTrue(assertThrows(InputException.class, () -> frames(cut))
                .getMessage()
                .contains("should have 5 frames, and has 4"));
    }

    private static void addFrame(
            ByteArrayOutputStream png, int x, int units, int perSecond, int dispose, int blend, int... row) {
        ByteBuffer control =
                ByteBuffer.allocate(26).putInt(0).putInt(row.length).putInt(1);
        control.putInt(x).putInt(0).putShort((short) units).putShort((short) perSecond);
        png.writeBytes(PngEncoder.chunk(
                "fcTL", control.put((byte) dispose).put((byte) blend).array()));
        byte[] data = PngEncoder.compress(Page.of(row.length, 1, row), Progress.NONE);
        png.writeBytes(PngEncoder.chunk(
                "fdAT", ByteBuffer.allocate(4 + data.length).putInt(0).put(data).array()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mixed/run1.webp", "mixed/run2.tga", "mixed/run3.jfif", "mixed/anim.png", "alpha.webp"})
    void aFileThatIsCutShortIsRefused(String name) {
        byte[] whole = bytes(name);
        for (int length : new int[] {0, 20, whole.length / 2, whole.length - 30}) {
            InputException refusal =
                    assertThrows(InputException.class, () -> frames(Arrays.copyOf(whole, length)), "at " + length);
            assertEquals(ProblemCode.BAD_IMAGE, refusal.problem().code());
        }
    }
}
