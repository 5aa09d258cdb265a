package pegbar.ui.shell;

import static javafx.scene.input.KeyCombination.CONTROL_DOWN;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.List;
import javafx.scene.input.KeyCode;
import pegbar.about.BuildInfo;
import pegbar.model.check.Severity;
import pegbar.styles.Theme;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.navigation.CharacterStepper;
import pegbar.ui.problems.ProblemsPanel;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** The menus that every workspace has: Edit, Help, and the common part of View. */
public final class ShellMenus {
    private final UserSettings userSettings;
    private final Notices notices;
    private final ProjectSession projectSession;

    private final DocumentActions documents;
    private final PreferencesCard preferences;
    private final CommandPalette palette;
    private final CharacterStepper characters;
    private final ProblemsPanel problems;
    private final MenuModel guidedJobs;

    public ShellMenus(
            UserSettings userSettings,
            Notices notices,
            ProjectSession projectSession,
            DocumentActions documents,
            PreferencesCard preferences,
            CommandPalette palette,
            CharacterStepper characters,
            ProblemsPanel problems,
            MenuModel guidedJobs) {
        this.guidedJobs = guidedJobs;
        this.userSettings = userSettings;
        this.notices = notices;
        this.projectSession = projectSession;
        this.documents = documents;
        this.preferences = preferences;
        this.palette = palette;
        this.characters = characters;
        this.problems = problems;
    }

    MenuModel editMenu() {
        return new MenuModel("_Edit")
                .group(
                        documents
                                .historyStep(
                                        documents.onDocument("Undo", DocumentTab::undo, projectSession::undo),
                                        DocumentTab::undoLabel,
                                        projectSession::undoLabel)
                                .withShortcut(KeyCode.Z, SHORTCUT_DOWN),
                        documents
                                .historyStep(
                                        documents.onDocument("Redo", DocumentTab::redo, projectSession::redo),
                                        DocumentTab::redoLabel,
                                        projectSession::redoLabel)
                                .withShortcut(KeyCode.Z, SHORTCUT_DOWN, SHIFT_DOWN)
                                .withShortcut(KeyCode.Y, SHORTCUT_DOWN))
                .group(new Action("Preferences…", preferences::show).withShortcut(KeyCode.COMMA, SHORTCUT_DOWN));
    }

    void addTo(MenuModel view, Action... panelSteps) {
        view.separator()
                .submenu(new MenuModel("Go To")
                        .group(panelSteps)
                        .separator()
                        .add(characters.actions())
                        .group(
                                documents.switchTab("Next Tab", 1).withShortcut(KeyCode.TAB, CONTROL_DOWN),
                                documents
                                        .switchTab("Previous Tab", -1)
                                        .withShortcut(KeyCode.TAB, CONTROL_DOWN, SHIFT_DOWN)))
                .add(List.of(
                        Action.toggle("Problems", problems.shown()).withShortcut(KeyCode.M, SHORTCUT_DOWN, SHIFT_DOWN)))
                .submenu(new MenuModel("Problem List").add(problems.actions()))
                .submenu(new MenuModel("Theme").group(theme("Dark", Theme.DARK), theme("Light", Theme.LIGHT)));
    }

    MenuModel helpMenu() {
        return new MenuModel("_Help")
                .submenu(guidedJobs)
                .group(
                        new Action("List of Shortcuts…", () -> palette.show(true)).withShortcut(KeyCode.F1),
                        new Action("Find a Command…", () -> palette.show(false))
                                .withShortcut(KeyCode.P, SHORTCUT_DOWN, SHIFT_DOWN),
                        new Action(
                                "About Pegbar",
                                () -> notices.current()
                                        .set(new Notice(
                                                Severity.NOTE,
                                                "Pegbar " + BuildInfo.version() + ", under the MIT licence. Java "
                                                        + Runtime.version() + ", JavaFX "
                                                        + System.getProperty("javafx.version") + "."))));
    }

    private Action theme(String name, Theme theme) {
        return new Action(name, () -> userSettings.change(old -> old.withLightTheme(theme == Theme.LIGHT)))
                .checkedWhen(userSettings.theme().map(theme::equals));
    }
}
