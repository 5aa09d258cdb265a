package pegbar.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/** A file or a request that cannot be used. Its message has the place and the remedy. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public InputException(Problem problem) {

        this.problem = problem;
    }

    public InputException(ProblemCode code, FilePosition place, String message) {
        this(Problem.error(code, place, message));
    }

    public InputException(ProblemCode code, Path file, String message) {
        this(code, FilePosition.of(file.toString()), message);
    }

    /** Puts a failure to read into words. */
    public static InputException ofReadFailure(Path file, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return new InputException(ProblemCode.MISSING_FILE, file, "there is no such file; check the path");
        }
        if (Files.isDirectory(file)) {
            return new InputException(ProblemCode.UNREADABLE, file, "this is a folder; name a file in it");
        }
        return new InputException(
                ProblemCode.UNREADABLE,
                file,
                "it could not be read (" + reason(cause)
                        + "); check its permissions, and close any program that holds it");
    }

    /** The system's own words for a failure, without the path. */
    public static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) return "access is denied";
        if (cause instanceof FileAlreadyExistsException) return "a file is where a folder should be";
        String words = cause instanceof FileSystemException known ? known.getReason() : cause.getMessage();
        return words == null ? cause.getClass().getSimpleName() : words;
    }

    @Override
    public String getMessage() {
        return problem.toString();
    }

    public Problem problem() {
        return problem;
    }
}
