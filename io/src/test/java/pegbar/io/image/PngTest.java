package pegbar.io.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.InputException;
import pegbar.model.image.Page;
import pegbar.testing.RandomDrawLists;
import pegbar.testing.TestRequirements;

class PngTest {
    private static final Path NAME = Path.of("a.png");

    private static byte[] byImageIo(Page page) throws IOException {
        BufferedImage image = new BufferedImage(page.width(), page.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, page.width(), page.height(), page.pixels(), 0, page.width());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }

    private static int[] readByImageIo(byte[] bytes) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes));
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void theSuiteDecodesToItsExpectedChecksums() throws IOException {
        List<String> rows = Files.readAllLines(TestRequirements.corpus("pngsuite/expected.tsv"));
        assertEquals(128, rows.size());
        for (String row : rows.subList(1, rows.size())) {
            Page page =
                    PngDecoder.read(TestRequirements.corpus("pngsuite").resolve(row.substring(0, row.indexOf('\t'))));
            ByteBuffer rgba = ByteBuffer.allocate(4 * page.pixels().length);
            for (int pixel : page.pixels()) rgba.putInt(pixel >>> 24 == 0 ? 0 : Integer.rotateLeft(pixel, 8));
            CRC32 crc = new CRC32();
            crc.update(rgba.array());
            assertEquals(
                    row,
                    String.format(
                            Locale.ROOT,
                            "%s\t%d\t%d\t%08x",
                            row.substring(0, row.indexOf('\t')),
                            page.width(),
                            page.height(),
                            crc.getValue()));
        }
    }

    @Test
    void theSuitesCorruptFilesAreRefusedAndAllOthersDecode() {
        for (Path file : TestRequirements.corpusFiles("pngsuite", ".png")) {
            if (file.getFileName().toString().startsWith("x")) {
                assertThrows(InputException.class, () -> PngDecoder.read(file), file.toString());
            } else {
                assertEquals(ImageFile.of(file).height(), PngDecoder.read(file).rowsReady());
            }
        }
    }

    @Test
    void realSheetsEqualImageIo() throws IOException {
        for (Path file :
                TestRequirements.corpusFiles("sparrow/with-image", "atlas.png", "axolotl_ruler.png", "shape.png")) {
            assertArrayEquals(
                    readByImageIo(Files.readAllBytes(file)),
                    PngDecoder.read(file).pixels(),
                    file.toString());
        }
    }

    @Test
    void randomImagesSurviveBothWaysAgainstImageIo() throws IOException {
        Random random = new Random(4);
        for (int i = 0; i < 40; i++) {
            Page page = i == 0
                    ? RandomDrawLists.noise(random, 900, 700)
                    : RandomDrawLists.noise(random, 1 + random.nextInt(40), 1 + random.nextInt(40));
            assertArrayEquals(page.pixels(), readByImageIo(PngEncoder.encode(page)));
            assertArrayEquals(
                    page.pixels(),
                    new PngDecoder(NAME, PngEncoder.encode(page)).decode().pixels());
            assertArrayEquals(
                    page.pixels(),
                    new PngDecoder(NAME, byImageIo(page)).decode().pixels());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 900})
    void anImageCutShortKeepsItsFirstRowsAndSaysWhereItEnds(int side) {
        Page page = RandomDrawLists.noise(new Random(1), side, side);
        byte[] whole = PngEncoder.encode(page);
        PngDecoder decoder = new PngDecoder(NAME, Arrays.copyOf(whole, whole.length / 2));
        String message = assertThrows(InputException.class, decoder::decode).getMessage();
        assertTrue(message.matches("a.png: .* cut short at row \\d+ of " + side + "; .+"), message);
        assertEquals(
                List.of(page.pixel(7, 20), 0),
                List.of(decoder.page().pixel(7, 20), decoder.page().pixel(7, side - 1)));
    }

    @Test
    void aHugePageShowsItsFirstRowsBeforeTheRestIsAllocated() {
        int[] pixels = new int[8192 * 4100];
        pixels[5] = 0xFF010203;
        pixels[pixels.length - 1] = 0x80040506;
        PngDecoder decoder = new PngDecoder(NAME, PngEncoder.encode(Page.of(8192, 4100, pixels)));
        List<Integer> early = new ArrayList<>();
        Page page = decoder.decode(() ->
                early.addAll(List.of(decoder.page().pixel(5, 0), decoder.page().pixels().length)));
        assertEquals(List.of(0xFF010203, pixels.length / 4), early);
        assertArrayEquals(pixels, page.pixels());
    }

    @Test
    void aHeaderWithAFalseSizeIsRefusedBeforeAnyPageIsAllocated() {
        for (int side : new int[] {16_000, 2_000_000_000}) {
            ByteBuffer bytes = ByteBuffer.wrap(PngEncoder.encode(Page.of(1, 1, new int[1])))
                    .putInt(16, side)
                    .putInt(20, side);
            CRC32 crc = new CRC32();
            crc.update(bytes.array(), 12, 17);
            bytes.putInt(29, (int) crc.getValue());
            assertTrue(assertThrows(InputException.class, () -> new PngDecoder(NAME, bytes.array()))
                    .getMessage()
                    .contains(side + " x " + side));
        }
    }
}
