package pegbar.io.ops.convert;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.Document;

/** Finds a mod's scripts. Each engine has its own scripting, so a conversion cannot bring them, and names them instead. */
public final class ModScripts {
    private static final List<String> ENDINGS = List.of(".lua", ".hx", ".hxc", ".hxs", ".hscript", ".hsc");

    private ModScripts() {}

    public static boolean isScript(Path file) {
        return ENDINGS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    public static List<Path> under(Path folder) {
        return FolderListing.filesUnder(folder, true, ModScripts::isScript, unreadable -> {});
    }

    /** The scripts that a game runs for a character because they lie beside it, and have its name. */
    public static List<Path> beside(Path character) {
        return named(Document.baseNameOf(character), character.resolveSibling(""));
    }

    /** The scripts with a character's name, beside it or in the mod's folder of character scripts. */
    static List<Path> of(Path character) {
        Path scripts = character
                .toAbsolutePath()
                .resolveSibling("../../scripts/characters")
                .normalize();
        return Stream.concat(beside(character).stream(), named(Document.baseNameOf(character), scripts).stream())
                .toList();
    }

    private static List<Path> named(String name, Path folder) {
        return ENDINGS.stream()
                .map(ending -> folder.resolve(name + ending))
                .filter(Files::isRegularFile)
                .toList();
    }
}
