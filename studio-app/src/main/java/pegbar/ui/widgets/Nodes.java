package pegbar.ui.widgets;

import static pegbar.styles.StyleClass.styled;

import java.util.Locale;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import pegbar.model.check.WindowText;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.styles.StyleClass;

/** Factory methods for the controls and layouts that many panels use. */
public final class Nodes {
    private Nodes() {}

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    public static Label wrapped(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, Runnable work) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> work.run());
        return button;
    }

    public static Region spacer() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    public static Separator divider() {
        return new Separator(Orientation.VERTICAL);
    }

    /** A row of tools. */
    public static HBox bar(Node... children) {
        return styled(new HBox(children), StyleClass.BAR);
    }

    /** A panel's heading, with tools at its right. */
    public static HBox header(String title, Node... tools) {
        HBox header = bar(label(title.toUpperCase(Locale.ROOT), StyleClass.HEADING), spacer());
        header.getChildren().addAll(tools);
        header.setPadding(new Insets(2, 6, 2, 12));
        return header;
    }

    /** A list's row: a square picture, a name over its details, and anything more at the right. */
    public static HBox pictureRow(ImageView picture, double side, Label name, Label details, Node... more) {
        picture.setFitWidth(side);
        picture.setFitHeight(side);
        StackPane well = styled(new StackPane(picture), StyleClass.INSET_AREA);
        well.setMinSize(side + 2, side + 2);
        well.setMaxSize(side + 2, side + 2);
        VBox words = growing(new VBox(name, details));
        words.setAlignment(Pos.CENTER_LEFT);
        HBox row = new HBox(6, well, words);
        row.getChildren().addAll(more);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Lets a node take the spare room of an HBox or a VBox. */
    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Shows a node, or hides it so that it takes no room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Gives a control an id for tests and a name for screen readers. */
    public static <T extends Node> T withIdAndName(T node, String id, String name) {
        node.setId(id);
        node.setAccessibleText(name);
        return node;
    }

    /** Converts a colour with straight alpha to a JavaFX colour. */
    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255);
    }

    /** Converts a JavaFX colour to opaque ARGB. */
    public static int argb(Color colour) {
        return Argb.pack(255, (int) Math.round(255 * colour.getRed()), (int) Math.round(255 * colour.getGreen()), (int)
                Math.round(255 * colour.getBlue()));
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** A constant's name as words, such as "Side by side". */
    public static String title(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public static Image image(Page page) {
        WritableImage image = new WritableImage(page.width(), page.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        page.width(),
                        page.height(),
                        PixelFormat.getIntArgbInstance(),
                        page.pixels(),
                        0,
                        page.width());
        return image;
    }

    /** Formats a message as a sentence, with a capital letter and a full stop. Advice for commands is left out. */
    public static String sentence(String message) {
        String text = WindowText.of(message);
        return text.isEmpty()
                ? ""
                : Character.toUpperCase(text.charAt(0)) + text.substring(1) + (text.endsWith(".") ? "" : ".");
    }
}
