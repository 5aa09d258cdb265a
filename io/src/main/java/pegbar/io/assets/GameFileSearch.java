package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Format;
import pegbar.io.format.Formats;
import pegbar.io.syntax.SourceText;
import pegbar.model.check.Problem;

/** Finds the characters and atlases in a mod, among its charts, scripts and other data. */
public final class GameFileSearch {
    private GameFileSearch() {}

    /** The files under a folder that have the ending of some format. */
    public static List<Path> findCandidatesUnder(Path folder, Consumer<Problem> unreadable) {
        return FolderListing.filesUnder(
                folder, true, file -> Formats.forFileName(name(file)).findAny().isPresent(), unreadable);
    }

    /** Whether its name or place says that it is a character or an atlas, so that failing to read it is a problem. */
    public static boolean looksLikeSupportedFile(Path file) {
        String name = name(file);
        if (Formats.all().stream().anyMatch(format -> format.isCertainlyOwnFile(file))) return true;
        return !name.endsWith(".txt")
                && name(requireNonNull(file.toAbsolutePath().normalize().getParent()))
                        .equals("characters");
    }

    /** Whether a file is worth parsing. A mod has many large charts, which lack the words that the formats look for. */
    public static boolean mayBeSupportedFile(Path file) {
        if (file.endsWith(GameFolders.EXPORTS) || name(file).endsWith(GameFolders.REVIEW_ENDING)) return false;
        if (name(file).endsWith(".notes.json") || name(file).equals(GameFolders.ACCEPTED_FINDINGS)) return false;
        List<Format> formats = Formats.forFileName(name(file)).toList();
        if (formats.isEmpty() || looksLikeSupportedFile(file)) return true;
        Supplier<String> text = lazyText(file);
        return formats.stream().anyMatch(format -> format.isWorthParsing(file, text));
    }

    /** Whether a file may be a character, by its name or a glance at its text. */
    public static boolean mayBeCharacter(Path file) {
        return mayBeCharacter(file, lazyText(file));
    }

    static boolean mayBeCharacter(Path file, Supplier<String> text) {
        return Formats.forFileName(name(file))
                .anyMatch(format -> !format.isAtlas() && format.isWorthParsing(file, text));
    }

    /** Whether a file that has the name of an image may be its atlas. */
    public static boolean mayDescribeImage(Path file) {
        Supplier<String> text = lazyText(file);
        return Formats.atlases()
                .anyMatch(format -> format.matchesFileName(name(file)) && format.mayDescribeImage(text));
    }

    public static boolean mentions(Path file, String... keys) {
        return Stream.of(keys).anyMatch(lazyText(file).get()::contains);
    }

    /** Reads a file's text when it is first asked for, and only once. A file that cannot be read is empty. */
    static Supplier<String> lazyText(Path file) {
        Map<Path, String> read = new HashMap<>();
        return () -> read.computeIfAbsent(file, key -> {
            try {
                return SourceText.decode("", Limits.read(file, Limits.TEXT_BYTES))
                        .text();
            } catch (InputException e) {
                return "";
            }
        });
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
