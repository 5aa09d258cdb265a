package pegbar.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.io.session.SessionQuestions;

/** The questions that the window asks. Dismissing one always gives the answer that changes nothing. */
public interface Prompts extends SessionQuestions {

    List<Path> filesToOpen(@Nullable Path near);

    List<Path> imagesToAdd(@Nullable Path near);

    Optional<Path> paletteToLoad(@Nullable Path near);

    /** Asks for a list that exists. A dialog for saving would warn of replacing the list, which is only added to. */
    Optional<Path> characterListToAddTo(@Nullable Path near);

    List<Path> assetsToImport(@Nullable Path near);

    /** Asks for the file of a program. */
    Optional<Path> program(String title);

    Optional<Path> folder(String title, @Nullable Path near);

    Optional<Path> fileToSave(String title, Path suggestion);
}
