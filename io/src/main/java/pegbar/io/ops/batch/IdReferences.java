package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.format.Document;
import pegbar.io.ops.convert.ModScripts;
import pegbar.io.syntax.SourceText;

/** Finds the charts, scripts and other data that name a character by its id, or by its file's name. */
final class IdReferences {
    private static final List<String> ENDINGS = List.of(".json", ".xml", ".js");

    private IdReferences() {}

    /** The files of the game that have the id in quotes. Characters and atlases are not among them. */
    static List<Path> filesNaming(Path from, String id) {
        Pattern quoted = Pattern.compile("[\"'/]" + Pattern.quote(String.valueOf(from.getFileName())) + "[\"']|[\"']"
                + Pattern.quote(id) + "[\"']");
        return FolderListing.filesUnder(
                        FolderListing.folderToShowFor(from), true, IdReferences::mayNameCharacters, unreadable -> {})
                .stream()
                .map(FileCache::realPath)
                .filter(file -> quoted.matcher(text(file)).find() && !isCharacterOrAtlas(file))
                .toList();
    }

    private static boolean mayNameCharacters(Path file) {
        return ModScripts.isScript(file)
                || ENDINGS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    private static boolean isCharacterOrAtlas(Path file) {
        try {
            return !ModScripts.isScript(file)
                    && GameFileSearch.mayBeSupportedFile(file)
                    && !Document.read(file).characters().isEmpty();
        } catch (InputException e) {
            return false;
        }
    }

    private static String text(Path file) {
        try {
            return SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES))
                    .text();
        } catch (InputException e) {
            return "";
        }
    }
}
