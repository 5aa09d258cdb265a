package pegbar.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import pegbar.styles.StyleClass;

/** A menu as data, from which the menu bar, the keys and the command palette are all made. */
public final class MenuModel {
    private final String title;
    private final List<Action> actions = new ArrayList<>();
    private final List<MenuModel> submenus = new ArrayList<>();
    private final List<Supplier<MenuItem>> items = new ArrayList<>();

    private ObservableValue<Boolean> shown = new SimpleBooleanProperty(true);

    public MenuModel(String title) {
        this.title = title;
    }

    /** Adds actions after a separator. */
    public MenuModel group(Action... group) {
        return separator().add(List.of(group));
    }

    public MenuModel add(List<Action> more) {
        actions.addAll(more);
        more.forEach(action -> items.add(action::menuItem));
        return this;
    }

    public MenuModel submenu(MenuModel submenu) {
        submenus.add(submenu);
        items.add(submenu::build);
        return this;
    }

    /** Adds a submenu whose items are managed by the caller. */
    public MenuModel submenu(Menu menu) {
        items.add(() -> menu);
        return this;
    }

    /** Hides this submenu while a condition is false or has no value. */
    public MenuModel shownWhen(ObservableValue<Boolean> condition) {
        shown = condition.orElse(false);
        return this;
    }

    public MenuModel separator() {
        if (!items.isEmpty()) items.add(SeparatorMenuItem::new);
        return this;
    }

    public Menu build() {
        Menu menu = new Menu(title);
        menu.visibleProperty().bind(shown);
        items.forEach(item -> menu.getItems().add(item.get()));
        return menu;
    }

    /** A flat button that opens this menu. */
    public MenuButton button(String id) {
        String name = title.replace("_", "");
        MenuButton button = Nodes.withIdAndName(StyleClass.styled(new MenuButton(name), StyleClass.TOOL), id, name);
        items.forEach(item -> button.getItems().add(item.get()));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** Every action, with the title of the menu that it is in. */
    public Stream<Map.Entry<String, Action>> all() {
        return Stream.concat(
                actions.stream().map(action -> Map.entry(title.replace("_", ""), action)),
                submenus.stream().flatMap(MenuModel::all));
    }
}
