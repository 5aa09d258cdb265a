package pegbar.ui.shell;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** Puts one workspace at a time into the window's slots, with its menus and its keys. */
final class Workspaces {
    final MenuBar menuBar = new MenuBar();
    final StackPane navigator = new StackPane();
    final StackPane centre = new StackPane();
    final StackPane inspector = new StackPane();
    final HBox status = new HBox(16);

    private record Built(
            Workspace workspace, List<Menu> menus, List<Map.Entry<String, Action>> actions, Workspace.Panels panels) {}

    private final Studio studio;
    private final List<Workspace.Offer> offers;
    private final ObjectProperty<Workspace.Offer> chosen;
    private final Map<Workspace.Offer, Built> built = new HashMap<>();
    private final List<Action> actions = new ArrayList<>();
    private @Nullable Built current;

    Workspaces(Studio studio, List<Workspace.Offer> offers) {
        this.studio = studio;
        this.offers = offers;
        chosen = new SimpleObjectProperty<>(offers.get(0));
        status.setAlignment(Pos.CENTER_RIGHT);
        centre.setMinSize(0, 0);
        for (Workspace.Offer offer : offers) {
            actions.add(Action.choice(offer.name(), chosen, offer)
                    .key(KeyCode.valueOf("DIGIT" + (actions.size() + 1)), SHORTCUT_DOWN)
                    .when(suits(offer)));
        }
        studio.workspace()
                .subscribe((before, name) -> offers.stream()
                        .filter(offer ->
                                offer.name().equals(name) && offer.suits().getAsBoolean())
                        .forEach(chosen::set));
        chosen.subscribe(offer -> studio.workspace().set(offer.name()));
        // Before any workspace hears of a file that it cannot use, it has been left.
        Stream.<ObservableValue<?>>of(studio.shown(), studio.scenery().project())
                .forEach(value -> value.subscribe(any -> {
                    if (!chosen.get().suits().getAsBoolean()) {
                        chosen.set(offers.stream()
                                .filter(offer -> offer.suits().getAsBoolean())
                                .findFirst()
                                .orElse(offers.get(0)));
                    }
                }));
    }

    /** Shows the first. {@code menusOf} gives a workspace's whole menu bar, and {@code onActions} hears of each change. */
    void start(Function<Workspace, List<MenuModel>> menusOf, Consumer<List<Map.Entry<String, Action>>> onActions) {
        chosen.subscribe(offer -> {
            if (current != null) current.workspace.leave();
            Built next = built.computeIfAbsent(offer, key -> {
                Workspace workspace = key.maker().get();
                List<MenuModel> menus = menusOf.apply(workspace);
                return new Built(
                        workspace,
                        menus.stream().map(MenuModel::build).toList(),
                        menus.stream().flatMap(MenuModel::all).toList(),
                        workspace.panels());
            });
            current = next;
            menuBar.getMenus().setAll(next.menus);
            navigator.getChildren().setAll(next.panels.navigator());
            centre.getChildren().setAll(next.panels.centre());
            inspector.getChildren().setAll(next.panels.inspector());
            status.getChildren().setAll(next.panels.status());
            onActions.accept(next.actions);
            next.workspace.enter();
            focus();
        });
    }

    /** The actions that switch between them. */
    List<Action> actions() {
        return actions;
    }

    /** Every action of the current one's menus. */
    List<Action> offered() {
        return current == null
                ? List.of()
                : current.actions.stream().map(Map.Entry::getValue).toList();
    }

    /** Gives files that were dropped on the window to the current one, or else opens them. */
    void drop(List<Path> files) {
        if (current == null || !current.workspace.takes(files)) files.forEach(studio::open);
    }

    void focus() {
        if (current != null) current.workspace.focus();
    }

    /** A button for each workspace that the file in front can use. */
    Node switcher() {
        HBox row = new HBox(2);
        row.setAlignment(Pos.CENTER_RIGHT);
        row.getStyleClass().add(StyleClass.ROOMY_TOOLS);
        for (int i = 0; i < offers.size(); i++) {
            ButtonBase button = actions.get(i).tool(offers.get(i).name());

            button.visibleProperty().bind(suits(offers.get(i)));
            button.managedProperty().bind(button.visibleProperty());
            row.getChildren().add(button);
        }
        return row;
    }

    private ObservableValue<Boolean> suits(Workspace.Offer offer) {
        return Bindings.createBooleanBinding(
                offer.suits()::getAsBoolean, studio.shown(), studio.scenery().project());
    }
}
