package pegbar.ui.shell;

import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.PopupWindow;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/**
 * A message with its buttons, as high as the status bar. It has room for two lines, so it neither moves nor covers any
 * control. A longer message gets a button that shows all of it.
 */
final class MessageStrip {
    private static final double WHOLE_TEXT_WIDTH = 640;

    private final HBox strip = Nodes.growing(StyleClass.styled(new HBox(), StyleClass.NOTICE));
    private final Label words = Nodes.growing(Nodes.label(""));
    private final Tooltip wholeText = new Tooltip();
    private final ButtonBase more = new Action("Show the Whole Message", this::showWholeText).toolButton("More…");

    MessageStrip(String id) {
        words.setId(id);
        words.setWrapText(true);
        words.setMinSize(0, 0);
        words.setPrefWidth(0);
        words.setMaxWidth(Double.MAX_VALUE);
        words.setTooltip(wholeText);
        wholeText.textProperty().bind(words.textProperty());
        wholeText.setWrapText(true);
        wholeText.setMaxWidth(WHOLE_TEXT_WIDTH);
        wholeText.setAutoHide(true);
        wholeText.setConsumeAutoHidingEvents(false);
        wholeText.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
        more.setId(id + "-more");
        words.layoutBoundsProperty().subscribe((before, now) -> offerMoreSoon());
        strip.setAlignment(Pos.CENTER_LEFT);
        strip.setMinSize(0, 0);
        strip.setPrefSize(0, 0);
        hide();
    }

    Node node() {
        return strip;
    }

    void show(Node icon, String text, boolean isError, List<ButtonBase> buttons) {
        wholeText.hide();
        words.setText(text);
        strip.pseudoClassStateChanged(StyleClass.INFO, !isError);
        Nodes.setShown(more, false);
        buttons.forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        strip.getChildren().setAll(icon, words, more);
        strip.getChildren().addAll(buttons);
        Nodes.setShown(strip, true);
        offerMoreSoon();
    }

    void hide() {
        wholeText.hide();
        Nodes.setShown(strip, false);
    }

    private void offerMoreSoon() {
        Platform.runLater(() -> {
            if (words.getWidth() > 0) Nodes.setShown(more, words.prefHeight(words.getWidth()) > strip.getHeight());
        });
    }

    private void showWholeText() {
        Bounds onScreen = words.localToScreen(words.getLayoutBounds());
        wholeText.show(words, onScreen.getMinX(), onScreen.getMinY());
    }
}
