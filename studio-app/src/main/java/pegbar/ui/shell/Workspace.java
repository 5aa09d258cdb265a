package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import pegbar.ui.state.OpenTabs;
import pegbar.ui.state.TabSnapshot;
import pegbar.ui.widgets.MenuModel;

/** A way of working on the tab in front. It supplies panels, menus and keys, and imports no other workspace. */
public interface Workspace {
    /**
     * A workspace before it is built, which is when it is first shown.
     *
     * @param supports whether it can be used with what is open
     */
    record Descriptor(String name, BooleanSupplier supports, Supplier<Workspace> factory) {
        /** One for the tab in front, if its file can use it. */
        public static Descriptor of(
                OpenTabs tabs, String name, Predicate<TabSnapshot> suits, Supplier<Workspace> maker) {
            return new Descriptor(name, () -> tabs.current().filter(suits).isPresent(), maker);
        }
    }

    /** What it puts in the window. The navigator is the panel under the file tree. */
    record Panels(Region navigator, Region centre, Region inspector, List<Node> status) {}

    /** It is asked once. */
    Panels panels();

    /** Takes over the viewport and the keys. */
    void enter();

    void leave();

    /** Adds to the View menu, and returns the menus that follow it. */
    List<MenuModel> menus(MenuModel view);

    /** Offers it files that were dropped on the window. Those that it does not take are opened. */
    default boolean acceptDroppedFiles(List<Path> dropped) {
        return false;
    }

    /** Gives the keys back to the picture. */
    void focus();
}
