package pegbar.ui.app.services;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import pegbar.io.InputException;
import pegbar.io.settings.Settings;
import pegbar.io.settings.SettingsFile;
import pegbar.model.check.Severity;
import pegbar.styles.Theme;

/** The user's settings, and the folders in which sheets are looked for. JavaFX thread only, except {@link #roots}. */
public final class UserSettings {
    private final SettingsFile file;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final ObjectProperty<Settings> values = new SimpleObjectProperty<>();
    private final ObservableValue<Theme> theme = values.map(now -> now.lightTheme() ? Theme.LIGHT : Theme.DARK);
    private final ObjectProperty<Integer> textureLimit = new SimpleObjectProperty<>(0);
    private final Set<Path> borrowedRoots = new CopyOnWriteArraySet<>();

    /** A copy of the asset roots in the settings, which other threads may read. */
    private volatile List<Path> savedRoots = List.of();

    public UserSettings(SettingsFile file, BackgroundJobs jobs, Notices notices) {
        this.file = file;
        this.jobs = jobs;
        this.notices = notices;
        set(file.read());
    }

    public Settings get() {
        return values.get();
    }

    public ObservableValue<Settings> values() {
        return values;
    }

    public ObservableValue<Theme> theme() {
        return theme;
    }

    /** The largest texture side of the game's devices; 0 if it is not known. It is not saved. */
    public ObjectProperty<Integer> textureLimit() {
        return textureLimit;
    }

    /** Changes the settings and saves them. If they cannot be saved, the change lasts until the window closes. */
    public void change(UnaryOperator<Settings> change) {
        try {
            set(file.update(change));
        } catch (InputException e) {
            set(change.apply(get()));
            notices.say(Severity.WARNING, e.problem().toString());
        }
    }

    /** Adds a file to the recent files, in the background. */
    public void rememberRecent(Path path) {
        jobs.runShortTask(
                "Remembering the file", () -> file.update(old -> old.withRecent(path)), saved -> set(file.read()));
    }

    /** Saves what the user last chose in a form, in the background. */
    public void rememberChoice(String key, String value) {
        if (get().choice(key).equals(value)) return;
        set(get().with(key, value));
        jobs.runShortTask(
                "Remembering the choice", () -> file.update(old -> old.with(key, value)), saved -> set(file.read()));
    }

    /** The one of some options that {@link #rememberChoice} saved under a key; empty if that one is not among them. */
    public <T> Optional<T> lastChoice(String key, List<T> options, Function<T, String> nameOf) {
        return options.stream()
                .filter(option -> nameOf.apply(option).equals(get().choice(key)))
                .findFirst();
    }

    /** The further folders to find sheets in. Any thread. */
    public List<Path> roots() {
        return Stream.concat(borrowedRoots.stream(), savedRoots.stream()).toList();
    }

    /** Looks for sheets in a folder too, until the window closes. */
    public void borrowRoot(Path root) {
        borrowedRoots.add(root);
    }

    private void set(Settings settings) {
        savedRoots = settings.assetRoots();
        values.set(settings);
    }
}
