package pegbar.io.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pegbar.io.format.SheetRef;
import pegbar.io.store.Slashes;

/** Finds the files that one document names. */
final class AssetFinder {
    private final Path document;
    private final Supplier<List<Path>> roots;

    /** {@code roots} is asked only when something is not in the game's own folders. */
    AssetFinder(Path document, Supplier<List<Path>> roots) {
        this.document = document;
        this.roots = roots;
    }

    Path document() {
        return document.toAbsolutePath().normalize();
    }

    /** The first of the names that exists, in the nearest folder that has any. At last the bare file name is tried. */
    Optional<Path> find(SheetRef.Layout layout, List<String> names) {
        List<String> paths = names.stream().map(Slashes::of).toList();
        List<String> bare = paths.stream()
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .toList();
        return first(AssetFolders.near(document, layout), paths)
                .or(() -> first(
                        roots.get().stream()
                                .flatMap(root -> AssetFolders.in(root, layout).stream())
                                .toList(),
                        paths))
                .or(() -> first(AssetFolders.near(document, SheetRef.Layout.BESIDE), bare))
                .or(() -> first(roots.get(), bare));
    }

    /** Where a missing file would belong. */
    Path expected(SheetRef.Layout layout) {
        List<Path> near = AssetFolders.near(document, layout);
        return near.stream()
                .filter(Files::isDirectory)
                .findFirst()
                .orElseGet(() -> FolderListing.homeOf(document).resolve("images"));
    }

    private static Optional<Path> first(List<Path> folders, List<String> paths) {
        return folders.stream()
                .filter(Files::isDirectory)
                .flatMap(folder -> paths.stream().flatMap(path -> resolve(folder, path).stream()))
                .findFirst();
    }

    /** Most games are made on Windows, so a name in the wrong case is found everywhere. */
    private static Optional<Path> resolve(Path folder, String relative) {
        try {
            Path at = folder;
            for (String part : relative.split("/", -1)) {
                Path exact = at.resolve(part);
                Optional<Path> next = Files.exists(exact) ? Optional.of(exact) : ignoringCase(at, part);
                if (next.isEmpty()) return next;
                at = next.get();
            }
            return Optional.of(at.normalize()).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static Optional<Path> ignoringCase(Path folder, String name) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> AssetFolders.isNamed(entry, name))
                    .sorted()
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
