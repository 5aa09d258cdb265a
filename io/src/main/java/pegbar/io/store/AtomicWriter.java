package pegbar.io.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.DosFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.paths.SafeFileNames;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/**
 * Writes files so that each one is always wholly old or wholly new. It writes a temporary file beside the target, syncs
 * it, and renames it.
 */
public final class AtomicWriter {

    /** The writer for files in Pegbar's per-user folder. It keeps no journal and no previous versions. */
    public static final AtomicWriter PLAIN = new AtomicWriter(new FileOperations() {}, null);

    private static final int RENAME_TRIES = 8;

    /** The file operations that can fail. Tests replace them to simulate failures. */
    interface FileOperations {
        default void write(Path file, FileContent content) throws IOException {
            try (FileChannel channel =
                    FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            } catch (UncheckedIOException e) {
                throw requireNonNull(e.getCause());
            }
        }

        default void rename(Path from, Path to) throws IOException {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        }

        /** Flushes a folder's entries to the disk. Windows cannot open a folder, and does not need this step. */
        default void sync(Path folder) throws IOException {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            } catch (IOException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a folder cannot be synced", e);
            }
        }

        default void pause(long millis) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
        }
    }

    private final FileOperations fileOperations;

    private final @Nullable UserFolders home;
    private final @Nullable PreviousVersions versions;

    /**
     * Creates a writer for a user's files. It keeps a {@link SaveJournal} of each save, and the previous versions of
     * the files that it replaces.
     */
    public AtomicWriter(UserFolders home, PreviousVersions versions) {
        this(new FileOperations() {}, home, versions);
    }

    AtomicWriter(FileOperations fileOperations, @Nullable UserFolders home) {
        this(fileOperations, home, home == null ? null : new PreviousVersions(home));
    }

    private AtomicWriter(
            FileOperations fileOperations, @Nullable UserFolders home, @Nullable PreviousVersions versions) {
        this.fileOperations = fileOperations;
        this.home = home;
        this.versions = versions;
    }

    /**
     * Writes a file, and creates its folder if needed. A symbolic link is followed, and the file's permissions are
     * kept.
     *
     * @throws InputException if the file could not be written, in which case the old file is unchanged
     */
    public void write(Path file, byte[] bytes) {
        writeAll(Map.of(file, bytes));
    }

    /**
     * Writes files that belong together. All temporary files are complete before the first is renamed. If a rename
     * fails, the files that were already replaced are restored.
     */
    public void writeAll(Map<Path, byte[]> files) {
        Map<Path, FileContent> contents = new LinkedHashMap<>();
        files.forEach((file, bytes) -> contents.put(file, FileContent.of(bytes)));
        writeStreamed(contents);
    }

    /**
     * Like {@link #writeAll}, for content that is produced while it is written. If producing one file fails or is
     * cancelled, no file changes.
     */
    public void writeStreamed(Map<Path, FileContent> files) {
        writeStreamed(files, 1, () -> {});
    }

    /**
     * Like {@link #writeStreamed(Map)}, but produces up to {@code workers} files at a time.
     *
     * @param lastCheck runs when the new files are ready and no other Pegbar can write; it throws to stop the save
     */
    public void writeStreamed(Map<Path, FileContent> files, int workers, Runnable lastCheck) {
        refuseReadOnly(files.keySet());
        List<Path> paths = List.copyOf(files.keySet());
        List<PendingReplacement> replacements = new ArrayList<>();
        for (Path file : paths) {
            try {
                replacements.add(PendingReplacement.of(prepareTarget(file), paths.size() > 1));
            } catch (IOException e) {
                throw failure(file, e, "");
            }
        }
        UserFolders userFolders =
                paths.stream().allMatch(file -> file.getFileSystem().equals(FileSystems.getDefault())) ? home : null;
        try (SaveJournal journal = SaveJournal.begin(userFolders, replacements, fileOperations)) {
            int at = 0;
            int renamed = 0;
            boolean ended = true;
            WriteLock lock = WriteLock.NONE;
            try {
                Parallel.map(replacements.size(), workers, Progress.NONE, i -> {
                    try {
                        writeTempFile(
                                replacements.get(i).target(),
                                replacements.get(i).newCopy(),
                                requireNonNull(files.get(paths.get(i))));
                        return i;
                    } catch (IOException e) {
                        throw failure(paths.get(i), e, "");
                    }
                });
                if (userFolders != null) lock = lock(userFolders, replacements);
                lastCheck.run();
                for (; at < replacements.size(); at++) {
                    PendingReplacement replacement = replacements.get(at);
                    if (replacement.oldCopy() != null) {
                        writeTempFile(
                                replacement.target(),
                                replacement.oldCopy(),
                                out -> Files.copy(replacement.target(), out));
                    }
                }
                at = 0;
                if (userFolders != null && versions != null) {
                    versions.saveVersion(
                            replacements.stream()
                                    .map(PendingReplacement::target)
                                    .toList(),
                            Instant.now());
                }
                if (replacements.size() > 1) syncFolders(replacements);
                journal.markReady(replacements);
                for (; renamed < replacements.size(); at = ++renamed) {
                    rename(
                            replacements.get(renamed).newCopy(),
                            replacements.get(renamed).target());
                }
            } catch (IOException e) {
                journal.markUndo();
                String notRestored = rollBack(replacements.subList(0, renamed));
                ended = notRestored.isEmpty();
                throw failure(
                        paths.get(at),
                        e,
                        ended
                                ? ""
                                : notRestored
                                        + (journal.leaveForRecovery()
                                                ? ", until Pegbar next starts"
                                                : ", and the old bytes are in the .pegbar files there"));
            } finally {
                lock.close();
                if (ended) finish(replacements);
            }
        }
    }

    /**
     * Acquires the write lock. New files replace nothing, so they are written without the lock if the per-user folder
     * cannot be used.
     */
    private static WriteLock lock(UserFolders home, List<PendingReplacement> replacements) {
        try {
            return WriteLock.acquire(home);
        } catch (IOException e) {
            for (PendingReplacement replacement : replacements) {
                if (Files.exists(replacement.target())) throw PreviousVersions.notKept(replacement.target(), home, e);
            }
            return WriteLock.NONE;
        }
    }

    private static InputException failure(Path file, IOException cause, String notRestored) {
        return new InputException(
                ProblemCode.UNWRITABLE,
                file,
                "it could not be written (" + InputException.reason(cause) + "), and was not changed" + notRestored
                        + "; check the disk's space and permissions, close any program that holds it, or save elsewhere");
    }

    private void syncFolders(List<PendingReplacement> replacements) throws IOException {
        for (Path folder : replacements.stream()
                .map(replacement -> requireNonNull(replacement.target().getParent()))
                .distinct()
                .toList()) {
            fileOperations.sync(folder);
        }
    }

    /**
     * Syncs the folders and deletes the temporary files. By now the files are all old or all new, so a failure here
     * does not fail the save.
     */
    private void finish(List<PendingReplacement> replacements) {
        try {
            if (home != null) syncFolders(replacements);
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a folder was not synced", e);
        }
        replacements.forEach(PendingReplacement::deleteTempFiles);
    }

    public static void makeFolder(Path folder) {
        refuseWindowsNames(folder);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InputException(
                    ProblemCode.UNWRITABLE,
                    folder,
                    "the folder could not be made (" + InputException.reason(e) + "); check its permissions");
        }
    }

    /** Deletes a file without keeping a previous version. Use it only for a file whose contents are safe elsewhere. */
    public static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new InputException(
                    ProblemCode.UNWRITABLE,
                    file,
                    "it could not be removed (" + InputException.reason(e) + "); delete it by hand");
        }
    }

    /** Deletes a folder, unless it holds something. */
    public static void deleteFolderIfEmpty(Path folder) {
        try {
            if (Files.isDirectory(folder)) Files.delete(folder);
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a folder stays", e);
        }
    }

    /** Throws if any of the files is read-only, or has a name that the system refuses, before any work is done. */
    public static void refuseReadOnly(Collection<Path> files) {
        List<Path> locked = new ArrayList<>();
        for (Path file : files) {
            refuseWindowsNames(file);
            try {
                if (Files.isRegularFile(file) && isReadOnly(file)) locked.add(file);
            } catch (IOException e) {
                throw InputException.ofReadFailure(file, e);
            }
        }
        if (locked.isEmpty()) return;
        String others = locked.stream()
                .skip(1)
                .map(file -> String.valueOf(file.getFileName()))
                .collect(Collectors.joining(", "));
        throw new InputException(
                ProblemCode.READ_ONLY,
                locked.get(0),
                "it is read-only, " + (others.isEmpty() ? "" : "like " + others + ", ")
                        + "and was not changed; make it writable or check it out, or save under another name");
    }

    /** On Windows, such a name would write to a device, or make a file that Explorer cannot open or delete. */
    private static void refuseWindowsNames(Path file) {
        if (!file.getFileSystem().getSeparator().equals("\\")) return;
        for (Path part : file.toAbsolutePath().normalize()) {
            if (SafeFileNames.isRefusedByWindows(part.toString())) {
                throw new InputException(
                        ProblemCode.UNWRITABLE,
                        file,
                        "Windows does not allow the name '" + part + "'; choose a name that does not end in a dot or a"
                                + " space, and is not a device such as CON, AUX, NUL or COM1");
            }
        }
    }

    private static Path prepareTarget(Path file) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        // Follows a link to a file that does not exist yet. Operating systems also stop after 40 links.
        for (int links = 0; Files.isSymbolicLink(target) && links < 40; links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new InputException(
                    ProblemCode.UNWRITABLE, file, "this is not an ordinary file; give the name of one");
        }

        Files.createDirectories(requireNonNull(target.getParent()));
        return target;
    }

    private void writeTempFile(Path target, Path beside, FileContent content) throws IOException {
        fileOperations.write(beside, content);
        copyPermissions(target, beside);
    }

    /**
     * Undoes renames. Returns the part of a message that names the files that could not be restored, or an empty
     * string.
     */
    private String rollBack(List<PendingReplacement> done) {
        StringBuilder notRestored = new StringBuilder();
        for (PendingReplacement replacement : done) {
            try {
                Path old = replacement.oldCopy();
                if (old == null) {
                    Files.delete(replacement.target());
                } else {
                    rename(old, replacement.target());
                }
            } catch (IOException e) {
                notRestored
                        .append(", but ")
                        .append(replacement.target().getFileName())
                        .append(" was");
            }
        }
        return notRestored.toString();
    }

    /**
     * Renames a file, and retries on failure, because on Windows a virus scanner, an indexer or the game may hold a
     * file open for a moment.
     */
    private void rename(Path from, Path to) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                fileOperations.rename(from, to);
                return;
            } catch (FileSystemException e) {
                if (attempt == RENAME_TRIES) throw e;
                fileOperations.pause(5L << attempt);
            }
        }
    }

    /**
     * Returns true if a file is read-only. A rename could replace such a file, but version control uses that flag as a
     * lock.
     */
    private static boolean isReadOnly(Path target) throws IOException {
        if (!Files.exists(target)) return false;
        PosixFileAttributeView posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (posix != null) {
            return !Files.isWritable(target)
                    || Collections.disjoint(
                            posix.readAttributes().permissions(), PosixFilePermissions.fromString("-w--w--w-"));
        }
        DosFileAttributeView dos = Files.getFileAttributeView(target, DosFileAttributeView.class);
        return dos != null && dos.readAttributes().isReadOnly();
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (!Files.exists(from) || Files.getFileAttributeView(from, PosixFileAttributeView.class) == null) return;
        Set<PosixFilePermission> wanted = Files.getPosixFilePermissions(from);
        // Some mounts give every file the same permissions, and refuse to set them.
        if (!wanted.equals(Files.getPosixFilePermissions(to))) Files.setPosixFilePermissions(to, wanted);
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        PosixFileAttributes was = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            if (!was.group().equals(view.readAttributes().group())) view.setGroup(was.group());
            if (!was.owner().equals(view.getOwner())) view.setOwner(was.owner());
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "only root may give a file away", e);
        }
    }
}
