package pegbar.ui.shell;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Menu;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import pegbar.io.settings.Settings;
import pegbar.samples.Sample;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.SaveActions;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.navigation.FileActions;
import pegbar.ui.navigation.QuickOpen;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.MenuModel;

/** The File menu, which is the same in every workspace. */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class FileMenu {
    public final Action open;
    public final Action openFolder;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final SaveActions saving;
    private final UserSettings userSettings;
    private final ProjectSession projectSession;
    private final DocumentActions documents;
    private final VersionsCard versions;
    private final RecoverCard recover;
    private final FileActions fileActions;
    private final Action openByName;

    public FileMenu(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            SaveActions saving,
            UserSettings userSettings,
            ProjectSession projectSession,
            DocumentActions documents,
            VersionsCard versions,
            RecoverCard recover,
            FileActions fileActions,
            QuickOpen quickOpen) {
        openByName = quickOpen.action();
        this.fileActions = fileActions;
        this.tabs = tabs;
        this.opener = opener;
        this.saving = saving;
        this.userSettings = userSettings;
        this.projectSession = projectSession;
        this.documents = documents;
        this.versions = versions;
        this.recover = recover;
        open = new Action(
                        "Open…",
                        () -> opener.openAll(prompts.filesToOpen(opener.folder().get())))
                .withShortcut(KeyCode.O, SHORTCUT_DOWN);
        openFolder = new Action(
                        "Open Folder…",
                        () -> prompts.folder(
                                        "Open a game or mod folder",
                                        opener.folder().get())
                                .ifPresent(opener::open))
                .withShortcut(KeyCode.O, SHORTCUT_DOWN, SHIFT_DOWN);
    }

    /** The actions that write new files. Most are in submenus, so that the menu fits a screen that is 768 pixels high. */
    public record Outputs(List<Action> characters, List<Action> atlases, List<Action> exports, List<Action> icons) {}

    MenuModel build(Stage stage, Outputs outputs) {
        return new MenuModel("_File")
                .submenu(new MenuModel("New")
                        .add(outputs.characters())
                        .group(new Action("New Scene Project…", projectSession::create)))
                .add(List.of(open, openFolder, openByName, new Action("Open Scene Project…", projectSession::choose)))
                .submenu(listOf(
                        "Open Recent", Settings::recent, file -> new Action(file.toString(), () -> opener.open(file))))
                .submenu(new MenuModel("Open Sample")
                        .add(Sample.ALL.stream()
                                .map(sample -> new Action(sample.title(), () -> opener.open(sample)))
                                .toList()))
                .group(
                        documents
                                .onDocument("Save", saving::save, projectSession::save)
                                .withShortcut(KeyCode.S, SHORTCUT_DOWN),
                        documents.onTab("Save As…", saving::saveAs).withShortcut(KeyCode.S, SHORTCUT_DOWN, SHIFT_DOWN),
                        documents
                                .onDocument("Save All", editor -> saving.saveAll(), scene -> saving.saveAll())
                                .withShortcut(KeyCode.L, SHORTCUT_DOWN, SHIFT_DOWN),
                        documents.onDocument("Revert", saving::revert, projectSession::revert),
                        previousVersions(),
                        new Action("Recover…", recover::show),
                        Action.toggle("Save on Every Change", saving.onChange()))
                .submenu(fileActions.menu())
                .separator()
                .add(outputs.atlases())
                .submenu(new MenuModel("Export").add(outputs.exports()))
                .submenu(new MenuModel("Health Icon")
                        .add(outputs.icons())
                        .shownWhen(tabs.snapshot().map(shown -> shown.isFunkinCharacter())))
                .group(
                        documents
                                .onTab("Reload Sheets", editor -> tabs.reloadSheets())
                                .withShortcut(KeyCode.F5),
                        new Action("Add Asset Root…", opener::askForRoot))
                .submenu(listOf(
                        "Forget Asset Root",
                        Settings::assetRoots,
                        root -> new Action(root.toString(), () -> {
                            userSettings.change(old -> old.withoutRoot(root));
                            tabs.reloadSheets();
                        })))
                .group(
                        documents
                                .onDocument("Close", saving::close, projectSession::close)
                                .withShortcut(KeyCode.W, SHORTCUT_DOWN),
                        documents
                                .onAllTabs("Close All", saving::closeAll, projectSession::closeAllScenes)
                                .withShortcut(KeyCode.W, SHORTCUT_DOWN, SHIFT_DOWN),
                        new Action("Close Folder", () -> opener.folder().set(null))
                                .enabledWhen(opener.folder().map(folder -> true), "No folder is open."),
                        new Action(
                                        "Quit",
                                        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)))
                                .withShortcut(KeyCode.Q, SHORTCUT_DOWN));
    }

    /** Lists the versions of the document in front or, if there is none, the versions of all files. */
    private Action previousVersions() {
        Action ofDocument = documents.onDocument(
                "Previous Versions…",
                tab -> versions.show(Stream.concat(Stream.of(tab.path()), tab.shown().get().sheets().files().stream())),
                scene -> versions.show(Stream.of(scene.path())));
        return new Action(ofDocument.text(), () -> {
            if (ofDocument.isEnabled()) {
                ofDocument.run();
            } else {
                versions.show(Stream.empty());
            }
        });
    }

    private Menu listOf(String title, Function<Settings, List<Path>> paths, Function<Path, Action> action) {
        Menu menu = new Menu(title);
        userSettings.values().subscribe(settings -> {
            menu.getItems()
                    .setAll(paths.apply(settings).stream()
                            .map(action)
                            .map(Action::menuItem)
                            .toList());
        });
        DisabledReasons.follow(
                menu,
                Bindings.when(Bindings.isEmpty(menu.getItems()))
                        .then("This list is empty.")
                        .otherwise(""));
        return menu;
    }
}
