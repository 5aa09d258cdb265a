package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.syntax.SourceText;
import pegbar.model.check.Problem;

/** Finds the characters and atlases in a mod, among its charts, scripts and other data. */
public final class GameFileSearch {
    private GameFileSearch() {}

    /** The files under a folder that might be ours, by name. */
    public static List<Path> findCandidatesUnder(Path folder, Consumer<Problem> unreadable) {
        return FolderListing.filesUnder(
                folder,
                true,
                file -> Stream.of(".json", ".xml", ".ron", ".txt", ".atlas", ".pack", ".aseprite", ".ase")
                        .anyMatch(name(file)::endsWith),
                unreadable);
    }

    /** Whether its name or place says that it is a character or an atlas, so that failing to read it is a problem. */
    public static boolean looksLikeSupportedFile(Path file) {
        String name = name(file);
        if (name.endsWith(".character.json") || name.endsWith("characters.ron") || name.endsWith(".aseprite")) {
            return true;
        }
        if (name.endsWith(".xml") && Files.exists(file.resolveSibling(Document.baseNameOf(file) + ".png"))) return true;
        return !name.endsWith(".txt")
                && name(requireNonNull(file.toAbsolutePath().normalize().getParent()))
                        .equals("characters");
    }

    /** Whether it is worth parsing. Charts are large and many, and are told by what they lack. */
    public static boolean mayBeSupportedFile(Path file) {
        if (name(file).endsWith(".notes.json")) return false;
        if (!name(file).endsWith(".json") || looksLikeSupportedFile(file)) return true;
        return mentions(file, "\"animations\"", "\"frames\"") || SheetLoader.isAnimate(file);
    }

    /** Whether a file may be a character, by its name or a glance at its text. */
    public static boolean mayBeCharacter(Path file) {
        String name = name(file);
        return name.endsWith(".ron")
                || (name.endsWith(".json") && mentions(file, "\"animations\""))
                || (name.endsWith(".xml") && mentions(file, "<character"));
    }

    public static boolean isJsonAtlas(Path file) {
        return mentions(file, "\"frame\"") && !mentions(file, "\"format_version\"");
    }

    public static boolean mentions(Path file, String... keys) {
        try {
            return Stream.of(keys)
                    .anyMatch(SourceText.decode("", Limits.read(file, Limits.TEXT_BYTES))
                            .text()::contains);
        } catch (InputException e) {
            return false;
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
