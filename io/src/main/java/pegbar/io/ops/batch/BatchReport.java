package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.List;
import pegbar.io.store.JobVersions;
import pegbar.model.check.Problem;

/**
 * What a job on many characters would do, or what it has done.
 *
 * @param title such as "Shrink 12 characters"
 * @param changes the work that succeeds
 * @param skipped the characters that are left as they are on purpose
 * @param failures the characters that fail, of which nothing is written
 * @param notes what the user should know about the whole job, in words
 * @param videoBytesBefore the video memory of the changed characters, with each shared sheet counted once
 * @param room whether the store of previous versions can keep the files that are replaced
 * @param cancelled whether the job stopped early; the changes that are listed were written
 */
public record BatchReport(
        String title,
        List<Change> changes,
        List<Skipped> skipped,
        List<Failure> failures,
        List<String> notes,
        long videoBytesBefore,
        long videoBytesAfter,
        JobVersions.Room room,
        boolean cancelled) {
    /**
     * The files of one character, or of several that share a sheet. They are written all together or not at all.
     *
     * @param files the files that are written, without those that an earlier change has written
     * @param replaced those of the files that exist before the job
     * @param losses what is lost, in words
     */
    public record Change(List<Path> characters, List<Path> files, List<Path> replaced, List<String> losses) {}

    /** {@code reason} completes the sentence "It is left as it is, because". */
    public record Skipped(Path character, String reason) {}

    /** {@code problem} has the place, which may be a sheet, and the remedy. */
    public record Failure(Path character, Problem problem) {}

    /** Every file that is written, each once. */
    public List<Path> files() {
        return changes.stream().flatMap(change -> change.files.stream()).toList();
    }

    /** The files that are written over existing ones. */
    public List<Path> replacedFiles() {
        return changes.stream().flatMap(change -> change.replaced.stream()).toList();
    }

    public int changedCharacters() {
        return changes.stream().mapToInt(change -> change.characters.size()).sum();
    }
}
