package pegbar.ui.workspace.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pegbar.io.review.FrameAddress;
import pegbar.io.review.NotesFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.model.image.Argb;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

class ReviewWorkspaceTest extends WindowTestBase {
    private Path review() {
        Path juno = sample(Sample.JUNO);
        open(juno);
        shortcut(KeyCode.DIGIT5);
        push(KeyCode.HOME);
        settle();
        return juno;
    }

    private void at(int frame) {
        await("frame " + frame, () -> text("fact-position").startsWith("frame " + frame + ","));
    }

    private long count(int colour) {
        return IntStream.of(canvas().pixels()).filter(pixel -> pixel == colour).count();
    }

    private String listed(String id) {
        return stage.getScene().lookup("#" + id).lookupAll(".label").stream()
                .filter(label -> label.getParent().isVisible())
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining("|"));
    }

    @Test
    void keysWheelAndDragScrubAndARangeLoopsBackwards() {
        review();
        push(KeyCode.RIGHT).push(KeyCode.RIGHT);
        at(2);
        assertEquals(List.of("juno idle0002", "41.7 ms"), fx(() -> List.of(text("fact-name"), text("fact-duration"))));
        push(KeyCode.I);
        // The headless screen has no wheel.
        interact(() -> lookup("#scrubber")
                .query()
                .fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        0,
                        0,
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        -120,
                        0,
                        -120,
                        null,
                        0,
                        null,
                        0,
                        0,
                        null)));
        at(5);
        push(KeyCode.HOME).push(KeyCode.RIGHT).push(KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.I);
        List<Integer> seen = new CopyOnWriteArrayList<>();
        interact(() -> studio.tabs().frame().subscribe((before, now) -> seen.add(now)));
        command("0.1");
        push(KeyCode.J);
        await("it goes round", () -> seen.size() >= 4);
        assertEquals(List.of(3, 2, 4, 3), seen.subList(0, 4));
        push(KeyCode.X).drag("#scrubber").dropBy(600, 0);
        at(fx(() -> shown().timeline().size() - 1));
        assertFalse(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    @LongRun
    void everyViewDrawsSomethingElse() {
        review();
        push(KeyCode.RIGHT).push(KeyCode.RIGHT);
        Set<Integer> pictures = new HashSet<>();
        for (KeyCode key :
                List.of(KeyCode.Q, KeyCode.O, KeyCode.T, KeyCode.D, KeyCode.S, KeyCode.A, KeyCode.F7, KeyCode.F8)) {
            push(key);
            await("a new picture after " + key, () -> pictures.add(Arrays.hashCode(canvas().pixels())));
            if (key == KeyCode.A) {
                await("white on black", () -> count(Argb.WHITE) > 10_000 && count(Argb.BLACK) > 10_000);
            }
        }
        interact(() -> lookup("#transition").<ChoiceBox<String>>query().setValue("Follow with singUP"));
        push(KeyCode.F6).push(KeyCode.END);
        assertEquals("singUP", fx(() -> text("fact-animation")));
        assertTrue(fx(() -> text("pop")).contains("the feet move"));
    }

    @Test
    @LongRun
    void aTesterFindsAPopProvesItPinsANoteAndCopiesTheReport() throws IOException {
        Path old = Sample.JUNO.copyTo(folder.resolve("old"), AtomicWriter.PLAIN::write);
        Path juno = review();
        Path atlas = folder.resolve("samples/juno/images/characters/juno.xml");
        Files.writeString(
                atlas,
                Pattern.compile("(juno idle0005[^>]*frameX=\")(-?\\d+)")
                        .matcher(Files.readString(atlas))
                        .replaceFirst(found -> "$1" + (Integer.parseInt(found.group(2)) - 1)));
        await("the pop is marked", () -> listed("suspects").contains("idle, frame 5|It jumps "));
        push(KeyCode.CLOSE_BRACKET);
        at(5);
        chosen = old;
        command("compare with a file");
        await("the change is named", () -> listed("changes").contains("idle|1 change|Frame 5|moved 1 px right"));
        push(KeyCode.DIGIT5);
        await("it shows", () -> count(0xFFFF2E9A) > 500);
        doubleClickOn("#viewport");
        await("the field takes the keys", () -> lookup("#note-text").query().isFocused());
        write("Pops *right*", 0).push(KeyCode.ENTER);
        await("the note is listed", () -> listed("notes").contains("Pops *right*|idle, frame 5"));
        command("copy report");
        settle();
        String report = fx(() -> Clipboard.getSystemClipboard().getString());
        assertTrue(
                report.contains("- Pops \\*right\\*")
                        && report.contains("moved 1 px right")
                        && report.endsWith("juno.json --clip idle --frame 5\n"),
                report);
        assertNotNull(ImageIO.read(new File(URI.create(report.replaceAll("(?s).*\\(<(.*)>\\).*", "$1")))));
        clickOn("Pops *right*").push(KeyCode.R);
        await("it is resolved", () -> listed("notes").contains("resolved"));
        assertTrue(new NotesFile(juno.resolveSibling("juno.notes.json"), null, Fixtures.WRITER)
                .read()
                .get(0)
                .resolved());
        Files.writeString(atlas, Files.readString(atlas).replaceAll("(juno idle000[45][^>]* width=\")\\d+", "$1100"));
        await("it goes stale", () -> listed("notes").contains("stale"));
    }

    @Test
    @LongRun
    void aBookmarkOpensItsFrameOfTenThousand() {
        Fixtures.character(
                folder,
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0", "long:l:0,0"),
                Stream.concat(Stream.of("i0000"), IntStream.range(0, 10_000).mapToObj("l%04d"::formatted))
                        .toArray(String[]::new));
        interact(() -> studio.opener()
                .open(folder.resolve("characters/hero.json"), new FrameAddress(null, "long", 9876, null, null)));
        await("it is reviewed", () -> studio.workspace().name().get().equals("Review"));
        at(9876);
        for (int i = 0; i < 10; i++) push(KeyCode.EQUALS);
        clickOn("#scrubber");
        assertEquals(9876, fx(() -> studio.tabs().frame().getValue()), 40);
    }
}
