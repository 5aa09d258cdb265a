package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.syntax.Source;
import pegbar.model.check.Problem;

/** Finds the characters and atlases in a mod, among its charts, scripts and other data. */
final class FileSearch {
    private FileSearch() {}

    /** The files under a folder that might be ours, by name. Hidden entries and links back up are passed over. */
    static List<Path> under(Path folder, Consumer<Problem> unreadable) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path entered, BasicFileAttributes attributes) {
                            return !entered.equals(folder) && name(entered).startsWith(".")
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            String name = name(file);
                            if (attributes.isRegularFile()
                                    && !name.startsWith(".")
                                    && Stream.of(".json", ".xml", ".ron", ".txt")
                                            .anyMatch(name::endsWith)) {
                                found.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException e) {
                            if (!(e instanceof FileSystemLoopException)) {
                                unreadable.accept(
                                        InputException.reading(file, e).problem());
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw InputException.reading(folder, e);
        }
        Collections.sort(found);
        return found;
    }

    /** Whether its name or place says that it is a character or an atlas, so that failing to read it is a problem. */
    static boolean looksOurs(Path file) {
        String name = name(file);
        if (name.endsWith(".character.json") || name.endsWith("characters.ron")) return true;
        if (name.endsWith(".xml") && Files.exists(file.resolveSibling(Document.stemOf(file) + ".png"))) return true;
        return !name.endsWith(".txt")
                && name(requireNonNull(file.toAbsolutePath().normalize().getParent()))
                        .equals("characters");
    }

    /** Whether it is worth parsing. Charts are large and many, and are told by what they lack. */
    static boolean mayBeOurs(Path file) {
        if (!name(file).endsWith(".json") || looksOurs(file)) return true;
        try {
            return Source.decode("", Limits.read(file, Limits.TEXT_BYTES))
                    .text()
                    .contains("\"animations\"");
        } catch (InputException e) {
            return false;
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
