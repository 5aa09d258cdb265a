package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pegbar.model.character.Pose;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.samples.Sample;

/** Another program writes the files while they are open. */
class ReloadWindowTest extends WindowTestBase {
    private static void rewrite(Path file, String from, String to) throws IOException {
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    private boolean isUnsaved() {
        return fx(() -> shown().editor().isUnsaved());
    }

    @Test
    void aChangeIsFollowedWithPlayheadZoomAndSelectionKeptAndCanBeUndone() throws IOException {
        Path juno = sample(Sample.JUNO);
        open(juno);
        push(KeyCode.PAGE_DOWN).push(KeyCode.END).push(KeyCode.COMMA);
        shortcut(KeyCode.EQUALS);
        Callable<List<Object>> view = () -> List.of(
                shown().clip().orElseThrow().name(),
                studio.tabs().frame().getValue(),
                window.viewport().zoom().get());
        List<Object> before = fx(view);
        rewrite(
                juno,
                "\"animations\": [",
                "\"animations\": [{\"anim\": \"hey\", \"name\": \"juno up\", \"fps\": 24, \"loop\": false},");
        await("the new clip shows", () -> shown().character().clips().size() == 6);
        assertEquals(before, fx(view));
        assertFalse(isUnsaved());
        shortcut(KeyCode.Z);
        assertEquals(5, fx(() -> shown().character().clips().size()));
        assertEquals(before, fx(view));
        assertTrue(isUnsaved());
    }

    @Test
    void editsAreMergedAndAClashAsks() throws IOException {
        Path meadow = sample(Sample.MEADOW);
        String before = Files.readString(meadow);
        open(meadow);
        fill("character-max_health", "7");
        push(KeyCode.ENTER);
        rewrite(meadow, "40.0,", "41.0, /* theirs */");
        await("theirs arrives", () -> MovementSpeeds.speed(shown().character(), false) == 41);
        for (String answer : List.of("Keep Mine", "Take Theirs")) {
            Files.writeString(
                    meadow,
                    Files.readString(meadow).replaceFirst("max_health: \\d+", "max_health: " + answer.length()));
            await("it asks", () -> lookup(answer).tryQuery().isPresent());
            await("the harmless answer has the focus", () -> {
                Node keep = lookup("Keep Mine").match(Button.class::isInstance).query();
                return keep.equals(keep.getScene().getFocusOwner());
            });
            clickOn(answer);
            await(
                    "it is settled",
                    () -> shown().editor().savedCharacters().get(0).fields().number(FieldRole.HEALTH)
                            == answer.length());
            assertEquals(
                    answer.equals("Keep Mine") ? 7 : 11,
                    fx(() -> shown().character().fields().number(FieldRole.HEALTH)));
        }
        fill("character-max_health", "8");
        shortcut(KeyCode.S);
        assertEquals(before.replace("40.0,", "41.0, /* theirs */").replace("100.0", "8.0"), Files.readString(meadow));
    }

    @Test
    void halfWrittenFilesKeepTheLastGoodPictureUntilTheyAreWhole() throws IOException {
        Path juno = sample(Sample.JUNO);
        open(juno);
        push(KeyCode.HOME);
        plainView();
        BufferedImage idle = junoFrame("juno idle0000");
        for (Path file : List.of(
                juno,
                juno.resolveSibling("../images/characters/juno.xml"),
                juno.resolveSibling("../images/characters/juno.png"))) {
            awaitPicture(idle);
            byte[] whole = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(whole, whole.length / 2));
            await(
                    "the problem shows",
                    () -> shown().problems().stream()
                            .anyMatch(problem -> problem.place()
                                    .file()
                                    .endsWith(file.getFileName().toString())));
            awaitPicture(idle);
            Files.write(file, whole);
            await(
                    "the problem goes",
                    () -> shown().problems().isEmpty()
                            && studio.notices().current().get() == null);
        }
        assertFalse(isUnsaved());
    }

    @Test
    void aDeletedFileStaysOpenUnsavedAndAMissingImageIsTakenWhenItComes() throws IOException {
        Path meadow = sample(Sample.MEADOW);
        Path image = meadow.resolveSibling("../scout.png");
        Path away = Files.move(image, folder.resolve("away.png"));
        String text = Files.readString(meadow);
        open(meadow);
        Files.move(away, image);
        await(
                "the image is found",
                () -> shown().problems().isEmpty() && shown().sheets().image(0).isPresent());
        Files.delete(meadow);
        await("it is marked", () -> stage.getTitle().startsWith("characters.ron *"));
        shortcut(KeyCode.S);
        assertEquals(text, Files.readString(meadow));
        assertFalse(isUnsaved());
    }

    @Test
    void saveOnChangeWritesEditsButNotAKeyThatCouldBreakTheGame() throws IOException {
        Path meadow = sample(Sample.MEADOW);
        String before = Files.readString(meadow);
        open(meadow);
        command("save on every");
        fill("clip-frame_time", "0.07");
        await("it is saved", () -> Files.readString(meadow).equals(before.replace("0.08, ", "0.07, ")));
        fill("clip-animation", "Stroll");
        sleep(700);
        assertTrue(isUnsaved());
        assertFalse(Files.readString(meadow).contains("Str"));
    }

    @Test
    void aReexportThatRenamesAndShiftsIsPutBackInOneStep() throws IOException {
        Path juno = sample(Sample.JUNO);
        Path atlas = juno.resolveSibling("../images/characters/juno.xml");
        Path image = atlas.resolveSibling("juno.png");
        open(juno);
        await(
                "the sheet is in",
                () -> window.viewport().isArtShown().get()
                        && studio.images().progress().get() == 1);
        Callable<List<List<Rect>>> places = () -> shown().character().clips().stream()
                .map(clip -> shown().playable().poses(clip).stream()
                        .map(Pose::drawnBounds)
                        .toList())
                .toList();
        List<List<Rect>> before = fx(places);
        BufferedImage old = ImageIO.read(image.toFile());
        BufferedImage wider = new BufferedImage(old.getWidth() + 5, old.getHeight(), BufferedImage.TYPE_INT_ARGB);
        wider.setRGB(
                5,
                0,
                old.getWidth(),
                old.getHeight(),
                old.getRGB(0, 0, old.getWidth(), old.getHeight(), null, 0, old.getWidth()),
                0,
                old.getWidth());
        String moved = Pattern.compile("( x=\"|juno (?:left|up)[^>]* frameY=\")(-?\\d+)")
                .matcher(Files.readString(atlas).replaceAll("(name=\"juno (?:left|up)[^\"]*\") (x=\"\\d+\")", "$2 $1"))
                .replaceAll(found -> found.group(1) + (Integer.parseInt(found.group(2)) + 5));
        Files.writeString(atlas, moved.replace("juno up", "Symbol 7 instance 1"));
        ImageIO.write(wider, "png", image.toFile());
        await(
                "the fix is offered",
                () -> shown().sheets().image(0).orElseThrow().width() == wider.getWidth()
                        && lookup("#offer").tryQuery().isPresent()
                        && text("notice").endsWith("1 lost its frames and 2 moved."));
        clickOn("#offer");
        assertEquals(before, fx(places));
        shortcut(KeyCode.Z);
        assertFalse(isUnsaved());
    }
}
