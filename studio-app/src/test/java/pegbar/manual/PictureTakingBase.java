package pegbar.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import pegbar.io.settings.Settings;
import pegbar.model.image.Page;
import pegbar.testing.TestRequirements;
import pegbar.ui.WindowTestBase;

/** A window of a fixed size, of which parts are saved as the manual's pictures. */
abstract class PictureTakingBase extends WindowTestBase {
    private static final Path PICTURES = Path.of("..", "docs", "pictures");
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 740;
    private static final int LONGEST_GAP = 24;

    @Override
    public void start(Stage primary) {
        super.start(primary);
        stage.setWidth(WIDTH);
        stage.setHeight(HEIGHT);
        studio.settings().change(old -> old.with(Settings.AUTHOR, "Tester"));
    }

    /** The whole window. */
    Rectangle whole() {
        return new Rectangle(WIDTH, HEIGHT);
    }

    Rectangle area(String selector) {
        return fx(() -> {
            Node node = stage.getScene().lookup(selector);
            Bounds box = node.localToScene(node.getLayoutBounds());
            return new Rectangle(
                    (int) Math.round(box.getMinX()), (int) Math.round(box.getMinY()), (int) box.getWidth(), (int)
                            box.getHeight());
        });
    }

    /** The middle column, from the viewport's tools to the timeline. */
    Rectangle middle() {
        Rectangle viewport = area("#viewport");
        Rectangle tabs = area("#tabs");
        int top = tabs.y + tabs.height;
        return new Rectangle(viewport.x, top, viewport.width, area(".status-bar").y - top);
    }

    /** The middle column with its tabs, and the right panel. */
    Rectangle middleAndRight() {
        int left = area("#viewport").x;
        int top = area(".top-bar").height;
        return new Rectangle(left, top, WIDTH - left, area(".status-bar").y - top);
    }

    /** The top of an area. */
    static Rectangle top(Rectangle area, int height) {
        return new Rectangle(area.x, area.y, area.width, Math.min(height, area.height));
    }

    void awaitText(String id, String part) {
        await(id + " says " + part, () -> isShown(id) && text(id).contains(part));
    }

    /** Waits until some text in view has these words. */
    void awaitWords(String words) {
        await("the window says " + words, () -> visibleTexts(whole()).anyMatch(text -> text.contains(words)));
    }

    boolean isShown(String id) {
        return isInView(stage.getScene().lookup("#" + id));
    }

    /** Selects an animation, and pauses on one of its frames. */
    void showFrame(String animation, int frame) {
        interact(() -> {
            shown().editor()
                    .selectClip(shown().character()
                            .clipNamed(animation)
                            .orElseThrow()
                            .id());
            shown().editor().playback().playing().set(false);
            shown().editor().playback().seek(frame);
        });
        settle();
    }

    void take(String name, Rectangle area) throws IOException, InterruptedException {
        save(name, capture(area));
    }

    /** Saves a card without the empty room that it keeps for longer plans. */
    void takeCard(String name, String card) throws IOException, InterruptedException {
        await(
                "the card has a plan",
                () -> !lookup("#" + card + "-write").query().isDisabled());
        BufferedImage tall = capture(area("#" + card));
        int width = tall.getWidth();
        List<int[]> rows = new ArrayList<>();
        int repeats = 0;
        for (int y = 0; y < tall.getHeight(); y++) {
            int[] row = tall.getRGB(0, y, width, 1, null, 0, width);
            repeats = y > 0 && Arrays.equals(row, rows.get(rows.size() - 1)) ? repeats + 1 : 0;
            if (repeats < LONGEST_GAP) rows.add(row);
        }
        BufferedImage compact = new BufferedImage(width, rows.size(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < rows.size(); y++) compact.setRGB(0, y, width, 1, rows.get(y), 0, width);
        save(name, compact);
    }

    /** Returns a part of the window once it has stopped changing. */
    BufferedImage capture(Rectangle area) {
        BufferedImage before;
        BufferedImage now = captureNow(area);
        int tries = 0;
        do {
            before = now;
            sleep(400);
            settle();
            now = captureNow(area);
        } while (!Arrays.equals(pixelsOf(before), pixelsOf(now)) && ++tries < 5);
        return now;
    }

    /** Returns a part of the window as it is. It fails if a folder of this computer is in view. */
    BufferedImage captureNow(Rectangle area) {
        moveTo(fx(() -> stage.getScene().getRoot().localToScreen(WIDTH / 2.0, 4)));
        interact(() -> {
            studio.notices().current().set(null);
            // These two lines describe the graphics and the sound of this computer.
            lookup("#renderer").queryAll().forEach(node -> node.setOpacity(0));
            lookup("#stage-sound").queryAll().forEach(node -> node.setOpacity(0));
        });
        String temporary = String.valueOf(folder.getFileName());
        assertEquals(
                List.of(),
                fx(() -> visibleTexts(area)
                        .filter(text -> text.contains(temporary))
                        .toList()));
        return snapshot(area);
    }

    /** Writes a picture with at most 256 colours. */
    void save(String name, BufferedImage picture) throws IOException, InterruptedException {
        Path full = folder.resolve(name + ".png");
        ImageIO.write(picture, "png", full.toFile());
        Process shrinking = new ProcessBuilder(
                        TestRequirements.program("pngquant").toString(), "--strip", "--nofs", "--speed=1", "-")
                .redirectInput(full.toFile())
                .start();
        byte[] small = shrinking.getInputStream().readAllBytes();
        assertEquals(0, shrinking.waitFor());
        Files.write(PICTURES.resolve(name + ".png"), small);
    }

    static BufferedImage sideBySide(BufferedImage left, BufferedImage right) {
        BufferedImage both =
                new BufferedImage(left.getWidth() + 4 + right.getWidth(), left.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = both.createGraphics();
        g.drawImage(left, 0, 0, null);
        g.drawImage(right, left.getWidth() + 4, 0, null);
        g.dispose();
        return both;
    }

    /** Paints the window, with any list or menu that is open over it. */
    private BufferedImage snapshot(Rectangle area) {
        return fx(() -> {
            BufferedImage picture = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
            Graphics2D g = picture.createGraphics();
            g.translate(-area.x, -area.y);
            Parent root = stage.getScene().getRoot();
            root.setOpacity(1);
            paint(g, root);
            root.setOpacity(0);
            Window.getWindows().stream()
                    .filter(popup -> popup instanceof PopupWindow && !(popup instanceof Tooltip))
                    .forEach(popup -> paint(g, popup.getScene().getRoot()));
            g.dispose();
            return picture;
        });
    }

    private void paint(Graphics2D g, Node node) {
        Page page = pixels(node);
        BufferedImage image = new BufferedImage(page.width(), page.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, page.width(), page.height(), page.pixels(), 0, page.width());
        Bounds at = stage.getScene().getRoot().screenToLocal(node.localToScreen(node.getBoundsInLocal()));
        g.drawImage(image, (int) Math.floor(at.getMinX()), (int) Math.floor(at.getMinY()), null);
    }

    private Stream<String> visibleTexts(Rectangle area) {
        return lookup((Node node) -> node instanceof Text && isInView(node)).queryAllAs(Text.class).stream()
                .filter(text ->
                        text.localToScene(text.getLayoutBounds()).intersects(area.x, area.y, area.width, area.height))
                .map(Text::getText);
    }

    private static boolean isInView(Node node) {
        return node != null
                && Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
