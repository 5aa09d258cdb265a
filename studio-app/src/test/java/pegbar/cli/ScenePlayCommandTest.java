package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectImport;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.image.Argb;
import pegbar.samples.Sample;
import pegbar.testing.TestRequirements;

/** Scenes through {@code pegbar play}: the sample, the manual's examples, and pixels. */
class ScenePlayCommandTest {
    private static final int SKY = 0xFF2B3340;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Project project;

    @BeforeEach
    void copy() {
        project = Project.open(Sample.COURTYARD.copyTo(folder, AtomicWriter.PLAIN::write))
                .withEffectToggled("vignette=0.35");
    }

    /** The exit status that the next play must have. */
    private int status;

    private String play(Object... args) {
        project.save(Fixtures.WRITER);
        Stream.of(out, err).forEach(text -> text.getBuffer().setLength(0));
        assertEquals(
                status,
                Cli.run(
                        Stream.concat(Stream.of("play", project.root()), Stream.of(args))
                                .map(String::valueOf)
                                .toArray(String[]::new),
                        new PrintWriter(out),
                        new PrintWriter(err),
                        UserFolders.in(folder.resolve("home")),
                        (paths, roots, at) -> {}),
                err::toString);
        return out.toString();
    }

    private void scene(String... entities) {
        Fixtures.write(
                project.file("scenes/main.json"),
                ("{'entities': [" + String.join(",", entities) + "]}").replace('\'', '"'));
    }

    private static String at(String position, String rotation, String rest) {
        return "{'transform': {'position': [%s], 'rotation': [%s]}, %s}".formatted(position, rotation, rest);
    }

    private static String sprite(String position, String texture) {
        return at(position, "0,0,0,1", "'renderable': {'type': 'sprite', 'texture_path': '" + texture + "'}");
    }

    private String model(String position, String rotation, String corpus) {
        return at(
                position,
                rotation,
                "'renderable': {'type': 'model', 'model_path': '"
                        + ProjectImport.copyInto(
                                project, TestRequirements.corpus("obj/" + corpus), List.of(), Fixtures.WRITER)
                        + "'}");
    }

    /** From an orthographic camera that sees from -2 to 2 each way, at 100 pixels a unit. */
    private BufferedImage picture(String... entities) throws IOException {
        TestRequirements.gl(() -> GlRenderer.open(GlOptions.EXACT)).close();
        scene(Stream.concat(
                        Stream.of(entities), Stream.of(at("0,0,5", "0,0,0,1", "'camera': {'orthographic_size': 4}")))
                .toArray(String[]::new));
        play("--frames", 1, "--size", "400x400", "-o", folder.resolve("out.png"));
        return ImageIO.read(folder.resolve("out.png").toFile());
    }

    private static void assertColour(int expected, int actual) {
        assertTrue(Argb.difference(expected, actual) <= 1, Argb.toHex(actual));
    }

    @Test
    void pipWalksThroughTheDoorWithTheCameraBehind() throws IOException {
        assertTrue(
                play("--frames", 60, "--hold", "KeyD").startsWith("Pip at 1.5, 0, 1.5\nCamera at 1.1"), out::toString);
        JsonNode json = new ObjectMapper().readTree(play("--frames", 130, "--hold", "KeyW", "--json"));
        assertEquals(
                List.of("Hall", "walk", "true", "[]"),
                List.of(
                        json.at("/entities/2/name").asText(),
                        json.at("/entities/0/clip").asText(),
                        json.at("/entities/0/scripts/0/enabled").asText(),
                        json.get("errors").toString()));
    }

    @Test
    void theManualsExamplesDoWhatTheySay() throws IOException {
        List<MatchResult> examples = Pattern.compile("(?s)```js\n(.*?)// Then: (.*?)\n```")
                .matcher(Files.readString(Path.of("../docs/scripting.md")))
                .results()
                .toList();
        assertEquals(4, examples.size());
        scene(
                "{'renderable': {'type': 'character', 'character_path': 'assets/characters/pip/pip.character.json'}, 'scripts': [{'path': 'scripts/a.js'}]}",
                at("4,0,0", "0,0,0,1", "'name': 'Hero'"));
        for (MatchResult example : examples) {
            Fixtures.write(project.file("scripts/a.js"), example.group(1));
            assertTrue(play("--frames", 60).lines().anyMatch(example.group(2)::equals), out::toString);
            assertEquals("", err.toString());
        }
    }

    @Test
    void modelsAreLitByTheFormulaAndHideWhatIsBehind() throws IOException {
        TestImages.png(project.file("assets/blue.png"), 1, 1, 0xFF0000FF);
        BufferedImage front =
                picture(model("-1,-1,-1", "0,0,0,1", "colour-cube/cube.obj"), sprite("0.5,0,-2", "assets/blue.png"));
        assertColour(0xFFA8A8A8, front.getRGB(275, 150));
        assertEquals(
                List.of(0xFF0000FF, SKY, SKY),
                List.of(front.getRGB(325, 150), front.getRGB(99, 200), front.getRGB(325, 250)));
        assertColour(
                0xFFA80000,
                picture(model("1,-1,-1", "0,-1,0,1", "colour-cube/cube.obj")).getRGB(200, 200));
    }

    @Test
    void aTextureLiesTheRightWayUp() throws IOException {
        String box = model("0,0,0", "0,0,0,1", "textured-box/box-T2F_N3F_V3F.obj");
        int[] quarters = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};
        TestImages.png(project.file("assets/models/box.png"), 2, 2, quarters);
        // On the face towards +z the file runs u upwards and v to the left.
        BufferedImage picture = picture(box);
        int[][] corners = {{150, 250}, {150, 150}, {250, 250}, {250, 150}};
        for (int i = 0; i < 4; i++) {
            assertColour(quarters[i] & 0xFFA8A8A8, picture.getRGB(corners[i][0], corners[i][1]));
        }
        BufferedImage kit = picture(model("0,0,0", "0,0,0,1", "kaykit-box/Box_A.obj"));
        int colour = kit.getRGB(200, 175);
        BufferedImage texture = ImageIO.read(TestRequirements.corpus("obj/kaykit-box/prototypebits_texture.png")
                .toFile());
        IntSummaryStatistics reds = Files.readAllLines(TestRequirements.corpus("obj/kaykit-box/Box_A.obj")).stream()
                .filter(line -> line.startsWith("vt "))
                .map(line -> line.split(" "))
                .mapToInt(uv -> texture.getRGB((int) (Double.parseDouble(uv[1]) * texture.getWidth()), (int)
                                        ((1 - Double.parseDouble(uv[2])) * texture.getHeight()))
                                >> 16
                        & 255)
                .summaryStatistics();
        double unlit = (colour >> 16 & 255) / 0.658;
        assertTrue(unlit >= reds.getMin() - 2 && unlit <= reds.getMax() + 2 && colour != SKY, unlit + " " + reds);
    }

    @Test
    void softSpritesOverlapByDepthAndInOnePlaneByOrder() throws IOException {
        TestImages.png(project.file("assets/soft.png"), 1, 2, 0x80FF0000, 0);
        TestImages.png(project.file("assets/haze.png"), 1, 1, 0x8000FF00);
        TestImages.png(project.file("assets/blue.png"), 1, 1, 0xFF0000FF);
        TestImages.png(project.file("assets/black.png"), 1, 1, Argb.BLACK);
        BufferedImage picture = picture(
                sprite("0,0,2", "assets/soft.png"),
                sprite("0,0,0", "assets/black.png"),
                sprite("0,0,1", "assets/haze.png"),
                sprite("-1.5,0,0", "assets/black.png"),
                sprite("-1.3,0,0", "assets/blue.png"));
        assertColour(0xFF804000, picture.getRGB(220, 120));
        assertColour(0xFF008000, picture.getRGB(220, 180));
        assertEquals(0xFF0000FF, picture.getRGB(100, 150));
    }

    @Test
    void aProjectsEffectRunsLastAndItsErrorsHaveLines() throws IOException {
        String effect = Files.readString(Path.of("../docs/scenes.md")).replaceAll("(?s).*```glsl\n(.*?)```.*", "$1");
        Fixtures.write(project.file("effects/a.glsl"), effect);
        Fixtures.write(
                project.file("scripts/a.js"), "function on_update() { screen.draw_rect(0, 0, 10, 10, 0, '#FF0000'); }");
        project = project.withEffectToggled("effects/a.glsl");
        BufferedImage picture = picture("{'scripts': [{'path': 'scripts/a.js'}]}");
        assertEquals(List.of(0xFF00FFFF, SKY ^ 0xFFFFFF), List.of(picture.getRGB(5, 5), picture.getRGB(5, 395)));
        Fixtures.write(project.file("effects/a.glsl"), effect.replace("1.0 -", "oops -"));
        status = 1;
        assertEquals(SKY, picture().getRGB(5, 5));
        assertTrue(err.toString().startsWith("effects/a.glsl:3: "), err::toString);
    }
}
