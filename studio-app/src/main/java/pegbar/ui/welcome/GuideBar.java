package pegbar.ui.welcome;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.welcome.GuideViewModel.Position;
import pegbar.ui.widgets.Nodes;

/** Shows one step of a guide under the workspace. It has one height for all steps, and is built when it is first shown. */
public final class GuideBar {
    private static final double TITLE_WIDTH = 190;
    private static final double NEXT_WIDTH = 96;
    private static final boolean ON_MAC = System.getProperty("os.name").startsWith("Mac");

    private final GuideViewModel model;
    private final HBox bar = new HBox();

    public GuideBar(GuideViewModel model) {
        this.model = model;
        bar.setId("guide");
        model.position().subscribe(position -> {
            if (position != null && bar.getChildren().isEmpty()) build();
            Nodes.setShown(bar, position != null);
        });
    }

    public Node node() {
        return bar;
    }

    private void build() {
        Label count = Nodes.label("", StyleClass.MUTED);
        count.setId("guide-count");
        Label title = Nodes.label("", StyleClass.STRONG);
        title.setId("guide-title");
        VBox heading = new VBox(1, count, title);
        heading.setAlignment(Pos.CENTER_LEFT);
        heading.setMinWidth(TITLE_WIDTH);
        Label text = Nodes.growing(Nodes.wrapped("", StyleClass.GUIDE_TEXT));
        text.setId("guide-text");
        text.setMaxWidth(Double.MAX_VALUE);
        Label done = Nodes.label("Done", StyleClass.STRONG, StyleClass.GUIDE_DONE);
        done.setId("guide-done");
        done.setGraphic(Icon.OK.node());
        done.setMinWidth(Region.USE_PREF_SIZE);
        ButtonBase back = Nodes.withIdAndName(model.previous.toolButton("Back"), "guide-back", model.previous.text());
        Button next = Nodes.withIdAndName(Nodes.button("", model.next::run), "guide-next", model.next.text());
        next.setTooltip(new Tooltip(model.next.text()));
        next.setMinWidth(NEXT_WIDTH);
        ButtonBase close = Nodes.withIdAndName(model.close.toolButton(Icon.CLOSE), "guide-close", model.close.text());
        // A click must leave the keyboard with the workspace, because the next step asks for keys. The buttons have
        // shortcuts and menu items.
        for (Node button : new Node[] {back, next, close}) button.setFocusTraversable(false);
        bar.getStyleClass().add(StyleClass.GUIDE);
        bar.setMinHeight(Region.USE_PREF_SIZE);
        bar.getChildren().addAll(heading, text, done, back, next, close);
        model.position().subscribe((Position position) -> {
            if (position == null) return;
            count.setText("Step " + (position.index() + 1) + " of "
                    + position.job().steps().size());
            title.setText(position.step().title());
            text.setText(
                    ON_MAC
                            ? position.step().text().replace("Ctrl+", "Cmd+")
                            : position.step().text());
            done.setVisible(position.isDone());
            next.setText((position.isLast() ? "Finish" : "Next") + "  (" + model.next.shortcut() + ")");
            next.getStyleClass().remove(StyleClass.ACCENT);
            if (position.isDone()) next.getStyleClass().add(StyleClass.ACCENT);
        });
    }
}
