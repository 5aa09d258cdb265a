package pegbar.io.session;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.document.EditedFile;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.recovery.UnsavedWork;
import pegbar.io.settings.FailureLog;
import pegbar.io.store.LockedFolder;
import pegbar.io.store.UserFolders;

/** This process's own copy of its unsaved work, which a crash leaves behind. Only the recovery thread uses it. */
final class RecoveryCopy {
    private final UserFolders home;
    private final Consumer<String> tell;
    private List<UnsavedWork.Tab> lastSeen = List.of();
    private List<UnsavedWork.Tab> lastWritten = List.of();
    private boolean hasWarned;
    private @Nullable LockedFolder folder;

    RecoveryCopy(UserFolders home, Consumer<String> tell) {
        this.home = home;
        this.tell = tell;
    }

    /** Writes the work if it has changed. Returns true if the copy now holds all of it. */
    boolean update(UnsavedWork work) {
        try {
            if (!work.tabs().equals(lastSeen)) {
                write(work.tabs().stream().flatMap(this::writableVersion).toList());
            }
            lastSeen = work.tabs();
            hasWarned = false;
            return lastWritten.equals(lastSeen);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (!hasWarned) {
                FailureLog.write(home, e);
                tell.accept("No recovery copy of your work can be kept (" + e.getMessage() + "); save often.");
            }
            hasWarned = true;
            return false;
        }
    }

    /** If a tab has an edit that its file cannot hold, the version that was last written is kept. */
    private Stream<UnsavedWork.Tab> writableVersion(UnsavedWork.Tab tab) {
        try {
            tab.files().forEach(EditedFile::bytes);
            return Stream.of(tab);
        } catch (InputException e) {
            tell.accept(e.getMessage() + ". Until then it can neither be saved nor recovered.");
            return lastWritten.stream().filter(last -> last.path().equals(tab.path()));
        }
    }

    private void write(List<UnsavedWork.Tab> tabs) throws IOException {
        if (tabs.isEmpty()) {
            delete();
        } else {
            if (folder == null) folder = LockedFolder.create(home.recoveries());
            RecoveryFile.write(folder.folder().resolve(RecoveryFile.NAME), new UnsavedWork(tabs));
        }
        lastWritten = tabs;
    }

    void delete() {
        if (folder != null) folder.releaseAndDelete();
        folder = null;
    }
}
