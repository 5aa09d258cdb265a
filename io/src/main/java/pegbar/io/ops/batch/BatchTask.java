package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.List;
import pegbar.io.assets.GameIndex;
import pegbar.model.work.Progress;

/** What one kind of job does to characters. {@link BatchJob} does the rest. */
interface BatchTask {
    /** The title of the job, given a text such as "12 characters". */
    String title(String characters);

    /** Divides the work into groups of characters that are written together. It decodes no image. */
    default List<List<Path>> groups(CharacterSelection selection, GameIndex index) {
        return selection.characters().stream().map(List::of).toList();
    }

    /**
     * Works out the files of one group.
     *
     * @throws InputException if the group cannot be done
     */
    PreparedWrite prepare(List<Path> group, CharacterSelection selection, Progress progress);

    /** The existing files that a group may replace. It decodes no image. */
    default List<Path> filesAtRisk(List<Path> group, CharacterSelection selection) {
        return prepare(group, selection, Progress.NONE).plan().conflictingFiles();
    }

    /** What the user should know about the whole job. */
    default List<String> notes(CharacterSelection selection) {
        return List.of();
    }

    /** Whether files that exist may be replaced. */
    default boolean mayReplace() {
        return true;
    }

    default boolean makesOnlyPictures() {
        return false;
    }
}
