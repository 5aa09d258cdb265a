package pegbar.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pegbar.cli.Cli;
import pegbar.engines.HeadlessBrowser;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.samples.JobSample;
import pegbar.samples.Sample;

/**
 * Follows the manual's walks with the samples, and replaces the pictures in {@code docs/pictures}. Each method is named after the
 * page that it serves. The class's name does not end in "Test", so it runs only when it is asked for.
 */
class ManualPictures extends PictureTakingBase {
    @Test
    void window() throws Exception {
        settle();
        take("welcome", whole());
        openSample(Sample.JUNO);
        showFrame("singLEFT", 2);
        fill("clip-fps", "12");
        push(KeyCode.ENTER);
        showFrame("singLEFT", 2);
        take("window", whole());
    }

    @Test
    void stages() throws Exception {
        openSample(Sample.JUNO);
        push(KeyCode.V);
        await(
                "the songs are listed",
                () -> isShown("stage-choose-song") && songs().getItems().size() > 1);
        interact(() -> songs().getSelectionModel().select(1));
        await("the song is loaded", () -> isShown("waveform"));
        settle();
        // Juno sings a high note a fifth of the way along the timeline.
        Rectangle sound = area("#waveform");
        clickOn(fx(() -> stage.getScene().getRoot().localToScreen(sound.x + sound.width * 0.215, sound.getCenterY())));
        take("stage", whole());
    }

    @Test
    void artists() throws Exception {
        openSample(Sample.JUNO);
        shortcut(KeyCode.N);
        write("hey", 0).push(KeyCode.ENTER);
        showFrame("hey", 3);
        fill("clip-name", "juno u");
        awaitWords("juno up");
        showFrame("hey", 3);
        take("prefix", middleAndRight());
        push(KeyCode.TAB).push(KeyCode.ENTER);
        interact(() -> window.viewport().node().requestFocus());
        push(KeyCode.G).push(KeyCode.F);
        showFrame("hey", 7);
        Rectangle viewport = area("#viewport");
        viewport.grow((440 - viewport.width) / 2, 0);
        viewport.translate(-20, 0);
        BufferedImage before = capture(viewport);
        push(KeyCode.A);
        settle();
        save("align", sideBySide(before, capture(viewport)));

        push(KeyCode.G);
        shortcut(KeyCode.E);
        settle();
        fill("convert-folder", "../../juno-for-v-slice");
        takeCard("convert", "convert");
        push(KeyCode.ESCAPE);

        showFrame("singUP", 0);
        fill("clip-name", "Juno Up");
        push(KeyCode.ENTER);
        awaitWords("Use \"juno up\"");
        take("problem", top(middleAndRight(), 400));
    }

    @Test
    void gameplayAndPegbarsOwnFile() throws Exception {
        Path ember = openSample(Sample.EMBER);
        showFrame("attack", 2);
        push(KeyCode.F);
        take("boxes", middle());
        Files.writeString(
                ember,
                Files.readString(ember)
                        .replace(
                                "\"name\": \"swing\"}],",
                                "\"name\": \"swing\"}], \"points\": [{\"name\": \"hand\", \"kind\": \"attach\", \"from\": 1, \"to\": 4, \"at\": [38, 33]}],"));
        awaitWords("hand");
        showFrame("attack", 3);
        take("marks", middleAndRight());
    }

    @Test
    void atlases() throws Exception {
        openSample(Sample.JUNO);
        shortcut(KeyCode.DIGIT2);
        awaitWords("juno up");
        settle();
        clickOn("juno up").push(KeyCode.F2);
        write("juno cheer", 0).push(KeyCode.ENTER);
        take("atlas", whole());
        command("repack this sheet");
        takeCard("pack", "pack");
    }

    @Test
    void layers() throws Exception {
        openSample(Sample.PIP);
        shortcut(KeyCode.DIGIT4);
        settle();
        push(KeyCode.CLOSE_BRACKET);
        interact(() -> lookup("#zone-ramp-0").<ChoiceBox<String>>query().setValue("deep"));
        showFrame("walk-down", 2);
        take("layers", whole());
        clickOn("Bake");
        takeCard("bake", "pack");
    }

    @Test
    void designersSideView() throws Exception {
        openSample(Sample.EMBER);
        shortcut(KeyCode.DIGIT3);
        awaitText("side-state", "Idle");
        settle();
        push(KeyCode.R).press(KeyCode.RIGHT).press(KeyCode.SPACE);
        sleep(900);
        release(KeyCode.SPACE).release(KeyCode.RIGHT);
        awaitText("side-state", "Idle");
        push(KeyCode.G);
        stopTimeWhen("side-state", "(Fall .* y [12]?\\d|Land) .*");
        take("side-view", middleAndRight());
    }

    @Test
    void designersTopDown() throws Exception {
        openSample(Sample.MEADOW);
        shortcut(KeyCode.DIGIT3);
        awaitText("slide-Walk", "planted");
        fill("character-base_move_speed", "64");
        push(KeyCode.ENTER);
        walkAndTake("tune");
        command("reduce foot slide");
        awaitText("plant-Walk", "In use");
        walkAndTake("planted");
        push(KeyCode.F7).push(KeyCode.R);
        Rectangle track = area("#viewport");
        track.grow((560 - track.width) / 2, (200 - track.height) / 2);
        sleep(3500);
        save("race", captureNow(track));
        showFrame("Walk", 0);
        push(KeyCode.F8);
        take("sheet", middle());
    }

    @Test
    void scenes() throws Exception {
        interact(() -> studio.opener().open(Sample.COURTYARD));
        awaitWords("pip.character.json");
        settle();
        doubleClickOn("pip.character.json");
        settle();
        fill("entity-name", "Twin");
        push(KeyCode.ENTER);
        fill("entity-position-0", "-1.5");
        push(KeyCode.ENTER);
        interact(() -> lookup("#entity-attach").<MenuButton>query().getItems().stream()
                .filter(item -> item.getText().contains("Walk.js"))
                .findFirst()
                .orElseThrow()
                .fire());
        await("the scene is drawn", () -> window.viewport().framesShown().get() > 2);
        take("scene", whole());
        shortcut(KeyCode.S);
        push(KeyCode.F6);
        await("it plays", () -> studio.projectSession().playing().get());
        press(KeyCode.RIGHT);
        await("the twin has walked", () -> Double.parseDouble(text("entity-position-0")) > -1);
        interact(studio.clock()::stopAll);
        release(KeyCode.RIGHT);
        take("scene-play", area("#viewport"));
    }

    @Test
    void testersCast() throws Exception {
        Path juno = openSample(Sample.JUNO);
        shortcut(KeyCode.W);
        shortcut(KeyCode.B, KeyCombination.SHIFT_DOWN);
        awaitText("board-progress", "2 of 2");
        shortcut(KeyCode.ENTER);
        awaitReviewOf("juno");
        push(KeyCode.Y);
        awaitReviewOf("mochi");
        push(KeyCode.SPACE);
        showFrame("singLEFT", 1);
        writeNote("Lean further in this pose");
        push(KeyCode.U);
        awaitText("board-progress", "Nothing left");
        // The pictures of the approved look are stored in the background.
        sleep(3000);
        Files.writeString(juno, Files.readString(juno).replace("[81, 44]", "[51, 74]"));
        awaitText("board-progress", "1 of 2");
        take("board", top(area("#overview").union(area(".overview-header")), 250));

        chosen = folder.resolve("review.html");
        clickOn("Report…");
        await("the report is saved", () -> Files.exists(chosen));
        shortcut(KeyCode.ENTER);
        awaitReviewOf("juno");
        awaitText("changes-count", "1 change");
        push(KeyCode.SHIFT, KeyCode.CLOSE_BRACKET);
        take("approved", whole());
        try (HeadlessBrowser browser = new HeadlessBrowser(folder, "--hide-scrollbars")) {
            browser.open(chosen.toUri());
            save("report", ImageIO.read(new ByteArrayInputStream(browser.picture(1000, 1300))));
        }
    }

    @Test
    void testersBadFrame() throws Exception {
        Path juno = openSample(Sample.JUNO);
        showFrame("idle", 5);
        push(KeyCode.T).push(KeyCode.RIGHT).push(KeyCode.RIGHT).push(KeyCode.RIGHT);
        shortcut(KeyCode.DIGIT5);
        awaitWords("idle, frame 5");
        push(KeyCode.CLOSE_BRACKET);
        writeNote("Juno jumps to the right");
        take("suspect", whole());
        chosen = juno;
        command("compare with a file");
        awaitText("changes-count", "1 change");
        take("compare", top(whole(), area(".status-bar").y - 1));
        push(KeyCode.DIGIT5);
        take("difference", area("#viewport"));
    }

    @Test
    void godot() throws Exception {
        open(JobSample.PLATFORMER.copyTo(folder.resolve("samples"), AtomicWriter.PLAIN::write));
        showFrame("attack", 2);
        take("godot", whole());
    }

    @Test
    void web() throws Exception {
        Path atlas = folder.resolve("game/assets/juno.json");
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        String[] command = {"pack", sample(Sample.JUNO).toString(), "--format", "phaser", "-o", atlas.toString()};
        assertEquals(0, Cli.run(command, out, out, UserFolders.in(folder), (paths, roots, at) -> {}), said::toString);
        interact(() -> studio.opener().open(folder.resolve("game")));
        open(atlas.resolveSibling("juno.anims.json"));
        showFrame("singRIGHT", 2);
        take("phaser", whole());
    }

    private Path openSample(Sample sample) {
        interact(() -> studio.opener().open(sample));
        await(
                "the sample shows",
                () -> shown() != null && window.viewport().isArtShown().get());
        settle();
        return fx(() -> shown().editor().path());
    }

    private ComboBox<?> songs() {
        return lookup("#stage-choose-song").query();
    }

    private void stopTimeWhen(String id, String pattern) {
        await(id + " says " + pattern, () -> {
            boolean reached = text(id).matches(pattern);
            if (reached) studio.clock().stopAll();
            return reached;
        });
    }

    private void walkAndTake(String name) throws Exception {
        interact(() -> window.viewport().node().requestFocus());
        push(KeyCode.R).push(KeyCode.K);
        sleep(3500);
        save(name, captureNow(middleAndRight()));
        push(KeyCode.K);
    }

    private void awaitReviewOf(String name) {
        await(
                name + " is reviewed",
                () -> isShown("review-approve")
                        && shown() != null
                        && shown().character().name().equals(name)
                        && window.viewport().isArtShown().get());
        settle();
    }

    private void writeNote(String words) {
        shortcut(KeyCode.N);
        write(words, 0).push(KeyCode.ENTER);
        awaitWords("Tester,");
    }
}
