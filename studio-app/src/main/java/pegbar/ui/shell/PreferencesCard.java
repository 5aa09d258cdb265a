package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.io.settings.AuthorName;
import pegbar.io.settings.Settings;
import pegbar.io.store.UserFolders;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ExternalProgram;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.FocusTrap;
import pegbar.ui.widgets.Nodes;

/** The card for the user's preferences. Each change takes effect at once. */
public final class PreferencesCard {
    private final UserSettings userSettings;
    private final GridPane grid = new GridPane(12, 10);
    private final VBox card;
    private final CheckBox light = new CheckBox("Light theme");

    public PreferencesCard(UserSettings userSettings, Prompts prompts, UserFolders home, Runnable afterwards) {
        this.userSettings = userSettings;

        check(light, "prefer-light", Settings::lightTheme, Settings::withLightTheme);
        check(
                new CheckBox("Start with the files that were open last time"),
                "prefer-reopen",
                settings -> settings.choice(WindowLayoutMemory.START_EMPTY).isEmpty(),
                (settings, on) -> settings.with(WindowLayoutMemory.START_EMPTY, on ? "" : "true"));
        authorField();
        path(
                "Text editor",
                Settings.TEXT_EDITOR,
                "Asked for when needed",
                () -> ExternalProgram.Role.TEXT_EDITOR.ask(prompts));
        path(
                "Painting program",
                Settings.PAINTING_PROGRAM,
                "Asked for when needed",
                () -> ExternalProgram.Role.PAINTING_PROGRAM.ask(prompts));
        path(
                "Review notes",
                Settings.NOTES_FOLDER,
                "Beside each file",
                () -> prompts.folder("Choose a folder for notes, outside the build", null));
        Runnable close = () -> {
            hide();
            afterwards.run();
        };
        grid.setPadding(new Insets(4, 0, 4, 0));
        Label where = Nodes.wrapped(
                "Recovery copies, previous versions, painted frames and the log are in " + home.data(),
                StyleClass.MUTED);
        card = Nodes.withIdAndName(
                StyleClass.styled(
                        new VBox(
                                Nodes.label("Preferences", StyleClass.STRONG),
                                grid,
                                where,
                                new HBox(
                                        Nodes.spacer(),
                                        StyleClass.styled(Nodes.button("Done", close), StyleClass.ACCENT))),
                        StyleClass.CARD,
                        StyleClass.FLOATING),
                "preferences",
                "Preferences");
        FocusTrap.install(card);
        card.setMaxSize(480, Region.USE_PREF_SIZE);
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) close.run();
        });
        hide();
    }

    public Node node() {
        return card;
    }

    private void hide() {
        card.setVisible(false);
    }

    void show() {
        card.setVisible(true);
        light.requestFocus();
    }

    private void check(
            CheckBox box, String id, Predicate<Settings> read, BiFunction<Settings, Boolean, Settings> write) {
        userSettings.values().subscribe(settings -> box.setSelected(read.test(settings)));
        box.setOnAction(event -> userSettings.change(old -> write.apply(old, box.isSelected())));
        grid.add(Nodes.withIdAndName(box, id, box.getText()), 0, grid.getRowCount(), 4, 1);
    }

    private void authorField() {
        TextField field = Nodes.withIdAndName(new TextField(), "prefer-author", "Your name, for notes and approvals");
        field.setPromptText(AuthorName.of(Settings.DEFAULT));
        userSettings.values().map(settings -> settings.choice(Settings.AUTHOR)).subscribe(name -> {
            if (!field.isFocused()) field.setText(name);
        });
        field.textProperty().subscribe((before, now) -> {
            if (field.isFocused()) userSettings.change(old -> old.with(Settings.AUTHOR, now.strip()));
        });
        int row = grid.getRowCount();
        grid.add(Nodes.label("Your name", StyleClass.MUTED), 0, row);
        grid.add(field, 1, row, 3, 1);
    }

    private void path(String title, String key, String otherwise, Supplier<Optional<Path>> chooser) {
        Label name = Nodes.label(title, StyleClass.MUTED);
        name.setMinWidth(Region.USE_PREF_SIZE);
        Label value = Nodes.label("");
        value.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        value.textProperty()
                .bind(userSettings
                        .values()
                        .map(settings -> settings.choice(key).isEmpty() ? otherwise : settings.choice(key)));
        GridPane.setHgrow(value, Priority.ALWAYS);
        grid.addRow(
                grid.getRowCount(),
                name,
                value,
                new Action(
                                "Choose: " + title,
                                () -> chooser.get()
                                        .ifPresent(path -> userSettings.change(old -> old.with(key, path.toString()))))
                        .toolButton(Icon.FOLDER),
                new Action("Forget: " + title, () -> userSettings.change(old -> old.with(key, "")))
                        .enabledWhen(
                                userSettings
                                        .values()
                                        .map(settings -> !settings.choice(key).isEmpty()),
                                "None is chosen.")
                        .toolButton(Icon.CLOSE));
    }
}
