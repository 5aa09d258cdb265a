package pegbar.io.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Mesh;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.scene.CameraLens;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.Transform;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

class ProjectTest {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void create() {
        project = Project.create(folder.resolve("Demo"), Fixtures.WRITER);
    }

    private static void assertValid(String schema, String text) throws IOException {
        assertEquals(
                List.of(),
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(
                                Files.readString(Path.of("../docs/schemas/" + schema + ".schema.json")),
                                InputFormat.JSON)
                        .validate(text, InputFormat.JSON));
    }

    private String frozen(String name) throws IOException {
        return new String(getClass().getResourceAsStream(name).readAllBytes(), UTF_8);
    }

    @Test
    void aNewProjectHasTheLayoutAndNumbersItsScripts() {
        assertEquals(
                List.of("Demo", SceneDef.EMPTY),
                List.of(
                        project.name(),
                        SceneFile.read(project.file(project.startScene())).scene()));
        assertTrue(Stream.of("assets/textures", "assets/models", "scripts")
                .map(project::file)
                .allMatch(Files::isDirectory));
        assertEquals(
                List.of("scripts/Script.js", "scripts/Script2.js"),
                List.of(
                        new ProjectFiles(project, Fixtures.WRITER).add(Project.Kind.SCRIPT),
                        new ProjectFiles(project, Fixtures.WRITER).add(Project.Kind.SCRIPT)));
        assertThrows(InputException.class, () -> Project.create(project.root(), Fixtures.WRITER));
    }

    @Test
    void theFrozenFixturesOpenAndOneEditChangesOneValue() throws IOException {
        String text = frozen("scene-v1.json");
        SceneFile file = SceneFile.read(Path.of("a.json"), text.getBytes(UTF_8));
        assertEquals(
                new EntityDef(
                        0,
                        "Hero",
                        new Transform(new Vector3d(1, 2.5, 3), new Quaterniond(0, 1, 0, 0), new Vector3d(1, 1, 2)),
                        new Renderable.Picture("assets/textures/hero.png", 1, 2, new IntRect(0, 0, 4, 8), 0x80FF0000),
                        List.of(new EntityDef.ScriptRef("scripts/Patrol.js", false)),
                        null),
                file.scene().entities().get(0));
        assertEquals(
                new CameraLens(60, 0.5, 50, 4, true),
                file.scene().entities().get(1).camera());
        assertEquals(
                3,
                new ProjectAssets(project, List.of())
                        .load(file.scene(), Progress.NONE)
                        .size());
        assertEquals(
                text.replace("\"Eye\"", "\"Lens\""),
                new String(file.bytes(file.scene().with(1, entity -> entity.withIdAndName(1, "Lens"))), UTF_8));
        String afresh = new String(SceneFile.blank().bytes(file.scene()), UTF_8);
        assertEquals(
                file.scene(),
                SceneFile.read(Path.of("a.json"), afresh.getBytes(UTF_8)).scene());
        assertValid("scene", afresh);
        assertValid("project", frozen("project-v1.json"));
        assertEquals(
                new Project(project.root(), "Demo", "scenes/main.json", List.of("vignette=0.4", "effects/Effect.glsl")),
                Project.open(Fixtures.write(project.file(Project.FILE), frozen("project-v1.json"))));
    }

    @Test
    void noPathLeavesTheProject() throws IOException {
        Path outside = Fixtures.write(folder.resolve("outside.js"), "");
        Files.createSymbolicLink(project.root().resolve("up"), folder);
        for (String path : List.of(
                "../outside.js",
                "..\\outside.js",
                outside.toString(),
                "C:\\outside.js",
                "up/outside.js",
                "up/new.js")) {
            assertEquals(
                    ProblemCode.OUTSIDE_PROJECT,
                    assertThrows(InputException.class, () -> project.file(path))
                            .problem()
                            .code(),
                    path);
        }
        assertEquals(project.root().resolve("scenes/main.json"), project.file("Scenes\\MAIN.json"));
    }

    @Test
    void importsBringWhatTheyNeedAndReplaceNothing() throws IOException {
        assertEquals(
                "assets/models/Box_A.obj",
                ProjectImport.copyInto(
                        project, TestRequirements.corpus("obj/kaykit-box/Box_A.obj"), List.of(), Fixtures.WRITER));
        assertEquals(
                2,
                ObjFile.read(project.file("assets/models/Box_A.obj"), any -> true)
                        .files()
                        .size());
        assertEquals(
                "assets/textures/a.png",
                ProjectImport.copyInto(
                        project, Fixtures.image(folder.resolve("a.png"), 2, 2), List.of(), Fixtures.WRITER));
        assertEquals(
                "assets/textures/a-2/a.png",
                ProjectImport.copyInto(
                        project, Fixtures.image(folder.resolve("a.png"), 3, 3), List.of(), Fixtures.WRITER));
        assertEquals(
                "assets/read me.md",
                ProjectImport.copyInto(
                        project, Fixtures.write(folder.resolve("read me.md"), "Hello"), List.of(), Fixtures.WRITER));
        for (String character : List.of(
                "funkin-psych/base/characters/senpai.json",
                "funkin-vslice/base/data/characters/dad.json",
                "animate/ninja-girl",
                "sparrow/with-image")) {
            Path file = character.startsWith("sparrow")
                    ? TestRequirements.corpusFiles(character, ".xml").stream()
                            .filter(one -> !one.toString().contains("8192"))
                            .findFirst()
                            .orElseThrow()
                    : TestRequirements.corpus(character);
            String path = ProjectImport.copyInto(project, file, List.of(), Fixtures.WRITER);
            assertTrue(project.assets().contains(new Project.Asset(Project.Kind.CHARACTER, path)), path);
            assertTrue(
                    new ProjectAssets(project, List.of())
                            .thumbnail(new Renderable.AnimatedCharacter(path, "", "", Facing.DOWN), 16)
                            .isPresent(),
                    path);
        }
    }

    @Test
    void objFacesComeInEveryForm() {
        Mesh mesh = ObjFile.read(
                        Fixtures.write(
                                folder.resolve("a.obj"),
                                "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.25\nvn 1 0 0\ns off\nf 1 2 3\nf 1/1 2/1 3/1\nf 1//1 2//1 3//1\nf -3/-1/-1 -2/1/1 \\\n -1/1/1"),
                        any -> true)
                .mesh();
        IntFunction<float[]> first = face -> Arrays.copyOfRange(mesh.corners(), 24 * face + 3, 24 * face + 8);
        assertArrayEquals(
                new float[][] {{0, 0, 1, 0, 0}, {0, 0, 1, 0.25f, 0.75f}, {1, 0, 0, 0, 0}, {1, 0, 0, 0.25f, 0.75f}},
                IntStream.range(0, 4).mapToObj(first).toArray());
        assertEquals(Argb.WHITE, mesh.surfaces().get(0).colour());
        assertEquals(
                4,
                assertThrows(
                                InputException.class,
                                () -> ObjFile.read(
                                        Fixtures.write(folder.resolve("b.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 4"),
                                        any -> true))
                        .problem()
                        .place()
                        .line());
    }

    @Test
    void aConcavePolygonKeepsItsArea() {
        Mesh mesh = ObjFile.read(
                        Fixtures.write(
                                folder.resolve("a.obj"),
                                "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6"),
                        any -> true)
                .mesh();
        IntFunction<Vector3d> at = corner -> mesh.position(corner, new Vector3d());
        assertEquals(
                3,
                IntStream.range(0, 4)
                        .mapToDouble(i -> at.apply(3 * i + 1)
                                        .sub(at.apply(3 * i))
                                        .cross(at.apply(3 * i + 2).sub(at.apply(3 * i)))
                                        .length()
                                / 2)
                        .sum(),
                1e-9);
    }

    @Test
    void renamingAScriptFollowsIntoScenes() throws IOException {
        String script = new ProjectFiles(project, Fixtures.WRITER).add(Project.Kind.SCRIPT);
        Path scene = Fixtures.write(
                project.file("scenes/b.json"),
                "{\"entities\": [{\"scripts\": [{\"path\": \"scripts\\\\Script.js\"}]}]}");
        assertEquals(
                "scripts/Patrol.js",
                new ProjectFiles(project, Fixtures.WRITER).renameScript(script, "Patrol", List.of()));
        assertEquals(
                List.of(new EntityDef.ScriptRef("scripts/Patrol.js", true)),
                SceneFile.read(scene).scene().entities().get(0).scripts());
        assertEquals(
                List.of(false, true),
                List.of(
                        Files.exists(project.file(script)),
                        project.text("scripts/Patrol.js").contains("on_update")));
    }
}
