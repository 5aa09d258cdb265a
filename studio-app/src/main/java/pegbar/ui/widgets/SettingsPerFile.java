package pegbar.ui.widgets;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.Property;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the values of a card's controls apart for each file, so that what was chosen for one file is never applied to
 * another. The values are kept until the window closes.
 */
public final class SettingsPerFile {
    private final List<Property<?>> controls;
    private final List<Runnable> defaults;
    private final Map<Path, List<Runnable>> kept = new HashMap<>();
    private @Nullable Path current;

    /** The values that the controls have now are the defaults. */
    public SettingsPerFile(Property<?>... controls) {
        this.controls = List.of(controls);
        defaults = capture();
    }

    /** Shows the values that were last chosen for a file, or else the defaults. Returns true if it had values. */
    public boolean switchTo(Path file) {
        if (current != null) kept.put(current, capture());
        current = file;
        kept.getOrDefault(file, defaults).forEach(Runnable::run);
        return kept.containsKey(file);
    }

    private List<Runnable> capture() {
        return controls.stream().map(SettingsPerFile::restorer).toList();
    }

    private static <T> Runnable restorer(Property<T> control) {
        T value = control.getValue();
        return () -> control.setValue(value);
    }
}
