package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.format.Document;

/** Knows which of a game's files contain each word, so that the files which may name a sheet are found without reading all. */
final class WordIndex {
    private static final Pattern WORD = Pattern.compile("[a-z0-9_-]++");

    /** A name that no format needs to escape, so that its words stand in a text as they are. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z0-9_. ()-]+");

    private final List<Path> all;
    private final Map<String, List<Path>> byWord = new HashMap<>();
    private final Map<Path, List<Path>> folderAtlases = new HashMap<>();

    WordIndex(List<Path> files, Function<Path, String> text) {
        all = files;
        for (Path file : files) {
            words(file.getFileName() + " " + text.apply(file))
                    .distinct()
                    .forEach(word -> byWord.computeIfAbsent(word, any -> new ArrayList<>(1))
                            .add(file));
            if (SheetLoader.isKnownByFolder(file)) {
                folderAtlases
                        .computeIfAbsent(folderOf(file), any -> new ArrayList<>(1))
                        .add(file);
            }
        }
    }

    /** Returns every file that names the target, and perhaps some that do not. */
    Stream<Path> filesThatMayName(Path target) {
        String name = Document.baseNameOf(target).toLowerCase(Locale.ROOT);
        List<Path> withRarestWord = words(PLAIN_NAME.matcher(name).matches() ? name : "")
                .map(word -> byWord.getOrDefault(word, List.of()))
                .min(Comparator.comparingInt(List::size))
                .orElse(all);
        return Stream.concat(withRarestWord.stream(), folderAtlases.getOrDefault(folderOf(target), List.of()).stream());
    }

    /** Numbers are left out, because atlases and charts are full of them. */
    private static Stream<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(match -> match.group())
                .filter(word -> word.chars().anyMatch(c -> c >= 'a'));
    }

    private static Path folderOf(Path file) {
        return requireNonNull(FileCache.realPath(file).getParent());
    }
}
