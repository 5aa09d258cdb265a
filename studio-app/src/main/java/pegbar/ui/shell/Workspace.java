package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.MenuModel;

/** A way of working on the tab in front. It supplies panels, menus and keys, and imports no other workspace. */
public interface Workspace {
    /**
     * A workspace before it is built, which is when it is first shown.
     *
     * @param suits whether a file can use it
     */
    record Offer(String name, Predicate<Shown> suits, Supplier<Workspace> maker) {}

    /** Takes over the viewport and the keys. */
    void enter();

    void leave();

    /** The panel under the file tree. */
    Region navigator();

    Region centre();

    Region inspector();

    List<Node> statusItems();

    /** Adds to the View menu, and returns the menus that follow it. */
    List<MenuModel> menus(MenuModel view);

    /** Offers it files that were dropped on the window. Those that it does not take are opened. */
    default boolean takes(List<Path> dropped) {
        return false;
    }

    /** Gives the keys back to the picture. */
    void focus();
}
