package pegbar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.engines.HeadlessBrowser;
import pegbar.io.assets.OpenFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

class DiffCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Path old;
    private Path now;
    private Path atlas;

    @BeforeEach
    void twoBuilds() {
        old = Sample.JUNO.copyTo(folder.resolve("a"), AtomicWriter.PLAIN::write);
        now = Sample.JUNO.copyTo(folder.resolve("b"), AtomicWriter.PLAIN::write);
        atlas = folder.resolve("b/juno/images/characters/juno.xml");
    }

    private int run(Object... args) {
        Stream.of(out, err).forEach(text -> text.getBuffer().setLength(0));
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> out.write(at.toString()));
    }

    /** Each change's kind, clip, frame, dx, dy and key. */
    private List<String> changes(Object... args) throws IOException {
        int status =
                run(Stream.concat(Stream.of("diff", "--json"), Stream.of(args)).toArray());
        assertNotEquals(2, status, err::toString);
        List<String> changes = new ObjectMapper()
                .readTree(out.toString())
                .get("changes")
                .valueStream()
                .map(change -> Stream.of("kind", "clip", "frame", "dx", "dy", "key")
                        .filter(change::has)
                        .map(key -> change.get(key).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
        assertEquals(changes.isEmpty() ? 0 : 1, status);
        return changes;
    }

    private static void edit(Path file, String from, String to) throws IOException {
        String text = Files.readString(file);
        assertNotEquals(text, text.replaceFirst(from, to));
        Files.writeString(file, text.replaceFirst(from, to));
    }

    /** Alters the middle pixel of the first frame of singUP by one step of blue. */
    private void repaint() throws IOException {
        OpenFile file = Fixtures.open(now);
        Vec2 at = Fixtures.poses(Fixtures.playable(file, StageSide.OPPONENT), "singUP")
                .get(0)
                .frame()
                .rect()
                .centre();
        File png = atlas.resolveSibling("juno.png").toFile();
        BufferedImage image = ImageIO.read(png);
        image.setRGB((int) at.x(), (int) at.y(), image.getRGB((int) at.x(), (int) at.y()) ^ 1);
        ImageIO.write(image, "png", png);
    }

    private void git(String... args) throws Exception {
        Process git = new ProcessBuilder(Stream.concat(
                                Stream.of(
                                        TestRequirements.program("git").toString(),
                                        "-c",
                                        "user.name=Test",
                                        "-c",
                                        "user.email=test@example.org",
                                        "-c",
                                        "commit.gpgsign=false"),
                                Stream.of(args))
                        .toList())
                .directory(folder.resolve("b").toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, git.waitFor(), said);
    }

    @Test
    void repackingAndConvertingChangeNothing() throws IOException {
        assertEquals(
                0, run("pack", now, "-o", folder.resolve("packed"), "--rotate", "--max-size", 1024), err::toString);
        assertEquals(List.of(), changes(old, folder.resolve("packed/characters/juno.json")));
        assertEquals(0, run("convert", now, "--to", "vslice", "-o", folder.resolve("v")));
        assertEquals(List.of(), changes(old, folder.resolve("v/data/characters/juno.json")));
        for (String name : List.of("hash.json", "gdx.atlas", "again.xml")) {
            assertEquals(
                    0,
                    run("pack", atlas, "-o", folder.resolve(name), "--rotate", "--extrude", 1, "--bleed", 2),
                    err::toString);
            assertEquals(List.of(), changes(atlas, folder.resolve(name)), name);
        }
    }

    @Test
    void onePixelIsFound() throws IOException {
        repaint();
        assertEquals(List.of("pixels singUP 0"), changes(old, now));
        assertTrue(out.toString().contains("1 pixel differs"));
    }

    @Test
    void movesRatesAndSettingsAreNamed() throws IOException {
        Vec2 was = Fixtures.offset(Fixtures.open(now).character(null), "singLEFT");
        run("set", now, "--clip", "singLEFT", "offsets=" + (int) (was.x() - 2) + "," + (int) (was.y() + 3));
        run("set", now, "--clip", "singUP", "fps=30");
        run("set", now, "sing_duration=9");
        assertEquals(
                Set.of("moved singLEFT 0 2 -3", "timing singUP 0", "setting sing_duration"),
                Set.copyOf(changes(old, now)));
    }

    @Test
    void clipsAndFramesThatComeOrGoAreNamed() throws IOException {
        edit(now, "\"singDOWN\"", "\"singLOW\"");
        edit(atlas, "<SubTexture name=\"juno idle0004\"[^>]*>", "");
        assertEquals(Set.of("added singLOW", "removed singDOWN", "removed idle 4"), Set.copyOf(changes(old, now)));
        assertEquals(Set.of("removed singLOW", "added singDOWN", "added idle 4"), Set.copyOf(changes(now, old)));
    }

    @Test
    void foldersAndGridsCompare() throws IOException {
        assertEquals(List.of(), changes(folder.resolve("a"), folder.resolve("b")));
        Path list = Sample.MEADOW.copyTo(folder.resolve("b"), AtomicWriter.PLAIN::write);
        repaint();
        assertEquals(List.of("pixels singUP 0", "added", "added"), changes(folder.resolve("a"), folder.resolve("b")));
        Path before = Sample.MEADOW.copyTo(folder.resolve("a"), AtomicWriter.PLAIN::write);
        run("set", list, "--character", "scout", "--clip", "Run", "frame_time=0.5");
        assertEquals(Collections.nCopies(4, "timing Run 0"), changes(before, list));
        assertEquals(2, run("diff", list, folder));
    }

    @Test
    void aRevisionBringsItsOwnSheetsAndADifftoolsCopyBorrowsThem() throws Exception {
        git("init");
        git("add", ".");
        git("commit", "-m", "First");
        assertEquals(List.of(), changes(now, "--rev", "HEAD"));
        repaint();
        assertEquals(List.of("pixels singUP 0"), changes(now, "--rev", "HEAD"));
        assertEquals(List.of("pixels singUP 0"), changes(folder.resolve("b"), "--rev", "HEAD"));
        assertEquals(2, run("diff", now, "--rev=--output=x"));
        assertTrue(err.toString().contains("there is no revision"));
        Path lone = Files.copy(
                now, Files.createDirectories(folder.resolve("1/2/3/4/5")).resolve("copy.json"));
        run("set", now, "--clip", "singUP", "fps=30");
        assertEquals(List.of("timing singUP 0"), changes(lone, now));
        assertEquals(
                List.of("pixels image 0"),
                changes(folder.resolve("a/juno/images/characters/juno.png"), atlas.resolveSibling("juno.png")));
    }

    @Test
    void aViewIsCheckedBeforeTheWindowOpensAndSuspectsJoinTheCheck() throws IOException {
        assertEquals(0, run(now, "--clip", "singUP", "--frame", 2));
        assertTrue(out.toString().contains("clip=singUP, frame=2"));
        assertEquals(2, run(now, "--clip", "singUP", "--frame", 99));
        edit(atlas, "(juno idle0005\" x=\"\\d+\" y=\"\\d+\") width=\"\\d+\"", "$1 width=\"0\"");
        assertEquals(0, run("check", now, "--pixels", "--json"));
        assertTrue(out.toString().contains("\"blank-frame\""), out::toString);
    }

    @LongRun
    @Test
    void theReportPlaysAndScrubsInABrowserAndNamesStayText() throws Exception {
        String name = "</script><img src=x onerror=document.title=1><b>&amp;";
        for (Path file : List.of(old, now)) edit(file, "\"singUP\"", "\"" + name + "\"");
        run("set", now, "--clip", name, "offsets=90,0");
        Path report = folder.resolve("report.html");
        assertEquals(1, run("diff", old, now, "--report", report), err::toString);
        try (HeadlessBrowser headlessBrowser = new HeadlessBrowser(folder)) {
            headlessBrowser.open(report.toUri());
            assertTrue(headlessBrowser
                    .ask("document.querySelector('.change .link').textContent")
                    .startsWith(name));
            assertEquals("0", headlessBrowser.ask("document.images.length"));
            assertTrue(headlessBrowser.ask("document.title").startsWith("What changed: "));
            headlessBrowser.ask("(window.view = document.querySelector('.view')).scrollIntoView({block: 'center'})");
            headlessBrowser.await("/Old 2 .*New 2/.test(document.querySelector('.position').textContent)");
            headlessBrowser.type(".scrubber", "\uE010\uE011\uE014");
            headlessBrowser.await("/Old 1 .*New 1 .*0.042 s/.test(document.querySelector('.position').textContent)");
            assertEquals("Play", headlessBrowser.ask("document.querySelector('.play').textContent"));
            headlessBrowser.await(
                    "[0.25, 0.75].every(x => view.getContext('2d').getImageData(view.width * x - 40, view.height / 2, 80, 1).data.some((value, i) => i % 4 == 0 && value < 90))");
        }
    }
}
