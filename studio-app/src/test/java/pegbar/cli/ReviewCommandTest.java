package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.samples.Sample;

class ReviewCommandTest {
    private static final String JUNO = "characters/juno.json";
    private static final String MOCHI = "characters/mochi.json";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Path mod;

    @BeforeEach
    void aMod() {
        mod = Sample.JUNO
                .copyTo(folder.resolve("a"), AtomicWriter.PLAIN::write)
                .getParent()
                .getParent();
    }

    private int run(Object... args) {
        Stream.of(out, err).forEach(text -> text.getBuffer().setLength(0));
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
    }

    private JsonNode json(Path game) throws IOException {
        assertEquals(0, run("review", game, "--json"), err::toString);
        return new ObjectMapper().readTree(out.toString());
    }

    private List<String> states(Path game) throws IOException {
        return json(game)
                .get("characters")
                .valueStream()
                .map(one ->
                        one.get("character").asText() + " " + one.get("state").asText())
                .toList();
    }

    @Test
    void theGateOpensOnlyWhileEveryCharacterLooksAsApproved() throws IOException {
        assertEquals(List.of("juno unchecked", "mochi unchecked"), states(mod));
        assertFalse(Files.exists(mod.resolve(".pegbar-review")));
        assertEquals(1, run("review", mod, "--approve", JUNO, "--needs-work", mod.resolve(MOCHI), "--strict"));
        assertEquals(List.of("juno approved", "mochi needs-work"), states(mod));
        assertEquals(0, run("review", mod, "--approve", "characters\\mochi.json", "--by", "Ada", "--strict"));

        Path atlas = mod.resolve("images/characters/juno.xml");
        String packed = Files.readString(atlas);
        assertEquals(0, run("pack", atlas, "-o", atlas, "--force", "--padding", 7), err::toString);
        assertNotEquals(packed, Files.readString(atlas));
        assertEquals(0, run("review", mod.resolve("characters"), "--strict"), out::toString);

        run("set", mod.resolve(MOCHI), "--clip", "singUP", "fps=11");
        assertEquals(1, run("review", mod, "--strict"));
        assertTrue(out.toString().contains("singUP: timing changed"), out::toString);
        assertEquals(
                "1 of 2 left to review: 1 approved, 1 changed", err.toString().strip());
        JsonNode mochi = json(mod).at("/characters/1");
        assertEquals(
                List.of(MOCHI, "changed", "Ada", "0"),
                Stream.of("file", "state", "by", "open_notes")
                        .map(key -> mochi.get(key).asText())
                        .toList());
        assertEquals(
                "[{\"clip\":\"singUP\",\"kinds\":[\"timing\"]}]",
                mochi.get("changed_clips").toString());
    }

    @Test
    void aMistakeInOneFileSavesNoDecision() throws IOException {
        assertEquals(2, run("review", mod, "--approve", JUNO, "--approve", "characters/nobody.json"));
        assertEquals(2, run("review", mod, "--approve", JUNO, "--needs-work", JUNO));
        assertEquals(2, run("review", mod, "--approve", "images/characters/juno.xml"));
        assertEquals(2, run("review", mod, "--states", folder.resolve("typo")));
        Files.delete(mod.resolve("images/characters/mochi.png"));
        assertEquals(2, run("review", mod, "--approve", JUNO, "--approve", MOCHI));
        assertTrue(err.toString().contains("\"mochi\" cannot be approved: the image"), err::toString);
        assertEquals(List.of("juno unchecked", "mochi unchecked"), states(mod));
    }

    @Test
    void aDeletedOrDamagedCharacterOrAnEmptyFolderClosesTheGate() throws IOException {
        run("review", mod, "--approve", JUNO, "--approve", MOCHI);
        Files.writeString(mod.resolve(MOCHI), "{");
        assertEquals(List.of("juno approved", "mochi changed"), states(mod));
        Files.delete(mod.resolve(MOCHI));
        assertEquals(1, run("review", mod, "--strict"));
        assertEquals(MOCHI, json(mod).at("/removed/0/file").asText());
        assertEquals(0, run("review", mod, "--uncheck", MOCHI, "--strict"), err::toString);
        assertEquals(1, run("review", Files.createDirectory(folder.resolve("empty")), "--strict"));
    }

    @Test
    void statesOutsideTheGameServeTheNextBuild() {
        Path states = folder.resolve("qa");
        assertEquals(0, run("review", mod, "--states", states, "--approve", JUNO, "--approve", MOCHI), err::toString);
        assertFalse(Files.exists(mod.resolve(".pegbar-review")));
        Sample.JUNO.copyTo(folder.resolve("b"), AtomicWriter.PLAIN::write);
        assertEquals(0, run("review", folder.resolve("b/juno"), "--states", states, "--strict"));
        assertEquals(1, run("review", folder.resolve("b/juno"), "--strict"));
    }

    @Test
    void eachCharacterOfAListHasItsOwnStateAndEachFacingCounts() throws IOException {
        Path list = Sample.MEADOW.copyTo(folder.resolve("a"), AtomicWriter.PLAIN::write);
        Path game = folder.resolve("a/meadow");
        assertEquals(0, run("review", game, "--approve", list, "--character", "scout"), err::toString);
        assertEquals(
                List.of("scout approved"),
                states(game).stream()
                        .filter(state -> state.endsWith("approved"))
                        .toList());
        run("review", game, "--approve", list);
        run("set", list, "--character", "scout", "--clip", "Run", "frame_time=0.5");
        assertEquals(
                List.of("scout changed"),
                states(game).stream()
                        .filter(state -> !state.endsWith("approved"))
                        .toList());
        assertEquals(List.of("up", "left", "down", "right"), json(game).findValuesAsText("facing"));
    }
}
