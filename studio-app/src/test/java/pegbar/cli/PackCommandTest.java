package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

class PackCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Object... args) {
        out.getBuffer().setLength(0);
        err.getBuffer().setLength(0);
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
    }

    private int runWithHeap(int megabytes, Object... args) throws IOException, InterruptedException {
        return ChildJvm.with(
                        folder.resolve("home"),
                        Stream.concat(
                                        Stream.of(
                                                "-Xmx" + megabytes + "m",
                                                "-XX:ActiveProcessorCount=2",
                                                "pegbar.app.Main"),
                                        Stream.of(args))
                                .toArray())
                .redirectOutput(folder.resolve("log").toFile())
                .start()
                .waitFor();
    }

    @ParameterizedTest
    @CsvSource({"libgdx", "libgdx-legacy"})
    void libGdxsOwnReaderFindsEveryPixelOfWhatWeWrite(String format) throws IOException {
        Random random = new Random(9);
        for (int i = 0; i < 30; i++) TestImages.patch(folder.resolve("in/run_" + i + ".png"), 40, 25, random);
        Path atlas = folder.resolve("out/a.atlas");
        assertEquals(
                0,
                run(
                        "pack",
                        folder.resolve("in"),
                        "-o",
                        atlas,
                        "--format",
                        format,
                        "--rotate",
                        "--max-size",
                        48,
                        "--extrude",
                        1),
                err.toString());
        com.badlogic.gdx.files.FileHandle handle = new com.badlogic.gdx.files.FileHandle(atlas.toFile());
        TextureAtlasData data = new TextureAtlasData(handle, handle.parent(), false);
        assertTrue(data.getPages().size > 1);
        int turned = 0;
        for (int i = 0; i < 30; i++) {
            TextureAtlasData.Region region = data.getRegions().get(i);
            BufferedImage page = ImageIO.read(region.page.textureFile.file());
            assertEquals(List.of("run", (float) page.getWidth()), List.of(region.name, region.page.width));
            BufferedImage whole =
                    new BufferedImage(region.originalWidth, region.originalHeight, BufferedImage.TYPE_INT_ARGB);
            for (int at = 0; at < region.width * region.height; at++) {
                int u = at % region.width;
                int v = at / region.width;
                whole.setRGB(
                        (int) region.offsetX + u,
                        region.originalHeight - region.height - (int) region.offsetY + v,
                        region.rotate
                                ? page.getRGB(region.left + v, region.top + region.width - 1 - u)
                                : page.getRGB(region.left + u, region.top + v));
            }
            assertEquals(TestImages.read(folder.resolve("in/run_" + region.index + ".png")), TestImages.of(whole));
            turned += region.rotate ? 1 : 0;
        }
        assertTrue(turned > 0);
    }

    @Test
    void nothingIsReplacedWithoutForce() throws IOException {
        Path juno = Sample.JUNO.copyTo(folder, AtomicWriter.PLAIN::write);
        for (List<Object> command : List.<List<Object>>of(
                List.of("unpack", folder.resolve("juno/images/characters/juno.xml"), "-o", folder.resolve("frames")),
                List.of("pack", folder.resolve("frames"), "-o", folder.resolve("a.json")),
                List.of("pack", juno, "-o", folder.resolve("mod"), "--scale", "0.25"),
                List.of("convert", folder.resolve("frames"), "--to", "codename", "-o", folder.resolve("new")))) {
            assertEquals(0, run(command.toArray()), err.toString());
            assertTrue(Files.isRegularFile(
                    Path.of(out.toString().lines().findFirst().orElseThrow())));
            assertTrue(
                    command.get(0).equals("unpack") || out.toString().contains("46 frames, 24 stored images"),
                    out.toString());
            assertEquals(2, run(command.toArray()));
            assertTrue(err.toString().contains("--force"));
        }
        assertEquals(
                0,
                run("pack", folder.resolve("frames"), "-o", folder.resolve("a.json"), "--force", "--format", "phaser"));
        assertTrue(Files.readString(folder.resolve("a.json")).contains("\"textures\""));
    }

    @ParameterizedTest
    @CsvSource({
        "pack IN -o OUT.png, .xml",
        "pack IN -o OUT.xml --format hash, ends in .json",
        "pack IN -o OUT.xml --format zip, not one of",
        "pack IN -o OUT.xml --padding -1, from 0",
        "pack IN -o OUT.xml --max-size 0, from 1",
        "pack IN -o OUT.xml --scale 1e9, cannot hold",
        "render IN/a.xml -o OUT.gif --frame 0, --frame",
        "render IN/a.xml -o OUT.gif --strip, .png",
        "unpack IN/none.xml -o OUT, no such file"
    })
    void badUsageIsRefusedInWords(String line, String words) {
        Fixtures.image(folder.resolve("in/a.png"), 2, 2);
        Fixtures.write(folder.resolve("in/a.xml"), Fixtures.sparrow("a"));
        assertEquals(
                2,
                run(Stream.of(line.split(" "))
                        .map(word -> word.replace("IN", folder.resolve("in").toString())
                                .replace("OUT", folder.resolve("out").toString()))
                        .toArray()));
        assertTrue(err.toString().contains(words), err.toString());
        assertEquals(List.of("in"), List.of(folder.toFile().list()));
    }

    @LongRun
    @Test
    void sixtyEqualLargeFramesPackInTheRoomOfAFew() throws IOException, InterruptedException {
        byte[] png = PngEncoder.encode(Page.of(
                2048,
                1536,
                IntStream.range(0, 2048 * 1536).map(i -> Argb.BLACK | i / 4096).toArray()));
        Files.createDirectories(folder.resolve("in"));
        // Each file differs after its end, so that only its pixels show it to be the same.
        for (int i = 0; i < 60; i++) {
            Files.write(folder.resolve("in/" + i + ".png"), Arrays.copyOf(png, png.length + i));
        }
        assertEquals(
                0,
                runWithHeap(96, "pack", folder.resolve("in"), "-o", folder.resolve("a.xml")),
                Files.readString(folder.resolve("log")));
        assertTrue(Files.readString(folder.resolve("log")).contains("60 frames, 1 stored image"));
    }

    @LongRun
    @Test
    void anEnlargedGifNeedsRoomForAboutOneFrameAndWithoutItLeavesNoFile() throws IOException, InterruptedException {
        Fixtures.image(folder.resolve("a.png"), 480, 270);
        Path atlas = Fixtures.write(
                folder.resolve("a.xml"),
                Fixtures.sparrow(IntStream.range(0, 5)
                        .mapToObj(i -> "name='f" + i + "' x='0' y='0' width='480' height='270'")
                        .toArray(String[]::new)));
        Path gif = folder.resolve("out/a.gif");
        // One frame is 52 MB, and five are 259.
        assertEquals(2, runWithHeap(48, "render", atlas, "-o", gif, "--scale", 10, "--filter", "nearest"));
        assertTrue(Files.readString(folder.resolve("log")).contains("not enough memory") && !Files.exists(gif));
        assertEquals(
                0,
                runWithHeap(200, "render", atlas, "-o", gif, "--scale", 10, "--filter", "nearest"),
                Files.readString(folder.resolve("log")));
        assertEquals(4800, ImageIO.read(gif.toFile()).getWidth());
    }
}
