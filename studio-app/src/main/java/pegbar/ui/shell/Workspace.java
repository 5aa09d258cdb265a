package pegbar.ui.shell;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import pegbar.ui.widgets.MenuModel;

/** A way of working on the tab in front. It supplies panels, menus and keys, and imports no other workspace. */
public interface Workspace {
    String name();

    /** The panel under the file tree. */
    Region navigator();

    Region centre();

    Region inspector();

    List<Node> statusItems();

    /** Adds to the View menu, and returns the menus that follow it. */
    List<MenuModel> menus(MenuModel view);

    /** Gives the keys back to the picture. */
    void focus();
}
