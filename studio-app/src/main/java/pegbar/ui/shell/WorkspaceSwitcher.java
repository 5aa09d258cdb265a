package pegbar.ui.shell;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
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
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** Puts one workspace at a time into the window's slots, with its menus and its keys. */
public final class WorkspaceSwitcher {
    final MenuBar menuBar = new MenuBar();
    final SidePanel navigator = new SidePanel();
    final StackPane centre = new StackPane();
    final SidePanel inspector = new SidePanel();
    final HBox status = new HBox(16);

    private record BuiltWorkspace(
            Workspace workspace, List<Menu> menus, List<Map.Entry<String, Action>> actions, Workspace.Panels panels) {}

    private final OpenTabs tabs;
    private final ProjectSession projectSession;
    private final FileOpener opener;
    private final List<Workspace.Descriptor> descriptors;
    private final ObjectProperty<Workspace.Descriptor> chosen;
    private final Map<Workspace.Descriptor, BuiltWorkspace> built = new HashMap<>();
    private final List<Action> actions = new ArrayList<>();

    /** The workspace that the open tabs were in when the overview came to the front. */
    private final Map<DocumentTab, Workspace.Descriptor> beforeOverview = new WeakHashMap<>();

    private @Nullable BuiltWorkspace current;
    private BooleanSupplier preferredFocus = () -> false;

    public WorkspaceSwitcher(
            OpenTabs tabs,
            ActiveWorkspace activeWorkspace,
            ProjectSession projectSession,
            FileOpener opener,
            List<Workspace.Descriptor> descriptors) {
        this.tabs = tabs;
        this.projectSession = projectSession;
        this.opener = opener;
        this.descriptors = descriptors;
        chosen = new SimpleObjectProperty<>(descriptors.get(0));
        status.setAlignment(Pos.CENTER_RIGHT);
        centre.setMinSize(0, 0);
        MenuBarKeys.ignoreHover(menuBar);
        for (Workspace.Descriptor descriptor : descriptors) {
            actions.add(Action.choice(descriptor.name(), chosen, descriptor)
                    .withShortcut(KeyCode.valueOf("DIGIT" + (actions.size() + 1)), SHORTCUT_DOWN)
                    .enabledWhen(isSupported(descriptor), descriptor.needs()));
        }
        activeWorkspace
                .name()
                .subscribe((before, name) -> descriptors.stream()
                        .filter(descriptor -> descriptor.name().equals(name)
                                && descriptor.supports().getAsBoolean())
                        .forEach(chosen::set));
        chosen.subscribe(descriptor -> activeWorkspace.name().set(descriptor.name()));
        // This listener is added before any workspace's, so a workspace is left before it sees a file that it cannot
        // use.
        Stream.<ObservableValue<?>>of(tabs.snapshot(), projectSession.project())
                .forEach(value -> value.subscribe(any -> followFile()));
    }

    /** Leaves a workspace that the file in front cannot use. A visit to the overview does not lose the workspace. */
    private void followFile() {
        DocumentTab front = tabs.current().map(TabSnapshot::editor).orElse(null);
        Workspace.Descriptor wanted = chosen.get();
        if (front != null) {
            if (wanted.equals(descriptors.get(0))) wanted = beforeOverview.getOrDefault(front, wanted);
            beforeOverview.clear();
        } else if (!wanted.supports().getAsBoolean()) {
            tabs.all().forEach(tab -> beforeOverview.putIfAbsent(tab, chosen.get()));
        }
        chosen.set(Stream.concat(Stream.of(wanted), descriptors.stream())
                .filter(descriptor -> descriptor.supports().getAsBoolean())
                .findFirst()
                .orElse(descriptors.get(0)));
    }

    /**
     * Shows the first workspace. {@code menusOf} returns a workspace's whole menu bar, and {@code onActions} receives
     * the actions of each workspace that is shown.
     */
    void start(Function<Workspace, List<MenuModel>> menusOf, Consumer<List<Map.Entry<String, Action>>> onActions) {
        chosen.subscribe(descriptor -> {
            if (current != null) current.workspace.leave();
            BuiltWorkspace next = built.computeIfAbsent(descriptor, key -> {
                Workspace workspace = key.factory().get();
                List<MenuModel> menus = menusOf.apply(workspace);
                return new BuiltWorkspace(
                        workspace,
                        menus.stream().map(MenuModel::build).toList(),
                        menus.stream().flatMap(MenuModel::all).toList(),
                        workspace.panels());
            });
            current = next;
            menuBar.getMenus().setAll(next.menus);
            navigator.setContent(next.panels.navigator());
            centre.getChildren().setAll(next.panels.centre());
            inspector.setContent(next.panels.inspector());
            status.getChildren().setAll(next.panels.status());
            onActions.accept(next.actions);
            next.workspace.enter();
            focus();
        });
    }

    /** The actions that switch between the workspaces. */
    List<Action> actions() {
        return actions;
    }

    /** Every action in the menus of the current workspace. */
    List<Action> currentActions() {
        return current == null
                ? List.of()
                : current.actions.stream().map(Map.Entry::getValue).toList();
    }

    /** Gives dropped files to the current workspace, or opens them if the workspace does not take them. */
    void handleDroppedFiles(List<Path> files) {
        opener.openAll(files, all -> current != null && current.workspace.acceptDroppedFiles(all));
    }

    /** Gives the keyboard to another view while that is in front. {@code focus} returns whether it is. */
    void preferForFocus(BooleanSupplier focus) {
        preferredFocus = focus;
    }

    public void focus() {
        if (!preferredFocus.getAsBoolean() && current != null) current.workspace.focus();
    }

    /** A button for each workspace that the file in front can use. */
    Node switcher() {
        HBox row = new HBox(2);
        row.setAlignment(Pos.CENTER_RIGHT);
        row.getStyleClass().add(StyleClass.ROOMY_TOOLS);
        for (int i = 0; i < descriptors.size(); i++) {
            ButtonBase button = actions.get(i).toolButton(descriptors.get(i).name());

            button.visibleProperty().bind(isSupported(descriptors.get(i)));
            button.managedProperty().bind(button.visibleProperty());
            row.getChildren().add(button);
        }
        return row;
    }

    private ObservableValue<Boolean> isSupported(Workspace.Descriptor descriptor) {
        return Bindings.createBooleanBinding(
                descriptor.supports()::getAsBoolean, tabs.snapshot(), projectSession.project());
    }
}
