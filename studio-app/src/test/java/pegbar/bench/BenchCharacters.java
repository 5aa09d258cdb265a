package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pegbar.testing.TestRequirements;

/** Finds the characters on which a heuristic is measured. */
final class BenchCharacters {
    private BenchCharacters() {}

    /**
     * Returns every character under the folder in the environment variable {@code PEGBAR_BENCH_CHARACTERS}, or else the
     * Funkin' characters of the corpus.
     */
    static List<Path> files() throws IOException {
        String folder = System.getenv("PEGBAR_BENCH_CHARACTERS");
        if (folder == null) {
            return Stream.of("funkin-psych", "funkin-vslice", "funkin-codename")
                    .flatMap(engine -> TestRequirements.corpusFiles(engine, ".json", ".xml").stream())
                    .filter(BenchCharacters::isCharacter)
                    .toList();
        }
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            List<Path> files = all.filter(BenchCharacters::isCharacter).sorted().toList();
            if (files.isEmpty()) throw new IOException(folder + " has no character in a folder named \"characters\"");
            return files;
        }
    }

    private static boolean isCharacter(Path path) {
        String text = path.toAbsolutePath().toString().replace('\\', '/');
        return text.matches(".*/characters/.*\\.(json|xml|ron)") && !text.contains("/images/");
    }
}
