package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.model.image.Argb;
import pegbar.samples.Sample;
import pegbar.testing.TestRequirements;

class CliTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<Path> opened = new ArrayList<>();
    private Path juno;
    private Path meadow;

    @BeforeEach
    void copySamples() {
        juno = Sample.JUNO.copyTo(folder, AtomicWriter.PLAIN::write);
        meadow = Sample.MEADOW.copyTo(folder, AtomicWriter.PLAIN::write);
    }

    private int run(Object... args) {
        out.getBuffer().setLength(0);
        err.getBuffer().setLength(0);
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> opened.addAll(paths));
    }

    private void succeed(Object... args) {
        assertEquals(0, run(args), err.toString());
    }

    private void refuse(String expected, Object... args) {
        assertEquals(2, run(args));
        assertEquals("", out.toString());
        assertTrue(
                err.toString().contains(expected)
                        && err.toString().contains("; ")
                        && !err.toString().contains("\tat "),
                err.toString());
    }

    private BufferedImage render(Object... args) throws IOException {
        Path png = folder.resolve("out/still.png");
        succeed(Stream.concat(Stream.of("render", "-o", png), Stream.of(args)).toArray());
        return ImageIO.read(png.toFile());
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void inspectGivesTheDocumentedJson() throws IOException {
        succeed("inspect", meadow, "--json");
        JsonNode json = new ObjectMapper().readTree(out.toString());
        assertEquals("ron", json.get("format").asText());
        assertEquals(
                "{\"image\":\"witch.png\",\"width\":512,\"height\":768,\"found\":true}",
                json.at("/pages/1").toString());
        assertEquals("{\"name\":\"0\",\"page\":1}", json.at("/frames/96").toString());
        assertEquals(
                "{\"name\":\"Jump\",\"facing\":\"down\",\"loop\":false,\"frames\":[\"80\",\"81\",\"82\",\"83\",\"84\",\"85\"],\"seconds\":[0.09,0.09,0.09,0.09,0.09,0.09]}",
                json.at("/characters/0/clips/10").toString());
        succeed("inspect", folder.resolve("juno/images/characters/juno.xml"), "--json");
        json = new ObjectMapper().readTree(out.toString());
        assertEquals(
                List.of("sparrow", "juno idle", "0.041667"),
                Stream.of("/format", "/characters/0/clips/0/name", "/characters/0/clips/0/seconds/13")
                        .map(json::at)
                        .map(JsonNode::asText)
                        .toList());
    }

    @Test
    void setChangesOneValueOrNone() throws IOException {
        String before = Files.readString(meadow);
        refuse("choose one (with --character", "set", meadow, "max_health=1");
        refuse("belongs to an animation", "set", meadow, "--character", "witch", "frame_time=1");
        refuse("did you mean \"Run\"", "set", meadow, "--character", "witch", "--clip", "run", "frame_time=1");
        refuse(
                "characters.ron:28:",
                "set",
                meadow,
                "--character",
                "witch",
                "--clip",
                "Run",
                "frame_count=7",
                "frame_time=fast");
        assertEquals(before, Files.readString(meadow));
        succeed("set", meadow, "--character", "witch", "--clip", "Run", "frame_time=0.07");
        assertEquals(before.replace("0.075", "0.07"), Files.readString(meadow));
        succeed("set", juno, "--clip", "idle", "name=juno idel");
        assertTrue(err.toString().contains("the nearest prefix is \"juno idle\""), err.toString());
    }

    @Test
    void aStillIsTheCellThatWasAskedFor() throws IOException {
        BufferedImage sheet =
                ImageIO.read(folder.resolve("meadow/assets/witch.png").toFile());
        int[] cell = Arrays.stream(pixels(sheet.getSubimage(3 * 64, 5 * 64, 64, 64)))
                .map(Argb::premultiply)
                .toArray();
        assertArrayEquals(
                cell,
                Arrays.stream(pixels(render(
                                meadow, "--character", "witch", "--clip", "Run", "--facing", "left", "--frame", 3)))
                        .map(Argb::premultiply)
                        .toArray());
        BufferedImage large = render(meadow, "--scale", "2,5", "--background", "#102030");
        assertEquals(List.of(160, 0xFF102030), List.of(large.getWidth(), large.getRGB(0, 0)));
        assertEquals(
                0xFF4C4C4C,
                render(meadow, "--background", "blue", "--effect", "vignette=0", "--effect", "grayscale")
                        .getRGB(0, 0));
    }

    @Test
    void aRectangleOfTheStageHoldsTheCharacterWhereTheGamePutsIt() throws IOException {
        BufferedImage own = render(juno);
        assertArrayEquals(
                pixels(own),
                pixels(render(juno, "--rect", "0,0,1280,900")
                        .getSubimage(100 + 60, 100 + 313, own.getWidth(), own.getHeight())));
        BufferedImage player =
                render(juno, "--side", "player", "--rect", "830,413," + own.getWidth() + "," + own.getHeight());
        assertArrayEquals(
                pixels(own),
                IntStream.range(0, own.getWidth() * own.getHeight())
                        .map(i -> player.getRGB(own.getWidth() - 1 - i % own.getWidth(), i / own.getWidth()))
                        .toArray());
    }

    @Test
    void checkHasThreeOutputFormatsAndExitsWithWhatItFound() throws IOException {
        succeed("check", folder, "--strict", "--pixels");
        succeed("check", juno, "--max-size", 1024);
        assertEquals(1, run("check", juno, "--max-size", 1024, "--strict"));
        refuse("no such file", "check", folder.resolve("nowhere"));
        String good = Files.readString(juno);
        Files.writeString(juno, good.replace("juno idle", "juno Idle"));
        int line = (int) good.substring(0, good.indexOf("juno idle")).lines().count();
        assertEquals(1, run("check", folder, "--json"));
        JsonNode problem = new ObjectMapper().readTree(out.toString()).at("/problems/0");
        assertEquals(
                List.of("prefix-matches-nothing", "error", "" + line, "idle", "true"),
                Stream.of("code", "severity", "line", "clip", "fixable")
                        .map(problem::get)
                        .map(JsonNode::asText)
                        .toList());
        assertEquals(1, run("check", juno, "--sarif"));
        JsonNode result = new ObjectMapper().readTree(out.toString()).at("/runs/0/results/0");
        assertEquals(
                List.of(
                        "prefix-matches-nothing",
                        "error",
                        "" + line,
                        juno.toUri().toString()),
                Stream.of(
                                "/ruleId",
                                "/level",
                                "/locations/0/physicalLocation/region/startLine",
                                "/locations/0/physicalLocation/artifactLocation/uri")
                        .map(result::at)
                        .map(JsonNode::asText)
                        .toList());
        succeed("check", juno, "--fix");
        assertTrue(out.toString().startsWith(juno + ":" + line + ":"), out.toString());
        assertEquals(good, Files.readString(juno));
    }

    @Test
    void alignPutsBackOnlyTheClipThatIsNamed() throws IOException {
        String good = Files.readString(juno);
        Files.writeString(juno, good.replace("[122, 3]", "[0, 0]").replace("[81, 44]", "[1, 1]"));
        succeed("align", juno, "--clip", "singLEFT");
        assertEquals(good.replace("[81, 44]", "[1, 1]"), Files.readString(juno));
        refuse("holds no offsets", "align", meadow);
    }

    @Test
    void aConvertedCharacterRendersTheSameBytesAndReplacesNothingUnasked() throws IOException {
        Object[] view = {"--side", "player", "--clip", "singUP", "--rect", "700,300,600,650"};
        int[] wanted =
                pixels(render(Stream.concat(Stream.of(juno), Stream.of(view)).toArray()));
        for (String engine : List.of("psych", "vslice", "codename", "native")) {
            succeed("convert", juno, "--to", engine, "--side", "player", "-o", folder.resolve(engine));
            String written = out.toString()
                    .lines()
                    .filter(line -> !line.endsWith(".png"))
                    .reduce((first, last) -> last)
                    .orElseThrow();
            assertArrayEquals(
                    wanted,
                    pixels(render(
                            Stream.concat(Stream.of(written), Stream.of(view)).toArray())),
                    engine);
            refuse("--force", "convert", juno, "--to", engine, "-o", folder.resolve(engine));
            succeed("convert", juno, "--to", engine, "-o", folder.resolve(engine), "--force");
        }
    }

    @Test
    void simulateGivesTheDocumentedJson() throws IOException {
        succeed(
                "simulate",
                meadow,
                "--character",
                "witch",
                "--hold",
                "Right,shift",
                "--ticks",
                2,
                "--dt",
                0.05,
                "--json");
        assertEquals(
                "{\"tick\":2,\"clip\":\"Run\",\"facing\":\"right\",\"index\":56,\"x\":6.4,\"y\":0}",
                new ObjectMapper().readTree(out.toString()).at("/ticks/1").toString());
        succeed("simulate", meadow, "--hold", "Up", "--ticks", 2, "--dt", 0.05, "--rules", "states", "--json");
        assertEquals(
                "{\"tick\":2,\"clip\":\"Walk\",\"facing\":\"up\",\"index\":1,\"x\":0,\"y\":4}",
                new ObjectMapper().readTree(out.toString()).at("/ticks/1").toString());
        refuse("is not a key", "simulate", meadow, "--hold", "Jump");
        refuse("--dt", "simulate", meadow, "--dt", "NaN");
        refuse("has no speed", "simulate", juno);
    }

    @Test
    void aFolderGetsEveryFrame() throws IOException {
        succeed("render", meadow, "--clip", "Jump", "-o", folder.resolve("frames") + "/");
        assertEquals(
                IntStream.range(0, 6).mapToObj(i -> "Jump000" + i + ".png").toList(),
                Stream.of(folder.resolve("frames").toFile().list()).sorted().toList());
        assertArrayEquals(
                pixels(render(meadow, "--clip", "Jump", "--frame", 4)),
                pixels(ImageIO.read(folder.resolve("frames/Jump0004.png").toFile())));
        succeed("set", juno, "--clip", "idle", "anim=../a:b");
        succeed("render", juno, meadow, "--frame", 1, "-o", folder.resolve("both") + "/");
        assertTrue(Files.exists(folder.resolve("both/juno/___a_b0001.png"))
                && Files.exists(folder.resolve("both/characters/Walk0001.png")));
    }

    @Test
    void badInputGetsAPlaceAndARemedy() throws IOException {
        Path sheet = folder.resolve("juno/images/characters/juno.png");
        Path png = folder.resolve("x.png");
        byte[] image = Files.readAllBytes(sheet);
        refuse("drawn from this file", "render", juno, "-o", sheet);
        refuse("its frames are 0 to 13", "render", juno, "--frame", 14, "-o", png);
        refuse("lower the scale (--scale", "render", juno, "--scale", "1e9", "-o", png);
        refuse("end it with .png", "render", juno, "-o", "x.bmp");
        refuse("from 0 to 1", "render", juno, "--effect", "vignette=2", "-o", png);
        refuse("juno.png: this is an image", "inspect", sheet);
        refuse("no such file", "inspect", folder.resolve("nothing.json"));
        refuse("no such file, folder or command", "rendr");
        refuse(
                "other.json:1:1: this is JSON, but not a character",
                "inspect",
                Files.writeString(folder.resolve("other.json"), "{\"song\": 1}"));
        refuse(
                "cut.json:5:",
                "inspect",
                Files.writeString(
                        folder.resolve("cut.json"), Files.readString(juno).substring(0, 56)));
        Files.write(sheet, Arrays.copyOf(image, image.length / 2));
        refuse("juno.png: the image is damaged: it is cut short at row", "render", juno, "-o", png);
        Files.delete(sheet);
        refuse("juno.json:44:11: the image \"characters/juno.png\" is not in", "render", juno, "-o", png);
        assertFalse(Files.exists(png));
        succeed("inspect", juno);
        assertTrue(
                out.toString().contains("juno.png, missing") && err.toString().contains("--assets"));
        AtomicWriter.PLAIN.write(folder.resolve("base/images/characters/juno.png"), image);
        succeed("render", juno, "--assets", folder.resolve("base"), "-o", png);
    }

    @Test
    void helpVersionDoctorAndTheWindow() {
        succeed("--help");
        assertTrue(Stream.of("inspect", "set", "render", "doctor").allMatch(out.toString()::contains));
        succeed("render", "--help");
        assertTrue(out.toString().contains("--renderer"));
        succeed("--version");
        assertTrue(out.toString().matches("Pegbar \\d+\\.\\d+\\.\\d+\\s+"), out.toString());
        succeed("doctor");
        assertTrue(out.toString().contains("OpenGL")
                && out.toString().contains(folder.resolve("home").toString()));
        succeed(juno, folder);
        assertEquals(List.of(juno, folder), opened);
    }

    @Test
    void glWritesTheSameFileAsTheCpu() throws IOException {
        TestRequirements.gl(() -> GlRenderer.open(GlOptions.EXACT)).close();
        assertArrayEquals(
                pixels(render(juno, "--scale", 0.73, "--effect", "chromatic-aberration", "--renderer", "cpu")),
                pixels(render(
                        juno, "--scale", 0.73, "--effect", "chromatic-aberration", "--renderer", "gl", "--verbose")));
        assertTrue(err.toString().startsWith("drawing with OpenGL"));
    }
}
