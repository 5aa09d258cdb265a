package pegbar.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;

/** What the commands make of text that is not clean, of files that are not what they seem, and of a full disk. */
class InputFilesTest {
    private static final String POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 120\n";

    @TempDir
    Path folder;

    /** The exit status, a space, and all that was printed. */
    private String run(Object... args) {
        StringWriter said = new StringWriter();
        int status = Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(said),
                new PrintWriter(said),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
        return status + " " + said;
    }

    private Path mod(String prefix) {
        return Fixtures.mod(
                folder.resolve("m"),
                Fixtures.psych("", "idle:" + prefix + ":0,0").replace('\'', '"'),
                prefix + "0000",
                prefix + "0001",
                prefix + "0002");
    }

    private Path atlas() {
        return folder.resolve("m/images/characters/hero.xml");
    }

    @Test
    void aStrayByteInACommentIsReportedAndKept() throws IOException {
        Path character = mod("idlé");
        String before = "\n<!-- \u00a9 -->\n" + Files.readString(atlas(), ISO_8859_1);
        Files.writeString(atlas(), before, ISO_8859_1);
        String json = Files.readString(character);
        String said = run("check", folder.resolve("m"), "--fix");
        assertTrue(said.startsWith("0 ") && said.contains("hero.xml:2:") && said.contains("0xA9"), said);
        assertEquals(json, Files.readString(character));
        assertEquals(before, Files.readString(atlas(), ISO_8859_1));
        assertEquals(
                3,
                Fixtures.poses(
                                Fixtures.open(character)
                                        .playableOnLikelySide(
                                                Fixtures.open(character).character(null)),
                                "idle")
                        .size());
        said = run("set", atlas(), "--frame", "idlé0001", "x=7");
        assertTrue(said.startsWith("0 "), said);
        assertEquals(before.replace("0001\" x=\"0", "0001\" x=\"7"), Files.readString(atlas(), ISO_8859_1));
    }

    @Test
    void anAtlasPackedToItsOwnFormatKeepsItsStrayBytes() throws IOException {
        mod("idlé");
        Files.writeString(atlas(), Files.readString(atlas()), ISO_8859_1);
        String said = run("pack", atlas(), "-o", folder.resolve("o.xml"));
        assertTrue(said.startsWith("0 "), said);
        assertTrue(Files.readString(folder.resolve("o.xml"), ISO_8859_1).contains("\"idlé0001\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"o.json", "o.atlas", "o.tres", "unpack", "convert", "character"})
    void aNameWithAStrayByteIsNotExported(String what) throws IOException {
        Path character = mod("idlé");
        for (Path file : List.of(character, atlas())) Files.writeString(file, Files.readString(file), ISO_8859_1);
        Path out = folder.resolve("out");
        String said =
                switch (what) {
                    case "unpack" -> run("unpack", atlas(), "-o", out);
                    case "convert" -> run("convert", character, "--to", "codename", "-o", out);
                    case "character" -> run("pack", character, "-o", out);
                    default -> run("pack", atlas(), "-o", out.resolve(what));
                };
        assertTrue(said.startsWith("2 ") && said.contains("0xE9, which is not UTF-8"), said);
        assertFalse(Files.exists(out));
    }

    @ParameterizedTest
    @ValueSource(strings = {"images/characters/hero.png", "images/characters/hero.xml", "characters/hero.json"})
    void aGitLfsPointerIsCalledOne(String file) {
        Path character = mod("idle");
        Fixtures.write(folder.resolve("m").resolve(file), POINTER);
        for (Path checked : List.of(character, folder.resolve("m"))) {
            String said = run("check", checked);
            assertTrue(
                    !said.startsWith("0 ") && said.contains("Git LFS pointer") && said.contains("git lfs pull"), said);
        }
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() throws IOException, InterruptedException {
        File full = new File("/dev/full");
        assumeTrue(full.exists());
        Path errors = folder.resolve("errors");
        Process process = ChildJvm.with(folder.resolve("home"), "pegbar.app.Main", "inspect", mod("idle"), "--json")
                .redirectErrorStream(false)
                .redirectOutput(full)
                .redirectError(errors.toFile())
                .start();
        assertEquals(2, process.waitFor());
        assertTrue(Files.readString(errors).contains("the output could not be written"));
    }

    @LongRun
    @Test
    void textsOfCountlessValuesAreRefusedBeforeTheyFillTheMemory() throws IOException, InterruptedException {
        int count = 2_500_000;
        String said = ChildJvm.run(ChildJvm.with(
                folder.resolve("home"),
                "-Xmx128m",
                "pegbar.app.Main",
                "check",
                Fixtures.write(folder.resolve("a.json"), "[" + "1,".repeat(count) + "1]"),
                Fixtures.write(folder.resolve("b.ron"), "(a: [" + "1,".repeat(count) + "])"),
                Fixtures.write(folder.resolve("c.xml"), "<a>" + "<b/>".repeat(count) + "</a>")));
        assertEquals(
                3,
                said.lines().filter(line -> line.contains("names and values")).count(),
                said);
    }

    /** Runs each launcher's own line that chooses the locale, and then Java as the launcher would. */
    @ParameterizedTest
    @ValueSource(strings = {"../pegbar", "../packaging/linux/pegbar"})
    @EnabledOnOs(OS.LINUX)
    void aPathWithAnAccentOpensWhenTheLocaleIsNotInstalled(String launcher) throws IOException, InterruptedException {
        mod("idle");
        String choice = Files.readString(Path.of(launcher))
                .lines()
                .filter(line -> line.contains("LC_ALL"))
                .findFirst()
                .orElseThrow();
        ProcessBuilder java = ChildJvm.with(folder.resolve("home"), "pegbar.app.Main", "inspect");
        String script = choice + "\nname=$(printf '\\303\\251'); mv m \"$name\"\n"
                + "\"$@\" \"$name/characters/hero.json\"; status=$?; mv \"$name\" m; exit $status";
        java.command(Stream.concat(Stream.of("sh", "-c", script, "sh"), java.command().stream())
                .toList());
        java.environment().keySet().removeIf(key -> key.startsWith("LC_"));
        java.environment().put("LANG", "xx_XX.UTF-8");
        String said = ChildJvm.run(java.directory(folder.toFile()));
        assertTrue(said.startsWith("0 ") && said.contains("idle"), said);
    }
}
