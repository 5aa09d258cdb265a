package pegbar.ui.jobs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import pegbar.io.ops.batch.BatchJob;
import pegbar.io.ops.batch.BatchReport;

/** The rows of the job card that belong to one kind of job. */
interface JobForm {
    /** Makes the job from what the form held when it was read. It may be used on any thread. */
    interface Request {
        /** {@code replace} is whether files in another folder may be replaced. */
        BatchJob toJob(boolean replace, Supplier<List<Path>> roots);
    }

    /** The name of the job in menus and in the card's heading. */
    String title();

    /** The text of the button that starts the job. */
    String verb();

    /** The past participle that completes "12 characters will be", such as "shrunk". */
    String participle();

    /** What the job does to the art, in a sentence or two. */
    String explanation();

    /** The node that holds the rows. */
    Node node();

    /** Whether the job changes the game's own files, instead of writing new ones elsewhere. */
    default boolean isInPlace() {
        return true;
    }

    /** Whether the job can change how much video memory the characters need. */
    default boolean changesMemory() {
        return true;
    }

    /** Sets the defaults that depend on the characters. */
    default void prepare(JobScope scope) {}

    /** Says what the user must still enter or correct; empty if the form is complete. */
    default Optional<String> objection() {
        return Optional.empty();
    }

    /** Keeps what the user chose for the next time. It is called when the job starts. */
    default void rememberChoices() {}

    /** The heading over what the job has done. */
    default String resultTitle(BatchReport report) {
        return report.title();
    }

    /** Reads the form, which must be complete. */
    Request read(JobScope scope);
}
