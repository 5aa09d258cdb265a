package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.engines.TestGame;
import pegbar.io.testing.BoxedHero;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.GodotFixtures;

/** The commands that take a hero with boxes to its game. */
class GameplayCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aRememberedSceneIsBuiltAgainAfterTheUserHasAddedToIt() throws IOException {
        TestGame game = new TestGame(folder);
        Fixtures.write(folder.resolve("project.godot"), "config_version=5\n");
        Path hero = BoxedHero.write(folder.resolve("art"));
        Path scene = folder.resolve("hero.tscn");
        game.run("pack", hero, "-o", scene, "--remember");
        String mine = "\n[node name=\"Mine\" type=\"Node2D\" parent=\".\"]\n";
        Files.writeString(scene, mine, StandardOpenOption.APPEND);
        Files.writeString(folder.resolve("hero_movement.gd"), "# mine\n");
        game.run("set", hero, "stats.jump_height=77");
        game.run("build", folder);
        assertTrue(Files.readString(scene).contains("\njump_height = 77.0\n"));
        assertTrue(Files.readString(scene).endsWith(mine));
        assertEquals("# mine\n", Files.readString(folder.resolve("hero_movement.gd")));
    }

    @Test
    void aNewSceneStartsWithTheIdleRoleWhateverItsName() throws IOException {
        Fixtures.write(folder.resolve("project.godot"), "config_version=5\n");
        Path hero = BoxedHero.write(folder.resolve("art"));
        TestGame game = new TestGame(folder);
        game.run("set", hero, "roles.idle=run");
        game.run("pack", hero, "-o", folder.resolve("hero.tscn"));
        assertTrue(
                Files.readString(folder.resolve("hero.tscn")).contains("animation = &\"run\"\nautoplay = \"run\"\n"));
    }

    @Test
    void aCharacterCanBeSetAfterTheSceneUnderItHasChanged() throws IOException {
        Path scene = GodotFixtures.scout(folder.resolve("game"));
        String clip = Fixtures.open(scene).character(null).clips().get(0).name();
        Path hero = Fixtures.write(
                scene.resolveSibling("over.character.json"),
                "{\"format_version\": 1, \"sheets\": [\"" + scene.getFileName() + "\"], \"followed\": [{\"tag\": \""
                        + clip + "\", \"fps\": 333}], \"animations\": [{\"name\": \"a\", \"tag\": \"" + clip
                        + "\", \"fps\": 333}]}");
        new TestGame(folder).run("set", hero, "stats.speed=99");
        assertTrue(Files.readString(hero).contains("\"speed\": 99"));
        assertFalse(Files.readString(hero).contains("\"fps\": 333"));
    }

    @Test
    void aCharacterOverAGodotScenePacksIntoAFolderAndConverts() throws IOException {
        Path scene = GodotFixtures.scout(folder.resolve("game"));
        String clip = Fixtures.open(scene).character(null).clips().get(0).name();
        Path hero = Fixtures.write(
                scene.resolveSibling("over.character.json"),
                "{\"format_version\": 1, \"sheets\": [\"" + scene.getFileName()
                        + "\"], \"animations\": [{\"name\": \"a\", \"tag\": \"" + clip
                        + "\"}, {\"name\": \"b\", \"mirror_of\": \"a\"}]}");
        new TestGame(folder).run("pack", hero, "-o", folder.resolve("mod"), "--drop-unused");
        new TestGame(folder).run("convert", hero, "--to", "psych", "-o", folder.resolve("psych"));
        assertTrue(Files.exists(folder.resolve("psych/characters/over.json")));
        var before = Fixtures.open(hero);
        var after = Fixtures.open(folder.resolve("mod/over.character.json"));
        assertEquals(
                Fixtures.poses(before.playable(before.character(null)), "b").size(),
                Fixtures.poses(after.playable(after.character(null)), "b").size());
    }
}
