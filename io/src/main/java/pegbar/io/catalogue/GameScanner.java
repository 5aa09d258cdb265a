package pegbar.io.catalogue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.Document;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.Finding;
import pegbar.model.check.ProblemCode;

/**
 * Makes the catalogue of a game, without decoding any image. A later scan reads only the files that a change affects.
 * When a file is added or removed, it reads everything again, because any name may now lead to another sheet. Use a
 * scanner from one thread at a time.
 */
public final class GameScanner {
    /** A folder with more files is not one game. It may be the user's home folder, or a whole drive. */
    static final int MAX_FILES = 100_000;

    private final Path folder;
    private final Supplier<List<Path>> roots;
    private final Map<Path, ScannedFile> scanned = new TreeMap<>();

    /** The state of each file of the folder, and of each input of an item, from before it was last read. */
    private final Map<Path, String> stamps = new ConcurrentHashMap<>();

    private List<Path> listed = List.of();
    private List<Object> settings = List.of();
    private @Nullable GameCatalogue latest;

    /** {@code roots} gives further folders to find sheets in. */
    public GameScanner(Path folder, Supplier<List<Path>> roots) {
        this.folder = FileCache.realPath(folder);
        this.roots = roots;
    }

    /** The same as {@link #scan(int)}, for a game whose devices are not known. */
    public GameCatalogue scan() {
        return scan(0);
    }

    /**
     * Returns the catalogue as the disk now is. If nothing has changed, it returns the same object as before.
     *
     * @param maxSize the largest texture side of the game's devices; 0 if it is not known
     * @throws InputException if the folder is missing, or holds too many files
     */
    public GameCatalogue scan(int maxSize) {
        List<Finding> unreadable = new ArrayList<>();
        List<Path> files = list(unreadable);
        List<Path> assetRoots = roots.get();
        List<Object> newSettings = List.of(assetRoots, maxSize);
        GameCatalogue before = latest;
        // If this scan fails, the next one reads everything again.
        latest = null;
        Set<Path> stale = new HashSet<>();
        if (before != null && files.equals(listed) && newSettings.equals(settings)) {
            Set<Path> changed = restampChangedFiles();
            if (changed.isEmpty()) {
                latest = before;
                return before;
            }
            files.stream().filter(changed::contains).forEach(stale::add);
            scanned.forEach((file, known) -> {
                if (!Collections.disjoint(known.inputs(), changed)) stale.add(file);
            });
        } else {
            scanned.clear();
            stamps.clear();
            files.forEach(file -> stamps.put(file, stampOf(file)));
            stale.addAll(files);
            // The open folder may be only a part of the game, whose accepted findings are recorded further up.
            for (Path above = folder.getParent(); above != null; above = above.getParent()) {
                stamps.computeIfAbsent(above.resolve(AcceptedFindings.FILE_NAME), GameScanner::stampOf);
            }
        }
        listed = files;
        settings = newSettings;

        readAgain(stale, CheckJob.forSingleFiles(new CheckJob.Options(false, maxSize, null), assetRoots));
        latest = assemble(unreadable);
        return latest;
    }

    private List<Path> list(List<Finding> unreadable) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(
                    ProblemCode.MISSING_FILE,
                    folder,
                    (Files.exists(folder) ? "this is not a folder" : "there is no such folder")
                            + "; choose the folder of a game or a mod");
        }
        AtomicInteger count = new AtomicInteger();
        return FolderListing.filesUnder(
                folder,
                true,
                file -> {
                    if (count.incrementAndGet() <= MAX_FILES) return true;
                    throw new InputException(
                            ProblemCode.TOO_LARGE,
                            folder,
                            "it holds more than " + MAX_FILES + " files; choose the folder of one game or mod");
                },
                problem -> unreadable.add(new Finding(problem, folder, null, null)));
    }

    private Set<Path> restampChangedFiles() {
        Set<Path> changed = new HashSet<>();
        stamps.replaceAll((file, old) -> {
            String now = stampOf(file);
            if (!now.equals(old)) changed.add(file);
            return now;
        });
        return changed;
    }

    private void readAgain(Set<Path> stale, CheckJob job) {
        Set<Path> affected = atlasesOfCharacters(stale);
        stale.forEach(scanned::remove);
        read(stale, job, false);
        affected.addAll(atlasesOfCharacters(stale));
        // Which frames of a sheet are unused depends on every character that uses the sheet.
        read(
                scanned.values().stream()
                        .filter(known -> known.item().isCharacter() && !Collections.disjoint(known.atlases(), affected))
                        .map(known -> known.item().file())
                        .filter(file -> !stale.contains(file))
                        .toList(),
                job,
                false);
        // An atlas is checked alone only while no character uses it, and that may have changed.
        Set<Path> atlases = new HashSet<>(stale);
        scanned.forEach((file, known) -> {
            if (affected.contains(known.realPath())) atlases.add(file);
        });
        atlases.removeIf(
                file -> scanned.containsKey(file) && !scanned.get(file).item().isAtlas());
        job.markAsUsed(atlasesOfCharacters(scanned.keySet()));
        read(atlases, job, true);
    }

    private Set<Path> atlasesOfCharacters(Set<Path> files) {
        return scanned.values().stream()
                .filter(known -> known.item().isCharacter()
                        && files.contains(known.item().file()))
                .flatMap(known -> known.atlases().stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private void read(Collection<Path> files, CheckJob job, boolean atlases) {
        List.copyOf(files).parallelStream()
                .flatMap(file -> job.checkFoundFile(file, atlases).stream()
                        .map(checked -> ScannedFile.of(
                                file, checked, input -> stamps.computeIfAbsent(input, GameScanner::stampOf))))
                .toList()
                .forEach(known -> scanned.put(known.item().file(), known));
    }

    private GameCatalogue assemble(List<Finding> unreadable) {
        Map<Path, List<CatalogueItem>> users = new HashMap<>();
        for (ScannedFile known : scanned.values()) {
            if (known.item().isAtlas()) continue;
            known.inputs().stream()
                    .filter(input -> !input.equals(known.realPath()))
                    .forEach(input -> users.computeIfAbsent(input, any -> new ArrayList<>())
                            .add(known.item()));
        }
        List<CatalogueItem> items = new ArrayList<>();
        for (ScannedFile known : scanned.values()) {
            CatalogueItem item = known.item();
            if (!item.isAtlas()) {
                items.add(item.withUsedBy(users.getOrDefault(known.realPath(), List.of()).stream()
                        .map(CatalogueItem::file)
                        .toList()));
            } else if (Document.mainFile(item.file()).equals(item.file())) {
                items.add(withUsers(known, users.getOrDefault(known.realPath(), List.of())));
            }
        }
        Stream<Finding> inFiles = Stream.of(true, false)
                .flatMap(characters ->
                        scanned.values().stream().map(ScannedFile::item).filter(item -> item.isAtlas() != characters))
                .flatMap(item -> item.findings().stream());
        return new GameCatalogue(
                        folder,
                        items,
                        CheckJob.distinct(
                                Stream.concat(unreadable.stream(), inFiles).toList()),
                        List.of())
                .withoutAccepted(new AcceptedFindings());
    }

    /** Gives an atlas its users, and the findings that they have in its files. */
    private CatalogueItem withUsers(ScannedFile atlas, List<CatalogueItem> users) {
        Stream<Finding> inAtlas = users.stream()
                .flatMap(user -> user.findings().stream())
                .filter(finding -> atlas.inputs()
                        .contains(FileCache.realPath(folder.getFileSystem()
                                .getPath(finding.problem().place().file()))));
        return atlas.item()
                .withUsedBy(users.stream().map(CatalogueItem::file).toList())
                .withFindings(CheckJob.distinct(
                        Stream.concat(atlas.item().findings().stream(), inAtlas).toList()));
    }

    private static String stampOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.size() + " " + attributes.lastModifiedTime() + " " + attributes.fileKey();
        } catch (IOException e) {
            return "absent";
        }
    }
}
