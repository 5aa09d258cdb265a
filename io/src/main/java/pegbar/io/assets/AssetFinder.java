package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageDecoders;
import pegbar.io.paths.SlashPaths;

/** Finds the files that one document names. */
final class AssetFinder {
    private final Path document;
    private final FileCache cache;

    /**
     * A file that was found.
     *
     * @param requestedName the name that found it
     * @param nameOnDisk that name in the case that it has on the disk
     */
    record FoundFile(Path file, String requestedName, String nameOnDisk) {}

    AssetFinder(Path document, FileCache cache) {
        this.document = document.toAbsolutePath().normalize();
        this.cache = cache;
    }

    /** The first of the names that exists, in the nearest folder that has any. At last the bare file name is tried. */
    Optional<FoundFile> find(SheetRef.Layout layout, List<String> names) {
        List<String> paths = names.stream().map(SlashPaths::of).toList();
        if (layout == SheetRef.Layout.IMAGE || layout == SheetRef.Layout.RESOURCE) return findBeside(document, names);
        return first(AssetFolders.searchFoldersNear(document, layout), paths, false)
                .or(() -> first(
                        AssetFolders.searchFoldersNear(document, layout).stream()
                                .map(cache::spelling)
                                .toList(),
                        paths,
                        false))
                .or(() -> first(
                        cache.roots().stream()
                                .flatMap(root -> AssetFolders.searchFoldersIn(root, layout).stream())
                                .toList(),
                        paths,
                        false))
                .or(() -> first(AssetFolders.searchFoldersNear(document, SheetRef.Layout.BESIDE), paths, true))
                .or(() -> first(cache.roots(), paths, true))
                // An atlas that is named by its exact path may have images with other names than its own.
                .or(() -> layout == SheetRef.Layout.RELATIVE
                        ? findFile(paths.get(0)).map(file -> new FoundFile(file, paths.get(0), paths.get(0)))
                        : Optional.empty());
    }

    /** The first of the names that exists beside another file. */
    Optional<FoundFile> findBeside(Path file, List<String> names) {
        return first(
                AssetFolders.searchFoldersNear(file, SheetRef.Layout.BESIDE),
                names.stream().map(SlashPaths::of).toList(),
                false);
    }

    /** A file of any kind by its path from the document's folder. */
    Optional<Path> findFile(String path) {
        return entry(SlashPaths.of(path))
                .map(Path::normalize)
                .filter(file -> cache.allows(file) && !file.equals(document) && cache.isFile(file));
    }

    /** A folder by its path from the document's own. */
    Optional<Path> findFolder(String path) {
        return entry(path).filter(cache::isFolder);
    }

    private Optional<Path> entry(String path) {
        return Optional.ofNullable(document.getParent()).flatMap(folder -> cache.find(folder, path));
    }

    /** Where a missing file would belong. */
    Path expectedPath(SheetRef.Layout layout) {
        return AssetFolders.searchFoldersNear(document, layout).stream()
                .filter(cache::isFolder)
                .findFirst()
                .orElseGet(() -> FolderListing.folderToShowFor(document).resolve("images"));
    }

    /** Where a missing file with a name would belong. The result is empty if no file can have that name. */
    Optional<Path> expectedPath(SheetRef.Layout layout, String name) {
        try {
            return Optional.of(expectedPath(layout).resolve(SlashPaths.of(name)));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private Optional<FoundFile> first(List<Path> folders, List<String> paths, boolean bare) {
        for (Path folder : folders) {
            if (!cache.isFolder(folder)) continue;
            for (String path : paths) {
                int cut = path.lastIndexOf('/');
                // These are known by their folders' names.
                if (Formats.folderAtlas(path).isPresent() || path.endsWith(SheetRef.FIRST_SHEET_SUFFIX)) {
                    cut = path.lastIndexOf('/', cut - 1);
                }
                Optional<FoundFile> found = resolve(folder, path, bare ? cut + 1 : 0);
                if (found.isPresent()) return found;
            }
        }
        return Optional.empty();
    }

    /** A JSON file with a sheet's name is most often a character. An atlas has its image beside it. */
    private boolean isStrayJson(Path file, String asked) {
        return asked.endsWith(".json")
                && Formats.folderAtlas(asked).isEmpty()
                && ImageDecoders.ENDINGS.stream()
                        .allMatch(ending -> cache.entry(
                                        requireNonNull(file.getParent()), Document.baseNameOf(file) + ending)
                                .isEmpty());
    }

    private Optional<FoundFile> resolve(Path folder, String path, int from) {
        try {
            Path at = folder;
            StringJoiner spelt = new StringJoiner("/", path.substring(0, from), "");
            for (String part : path.substring(from).split("/", -1)) {
                Optional<Path> next = cache.entry(at, part);
                if (next.isEmpty()) return Optional.empty();
                at = next.get();
                spelt.add(part.isEmpty() ? part : String.valueOf(at.getFileName()));
            }
            return Optional.of(at.normalize())
                    .filter(file -> cache.allows(file)
                            && !file.equals(document)
                            && cache.isFile(file)
                            && !isStrayJson(file, path))
                    .map(file -> new FoundFile(file, path, spelt.toString()));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
