package pegbar.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The questions that the window asks. Dismissing one always gives the answer that changes nothing. */
public interface Prompts {
    /** What to do with unsaved work. */
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    List<Path> filesToOpen(@Nullable Path near);

    List<Path> imagesToAdd(@Nullable Path near);

    Optional<Path> paletteToLoad(@Nullable Path near);

    List<Path> assetsToImport(@Nullable Path near);

    /** The program to edit scripts with. */
    Optional<Path> textEditor();

    /** Whether to save before playing; {@link ResponseBody#DISCARD} plays without saving, and loses nothing. */
    Answer playUnsaved(List<String> names);

    Optional<Path> folder(String title, @Nullable Path near);

    Optional<Path> fileToSave(String title, Path suggestion);

    Answer unsaved(List<String> names);

    /** Whether to save over a file that another program has changed. */
    boolean replaceOutsideChange(String name);

    /** Whether the unsaved values win over another program's, where both have changed them. */
    boolean keepMine(String name, List<String> clashes);

    /** Whether to write animation names that the game may not know. */
    boolean writeUnknownKeys(String name, List<String> keys);

    /** Whether to throw away the work that a crash left. */
    boolean discardRecovered(List<String> names);

    /** Whether to throw work away although no copy of it can be kept, for the reason given. */
    boolean discardWithoutCopy(List<String> names, String why);
}
