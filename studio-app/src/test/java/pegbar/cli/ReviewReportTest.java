package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.engines.HeadlessBrowser;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** The reports of a review, from the command line. */
class ReviewReportTest {
    private static final String MARKUP = "</script><!--<img src=x onerror=document.title=1><b>&amp;'$1";

    /** A name that every system allows for a file. */
    private static final String FILE_MARKUP = "a&amp;b' onload=x";

    private static final int MAJOR = 0xFFFFDD33;

    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();
    private Path juno;
    private Path game;

    @BeforeEach
    void copyTheSample() {
        juno = Sample.JUNO.copyTo(folder, AtomicWriter.PLAIN::write);
        game = folder.resolve("juno");
    }

    private int run(Object... args) {
        err.getBuffer().setLength(0);
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
    }

    private static Map<String, Object> note(String id, String clip, String text, String author, String status) {
        return Map.ofEntries(
                Map.entry("id", id),
                Map.entry("text", text),
                Map.entry("author", author),
                Map.entry("severity", "major"),
                Map.entry("character", "juno"),
                Map.entry("clip", clip),
                Map.entry("frame", 1),
                Map.entry("frames", List.of(1, 2)),
                Map.entry("status", status),
                Map.entry("resolved_by", author),
                Map.entry("drawings", List.of(Map.of("kind", "box", "points", List.of(40, 40, 200, 200)))),
                Map.entry("replies", List.of(Map.of("id", "r", "text", text, "author", author))));
    }

    private static void writeNotes(Path character, Object... notes) throws IOException {
        new ObjectMapper()
                .writeValue(
                        Path.of(character.toString().replaceFirst("json$", "notes.json"))
                                .toFile(),
                        Map.of("format_version", 2, "notes", List.of(notes)));
    }

    @Test
    void theTableHasOneRowForEachNoteAndNoFormula() throws IOException {
        writeNotes(
                juno,
                note("1", "idle", "=1+1", "@Zoë", "open"),
                note("2", "-gone", " +2 \"px\", then;=3\n-4", "Ben", "resolved"));
        Path table = folder.resolve("notes.csv");
        assertEquals(0, run("review", game, "--csv", table), err::toString);
        assertEquals(
                "\uFEFFfile,character,animation,first_frame,last_frame,severity,status,text,author,date,replies,drawings,"
                        + "resolved_by,resolved_date,caution,id\r\n"
                        + "\"characters/juno.json\",\"juno\",\"idle\",\"1\",\"2\",\"major\",\"open\",\"'=1+1\",\"'@Zoë\",\"\","
                        + "\"'@Zoë: =1+1\",\"box\",\"\",\"\",\"stale: its pixels changed\",\"note-1\"\r\n"
                        + "\"characters/juno.json\",\"juno\",\"'-gone\",\"1\",\"2\",\"major\",\"resolved\","
                        + "\"' +2 \"\"px\"\", then;'=3\n'-4\",\"Ben\",\"\",\"Ben:  +2 \"\"px\"\", then;'=3\n'-4\",\"box\",\"Ben\",\"\","
                        + "\"its animation is gone\",\"note-2\"\r\n",
                Files.readString(table));
    }

    @Test
    void markdownKeepsTextAsTextAndLinksToPicturesBesideIt() throws IOException {
        writeNotes(juno, note("../1", "idle", "1. <b>*Pops*</b>\n- [x](y)", "_Ana_", "open"));
        Path page = folder.resolve("out/my notes (1).md");
        assertEquals(0, run("review", game, "--markdown", page), err::toString);
        String text = Files.readString(page);
        assertTrue(text.contains("\n1\\. \\<b\\>\\*Pops\\*\\</b\\>  \n\\- \\[x\\](y)\n"), text);
        assertTrue(text.contains("### idle, frames 1–2\n\n**major** · open · written by \\_Ana\\_"), text);
        String link = Pattern.compile("!\\[.*]\\((\\S+)\\)")
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Path picture = page.resolveSibling(URI.create(link).getPath());
        assertEquals(folder.resolve("out/my notes (1)-pictures/juno-idle-1.png"), picture);
        BufferedImage image = ImageIO.read(picture.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertTrue(IntStream.of(pixels).filter(pixel -> pixel == MAJOR).count() > 500, "the box is drawn");
        assertTrue(IntStream.of(pixels).distinct().count() > 50, "the art is drawn");
    }

    @Test
    void aWrongNameChangesNothingAndADamagedNotesFileIsNamed() throws IOException {
        String before = Files.readString(juno);
        assertEquals(2, run("review", game, "--approve", juno, "--csv", juno));
        assertEquals(before, Files.readString(juno));
        assertFalse(Files.exists(game.resolve(".pegbar-review")));
        Files.writeString(juno.resolveSibling("juno.notes.json"), "{\"notes\": [");
        Path report = folder.resolve("report.html");
        assertEquals(2, run("review", game, "--report", report));
        assertTrue(err.toString().contains("juno.notes.json"), err::toString);
        assertTrue(Files.readString(report).contains("Some notes could not be read: characters"));
        assertFalse(Files.readString(report).contains(folder.toString()));
    }

    @Test
    void theReportOfADiffHasTheNotesOfUnchangedCharactersAndOfTheOldBuild() throws IOException {
        Path old = Sample.JUNO.copyTo(folder.resolve("old"), AtomicWriter.PLAIN::write);
        writeNotes(old, note("1", "idle", "Written on the old build", "Ana", "open"));
        Path report = folder.resolve("report.html");
        assertEquals(0, run("diff", folder.resolve("old/juno"), game, "--report", report), err::toString);
        assertTrue(Files.readString(report).contains("Written on the old build"));
        writeNotes(juno, note("2", "idle", "Written on the new build", "Ana", "open"));
        assertEquals(0, run("diff", old, juno, "--report", report), err::toString);
        assertTrue(Files.readString(report).contains("Written on the new build"));
        assertFalse(Files.readString(report).contains("Written on the old build"));
    }

    @Test
    void theReportOfADiffNamesNoFolderOfThisComputerAndNotesAreNoChange() throws IOException {
        Path old = Sample.JUNO.copyTo(folder.resolve("old"), AtomicWriter.PLAIN::write);
        writeNotes(juno, note("1", "idle", "Written on the new build", "Ana", "open"));
        Files.writeString(game.resolve("readme.txt"), "New");
        Files.delete(game.resolve("images/characters/juno.png"));
        Path report = folder.resolve("report.html");
        run("diff", folder.resolve("old/juno"), game, "--report", report);
        String page = Files.readString(report);
        assertTrue(page.contains("readme.txt") && page.contains("juno.png") && page.contains("old/juno → "));
        assertFalse(page.contains(folder.toString()));
        assertFalse(page.contains("juno.notes.json") || err.toString().contains("juno.notes.json"));
        run("diff", old, juno, "--report", report);
        assertTrue(Files.readString(report).contains("juno.png"));
        assertFalse(Files.readString(report).contains(folder.toString()));
    }

    @LongRun
    @Test
    void thePagePlaysFiltersAndPrintsOfflineAndEveryFieldStaysText() throws Exception {
        Path odd = juno.resolveSibling(FILE_MARKUP + ".json");
        Files.writeString(odd, Files.readString(juno).replace("\"singUP\"", "\"" + MARKUP + "\""));
        assertEquals(
                0, run("review", game, "--approve", odd, "--approve", juno, "--by", MARKUP + " by"), err::toString);
        assertEquals(0, run("set", odd, "--clip", MARKUP, "offsets=181,44"), err::toString);
        writeNotes(odd, note(MARKUP, MARKUP, MARKUP + " text", MARKUP + " author", "open"));
        writeNotes(juno, note("1", "idle", "Done already", MARKUP + " resolver", "resolved"));
        Path report = folder.resolve("sent/report.html");
        assertEquals(
                0, run("review", Files.move(game, folder.resolve(FILE_MARKUP)), "--report", report), err::toString);
        try (HeadlessBrowser browser = new HeadlessBrowser(folder)) {
            browser.open(report.toUri());
            assertEquals("Review: " + FILE_MARKUP + " – Pegbar", browser.ask("document.title"));
            assertEquals("0", browser.ask("performance.getEntriesByType('resource').length"));
            assertEquals("2 2", browser.ask("document.scripts.length + ' ' + document.images.length"));
            assertEquals("0", browser.ask("document.querySelectorAll('main b, header b, [onerror], [onload]').length"));
            String text = browser.ask("document.body.innerText");
            for (String field :
                    List.of(" by", " text", " author", " resolver", ", frames 1–2", ", frames 0–7: moved")) {
                assertTrue(text.contains(MARKUP + field), field + " in " + text);
            }
            assertEquals(
                    FILE_MARKUP + "Changed", browser.ask("document.querySelector('.card .title div').textContent"));

            String view = "document.querySelector('.card .view')";
            browser.ask(view + ".scrollIntoView({block: 'center'})");
            browser.await("/Approved 2 .*Now 2/.test(document.querySelector('.position').textContent)");
            String leftEdges = "(view => [0, 1].map(side => { const half = view.width >> 1;"
                    + " const pixels = view.getContext('2d').getImageData(side * half + 4, 40, half - 8, view.height - 40).data;"
                    + " return pixels.reduce((least, value, i) => i % 4 == 0 && value < 90 ? Math.min(least, (i >> 2) % (half - 8)) : least, 1e9); }))("
                    + view + ")";
            browser.type(".scrubber", "\uE010\uE011");
            assertEquals(
                    "true",
                    browser.ask("(([before, after]) => after < 1e9 && before < 1e9 && before - after > 15)(" + leftEdges
                            + ")"),
                    "the art moved left");
            String drawn =
                    "(view => new Uint32Array(view.getContext('2d').getImageData(0, 0, view.width, view.height).data.buffer).includes(0xFF33DDFF))("
                            + view + ")";
            assertEquals("false", browser.ask(drawn), "frame 0 is outside the note's range");
            browser.type(".note .link", "\uE007");
            assertEquals("true", browser.ask(drawn));

            String cards =
                    "[...document.querySelectorAll('.card:not([hidden]) h2')].map(name => name.textContent).join()";
            browser.type("#words", "ALREADY juno");
            assertEquals("juno", browser.ask(cards));
            browser.type("#words", "\uE003".repeat(12));
            browser.type("#status", "Only open");
            assertEquals(FILE_MARKUP, browser.ask(cards));
            assertTrue(browser.ask("document.getElementById('shown').textContent")
                    .contains("with 1 note and 0 changes. Filter: Only open notes"));
            browser.type("#states button:nth-child(2)", "\uE007");
            assertEquals(FILE_MARKUP, browser.ask(cards));
            browser.type("#states button:last-child", "\uE007");
            assertEquals("", browser.ask(cards));

            browser.open(report.toUri());
            browser.useMedia("print");
            assertEquals(
                    "false,false,true,true,true",
                    browser.ask(
                            "['#filters', '.play', '#index', '.note img', '.change canvas'].map(part => document.querySelector(part).checkVisibility()).join()"));
        }
    }
}
