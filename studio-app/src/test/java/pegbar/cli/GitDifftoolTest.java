package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.paths.SlashPaths;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestGit;
import pegbar.testing.LongRun;

/** The real git starts Pegbar as its difftool. */
@LongRun
class GitDifftoolTest {
    private static final String HERO = "characters/hero.json";
    private static final String MOVED = "characters/hero.json: moved: singUP, frame 0: moved 2 px left";
    private static final String REPAINTED = "characters/hero.json: pixels: idle, frame 1: 1 pixel differs";

    @TempDir
    Path folder;

    private Path mod;

    @BeforeEach
    void aRepository() throws Exception {
        mod = folder.resolve("my mod");
        Fixtures.character(
                mod,
                HERO,
                Fixtures.psych("", "idle:i:0,0", "singUP:u:0,0"),
                "name='i0000' x='0' y='0' width='4' height='4'",
                "name='i0001' x='4' y='0' width='4' height='4'",
                "name='u0000' x='8' y='0' width='4' height='4'");
        git("init");
        String java = SlashPaths.of(Path.of(System.getProperty("java.home"), "bin", "java"));
        git(
                "config",
                "difftool.pegbar.cmd",
                "PEGBAR_HOME='%s' '%s' -XX:TieredStopAtLevel=1 -cp '%s' pegbar.app.Main diff \"$LOCAL\" \"$REMOTE\""
                        .formatted(folder.resolve("home"), java, System.getProperty("java.class.path")));
        commit();
    }

    @Test
    void theFolderFormPlaysEachVersionOnItsOwnSheets() throws Exception {
        repaint(5);
        assertEquals(List.of(REPAINTED), changes("--dir-diff"), "git gives only the image");
        commit();
        move();
        Files.copy(mod.resolve(HERO), mod.resolve("characters/untracked.json"));
        assertEquals(List.of(MOVED), changes("--dir-diff"), "git gives only the character");
        Files.delete(mod.resolve("characters/untracked.json"));
        git("add", "-A");
        repaint(1);
        assertEquals(List.of(MOVED), changes("--dir-diff", "--cached"));
        commit();
        assertEquals(List.of(REPAINTED), changes("--dir-diff", "--no-symlinks", "HEAD~2", "HEAD~1"));
    }

    @Test
    void theFolderFormLimitedToACharacterStillUsesItsOldSheet() throws Exception {
        repaint(5);
        move();
        assertEquals(List.of(REPAINTED, MOVED), changes("--dir-diff", "--", HERO));
    }

    @Test
    void thePlainFormSaysThatItCouldNotFindTheOldSheets() throws Exception {
        move();
        repaint(5);
        Path atlas = mod.resolve("images/characters/hero.xml");
        Files.writeString(atlas, Files.readString(atlas) + "\n");
        for (Object file : List.of(HERO, atlas)) {
            String output = git("difftool", "--tool", "pegbar", "--no-prompt", "--", file.toString());
            assertTrue(output.contains("git difftool --dir-diff") && !output.contains("No change"), output);
        }
    }

    private List<String> changes(String... options) throws Exception {
        String output = git(Stream.concat(Stream.of("difftool", "--tool", "pegbar", "--no-prompt"), Stream.of(options))
                .toArray(String[]::new));
        assertTrue(output.contains("that a player would see, in 1 file compared"), output);
        return output.lines()
                .filter(line -> line.startsWith("characters/") || line.startsWith("images/"))
                .toList();
    }

    private void move() {
        Fixtures.write(
                mod.resolve(HERO),
                Fixtures.psych("", "idle:i:0,0", "singUP:u:2,0").replace('\'', '"'));
    }

    private void repaint(int x) throws IOException {
        File png = mod.resolve("images/characters/hero.png").toFile();
        BufferedImage image = ImageIO.read(png);
        image.setRGB(x, 1, 0xFFFF0000);
        ImageIO.write(image, "png", png);
    }

    private void commit() throws Exception {
        git("add", "-A");
        git("commit", "-m", "Build");
    }

    private String git(String... args) throws Exception {
        return TestGit.run(mod, args).output();
    }
}
