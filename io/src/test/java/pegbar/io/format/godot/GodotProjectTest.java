package pegbar.io.format.godot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.rules.Finding;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.GodotFixtures;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Filter;

/** Checking, exporting and moving files in a Godot project. */
class GodotProjectTest {
    private static final String USER = """
            [gd_scene format=3]

            [ext_resource type="SpriteFrames" uid="uid://b8frames" path="res://art/hero.tres" id="1"]

            [node name="Hero" type="AnimatedSprite2D"]
            sprite_frames = ExtResource("1")
            animation = &"hop"
            """;

    @TempDir
    Path project;

    private Path scene;

    @BeforeEach
    void writeProject() throws IOException {
        scene = GodotFixtures.scout(project);
    }

    private List<String> check() {
        return CheckJob.check(List.of(project), new CheckJob.Options(false, 0, null), List.of()).findings().stream()
                .map(Finding::problem)
                .map(problem -> problem.severity() + " " + problem.code() + " "
                        + problem.place().line())
                .toList();
    }

    private Path exportHero() {
        Path resource = project.resolve("art/hero.tres");
        GodotFixtures.pack(scene, resource, 256);
        return resource;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "res://scout.png | res://gone.png | ERROR missing-file 3",
                "res://scout.png | res://Scout.png | WARNING path-case 3",
                "Rect2(0, 0, 8, 8) | Rect2(16, 0, 8, 8) | ERROR frame-outside-page 7",
                "Rect2(0, 0, 8, 8) | Rect2(9, 0, 8, 8) | WARNING frame-outside-page 7",
                "[0, 3] | [0, 4] | ERROR frame-outside-page 57",
                "animation = &\"idle\" | animation = &\"idel\" | ERROR missing-animation 59",
                "autoplay = \"idle\" | autoplay = \"run\" | ERROR missing-animation 60",
                "libraries = | autoplay = \"wink\"\\nlibraries = | ERROR missing-animation 69",
                "SubResource(\"AtlasTexture_left0\") | SubResource(\"lost\") | ERROR game-refuses 19",
                "Rect2(0, 0, 8, 8) | Rect2(0, 0 8, 8) | ERROR syntax 7"
            })
    void checkFindsTheFaultAtItsLine(String right, String wrong, String expected) {
        Fixtures.write(scene, GodotFixtures.scoutText().replace(right, wrong.replace("\\n", "\n")));
        assertEquals(
                List.of(expected),
                check().stream().filter(found -> !found.startsWith("NOTE")).toList());
    }

    @Test
    void checkNeverPassesByReadingNothing() {
        assertEquals(List.of(), check());
        Fixtures.write(scene, "[gd_scene format=3]\n\n[node name=\"Menu\" type=\"Control\"]\n");
        assertEquals(
                ProblemCode.NO_SUCH_CHARACTER,
                assertThrows(InputException.class, this::check).problem().code());
    }

    @Test
    void aSceneFollowsItsExternalAnimations() throws IOException {
        Path user = Fixtures.write(project.resolve("hero.tscn"), USER);
        assertEquals(List.of("ERROR missing-file 3"), check());
        Path resource = exportHero();
        assertEquals(List.of(), check());
        OpenFile file = Fixtures.open(user);
        assertEquals(
                Set.of(resource, project.resolve("art/hero.png")),
                Set.copyOf(file.sheets(file.character(null)).files()));
        assertTrue(file.document()
                .whyReadOnly(file.character(null), true)
                .orElseThrow()
                .contains("res://art/hero.tres"));
    }

    @ParameterizedTest
    @CsvSource({"art/scout.png", "ranger.png"})
    void anImageThatMovedOutsideGodotIsFoundByItsUid(String place) throws IOException {
        Files.delete(project.resolve("scout.png"));
        Path image = Fixtures.image(project.resolve(place), 16, 16);
        Fixtures.write(project.resolve(place + ".import"), "[remap]\n\nuid=\"uid://another\"\n");
        assertEquals(List.of("ERROR missing-file 3"), check());

        Fixtures.write(project.resolve(place + ".import"), "[remap]\n\nuid=\"uid://c8scout0image\"\n");
        assertEquals(List.of(), check());
        FileMove.plan(image, project.resolve("moved/again.png"), List::of).write(Fixtures.WRITER);
        assertEquals(GodotFixtures.scoutText().replace("scout.png", "moved/again.png"), Files.readString(scene));
    }

    @Test
    void smallArtInAResourceIsNotSmoothed() {
        OpenFile file = Fixtures.open(exportHero());
        assertEquals(Filter.NEAREST, file.playable(file.character(null)).filter());
    }

    @Test
    void theProjectIsTheGameWhateverItsFoldersAreCalled() {
        Path image = Fixtures.image(project.resolve("art/images/hero.png"), 1, 1);
        assertEquals(
                List.of(project, project, project),
                List.of(
                        GameFolders.gameOf(image).orElseThrow(),
                        GameFolders.rootOf(image),
                        FolderListing.folderToShowFor(image)));
    }

    @Test
    void exportingAgainReplacesOnlyTheAnimations() throws IOException {
        Path resource = exportHero();
        String saved = Files.readString(resource)
                        .replace("format=3]", "format=3 uid=\"uid://b8frames\"]")
                        .replace("type=\"Texture2D\"", "type=\"Texture2D\" uid=\"uid://c8page\"")
                + "metadata/author = \"Juno\"\n";
        Files.writeString(resource, saved);
        Fixtures.write(project.resolve("hero.tscn"), USER);
        exportHero();
        assertEquals(saved, Files.readString(resource));
        Fixtures.write(
                scene,
                GodotFixtures.scoutText().replace("2.50", "4.0").replace("Rect2(0, 0, 8, 8)", "Rect2(0, 8, 7, 3)"));
        exportHero();
        String again = Files.readString(resource);
        assertNotEquals(saved, again);
        assertTrue(
                Stream.of("uid://b8frames", "uid://c8page", "metadata/author").allMatch(again::contains), again);
        assertEquals(3, again.split("type=\"AtlasTexture\"", -1).length - 1);
        OpenFile file = Fixtures.open(resource);
        assertEquals(
                0.4,
                file.playable(file.character(null))
                        .timeline(file.clip(file.character(null), "hop"))
                        .secondsOf(1),
                1e-6);
    }

    @Test
    void anImageThatASceneUsesIsNotReplaced() {
        Fixtures.image(project.resolve("logo.png"), 4, 4);
        Path source = Fixtures.write(project.resolve("source.tscn"), GodotFixtures.scoutText());
        Fixtures.write(
                scene,
                GodotFixtures.scoutText()
                                .replace(
                                        "id=\"1_scout\"]",
                                        "id=\"1_scout\"]\n[ext_resource type=\"Texture2D\" path=\"res://logo.png\" id=\"2\"]")
                        + "\n[node name=\"Logo\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"2\")\n");
        assertEquals(
                ProblemCode.IN_USE,
                assertThrows(InputException.class, () -> GodotFixtures.pack(source, project.resolve("logo.tres"), 256))
                        .problem()
                        .code());
        Path other = exportHero();
        assertEquals(
                ProblemCode.IN_USE,
                assertThrows(InputException.class, () -> GodotFixtures.pack(other, project.resolve("scout.tres"), 256))
                        .problem()
                        .code());
    }

    @Test
    void scenesFollowAMovedTextureOrResource() throws IOException {
        Path resource = exportHero();
        Path user = Fixtures.write(project.resolve("hero.tscn"), USER);
        Fixtures.write(project.resolve("scout.png.import"), "[remap]\n");
        FileMove.plan(project.resolve("scout.png"), project.resolve("art/ranger.png"), List::of)
                .write(Fixtures.WRITER);
        FileMove.plan(project.resolve("art/hero.png"), project.resolve("page.png"), List::of)
                .write(Fixtures.WRITER);
        FileMove.plan(resource, project.resolve("frames/hero.tres"), List::of).write(Fixtures.WRITER);
        assertEquals(
                GodotFixtures.scoutText().replace("res://scout.png", "res://art/ranger.png"), Files.readString(scene));
        assertEquals(USER.replace("art/", "frames/"), Files.readString(user));
        assertTrue(Files.exists(project.resolve("art/ranger.png.import")));
        assertEquals(List.of(), check());
    }
}
