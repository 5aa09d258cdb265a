package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageDecoders;
import pegbar.model.check.Problem;

/** Lists folders. Nothing is scanned until it is asked for, and a link back up is never entered. */
public final class FolderListing {

    /**
     * A file or folder.
     *
     * @param isLinkCycle whether it is a link to a folder that holds it
     */
    public record Entry(Path path, boolean isFolder, boolean isLinkCycle) {}

    /** Folders come first, and then files, by name. */
    public static final Comparator<Entry> ORDER =
            Comparator.comparing((Entry entry) -> !entry.isFolder).thenComparing(entry -> name(entry.path));

    private FolderListing() {}

    /** Folders first, then the files that might be atlases or characters, by name. Hidden ones are left out. */
    public static List<Entry> of(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> above = new ArrayList<>();
            for (Path at = folder.toAbsolutePath(); at != null; at = at.getParent()) above.add(at.toRealPath());
            return entries.filter(path -> !name(path).startsWith("."))
                    .map(path ->
                            new Entry(path, Files.isDirectory(path), Files.isDirectory(path) && leadsTo(path, above)))
                    .filter(entry -> entry.isFolder || isOpenable(entry.path))
                    .sorted(ORDER)
                    .toList();
        } catch (IOException e) {
            throw InputException.ofReadFailure(folder, e);
        } catch (UncheckedIOException e) {
            throw InputException.ofReadFailure(folder, requireNonNull(e.getCause()));
        }
    }

    /** Some of the files under a folder, by name. Hidden entries and links back up are passed over, and other links unless they are followed. */
    public static List<Path> filesUnder(
            Path folder, boolean followLinks, Predicate<Path> wanted, Consumer<Problem> unreadable) {
        return filesUnder(folder, followLinks, wanted, other -> {}, unreadable);
    }

    /** Lists some of the files under a folder, and tells {@code others} of each file that is left out, and of each hidden folder. */
    public static List<Path> filesUnder(
            Path folder,
            boolean followLinks,
            Predicate<Path> wanted,
            Consumer<Path> others,
            Consumer<Problem> unreadable) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder,
                    followLinks ? Set.of(FileVisitOption.FOLLOW_LINKS) : Set.of(),
                    Integer.MAX_VALUE,
                    new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path entered, BasicFileAttributes attributes) {
                            boolean hidden =
                                    !entered.equals(folder) && name(entered).startsWith(".");
                            if (hidden) others.accept(entered);
                            return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            String name = name(file);
                            if (attributes.isRegularFile() && !name.startsWith(".") && wanted.test(file)) {
                                found.add(file);
                            } else {
                                others.accept(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException e) {
                            if (!(e instanceof FileSystemLoopException)) {
                                unreadable.accept(
                                        InputException.ofReadFailure(file, e).problem());
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw InputException.ofReadFailure(folder, e);
        }
        Collections.sort(found);
        return found;
    }

    /** The folder to show beside a file: its mod or asset root if it lies in one, else its own. */
    public static Path folderToShowFor(Path file) {
        List<Path> above = AssetFolders.ancestors(file);
        Optional<Path> top = GameFolders.godotProjectOf(file)
                .or(() -> SheetLoader.imagesFolder(file).map(Path::getParent));
        if (top.isPresent()) return top.get();
        int up = AssetFolders.isNamed(above.get(0), "characters") && above.size() > 1 ? 1 : 0;
        return above.get(up == 1 && above.size() > 2 && AssetFolders.isNamed(above.get(1), "data") ? 2 : up);
    }

    /** An image counts only if it has no atlas to open in its place. */
    private static boolean isOpenable(Path file) {
        if (name(file).equals(GameFolders.ACCEPTED_FINDINGS)) return false;
        return Formats.forFileName(name(file)).findAny().isPresent()
                || (ImageDecoders.OPENED_ENDINGS.stream().anyMatch(name(file)::endsWith)
                        && Formats.endingsBesideImages().stream()
                                .noneMatch(
                                        atlas -> Files.exists(file.resolveSibling(Document.baseNameOf(file) + atlas))));
    }

    private static boolean leadsTo(Path folder, List<Path> above) {
        try {
            return above.contains(folder.toRealPath());
        } catch (IOException e) {
            return true;
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
