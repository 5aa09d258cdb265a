package pegbar.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** What some tests need from the machine. Without it they skip with a reason, or fail where it is required. */
public final class TestRequirements {
    private TestRequirements() {}

    /** A path in the corpus of other people's files, which is not part of the project. */
    public static Path corpus(String relative) {
        Path root = Path.of(System.getProperty("pegbar.corpus", "../shared/corpus"))
                .toAbsolutePath()
                .normalize();
        if (!Files.isDirectory(root)) missing("pegbar.requireCorpus", "there is no corpus at " + root);
        return root.resolve(relative);
    }

    /** The corpus files under a folder whose names end in one of the endings, sorted. */
    public static List<Path> corpusFiles(String folder, String... endings) {
        try (Stream<Path> all = Files.walk(corpus(folder))) {
            return all.filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A program on the PATH. */
    public static Path program(String name) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(Path.of(folder, name), Path.of(folder, name + ".exe")))
                .filter(Files::isExecutable)
                .findFirst();
        assertFalse(found.isEmpty() && Boolean.getBoolean("pegbar.requirePrograms"), name + " is not on the PATH");
        assumeTrue(found.isPresent(), name + " is not on the PATH");
        return found.orElseThrow();
    }

    /** A file of a program that {@code .ci/run} installs. */
    public static Path installedFile(Path file) {
        return Files.isRegularFile(file)
                ? file
                : missing("pegbar.requirePrograms", file + " is not installed; see .ci/run");
    }

    /** Opens something that needs an OpenGL driver. */
    public static <T> T gl(Supplier<T> opener) {
        try {
            return opener.get();
        } catch (RuntimeException e) {
            return missing("pegbar.requireGl", "there is no OpenGL driver: " + e.getMessage());
        }
    }

    private static <T> T missing(String requirement, String reason) {
        return Boolean.getBoolean(requirement) ? fail(reason) : Assumptions.abort(reason);
    }
}
