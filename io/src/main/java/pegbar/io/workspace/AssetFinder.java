package pegbar.io.workspace;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.image.Images;
import pegbar.io.store.Slashes;

/** Finds the files that one document names. */
final class AssetFinder {
    private final Path document;
    private final Shelf shelf;

    /**
     * A file that was found.
     *
     * @param asked the name that found it
     * @param spelt that name in the case that it has on the disk
     */
    record Found(Path file, String asked, String spelt) {}

    AssetFinder(Path document, Shelf shelf) {
        this.document = document.toAbsolutePath().normalize();
        this.shelf = shelf;
    }

    /** The first of the names that exists, in the nearest folder that has any. At last the bare file name is tried. */
    Optional<Found> find(SheetRef.Layout layout, List<String> names) {
        List<String> paths = names.stream().map(Slashes::of).toList();
        return first(AssetFolders.near(document, layout), paths, false)
                .or(() -> first(
                        AssetFolders.near(document, layout).stream()
                                .map(shelf::spelling)
                                .toList(),
                        paths,
                        false))
                .or(() -> first(
                        shelf.roots().stream()
                                .flatMap(root -> AssetFolders.in(root, layout).stream())
                                .toList(),
                        paths,
                        false))
                .or(() -> first(AssetFolders.near(document, SheetRef.Layout.BESIDE), paths, true))
                .or(() -> first(shelf.roots(), paths, true));
    }

    /** The first of the names that exists beside another file. */
    Optional<Found> beside(Path file, List<String> names) {
        return first(
                AssetFolders.near(file, SheetRef.Layout.BESIDE),
                names.stream().map(Slashes::of).toList(),
                false);
    }

    /** A file of any kind by its path from the document's folder. */
    Optional<Path> file(String path) {
        return entry(Slashes.of(path))
                .map(Path::normalize)
                .filter(file -> shelf.allows(file) && !file.equals(document) && shelf.isFile(file));
    }

    /** A folder by its path from the document's own. */
    Optional<Path> folder(String path) {
        return entry(path).filter(shelf::isFolder);
    }

    private Optional<Path> entry(String path) {
        return Optional.ofNullable(document.getParent()).flatMap(folder -> shelf.find(folder, path));
    }

    /** Where a missing file would belong. */
    Path expected(SheetRef.Layout layout) {
        return AssetFolders.near(document, layout).stream()
                .filter(shelf::isFolder)
                .findFirst()
                .orElseGet(() -> FolderListing.homeOf(document).resolve("images"));
    }

    /** The same for one name, unless no file can have that name. */
    Optional<Path> expected(SheetRef.Layout layout, String name) {
        try {
            return Optional.of(expected(layout).resolve(Slashes.of(name)));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private Optional<Found> first(List<Path> folders, List<String> paths, boolean bare) {
        for (Path folder : folders) {
            if (!shelf.isFolder(folder)) continue;
            for (String path : paths) {
                int cut = path.lastIndexOf('/');
                // These are known by their folders' names.
                if (path.endsWith(SheetRef.ANIMATE) || path.endsWith(SheetRef.FIRST)) {
                    cut = path.lastIndexOf('/', cut - 1);
                }
                Optional<Found> found = resolve(folder, path, bare ? cut + 1 : 0);
                if (found.isPresent()) return found;
            }
        }
        return Optional.empty();
    }

    /** A JSON file with a sheet's name is most often a character. An atlas has its image beside it. */
    private boolean isStrayJson(Path file, String asked) {
        return asked.endsWith(".json")
                && !asked.endsWith(SheetRef.ANIMATE)
                && Images.ENDINGS.stream()
                        .allMatch(
                                ending -> shelf.entry(requireNonNull(file.getParent()), Document.stemOf(file) + ending)
                                        .isEmpty());
    }

    private Optional<Found> resolve(Path folder, String path, int from) {
        try {
            Path at = folder;
            StringJoiner spelt = new StringJoiner("/", path.substring(0, from), "");
            for (String part : path.substring(from).split("/", -1)) {
                Optional<Path> next = shelf.entry(at, part);
                if (next.isEmpty()) return Optional.empty();
                at = next.get();
                spelt.add(part.isEmpty() ? part : String.valueOf(at.getFileName()));
            }
            return Optional.of(at.normalize())
                    .filter(file -> shelf.allows(file)
                            && !file.equals(document)
                            && shelf.isFile(file)
                            && !isStrayJson(file, path))
                    .map(file -> new Found(file, path, spelt.toString()));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
