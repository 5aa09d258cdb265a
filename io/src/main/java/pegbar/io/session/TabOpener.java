package pegbar.io.session;

import java.nio.file.Path;
import java.util.function.Consumer;
import pegbar.io.document.SavedDocument;

/** Opens the tabs that recovered work needs. If something cannot be opened, {@code then} is never called. */
public interface TabOpener {
    void openProject(Path folder, Runnable then);

    /** Shows a file's tab. If the file has no tab yet, it gets one with these contents. */
    void openTab(SavedDocument<?> contents, Consumer<SessionTab<?>> then);
}
