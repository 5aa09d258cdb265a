package pegbar.io.aseprite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.image.PngDecoder;
import pegbar.io.testing.TestImages;
import pegbar.model.image.Argb;
import pegbar.testing.TestRequirements;

class AsepriteTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @TempDir
    Path folder;

    /** Little-endian bytes: a Byte is one, a Short two, an Integer four, and a String that many zeros. */
    private static byte[] bytes(Object... parts) {
        ByteBuffer out = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
        for (Object part : parts) {
            if (part instanceof Byte value) out.put(value);
            if (part instanceof Short value) out.putShort(value);
            if (part instanceof Integer value) out.putInt(value);
            if (part instanceof String zeros) out.put(new byte[Integer.parseInt(zeros)]);
            if (part instanceof byte[] more) out.put(more);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static byte[] chunk(int type, Object... body) {
        return bytes(bytes(body).length + 6, (short) type, bytes(body));
    }

    private static byte[] layer(int kind, int depth, int mode, int opacity) {
        return chunk(0x2004, (short) 1, (short) kind, (short) depth, "4", (short) mode, (byte) opacity, "5", 0);
    }

    private static byte[] rgba(int... pixels) {
        return bytes(Arrays.stream(pixels)
                .mapToObj(pixel -> Integer.reverseBytes(Integer.rotateLeft(pixel, 8)))
                .toArray());
    }

    /** One raw pixel. */
    private static byte[] cel(int layer, int z, int colour) {
        return chunk(
                0x2005, (short) layer, "4", (byte) -1, (short) 0, (short) z, "5", (short) 1, (short) 1, rgba(colour));
    }

    private static byte[] zlib(byte[] raw) throws IOException {
        return new java.util.zip.DeflaterInputStream(new ByteArrayInputStream(raw)).readAllBytes();
    }

    private Path file(int side, int flags, byte[]... chunks) throws IOException {
        byte[] body = bytes((Object[]) chunks);
        return Files.write(
                folder.resolve("a.ase"),
                bytes(
                        0,
                        (short) 0xA5E0,
                        (short) 1,
                        (short) side,
                        (short) side,
                        (short) 32,
                        flags,
                        (short) 70,
                        "108",
                        body.length + 16,
                        (short) 0xF1FA,
                        (short) chunks.length,
                        "8",
                        body));
    }

    private int pixel(int flags, byte[]... chunks) throws IOException {
        return TestImages.frames(file(1, flags, chunks)).get(0).get(2);
    }

    @Test
    void framesEqualTheirReferenceImages() throws IOException {
        int compared = 0;
        for (Path reference : TestRequirements.corpusFiles("aseprite/asefile", ".png")) {
            Matcher numbered = Pattern.compile("(.*?)(?:_(\\d\\d))?\\.png")
                    .matcher(reference.getFileName().toString());
            assertTrue(numbered.matches());
            // The JDK's reader brightens grey images, and ours has its own tests.
            assertEquals(
                    TestImages.of(PngDecoder.read(reference)),
                    TestImages.frames(reference.resolveSibling(numbered.group(1) + ".aseprite"))
                            .get(numbered.group(2) == null ? 0 : Integer.parseInt(numbered.group(2)) - 1),
                    reference.toString());
            compared++;
        }
        assertEquals(19, compared);
    }

    @ParameterizedTest
    @CsvSource({
        "peachy/countAndColours.aseprite",
        "peachy/man.aseprite",
        "peachy/spinner.aseprite",
        "peachy/faces.aseprite",
        "goaseprite/16x16Deliveryman.aseprite",
        "flixel/player.ase"
    })
    void aFileEqualsTheSheetThatAsepriteExportedFromIt(String name) {
        Path binary = TestRequirements.corpus("aseprite/" + name);
        Path json = binary.resolveSibling(Document.baseNameOf(binary) + ".json");
        assertEquals(TestImages.frames(json), TestImages.frames(binary));
        Function<Path, List<Integer>> millis = file -> Document.read(file).atlas().frames().stream()
                .map(frame -> frame.attributes().millis())
                .toList();
        assertEquals(millis.apply(json), millis.apply(binary));
        assertEquals(
                Document.read(json).atlas().tags(),
                Document.read(binary).atlas().tags());
        assertEquals(
                Document.read(json).atlas().slices(),
                Document.read(binary).atlas().slices());
    }

    @Test
    void aCelsZMovesItPastOtherLayers() throws IOException {
        assertEquals(BLUE, pixel(1, layer(0, 0, 0, 255), layer(0, 0, 0, 255), cel(0, 0, RED), cel(1, 0, BLUE)));
        assertEquals(RED, pixel(1, layer(0, 0, 0, 255), layer(0, 0, 0, 255), cel(0, 1, RED), cel(1, 0, BLUE)));
    }

    @Test
    void aGroupFadesAsOneOnlyIfTheHeaderSaysSo() throws IOException {
        byte[][] chunks = {
            layer(1, 0, 0, 128), layer(0, 1, 0, 255), layer(0, 1, 0, 255), cel(1, 0, RED), cel(2, 0, BLUE)
        };
        assertEquals(0x800000FF, pixel(3, chunks));
        assertEquals(BLUE, pixel(1, chunks));
    }

    /** Grey 200 under grey 100, worked by hand from the table of modes. */
    @ParameterizedTest
    @CsvSource({
        "1,78", "2,222", "3,188", "4,100", "5,200", "6,255", "7,115", "8,157", "9,191", "10,100", "11,144", "12,200",
        "13,200", "14,200", "15,100", "16,255", "17,100", "18,255"
    })
    void blendModes(int mode, int grey) throws IOException {
        assertEquals(
                Argb.pack(255, grey, grey, grey),
                pixel(1, layer(0, 0, 0, 255), layer(0, 0, mode, 255), cel(0, 0, 0xFFC8C8C8), cel(1, 0, 0xFF646464)));
        assertEquals(List.of(), Document.read(folder.resolve("a.ase")).problems());
    }

    /**
     * (200, 120, 40) under (30, 90, 220), whose brightnesses are 135.2 and 86.3. Worked in exact fractions from the W3C's
     * definitions, with the fractions dropped as Aseprite drops them.
     */
    @ParameterizedTest
    @CsvSource({"12,87,138,247", "13,212,117,22", "14,84,138,255", "15,145,72,0"})
    void blendModesOfTheWholeColour(int mode, int red, int green, int blue) throws IOException {
        assertEquals(
                Argb.pack(255, red, green, blue),
                pixel(1, layer(0, 0, 0, 255), layer(0, 0, mode, 255), cel(0, 0, 0xFFC87828), cel(1, 0, 0xFF1E5ADC)));
    }

    @ParameterizedTest
    @CsvSource({"0,1234", "1,2143", "2,3412", "4,1324", "5,3142"})
    void tilesFlip(int flips, String order) throws IOException {
        byte[] tiles = zlib(rgba(0, 0, 0, 0, Argb.BLACK | 1, Argb.BLACK | 2, Argb.BLACK | 3, Argb.BLACK | 4));
        Path file = file(
                2,
                1,
                chunk(0x2023, 0, 2, 2, (short) 2, (short) 2, "18", tiles.length, tiles),
                layer(2, 0, 0, 255),
                chunk(
                        0x2005,
                        (short) 0,
                        "4",
                        (byte) -1,
                        (short) 3,
                        "7",
                        (short) 1,
                        (short) 1,
                        (short) 32,
                        0xFFFF,
                        1 << 16,
                        2 << 16,
                        4 << 16,
                        "10",
                        zlib(bytes(1 | flips << 16))));
        assertEquals(
                order,
                TestImages.frames(file).get(0).stream()
                        .skip(2)
                        .map(pixel -> Integer.toString(pixel & 255))
                        .collect(Collectors.joining()));
    }

    @Test
    void aDamagedFileIsReadOrRefusedInWords() throws IOException {
        Path file = file(
                2,
                3,
                layer(1, 0, 0, 128),
                layer(0, 1, 1, 255),
                cel(1, 0, RED),
                chunk(0x2018, (short) 1, "8", 0, (byte) 2, "14"));
        byte[] whole = Files.readAllBytes(file);
        assertEquals(
                70, Document.read(file).atlas().frames().get(0).attributes().millis());
        Random random = new Random(6);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            byte[] damaged = Arrays.copyOf(whole, round % 5 == 0 ? 6 + random.nextInt(whole.length - 6) : whole.length);
            damaged[Math.min(damaged.length - 1, 128 + random.nextInt(whole.length - 128))] = (byte) random.nextInt();
            try {
                new AsepriteSheet(AsepriteSprite.read(file, damaged)).page();
            } catch (InputException e) {
                refused++;
            }
        }
        assertTrue(refused > 300 && refused < 1400, "refused " + refused);
    }
}
