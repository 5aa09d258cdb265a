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
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pegbar.io.image.ImageFile;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** The window shows what the session reloads. SessionReloadTest checks the reloading and merging themselves. */
@LongRun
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
        await("the new animation shows", () -> shown().character().clips().size() == 6);
        assertEquals(before, fx(view));
        assertFalse(isUnsaved());
        shortcut(KeyCode.Z);
        assertEquals(5, fx(() -> shown().character().clips().size()));
        assertEquals(before, fx(view));
        assertTrue(isUnsaved());
    }

    @Test
    void aRepaintShowsBeforeTheTabHasItAndCanBeWithdrawn() throws IOException {
        open(sample(Sample.JUNO));
        push(KeyCode.HOME);
        plainView();
        BufferedImage idle = junoFrame("juno idle0000");
        awaitPicture(idle);
        ImageFile old = fx(() -> shown().sheets().images().get(0));
        Path copy = folder.resolve("repainted.png");
        ImageIO.write(reddened(ImageIO.read(old.path().toFile())), "png", copy.toFile());
        studio.images().previewRepaint(old, ImageFile.of(copy));
        awaitPicture(reddened(idle));
        assertEquals(old, fx(() -> shown().sheets().images().get(0)));
        studio.images().endPreviews();
        awaitPicture(idle);
    }

    private static BufferedImage reddened(BufferedImage image) {
        BufferedImage red = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) red.setRGB(x, y, image.getRGB(x, y) | 0xFF0000);
        }
        return red;
    }

    @Test
    void aHalfWrittenImageKeepsTheLastGoodPictureUntilItIsWhole() throws IOException {
        Path juno = sample(Sample.JUNO);
        open(juno);
        push(KeyCode.HOME);
        plainView();
        BufferedImage idle = junoFrame("juno idle0000");
        Path file = juno.resolveSibling("../images/characters/juno.png");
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
                () -> shown().problems().isEmpty() && studio.notices().current().get() == null);
        assertFalse(isUnsaved());
    }

    @Test
    void aDeletedFileIsMarkedAndAMissingImageIsTakenWhenItComes() throws IOException {
        Path meadow = sample(Sample.MEADOW);
        Path image = meadow.resolveSibling("../scout.png");
        Path away = Files.move(image, folder.resolve("away.png"));

        open(meadow);
        Files.move(away, image);
        await(
                "the image is found",
                () -> shown().problems().isEmpty() && shown().sheets().image(0).isPresent());
        Files.delete(meadow);
        await("it is marked", () -> stage.getTitle().startsWith("characters.ron *"));
    }

    @Test
    void saveOnEveryChangeWritesAnEdit() throws IOException {
        Path meadow = sample(Sample.MEADOW);
        String before = Files.readString(meadow);
        open(meadow);
        command("save on every");
        fill("clip-frame_time", "0.07");
        await("it is saved", () -> Files.readString(meadow).equals(before.replace("0.08, ", "0.07, ")));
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
