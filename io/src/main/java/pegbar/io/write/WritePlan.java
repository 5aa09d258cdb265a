package pegbar.io.write;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.format.Document;
import pegbar.io.store.FileContent;
import pegbar.model.work.Progress;

/**
 * The files that an operation wants to write, and what the operation knows about them. Making a plan writes nothing:
 * {@link PlanWriter} checks it, and then writes all of its files or none.
 */
public final class WritePlan {
    /** Why the files are written. This decides what the files that use them may notice. */
    enum Purpose {
        /** The user changed these files, so their characters are meant to show the change. */
        EDIT,
        /** Files get earlier contents again. Other characters may look different, but must keep playing. */
        RESTORE,
        /** Packing, converting and the like. Every other character and atlas must look as it did. */
        CREATE,
        /** Pictures and reports. They replace earlier ones freely, but never a file of the game. */
        RENDER
    }

    final Purpose purpose;
    final FileChangeGuard changeGuard = new FileChangeGuard();

    private final FileCache spellings = new FileCache(List::of);
    private final Map<Path, Function<Progress, FileContent>> contents = new LinkedHashMap<>();
    private final Map<Path, byte[]> made = new HashMap<>();
    private final Set<Path> merged = new HashSet<>();
    private final Set<Path> unchanged = new HashSet<>();

    /** The files that must not be replaced, by their real paths, each with the reason. */
    final Map<Path, String> protectedFiles = new HashMap<>();

    /** The files that the result is made from. Their games are searched for dependents too. */
    final Set<Path> sources = new LinkedHashSet<>();

    /** The documents that are open with unsaved edits, by their real paths. They count in place of the files. */
    final Map<Path, Document> openDocuments = new HashMap<>();

    /** The real paths of the characters that are rewritten only so that they look as they did. */
    final Set<Path> updatedDependents = new HashSet<>();

    /** The real paths of the atlases that get a newer drawing of the same animations. */
    final Set<Path> atlasesWithNewArt = new HashSet<>();

    /** The real paths of the health icons that get a new drawing. */
    final Set<Path> iconsWithNewArt = new HashSet<>();

    /** For files that hold several characters, by their real paths, the name of the only one that may change. */
    final Map<Path, String> onlyChangedCharacter = new HashMap<>();

    private final List<Path> onlyAddedTo = new ArrayList<>();

    final List<Path> deletions = new ArrayList<>();

    /** The folders that are removed after the deletions, if they are empty then. */
    final Set<Path> foldersToRemove = new HashSet<>();

    /** For the targets that are copies of other files, those files. */
    final Map<Path, Path> copies = new HashMap<>();

    /** The index that the plans of one job share. If it is null, the game is searched afresh. */
    @Nullable
    GameIndex sharedIndex;

    /** The title under which the write is kept as a job, with the files that it creates and deletes. It is null for a save. */
    @Nullable
    String jobTitle;

    /** What the frames of the planned sheets were resampled by. */
    double scale = 1;

    int workers = 1;

    boolean versionsWithRenders;

    /** For a plan that restores versions, the time of the earliest save that it takes back. */
    Instant restoredTime = Instant.EPOCH;

    /** A plan that makes files from other files. */
    public WritePlan() {
        this(Purpose.CREATE);
    }

    WritePlan(Purpose purpose) {
        this.purpose = purpose;
    }

    /** A plan that saves the user's edits. It replaces files without being forced. */
    public static WritePlan forEdit() {
        return new WritePlan(Purpose.EDIT);
    }

    /** A plan for pictures and reports. */
    public static WritePlan forRender() {
        return new WritePlan(Purpose.RENDER);
    }

    public WritePlan put(Path file, byte[] bytes) {
        made.put(add(file, progress -> FileContent.of(bytes)), bytes);
        return this;
    }

    /** Adds a file whose bytes keep what the user has changed in the file that is there. */
    public void putMerged(Path file, byte[] bytes) {
        merged.add(add(file, progress -> FileContent.of(bytes)));
        recordFileState(file).put(file, bytes);
    }

    /** Whether one of the {@link #files} keeps the user's changes. */
    public boolean isMerged(Path file) {
        return merged.contains(file);
    }

    /** Adds a file whose bytes are made only when they are needed. */
    public void putLazy(Path file, Function<Progress, byte[]> bytes) {
        putStream(file, progress -> out -> out.write(bytes.apply(progress)));
    }

    /** Adds a file that is made while it is written, so that it is never whole in memory. */
    public void putStream(Path file, Function<Progress, FileContent> content) {
        made.remove(add(file, content));
    }

    /** Adds the files of another plan. */
    public void putAll(WritePlan other) {
        other.targets().forEach(file -> putStream(file, progress -> other.payload(file, progress)));
    }

    /** Adds a copy of another file, which is never whole in memory. */
    public void putCopy(Path file, Path original) {
        Path target = add(file, progress -> FileContent.copyOf(original));
        made.remove(target);
        copies.put(target, original);
    }

    /** Makes the write one entry among the previous versions, which also takes back the files that it creates and deletes. */
    public void keepAsJob(String title) {
        jobTitle = title;
    }

    /** Looks for dependents in an index that several plans share, so that the game is read only once. */
    public void useIndex(GameIndex index) {
        sharedIndex = index;
    }

    /**
     * Keeps what the plan replaces in the store of renders, where it cannot push out the versions of game files. This is
     * for files that can be made again. The plan is checked as before.
     */
    public void keepVersionsWithRenders() {
        versionsWithRenders = true;
    }

    /** Whether the plan holds only pictures and reports. */
    public boolean isRender() {
        return purpose == Purpose.RENDER;
    }

    /** The files that the plan deletes. */
    public List<Path> deletedFiles() {
        return List.copyOf(deletions);
    }

    /** Adds an edited document, unless the edit changes nothing. The plan is refused if the file no longer holds {@code before}. */
    public WritePlan putEdit(Path file, Document before, Document after) {
        byte[] old = before.bytes();
        byte[] edited = after.bytes();
        if (Arrays.equals(old, edited)) return this;
        changeGuard.expectBytes(file, before.storedBytes());
        return put(file, edited);
    }

    /** Adds a character that is rewritten only to follow its sheets. The writer checks that it looks as it did. */
    public void putUpdatedDependent(Path file, Document before, byte[] after) {
        Path real = FileCache.realPath(file);
        if (!openDocuments.containsKey(real)) changeGuard.expectBytes(file, before.storedBytes());
        updatedDependents.add(real);
        put(file, after);
    }

    /** Deletes a file after the others are written. Its contents must be among them, under another name. */
    public void deleteMoved(Path file) {
        recordFileState(file);
        deletions.add(file);
    }

    /** Removes a folder after the deletions, if it is empty then. */
    public void removeFolderIfEmpty(Path folder) {
        foldersToRemove.add(folder);
    }

    /** Call this before reading a file that the plan will replace. The plan is refused if the file changes later. */
    public WritePlan recordFileState(Path file) {
        changeGuard.recordFileState(file);
        return this;
    }

    /** Marks an input as never to be replaced. */
    public void protect(Path file) {
        protect(file, "the result is made from this file, which is never replaced; choose another folder or name");
    }

    public void protect(Path file, String reason) {
        protectedFiles.put(FileCache.realPath(spellings.spelling(file)), reason);
    }

    /** Records a document that is open in the window. Call this before {@link #addSource}. */
    public void addOpenDocument(Path file, Document document) {
        openDocuments.put(FileCache.realPath(file), document);
    }

    /** Records what was read to make the result. If the plan replaces any of it, it must not have changed since. */
    public void addSource(Path file, Document document, Collection<CharacterSheets> sheets) {
        sources.add(file);
        if (!openDocuments.containsKey(FileCache.realPath(file))) changeGuard.expectBytes(file, document.storedBytes());
        for (CharacterSheets own : sheets) {
            own.atlasFiles().stream()
                    .filter(atlas -> !openDocuments.containsKey(atlas.path()))
                    .forEach(atlas -> changeGuard.expectBytes(
                            atlas.path(), atlas.document().bytes()));
            own.images().forEach(changeGuard::expectImage);
        }
    }

    /** Says that an atlas gets a newer drawing, which its characters are meant to show. They must keep playing. */
    public void allowNewArt(Path atlas) {
        atlasesWithNewArt.add(FileCache.realPath(spellings.spelling(atlas)));
    }

    /** Says that a health icon gets a new drawing, which the files that name it are meant to show. */
    public void allowNewIcon(Path icon) {
        iconsWithNewArt.add(FileCache.realPath(spellings.spelling(icon)));
    }

    /** Says that only one character of a list is meant to change. Call this before the list is read. */
    public void limitChangesTo(Path list, String character) {
        recordFileState(list);
        onlyChangedCharacter.put(FileCache.realPath(list), character);
    }

    /** Says that the planned sheets were resampled, so that a follower's pixels are not expected to be the same. */
    public void setResampleScale(double factor) {
        scale = factor;
    }

    /** Lets this many files be made at the same time. With 1 they are made on the thread that writes the plan. */
    public void makeInParallel(int threads) {
        workers = threads;
    }

    /** Leaves alone the files that already hold what they would be given. */
    public void skipUnchangedFiles() {
        for (Path file : contents.keySet()) {
            if (Files.isRegularFile(file) && Arrays.equals(Limits.read(file, Limits.IMAGE_BYTES), bytes(file))) {
                unchanged.add(file);
            }
        }
    }

    /** Every file of the result, under the spelling that it has on the disk. */
    public List<Path> files() {
        return List.copyOf(contents.keySet());
    }

    /** The real paths of the characters that are rewritten only to follow their sheets, in sorted order. */
    public List<Path> updatedDependents() {
        return updatedDependents.stream().sorted().toList();
    }

    /** The files that would be replaced. */
    public List<Path> conflictingFiles() {
        return targets().stream()
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    /** Says that a planned file keeps all that it holds and only gains more, so that it needs no permission to be replaced. */
    public void markAsOnlyAddedTo(Path file) {
        onlyAddedTo.add(file);
    }

    /** The files that exist and whose contents would be lost. */
    public List<Path> replacedFiles() {
        return conflictingFiles().stream()
                .filter(file -> onlyAddedTo.stream()
                        .noneMatch(added -> FileCache.realPath(added).equals(FileCache.realPath(file))))
                .toList();
    }

    /** The files that will be written. */
    public List<Path> targets() {
        return contents.keySet().stream()
                .filter(file -> !unchanged.contains(file))
                .toList();
    }

    /** What one of the targets will hold. It is made now if it has not been, and kept for writing. */
    public byte[] bytes(Path target) {
        return made.computeIfAbsent(target, file -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            try {
                payload(file, Progress.NONE).writeTo(out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return out.toByteArray();
        });
    }

    FileContent payload(Path target, Progress progress) {
        byte[] bytes = made.get(target);
        return bytes != null
                ? FileContent.of(bytes)
                : requireNonNull(contents.get(target)).apply(progress);
    }

    private Path add(Path file, Function<Progress, FileContent> content) {
        Path spelt = spellings.spelling(file);
        changeGuard.recordFileState(spelt);
        contents.put(spelt, content);
        copies.remove(spelt);
        return spelt;
    }
}
