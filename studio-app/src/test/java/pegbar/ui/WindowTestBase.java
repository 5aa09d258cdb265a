package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.image.PngEncoder;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.samples.Sample;
import pegbar.ui.app.Studio;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.shell.DialogPrompts;
import pegbar.ui.widgets.HiddenPanels;

/** A real window on a headless screen, driven by keys and clicks. Only the system's file choosers are stood in for. */
public abstract class WindowTestBase extends RobotTestBase {
    @TempDir
    protected Path folder;

    public Stage stage;
    protected Studio studio;
    public volatile Path chosen;

    public StudioWindow window;

    Supplier<GlRenderer> driver() {
        return () -> GlRenderer.open(GlOptions.LIVE);
    }

    @Override
    public void start(Stage primary) {
        stage = new Stage();
        window = new StudioWindow(
                stage,
                UserFolders.in(folder),
                new DialogPrompts(stage) {
                    @Override
                    public List<Path> filesToOpen(Path near) {
                        return List.of(chosen);
                    }

                    @Override
                    public List<Path> imagesToAdd(Path near) {
                        return List.of(chosen);
                    }

                    @Override
                    public List<Path> assetsToImport(Path near) {
                        return List.of(chosen);
                    }

                    @Override
                    public Optional<Path> characterListToAddTo(Path near) {
                        return Optional.ofNullable(chosen);
                    }

                    @Override
                    public Optional<Path> paletteToLoad(Path near) {
                        return Optional.of(chosen);
                    }

                    @Override
                    public Optional<Path> folder(String title, Path near) {
                        return Optional.of(chosen);
                    }

                    @Override
                    public Optional<Path> fileToSave(String title, Path suggestion) {
                        return Optional.of(chosen == null ? suggestion : chosen);
                    }
                },
                driver());
        studio = window.studio();
        // Painting in software would take most of a test's time, and nobody sees the result. A transparent window is
        // still styled, laid out and clicked on, and a snapshot of any node in it is painted as usual.
        stage.getScene().getRoot().setOpacity(0);
        if (looksUpHiddenNodes()) HiddenPanels.restoreAll(stage.getScene().getRoot());
        stage.show();
        stage.requestFocus();
    }

    @Override
    public void stop() {
        window.close();
        stage.hide();
    }

    protected <T> T fx(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, question);
    }

    public void await(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Integer.getInteger("pegbar.patience", 30));
        while (!fx(condition)) {
            if (System.nanoTime() > deadline) {
                fail("never happened: " + what + "; open dialogs say " + fx(this::dialogTexts) + "; see "
                        + photograph(what));
            }
            sleep(10);
        }
    }

    /** Waits for background work, and for the layout that follows it. */
    public void settle() {
        WaitForAsyncUtils.waitForFxEvents();
        await(
                "the work ends",
                () -> studio.jobs().tasks().isEmpty() && !studio.session().isUsingDisk());
        interact(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    /** Presses a button of the question that is about to be asked. */
    public void answer(String button) {
        Supplier<Optional<Node>> found = () -> lookup(".dialog-pane .button").queryAll().stream()
                .filter(node -> ((Labeled) node).getText().equals(button))
                .findFirst();
        await("it asks", () -> found.get().isPresent());
        Node chosenButton = fx(() -> found.get().orElseThrow());
        WaitForAsyncUtils.waitForFxEvents();
        clickOn(chosenButton);
        await(
                "the question goes",
                () -> chosenButton.getScene() == null
                        || !chosenButton.getScene().getWindow().isShowing());
        WaitForAsyncUtils.waitForFxEvents();
        // The headless screen has no window manager, and sometimes leaves the keyboard with the closed question.
        interact(() -> {
            if (dialogTexts().isEmpty()) stage.requestFocus();
        });
        awaitDisk();
    }

    /** Presses a card's main button once it has a plan. */
    public void goAhead(String card) {
        await(
                "the card has a plan",
                () -> !stage.getScene().lookup("#" + card + "-write").isDisabled());
        settle();
        clickOn("#" + card + "-write");
        await("the card closes", () -> !stage.getScene().lookup("#" + card).isVisible());
        settle();
    }

    public Path sample(Sample sample) {
        return sample.copyTo(folder.resolve("samples"), AtomicWriter.PLAIN::write);
    }

    protected void open(Path file) {
        chosen = file;
        shortcut(KeyCode.O);
        await(
                "the file opens",
                () -> studio.jobs().tasks().isEmpty() && !studio.session().isUsingDisk());
        chosen = null;
        WaitForAsyncUtils.waitForFxEvents();
    }

    public void shortcut(KeyCode key, KeyCombination.Modifier... more) {
        push(new KeyCodeCombination(
                key,
                Stream.concat(Stream.of(KeyCombination.CONTROL_DOWN), Stream.of(more))
                        .toArray(KeyCombination.Modifier[]::new)));
        awaitDisk();
    }

    public void command(String words) {
        shortcut(KeyCode.P, KeyCombination.SHIFT_DOWN);
        write(words, 0).push(KeyCode.ENTER);
        awaitDisk();
    }

    /** Waits until no save or reload is running. One that is asking a question does not count. */
    public void awaitDisk() {
        await("the disk work ends", () -> !studio.session().isUsingDisk());
    }

    /** Whether the cards are in the scene from the start, so that a test can find one that has never been shown. */
    protected boolean looksUpHiddenNodes() {
        return true;
    }

    /** Replaces a field's text by typing. */
    public void fill(String id, String text) {
        clickOn("#" + id);
        shortcut(KeyCode.A);
        write(text, 0);
    }

    public String text(String id) {
        Node node = stage.getScene().lookup("#" + id);
        return node instanceof TextField field ? field.getText() : ((Labeled) node).getText();
    }

    protected TabSnapshot shown() {
        return studio.tabs().snapshot().getValue();
    }

    /** A picture of the window does not show its dialogs. */
    private List<String> dialogTexts() {
        return lookup(".dialog-pane").lookup((Node node) -> node instanceof Text).queryAllAs(Text.class).stream()
                .map(Text::getText)
                .toList();
    }

    private Path photograph(String what) {
        Path file = Path.of("target", "failures", SafeFileNames.sanitise(what) + ".png")
                .toAbsolutePath();
        interact(() -> stage.getScene().getRoot().setOpacity(1));
        AtomicWriter.PLAIN.write(
                file, PngEncoder.encode(fx(() -> pixels(stage.getScene().getRoot()))));
        return file;
    }

    public Page canvas() {
        return pixels(stage.getScene().lookup("#canvas"));
    }

    protected static Page pixels(Node node) {
        Image image = node.snapshot(null, null);
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return Page.of(width, (int) image.getHeight(), pixels);
    }

    /** Waits until every opaque pixel of a picture is in the canvas, and says where its corner is. */
    public Vec2 awaitPicture(BufferedImage picture) {
        int width = picture.getWidth();
        int[] wanted = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
        List<Integer> opaque = IntStream.range(0, wanted.length)
                .filter(i -> wanted[i] >>> 24 == 255)
                .boxed()
                .collect(Collectors.toList());
        assertTrue(opaque.size() > 100);
        Collections.shuffle(opaque, new Random(1));
        AtomicReference<Vec2> found = new AtomicReference<>();
        await("the canvas shows the picture", () -> {
            Page canvas = canvas();
            for (int y = 0; y + picture.getHeight() <= canvas.height(); y++) {
                for (int x = 0; x + width <= canvas.width(); x++) {
                    int matched = 0;
                    for (int i : opaque) {
                        if (canvas.pixel(x + i % width, y + i / width) != wanted[i]) break;
                        matched++;
                    }
                    if (matched == opaque.size()) found.set(new Vec2(x, y));
                }
            }
            return found.get() != null;
        });
        return found.get();
    }

    /** A frame of Juno's, upright, cut from the sheet without any of Pegbar's code. */
    public BufferedImage junoFrame(String name) throws IOException {
        Path images = folder.resolve("samples/juno/images/characters");
        Matcher frame = Pattern.compile(name + "\" x=\"(\\d+)\" y=\"(\\d+)\" width=\"(\\d+)\" height=\"(\\d+)\"(.*)")
                .matcher(Files.readString(images.resolve("juno.xml")));
        assertTrue(frame.find());
        int[] n = IntStream.rangeClosed(1, 4)
                .map(group -> Integer.parseInt(frame.group(group)))
                .toArray();
        BufferedImage stored = ImageIO.read(images.resolve("juno.png").toFile()).getSubimage(n[0], n[1], n[2], n[3]);
        if (!frame.group(5).contains("rotated")) return stored;
        BufferedImage upright = new BufferedImage(n[3], n[2], BufferedImage.TYPE_INT_ARGB);
        for (int j = 0; j < n[2]; j++) {
            for (int i = 0; i < n[3]; i++) upright.setRGB(i, j, stored.getRGB(n[2] - 1 - j, i));
        }
        return upright;
    }

    /** Hides the guides, which lie over the art, and goes to 100%. */
    public void plainView() {
        command("origin cross");
        push(KeyCode.B).push(KeyCode.DIGIT1);
    }
}
