package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.MenuModel;

/**
 * A set of panels, menus and shortcuts for one kind of work on the open document. A workspace imports no other
 * workspace.
 */
public interface Workspace {
    /**
     * Describes a workspace. The workspace itself is built when it is first shown.
     *
     * @param needs a sentence that says what must be open, for the time while the workspace cannot be used
     * @param supports whether the workspace can be used with what is open
     */
    record Descriptor(String name, String needs, BooleanSupplier supports, Supplier<Workspace> factory) {
        /** Describes a workspace that is available when the active tab passes {@code suits}. */
        public static Descriptor of(
                OpenTabs tabs, String name, String needs, Predicate<TabSnapshot> suits, Supplier<Workspace> maker) {
            return new Descriptor(
                    name, needs, () -> tabs.current().filter(suits).isPresent(), maker);
        }
    }

    /** The panels that a workspace puts in the window. The navigator is the panel under the file tree. */
    record Panels(Region navigator, Region centre, Region inspector, List<Node> status) {}

    /** Returns the workspace's panels. This is called only once. */
    Panels panels();

    /** Called when the workspace comes to the front. The workspace then takes over the viewport. */
    void enter();

    void leave();

    /** Adds to the View menu, and returns the menus that follow it. */
    List<MenuModel> menus(MenuModel view);

    /**
     * Offers the workspace files that were dropped on the window. If it returns false, the files are opened as usual.
     */
    default boolean acceptDroppedFiles(List<Path> dropped) {
        return false;
    }

    /** Moves the keyboard focus to the workspace's main view. */
    void focus();
}
