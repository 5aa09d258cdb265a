package pegbar.io.ops.render;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.LooseImages;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Frame;
import pegbar.model.clip.RoundedFrameDelays;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;
import pegbar.model.work.Progress;

class RenderJobTest {
    @TempDir
    Path folder;

    /** An Aseprite sheet of frames side by side, each lasting so many milliseconds. */
    private Path sheet(int side, IntUnaryOperator pixel, int... millis) throws IOException {
        TestImages.png(
                folder.resolve("s.png"),
                side * millis.length,
                side,
                IntStream.range(0, side * side * millis.length).map(pixel).toArray());
        return Fixtures.write(
                folder.resolve("s.json"),
                IntStream.range(0, millis.length)
                        .mapToObj(i -> "'%d': {'frame': {'x': %d, 'y': 0, 'w': %d, 'h': %d}, 'duration': %d}"
                                .formatted(i, i * side, side, side, millis[i]))
                        .collect(Collectors.joining(",", "{'frames': {", "}, 'meta': {'app': 'aseprite'}}"))
                        .replace('\'', '"'));
    }

    private RenderJob export(Path file, double scale, ExportOptions how) {
        RenderJob job = new RenderJob(
                Fixtures.open(file),
                RenderOptions.of(null, null).atScale(scale),
                folder.resolve("out/a" + how.kind().fileEnding()),
                how,
                PackRequest.decoder());
        Fixtures.WRITER.write(job.planOnCpu(), true, Progress.NONE);
        return job;
    }

    private record Gif(List<List<Integer>> frames, List<Integer> delays, boolean loops) {}

    /** As the JDK's reader sees it. */
    private static Gif gif(RenderJob job) throws IOException {
        byte[] bytes = Files.readAllBytes(job.files().get(0));
        javax.imageio.ImageReader reader =
                ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
        Gif gif = new Gif(new ArrayList<>(), new ArrayList<>(), new String(bytes, US_ASCII).contains("NETSCAPE2.0"));
        for (int i = 0; i < reader.getNumImages(true); i++) {
            gif.frames.add(TestImages.of(reader.read(i)));
            IIOMetadataNode about =
                    (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            assertEquals(0, about.getElementsByTagName("LocalColorTable").getLength());
            gif.delays.add(Integer.parseInt(((IIOMetadataNode) about.getElementsByTagName("GraphicControlExtension")
                            .item(0))
                    .getAttribute("delayTime")));
        }
        return gif;
    }

    @Test
    void aGifOfFewColoursIsExactAtAnySizeAndReadsBackIn() throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            int[] colours = random.ints(1 + random.nextInt(seed % 2 == 0 ? 255 : 5))
                    .map(colour -> colour | Argb.BLACK)
                    .toArray();
            Path sheet = sheet(
                    1 + random.nextInt(seed < 6 ? 200 : 30),
                    i -> random.nextInt(4) == 0 ? 0 : colours[random.nextInt(colours.length)],
                    200,
                    200,
                    200,
                    200);
            RenderJob job = export(sheet, 1, ExportOptions.of(OutputKind.GIF));
            assertEquals(new Gif(TestImages.frames(sheet), List.of(20, 20, 20, 20), true), gif(job), "seed " + seed);
            List<FrameImage> back = new LooseImages(job.files(), file -> false)
                    .read(true, false, Progress.NONE)
                    .images();
            assertEquals(
                    TestImages.frames(sheet),
                    back.stream().map(piece -> TestImages.of(piece.picture())).toList());
            assertEquals(
                    List.of("a0003", 200),
                    List.of(back.get(3).name(), back.get(3).attributes().millis()));
        }
    }

    @Test
    void withTooManyColoursAFlatAreaKeepsOneAndSoftEdgesAreCutOrMatted() throws IOException {
        Random random = new Random(1);
        Path sheet = sheet(
                64,
                i -> i / 128 == 0
                        ? 0x40FF0000
                        : i / 128 == 1
                                ? 0
                                : i / 128 < 32
                                        ? 0xFF336699
                                        : Argb.pack(255, 2 * (i % 128), 8 * (i / 128 - 32), random.nextInt(16)),
                100,
                100);
        List<List<Integer>> cut = gif(export(sheet, 1, ExportOptions.of(OutputKind.GIF))).frames;
        assertEquals(Set.of(0), Set.copyOf(cut.get(0).subList(2, 130)));
        assertEquals(
                Set.of(0xFF336699),
                cut.stream()
                        .flatMap(frame -> frame.subList(130, 2 + 32 * 64).stream())
                        .collect(Collectors.toSet()));
        List<Integer> true1 = TestImages.frames(sheet).get(1);
        IntStream.range(2 + 32 * 64, true1.size())
                .forEach(
                        i -> assertTrue(Argb.difference(true1.get(i), cut.get(1).get(i)) <= 16));
        List<Integer> matted = gif(export(sheet, 1, new ExportOptions(OutputKind.GIF, false, 1 << 20, Argb.WHITE)))
                .frames
                .get(0);
        assertEquals(List.of(0xFFFFBFBF, 0), List.of(matted.get(2), matted.get(2 + 64)));
    }

    @Test
    void framesTooShortForAGifAreLeftOutWithTheTotalKeptAndTheUserTold() throws IOException {
        RenderJob job = export(sheet(1, i -> Argb.WHITE, 15, 15), 1, ExportOptions.of(OutputKind.GIF));
        assertEquals(List.of(3), gif(job).delays);
        assertEquals(1, job.notes().size());
    }

    @Test
    void theRunningTimeIsRoundedAtAnyRate() {
        Frame frame = new Frame(0, "", 0, Rect.EMPTY, false, null);
        for (int fps : List.of(1, 7, 24, 30, 50, 60, 144, 1000)) {
            Timeline timeline = Timeline.atRate(Collections.nCopies(fps, frame), fps, true);
            List<Integer> delays = RoundedFrameDelays.ofGif(timeline).steps().stream()
                    .map(RoundedFrameDelays.Step::units)
                    .toList();
            assertEquals(100, delays.stream().mapToInt(delay -> delay).sum());
            assertTrue(Collections.min(delays) >= 2 && (fps > 50 || delays.size() == fps), fps + " " + delays);
            RoundedFrameDelays apng = RoundedFrameDelays.ofApng(timeline);
            assertEquals(
                    apng.unitsPerSecond(),
                    apng.steps().stream()
                            .mapToInt(RoundedFrameDelays.Step::units)
                            .sum());
            assertTrue(apng.steps().stream().allMatch(step -> 100 * step.units() > apng.unitsPerSecond())
                    && (fps > 60 || apng.unitsPerSecond() == fps));
        }
        assertEquals(
                100_000,
                RoundedFrameDelays.ofGif(Timeline.ofEqualDurations(List.of(frame), 1000, true)).steps().stream()
                        .mapToInt(step -> step.units() & 0xFFFF)
                        .sum());
    }

    @Test
    void anApngHasExactPixelsAndDelaysAndOneCountForItsChunks() throws IOException {
        Random random = new Random(2);
        Path sheet = sheet(20, i -> random.nextInt() | Argb.BLACK, 40, 125, 40);
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(export(sheet, 1, ExportOptions.of(OutputKind.APNG))
                        .files()
                        .get(0)))
                .position(33);
        List<String> order = new ArrayList<>();
        List<List<Integer>> frames = new ArrayList<>();
        while (file.hasRemaining()) {
            byte[] chunk = new byte[4 + file.getInt()];
            CRC32 crc = new CRC32();
            file.get(chunk);
            crc.update(chunk);
            assertEquals((int) crc.getValue(), file.getInt());
            String type = new String(chunk, 0, 4, US_ASCII);
            ByteBuffer body = ByteBuffer.wrap(chunk);
            order.add(type
                    + (type.startsWith("I") ? "" : body.getInt(4))
                    + (type.equals("fcTL")
                            ? ":" + 1000 * body.getChar(24) / body.getChar(26)
                            : type.equals("acTL") ? "x" + body.getInt(8) : ""));
            if (!type.endsWith("AT")) continue;
            int skipped = type.equals("IDAT") ? 4 : 8;
            ByteBuffer png = ByteBuffer.allocate(chunk.length + 64)
                    .put(file.array(), 0, 33)
                    .putInt(chunk.length - skipped)
                    .put("IDAT".getBytes(US_ASCII))
                    .put(chunk, skipped, chunk.length - skipped)
                    .putLong(0)
                    .put("IEND".getBytes(US_ASCII));
            frames.add(TestImages.of(ImageIO.read(new ByteArrayInputStream(png.array()))));
        }
        assertEquals(List.of("acTL3x0", "fcTL0:40", "IDAT", "fcTL1:125", "fdAT2", "fcTL3:40", "fdAT4", "IEND"), order);
        assertEquals(TestImages.frames(sheet), frames);
    }

    @Test
    void aPngOfManyBandsIsOneValidStream() throws IOException {
        Random random = new Random(4);
        Page page = Page.of(
                700,
                1500,
                IntStream.range(0, 700 * 1500)
                        .map(i -> i < 500_000
                                ? Argb.BLACK | i / 9000
                                : Argb.pack(200, i % 251, i / 700 % 256, random.nextInt(3)))
                        .toArray());
        assertEquals(
                TestImages.of(page), TestImages.of(ImageIO.read(new ByteArrayInputStream(PngEncoder.encode(page)))));
        ByteBuffer png = ByteBuffer.wrap(PngEncoder.encode(page));
        assertEquals(
                1500 * 2801,
                new java.util.zip.InflaterInputStream(new ByteArrayInputStream(png.array(), 41, png.getInt(33)))
                        .readAllBytes()
                        .length);
    }

    @Test
    void aStripIsTheFramesSideBySide() throws IOException {
        Path sheet = sheet(5, i -> Argb.BLACK | i, 100, 100, 100);
        assertEquals(
                TestImages.read(folder.resolve("s.png")),
                TestImages.read(export(sheet, 1, ExportOptions.of(OutputKind.STRIP))
                        .files()
                        .get(0)));
    }

    @Test
    void theBudgetLowersTheScaleOfAnimationsAndSaysSoButNeverOfStills() throws IOException {
        Path sheet = sheet(10, i -> Argb.WHITE, 100, 100);
        RenderJob job = export(sheet, 1e6, new ExportOptions(OutputKind.GIF, false, 2500, Argb.CLEAR));
        assertEquals(List.of(50, 50), gif(job).frames.get(0).subList(0, 2));
        assertTrue(job.notes().get(0).endsWith("s to 5"), job.notes().toString());
        assertEquals(
                100,
                export(sheet, 10, new ExportOptions(OutputKind.STILL, false, 2500, Argb.CLEAR))
                        .size()
                        .width());
    }

    @Test
    void everyClipGetsAFileAndAFailureLeavesNoPartOfOne() throws IOException {
        OpenFile hero = Fixtures.character(
                folder,
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0", "../Idle:i:0,0", "gone:x:0,0"),
                "i0000",
                "i0001");
        ExportOptions all = new ExportOptions(OutputKind.GIF, true, 1 << 20, Argb.CLEAR);
        RenderJob cancelled = new RenderJob(
                hero, RenderOptions.of(null, null), folder.resolve("out/a.gif"), all, PackRequest.decoder());
        assertThrows(
                CancellationException.class,
                () -> Fixtures.WRITER.write(cancelled.planOnCpu(), true, (done, total) -> {
                    if (done > 20) throw new CancellationException();
                }));
        assertEquals(0, folder.resolve("out").toFile().list().length);
        RenderJob job = export(hero.path(), 1, all);
        assertEquals(
                Set.of("a-idle.gif", "a-___Idle.gif"),
                Set.of(folder.resolve("out").toFile().list()));
        assertEquals(List.of("animations with no frames are left out: gone"), job.notes());
        assertFalse(gif(job).loops);
    }

    @Test
    void everyReadOnlyFrameIsNamed() throws IOException {
        Path sheet = sheet(2, i -> Argb.WHITE, 100, 100);
        ExportOptions how = ExportOptions.of(OutputKind.NUMBERED);
        List<Path> files = export(sheet, 1, how).files();
        files.forEach(file -> assertTrue(file.toFile().setReadOnly()));
        String said =
                assertThrows(InputException.class, () -> export(sheet, 1, how)).getMessage();
        files.forEach(file -> assertTrue(said.contains(file.getFileName().toString()), said));
    }

    @Test
    void anEnlargedGifKeepsItsLastDelay() throws IOException {
        Path sheet = sheet(4, i -> Argb.BLACK | i, 200, 200, 200, 200);
        assertEquals(List.of(20, 20, 20, 20), gif(export(sheet, 3, ExportOptions.of(OutputKind.GIF))).delays);
    }
}
