package pegbar.io.session;

import java.util.List;

/** The questions that a session asks the user. Dismissing a question must give the answer that loses nothing. */
public interface SessionQuestions {
    /** What to do with unsaved work. */
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** What to do with the unsaved work in tabs that are about to close. */
    Answer unsaved(List<String> names);

    /** Whether to save over a file that another program has changed. */
    boolean replaceOutsideChange(String name);

    /** Whether the unsaved values win over another program's values, where both have changed them. */
    boolean keepMine(String name, List<String> clashes);

    /** Whether to write animation names that the game may not know. */
    boolean writeUnknownKeys(String name, List<String> keys);

    /** Whether to throw away the work that a crash left. */
    boolean discardRecovered(List<String> names);

    /** Whether to throw work away although no copy of it can be kept, for the reason given. */
    boolean discardWithoutCopy(List<String> names, String why);
}
