package pegbar.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;

class RenderCommandTest {
    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();

    private int run(Object... args) {
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
    }

    @Test
    void withNoClipNamedItDrawsTheFirstThatHasFrames() throws IOException {
        Path owl = Fixtures.character(
                        folder,
                        "characters/owl.json",
                        Fixtures.psych("", "hey:wave:0,0", "idle:rest:0,0"),
                        "name='rest0000' x='2' y='0' width='1' height='1'")
                .path();
        assertEquals(0, run("render", owl, "-o", folder.resolve("o.png")), err.toString());
        assertEquals(List.of(1, 1, 0xFF000003), TestImages.read(folder.resolve("o.png")));
        assertEquals(2, run("render", owl, "--clip", "hey", "-o", folder.resolve("hey.png")));
    }

    /** A GIF repeats if it has Netscape's extension, and an APNG if the count of plays in its acTL chunk is 0. */
    @ParameterizedTest
    @CsvSource({"idle,--scale=1,false", "singUP,--scale=1,true", "idle,--loop,true", "singUP,--no-loop,false"})
    void anAnimationRepeatsAsInTheGameUnlessToldOtherwise(String clip, String option, boolean repeats)
            throws IOException {
        Path hero = Fixtures.mod(folder, Fixtures.PSYCH, "L0000", "L0001", "U0000", "U0001", "U0002");
        Path gif = folder.resolve("o.gif");
        Path apng = folder.resolve("o.apng");
        assertEquals(0, run("render", hero, "--clip", clip, option, "-o", gif), err.toString());
        assertEquals(0, run("render", hero, "--clip", clip, option, "-o", apng), err.toString());
        assertEquals(repeats, Files.readString(gif, ISO_8859_1).contains("NETSCAPE2.0"));
        int control = Files.readString(apng, ISO_8859_1).indexOf("acTL");
        assertEquals(repeats ? 0 : 1, ByteBuffer.wrap(Files.readAllBytes(apng)).getInt(control + 8));
    }

    @Test
    void aStillCannotLoop() {
        Path hero = Fixtures.mod(folder, Fixtures.PSYCH, "L0000");
        assertEquals(2, run("render", hero, "--loop", "-o", folder.resolve("o.png")));
    }

    @Test
    void severalClipsMakeOneLoopingAnimationAndAFolderMakesACast() throws IOException {
        Path owl = Fixtures.character(
                        folder.resolve("mod"),
                        "characters/owl.json",
                        Fixtures.psych("", "idle:a:0,0", "hey:a:-2,0"),
                        "a0000")
                .path();
        Path gif = folder.resolve("o.gif");
        assertEquals(0, run("render", owl, "--clip", "hey", "--clip", "idle", "-o", gif), err.toString());
        assertEquals(
                List.of(3, 1, 0xFF000001),
                List.of(0, 1, 4).stream().map(TestImages.read(gif)::get).toList());
        assertTrue(Files.readString(gif, ISO_8859_1).contains("NETSCAPE2.0"));
        Path png = folder.resolve("o.png");
        assertEquals(2, run("render", owl, "--all", "--layout", "grid", "-o", png));
        assertEquals(2, run("render", owl, "--cast", "--strip", "-o", png));
        assertEquals(0, run("render", folder.resolve("mod"), "--cast", "-o", png), err.toString());
        assertEquals(
                1,
                TestImages.read(png).stream()
                        .filter(pixel -> pixel == 0xFF000001)
                        .count());
    }
}
