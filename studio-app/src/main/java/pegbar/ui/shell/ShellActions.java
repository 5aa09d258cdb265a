package pegbar.ui.shell;

import static javafx.scene.input.KeyCombination.CONTROL_DOWN;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import pegbar.about.BuildInfo;
import pegbar.io.settings.Settings;
import pegbar.model.check.Severity;
import pegbar.samples.Sample;
import pegbar.styles.Theme;
import pegbar.ui.state.DocumentTab;
import pegbar.ui.state.Notice;
import pegbar.ui.state.ProjectSession;
import pegbar.ui.state.SaveActions;
import pegbar.ui.state.SceneTab;
import pegbar.ui.state.Studio;
import pegbar.ui.state.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** The actions that every workspace has. */
final class ShellActions {
    final Action open;
    final Action openFolder;

    private final Studio studio;
    private final ProjectSession projectSession;
    private final Stage stage;
    private final VersionsCard versions;
    private final RecoverCard recover;
    private final PreferencesCard preferences;
    private final CommandPalette palette;
    private final BooleanProperty problemsShown;

    ShellActions(
            Studio studio,
            Stage stage,
            CommandPalette palette,
            BooleanProperty problemsShown,
            VersionsCard versions,
            RecoverCard recover,
            PreferencesCard preferences) {
        this.versions = versions;
        this.recover = recover;
        this.preferences = preferences;
        this.studio = studio;
        projectSession = studio.projectSession();
        this.stage = stage;
        this.palette = palette;
        this.problemsShown = problemsShown;
        open = new Action(
                        "Open…",
                        () -> studio.prompts()
                                .filesToOpen(studio.opener().folder().get())
                                .forEach(studio.opener()::open))
                .withShortcut(KeyCode.O, SHORTCUT_DOWN);
        openFolder = new Action(
                        "Open Folder…",
                        () -> studio.prompts()
                                .folder(
                                        "Open a game or mod folder",
                                        studio.opener().folder().get())
                                .ifPresent(studio.opener()::open))
                .withShortcut(KeyCode.O, SHORTCUT_DOWN, SHIFT_DOWN);
    }

    MenuModel fileMenu(List<Action> outputs) {
        SaveActions saving = studio.saving();
        return new MenuModel("_File")
                .group(
                        open,
                        openFolder,
                        new Action("New Scene Project…", projectSession::create),
                        new Action("Open Scene Project…", projectSession::choose))
                .submenu(listOf(
                        "Open Recent",
                        Settings::recent,
                        file -> new Action(
                                file.toString(), () -> studio.opener().open(file))))
                .submenu(new MenuModel("Open Sample")
                        .add(Sample.ALL.stream()
                                .map(sample -> new Action(
                                        sample.title(), () -> studio.opener().open(sample)))
                                .toList()))
                .group(
                        inFront("Save", saving::save, projectSession::save).withShortcut(KeyCode.S, SHORTCUT_DOWN),
                        onTab("Save As…", saving::saveAs).withShortcut(KeyCode.S, SHORTCUT_DOWN, SHIFT_DOWN),
                        inFront("Save All", editor -> saving.saveAll(), scene -> saving.saveAll())
                                .withShortcut(KeyCode.L, SHORTCUT_DOWN, SHIFT_DOWN),
                        inFront("Revert", saving::revert, projectSession::revert),
                        inFront(
                                "Previous Versions…",
                                editor -> versions.show(Stream.concat(
                                        Stream.of(editor.path()), editor.shown().get().sheets().files().stream())),
                                scene -> versions.show(Stream.of(scene.path()))),
                        new Action("Recover…", recover::show),
                        Action.toggle("Save on Every Change", saving.onChange()))
                .separator()
                .add(outputs)
                .group(
                        onTab("Reload Sheets", editor -> studio.tabs().reloadSheets())
                                .withShortcut(KeyCode.F5),
                        new Action("Add Asset Root…", studio.opener()::askForRoot))
                .submenu(listOf(
                        "Forget Asset Root",
                        Settings::assetRoots,
                        root -> new Action(root.toString(), () -> {
                            studio.settings().change(old -> old.withoutRoot(root));
                            studio.tabs().reloadSheets();
                        })))
                .group(
                        inFront("Close", saving::close, projectSession::close).withShortcut(KeyCode.W, SHORTCUT_DOWN),
                        new Action(
                                        "Close Folder",
                                        () -> studio.opener().folder().set(null))
                                .enabledWhen(studio.opener().folder().map(folder -> true)),
                        new Action(
                                        "Quit",
                                        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)))
                                .withShortcut(KeyCode.Q, SHORTCUT_DOWN));
    }

    MenuModel editMenu() {
        return new MenuModel("_Edit")
                .group(
                        historyStep(
                                        inFront("Undo", DocumentTab::undo, projectSession::undo),
                                        DocumentTab::undoLabel,
                                        projectSession::undoLabel)
                                .withShortcut(KeyCode.Z, SHORTCUT_DOWN),
                        historyStep(
                                        inFront("Redo", DocumentTab::redo, projectSession::redo),
                                        DocumentTab::redoLabel,
                                        projectSession::redoLabel)
                                .withShortcut(KeyCode.Z, SHORTCUT_DOWN, SHIFT_DOWN)
                                .withShortcut(KeyCode.Y, SHORTCUT_DOWN))
                .group(new Action("Preferences…", preferences::show).withShortcut(KeyCode.COMMA, SHORTCUT_DOWN));
    }

    void addTo(MenuModel view) {
        view.group(
                        turn("Next Tab", 1).withShortcut(KeyCode.TAB, CONTROL_DOWN),
                        turn("Previous Tab", -1).withShortcut(KeyCode.TAB, CONTROL_DOWN, SHIFT_DOWN),
                        Action.toggle("Problems", problemsShown).withShortcut(KeyCode.M, SHORTCUT_DOWN, SHIFT_DOWN))
                .submenu(new MenuModel("Theme").group(theme("Dark", Theme.DARK), theme("Light", Theme.LIGHT)));
    }

    MenuModel helpMenu() {
        return new MenuModel("_Help")
                .group(
                        new Action("List of Shortcuts…", () -> palette.show(true)).withShortcut(KeyCode.F1),
                        new Action("Find a Command…", () -> palette.show(false))
                                .withShortcut(KeyCode.P, SHORTCUT_DOWN, SHIFT_DOWN),
                        new Action(
                                "About Pegbar",
                                () -> studio.notices()
                                        .current()
                                        .set(new Notice(
                                                Severity.NOTE,
                                                "Pegbar " + BuildInfo.version() + ", under the MIT licence. Java "
                                                        + Runtime.version() + ", JavaFX "
                                                        + System.getProperty("javafx.version") + "."))));
    }

    private Action theme(String name, Theme theme) {
        return new Action(name, () -> studio.settings().change(old -> old.withLightTheme(theme == Theme.LIGHT)))
                .checkedWhen(studio.settings().theme().map(theme::equals));
    }

    private Action turn(String name, int step) {
        return inFront(
                name,
                editor -> studio.tabs().active().set(after(studio.tabs().all(), editor, step)),
                scene -> projectSession.front().set(after(projectSession.tabs(), scene, step)));
    }

    private static <T> T after(List<T> all, T from, int step) {
        return all.get(Math.floorMod(all.indexOf(from) + step, all.size()));
    }

    private Action historyStep(
            Action action, Function<DocumentTab, Optional<String>> ofEditor, Supplier<Optional<String>> ofScene) {
        String name = action.text();
        ObservableValue<Optional<String>> step = front(() -> studio.workspace().isScene()
                ? ofScene.get().filter(any -> !projectSession.playing().get())
                : studio.tabs().current().map(TabSnapshot::editor).flatMap(ofEditor));
        return action.enabledWhen(step.map(Optional::isPresent))
                .withText(step.map(what -> what.map(text -> name + " " + text).orElse(name)));
    }

    /** A value that follows whatever is in front. */
    private <T> ObservableValue<T> front(Callable<T> value) {
        return Bindings.createObjectBinding(
                value, studio.tabs().snapshot(), studio.workspace().name(), projectSession.version());
    }

    /** An action on the tab in front, or in the Scene workspace on its scene, unless that is playing. */
    private Action inFront(String name, Consumer<DocumentTab> onEditor, Consumer<SceneTab> onScene) {
        return new Action(name, () -> {
                    if (studio.workspace().isScene()) {
                        onScene.accept(projectSession.front().get());
                    } else {
                        onEditor.accept(studio.tabs().active().get());
                    }
                })
                .enabledWhen(front(() -> studio.workspace().isScene()
                        ? projectSession.front().get() != null
                                && !projectSession.playing().get()
                        : studio.tabs().active().get() != null));
    }

    private Action onTab(String name, Consumer<DocumentTab> work) {
        return new Action(name, () -> work.accept(studio.tabs().active().get()))
                .enabledWhen(front(() -> studio.tabs().active().get() != null
                        && !studio.workspace().isScene()));
    }

    private Menu listOf(String title, Function<Settings, List<Path>> paths, Function<Path, Action> action) {
        Menu menu = new Menu(title);
        studio.settings().values().subscribe(settings -> {
            menu.getItems()
                    .setAll(paths.apply(settings).stream()
                            .map(action)
                            .map(Action::menuItem)
                            .toList());
            menu.setDisable(menu.getItems().isEmpty());
        });
        return menu;
    }
}
