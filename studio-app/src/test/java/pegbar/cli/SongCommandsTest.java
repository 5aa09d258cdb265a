package pegbar.cli;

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
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.model.image.Page;

class SongCommandsTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;

    @TempDir
    Path mod;

    private Path chart = Path.of("");
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    /** The hero is a square of 40 pixels: red while it idles, and green while it sings. It sings at 0.6 s. */
    @BeforeEach
    void writeMod() throws IOException {
        Fixtures.character(
                mod,
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0", "singUP:u:0,0"),
                "name='i0000' x='0' y='0' width='40' height='40'",
                "name='u0000' x='40' y='0' width='40' height='40'");
        Files.write(
                mod.resolve("images/characters/hero.png"),
                PngEncoder.encode(Page.of(
                        80,
                        40,
                        IntStream.range(0, 80 * 40)
                                .map(i -> i % 80 < 40 ? RED : GREEN)
                                .toArray())));
        chart = Fixtures.write(mod.resolve("data/tune/tune.json"), """
                {"song": {"song": "Tune", "bpm": 100, "player1": "bf", "player2": "hero", "notes": [{"sectionNotes": [[600, 2, 0]]}]}}""");
    }

    @Test
    void singListsTheClipsInOrder() throws IOException {
        assertEquals(0, run("sing", chart, "--json"));
        JsonNode poses = new ObjectMapper().readTree(out.toString()).get("poses");
        assertEquals(
                "{\"seconds\":0.6,\"side\":\"opponent\",\"character\":\"hero\",\"clip\":\"singUP\"}",
                poses.get(1).toString());
        assertEquals(1.26, poses.get(2).get("seconds").asDouble());
        assertTrue(err.toString().contains("no character \"bf\""), err.toString());
    }

    @Test
    void aCharacterWithoutItsImageIsNamed() throws IOException {
        Files.delete(mod.resolve("images/characters/hero.png"));
        assertEquals(0, run("render", chart, "--time", "1", "-o", mod.resolve("moment.png")));
        assertTrue(err.toString().contains("A sheet of \"hero\" is missing"), err.toString());
    }

    @Test
    void anyCharacterMayTakeAnyRole() {
        assertEquals(0, run("sing", chart, "--girlfriend", "hero"));
        assertTrue(out.toString().contains("girlfriend  hero"), out.toString());
        assertEquals(2, run("sing", chart, "--player", "her"));
        assertTrue(err.toString().contains("did you mean \"hero\"?"), err.toString());
    }

    /** The camera looks 150 pixels right of the hero's middle and 100 above it, at a zoom of 0.9. */
    @Test
    void aMomentShowsThePoseWhereTheCameraSeesIt() throws IOException {
        Path picture = mod.resolve("out.png");
        for (Map.Entry<String, Integer> moment :
                Map.of("0.59", RED, "0.6", GREEN, "1.25", GREEN, "1.27", RED).entrySet()) {
            assertEquals(0, run("render", chart, "--time", moment.getKey(), "-o", picture), err::toString);
            BufferedImage image = ImageIO.read(picture.toFile());
            assertEquals(List.of(1280, 720), List.of(image.getWidth(), image.getHeight()));
            assertEquals(moment.getValue(), image.getRGB(640 - 135, 360 + 90));
            assertEquals(0xFF000000, image.getRGB(640 - 135 + 20, 360 + 90));
        }
    }

    @Test
    void aStretchIsAnAnimation() throws IOException {
        Path gif = mod.resolve("out.gif");
        assertEquals(
                0, run("render", chart, "--time", "0.4-0.8", "--fps", 10, "--scale", 0.2, "-o", gif), err::toString);
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertEquals(4, reader.getNumImages(true));
            assertEquals(RED, reader.read(1).getRGB(101, 90));
            assertEquals(GREEN, reader.read(2).getRGB(101, 90));
        }
    }

    @Test
    void wrongRequestsAreRefusedAndNoInputIsReplaced() {
        Path png = mod.resolve("out.png");
        assertRefused("needs a time", "render", chart, "-o", png);
        assertRefused("needs a time", "render", chart, "--time", "1,5", "-o", png);
        assertRefused(".gif or .apng", "render", chart, "--time", "1-2", "-o", png);
        assertRefused("must end after", "render", chart, "--time", "2-1", "-o", mod.resolve("out.gif"));
        assertRefused("--clip has no effect", "render", chart, "--time", 1, "--clip", "idle", "-o", png);
        assertRefused("--time is for a chart", "render", mod.resolve("characters/hero.json"), "--time", 1, "-o", png);
        assertRefused(
                "was not replaced", "render", chart, "--time", 1, "-o", mod.resolve("images/characters/hero.png"));
        assertRefused("not a chart", "sing", mod.resolve("characters/hero.json"));
        assertFalse(Files.exists(png));
    }

    private void assertRefused(String words, Object... args) {
        err.getBuffer().setLength(0);
        assertEquals(2, run(args));
        assertTrue(err.toString().contains(words), err.toString());
    }

    private int run(Object... args) {
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                UserFolders.in(mod.resolve("home")),
                null);
    }
}
