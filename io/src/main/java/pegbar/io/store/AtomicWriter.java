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
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Writes each file beside its target, syncs it, and renames it, so that a file is always wholly old or wholly new. */
public final class AtomicWriter {

    /** For the files in Pegbar's per-user folder. It keeps no journal and no versions. */
    public static final AtomicWriter PLAIN = new AtomicWriter(new FileOperations() {}, null);

    private static final int RENAME_TRIES = 8;

    /** The steps that can fail, so that tests can make them. */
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

        /** Makes a folder's entries last. Windows cannot open a folder, and does not need to. */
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

    /** A writer for a user's files, which keeps a {@link SaveJournal} of each save and the versions that it replaces. */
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
     * Writes a file, creating its folder. A link is followed, and the file's permissions are kept.
     *
     * @throws InputException if it could not, in which case the old file is untouched
     */
    public void write(Path file, byte[] bytes) {
        writeAll(Map.of(file, bytes));
    }

    /**
     * Writes files that belong together. Each is ready beside its target before the first is renamed, and if a rename
     * fails, those already replaced are put back.
     */
    public void writeAll(Map<Path, byte[]> files) {
        Map<Path, FileContent> payloads = new LinkedHashMap<>();
        files.forEach((file, bytes) -> payloads.put(file, FileContent.of(bytes)));
        writeStreamed(payloads);
    }

    /** The same for files that are made as they are written. If making one fails or is cancelled, none changes. */
    public void writeStreamed(Map<Path, FileContent> files) {
        writeStreamed(files, 1, () -> {});
    }

    /**
     * The same, making up to {@code workers} files at a time.
     *
     * @param lastCheck runs when the new files are ready and no other Pegbar can write; it throws to stop the save
     */
    public void writeStreamed(Map<Path, FileContent> files, int workers, Runnable lastCheck) {
        refuseReadOnly(files.keySet());
        List<Path> named = List.copyOf(files.keySet());
        List<PendingReplacement> staged = new ArrayList<>();
        for (Path file : named) {
            try {
                staged.add(PendingReplacement.of(writable(file), named.size() > 1));
            } catch (IOException e) {
                throw failure(file, e, "");
            }
        }
        UserFolders own =
                named.stream().allMatch(file -> file.getFileSystem().equals(FileSystems.getDefault())) ? home : null;
        try (SaveJournal journal = SaveJournal.begin(own, staged, fileOperations)) {
            int at = 0;
            int renamed = 0;
            boolean ended = true;
            WriteLock lock = WriteLock.NONE;
            try {
                Parallel.map(staged.size(), workers, Progress.NONE, i -> {
                    try {
                        stage(staged.get(i).target(), staged.get(i).newCopy(), requireNonNull(files.get(named.get(i))));
                        return i;
                    } catch (IOException e) {
                        throw failure(named.get(i), e, "");
                    }
                });
                if (own != null) lock = lock(own, staged);
                lastCheck.run();
                for (; at < staged.size(); at++) {
                    PendingReplacement one = staged.get(at);
                    if (one.oldCopy() != null) stage(one.target(), one.oldCopy(), out -> Files.copy(one.target(), out));
                }
                at = 0;
                if (own != null && versions != null) {
                    versions.saveVersion(
                            staged.stream().map(PendingReplacement::target).toList(), Instant.now());
                }
                if (staged.size() > 1) syncFolders(staged);
                journal.markReady(staged);
                for (; renamed < staged.size(); at = ++renamed) {
                    rename(staged.get(renamed).newCopy(), staged.get(renamed).target());
                }
            } catch (IOException e) {
                journal.markUndo();
                String stuck = putBack(staged.subList(0, renamed));
                ended = stuck.isEmpty();
                throw failure(
                        named.get(at),
                        e,
                        ended
                                ? ""
                                : stuck
                                        + (journal.leaveForRecovery()
                                                ? ", until Pegbar next starts"
                                                : ", and the old bytes are in the .pegbar files there"));
            } finally {
                lock.close();
                if (ended) finish(staged);
            }
        }
    }

    /** New files replace nothing, so they can be written even when the per-user folder cannot be used. */
    private static WriteLock lock(UserFolders home, List<PendingReplacement> staged) {
        try {
            return WriteLock.acquire(home);
        } catch (IOException e) {
            for (PendingReplacement one : staged) {
                if (Files.exists(one.target())) throw PreviousVersions.notKept(one.target(), home, e);
            }
            return WriteLock.NONE;
        }
    }

    private static InputException failure(Path file, IOException cause, String stuck) {
        return new InputException(
                ProblemCode.UNWRITABLE,
                file,
                "it could not be written (" + InputException.reason(cause) + "), and was not changed" + stuck
                        + "; check the disk's space and permissions, close any program that holds it, or save elsewhere");
    }

    private void syncFolders(List<PendingReplacement> staged) throws IOException {
        for (Path folder : staged.stream()
                .map(one -> requireNonNull(one.target().getParent()))
                .distinct()
                .toList()) {
            fileOperations.sync(folder);
        }
    }

    /** By now the files are all old or all new, so a failure here is none of the save's. */
    private void finish(List<PendingReplacement> staged) {
        try {
            if (home != null) syncFolders(staged);
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a folder was not synced", e);
        }
        staged.forEach(PendingReplacement::deleteTempFiles);
    }

    public static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InputException(
                    ProblemCode.UNWRITABLE,
                    folder,
                    "the folder could not be made (" + InputException.reason(e) + "); check its permissions");
        }
    }

    /** Only for a file whose contents are safe elsewhere. */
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

    /** Names every locked file at once, before any work is done. */
    public static void refuseReadOnly(Collection<Path> files) {
        List<Path> locked = new ArrayList<>();
        for (Path file : files) {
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

    private static Path writable(Path file) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        // A link to a file that is not there yet. Forty is where systems give up on a chain.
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

    private void stage(Path target, Path beside, FileContent content) throws IOException {
        fileOperations.write(beside, content);
        copyPermissions(target, beside);
    }

    /** Undoes renames, and says which files could not be put back. */
    private String putBack(List<PendingReplacement> done) {
        StringBuilder stuck = new StringBuilder();
        for (PendingReplacement one : done) {
            try {
                Path old = one.oldCopy();
                if (old == null) {
                    Files.delete(one.target());
                } else {
                    rename(old, one.target());
                }
            } catch (IOException e) {
                stuck.append(", but ").append(one.target().getFileName()).append(" was");
            }
        }
        return stuck.toString();
    }

    /** On Windows a virus scanner, an indexer or the game itself holds files for a moment, so a refusal is tried again. */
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

    /** A rename would replace a read-only file, but version control uses that mark as a lock. */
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
