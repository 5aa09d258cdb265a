package pegbar.ui.viewport;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import pegbar.model.draw.Filter;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.WrapBar;

/** The viewport's actions, as a menu, a tool bar and the status bar's items. */
public final class ViewportTools {

    private final Viewport viewport;
    private final ViewOptions options;
    private final Action fit;
    private final Action actualSize;
    private final Action checkerboard;
    private final Action origin;
    private final Action frameBox;
    private final Action onionSkin;
    private final Action ghost;

    public ViewportTools(Viewport viewport) {
        this.viewport = viewport;
        options = viewport.options();
        fit = new Action("Fit", viewport::fit).withShortcut(KeyCode.F);
        actualSize = new Action("Actual Size", () -> viewport.zoomTo(1))
                .withShortcut(KeyCode.DIGIT1)
                .withShortcut(KeyCode.NUMPAD1);
        checkerboard = Action.toggle("Checkerboard", options.checkerboard);
        origin = Action.toggle("Origin Cross", options.origin);
        frameBox = Action.toggle("Frame Box", options.frameBox).withShortcut(KeyCode.B);
        onionSkin = Action.toggle("Onion Skin", options.onionSkin).withShortcut(KeyCode.O);
        ghost = Action.toggle("Ghost of the Reference", options.ghost).withShortcut(KeyCode.G);
    }

    public void addTo(MenuModel view) {
        view.group(fit, actualSize)
                .group(checkerboard, origin, frameBox, Action.toggle("Pixel Grid", options.pixelGrid), onionSkin, ghost)
                .group(Action.toggle("Camera Target", options.cameraTarget).withShortcut(KeyCode.C))
                .separator()
                .submenu(new MenuModel("Effects")
                        .add(options.effects.stream()
                                .map(effect -> Action.toggle(effect.title(), effect.on()))
                                .toList())
                        .group(
                                Action.toggle("Floor reflection", options.reflection),
                                Action.toggle("Tint", options.tinted)))
                .submenu(new MenuModel("Smoothing")
                        .group(
                                Action.choice("As in the File", options.filter, Optional.empty()),
                                Action.choice("Sharp Pixels", options.filter, Optional.of(Filter.NEAREST)),
                                Action.choice("Smooth", options.filter, Optional.of(Filter.LINEAR))));
    }

    /** The tool bar, with a workspace's own tools at its left. */
    public Region bar(Node... own) {
        ButtonBase zoom = actualSize.toolButton("");
        zoom.textProperty().bind(viewport.zoom().map(factor -> Math.round(factor.doubleValue() * 100) + "%"));
        zoom.setPrefWidth(52);
        zoom.setId("zoom");
        HBox bar = Nodes.bar(
                onionSkin.toolButton(Icon.ONION_SKIN),
                ghost.toolButton(Icon.GHOST),
                Nodes.divider(),
                checkerboard.toolButton(Icon.CHECKERBOARD),
                origin.toolButton(Icon.ORIGIN),
                frameBox.toolButton(Icon.BOX),
                Nodes.divider(),
                effects(),
                Nodes.divider(),
                fit.toolButton(Icon.FIT),
                zoom);
        return new WrapBar(Nodes.bar(own), bar);
    }

    public List<Node> statusItems() {
        Label pointer = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "pointer", "Under the pointer");
        pointer.textProperty().bind(viewport.underPointer());
        Label renderer = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "renderer", "Renderer");
        renderer.textProperty()
                .bind(viewport.status().map(status -> (status.gl() ? "OpenGL: " : "CPU renderer: ") + status.detail()));
        renderer.setMaxWidth(460);
        renderer.setTooltip(new Tooltip());
        renderer.getTooltip().textProperty().bind(renderer.textProperty());
        return List.of(pointer, renderer);
    }

    private MenuButton effects() {
        GridPane grid = new GridPane(12, 8);
        grid.setPadding(new Insets(4));
        for (ViewOptions.EffectSetting effect : options.effects) {
            grid.addRow(
                    grid.getRowCount(),
                    check(effect.title(), effect.on()),
                    slider(effect.title() + " amount", 1, effect.amount(), effect.on()));
        }
        grid.addRow(grid.getRowCount(), check("Floor reflection", options.reflection));
        // The tint is set with two sliders, because the pop-up of a colour picker would close the effects pop-up.
        DoubleProperty hue = new SimpleDoubleProperty(options.tint.get().getHue());
        DoubleProperty strength = new SimpleDoubleProperty(options.tint.get().getSaturation());
        options.tint.bind(Bindings.createObjectBinding(() -> Color.hsb(hue.get(), strength.get(), 1), hue, strength));
        grid.addRow(
                grid.getRowCount(),
                check("Tint", options.tinted),
                slider("Tint strength", 1, strength, options.tinted));
        Label hueLabel = Nodes.label("Tint hue", StyleClass.MUTED);
        hueLabel.setPadding(new Insets(0, 0, 0, 22));
        grid.addRow(grid.getRowCount(), hueLabel, slider("Tint hue", 360, hue, options.tinted));
        CustomMenuItem panel = new CustomMenuItem(grid, false);
        panel.getStyleClass().add(StyleClass.PANEL_ITEM);
        MenuButton button = Nodes.withIdAndName(
                StyleClass.styled(new MenuButton("", Icon.EFFECTS.node(), panel), StyleClass.TOOL),
                "effects",
                "Effects");
        button.setTooltip(new Tooltip("Effects"));
        return button;
    }

    private static CheckBox check(String title, BooleanProperty on) {
        CheckBox box = new CheckBox(title);
        box.selectedProperty().bindBidirectional(on);
        return box;
    }

    /** Moving a slider switches its effect on. */
    private static Slider slider(String name, double max, DoubleProperty value, BooleanProperty on) {
        Slider slider = new Slider(0, max, value.get());
        slider.setAccessibleText(name);
        slider.setBlockIncrement(max / 20);
        slider.valueProperty().bindBidirectional(value);
        slider.valueProperty().subscribe((before, now) -> on.set(true));
        return slider;
    }
}
