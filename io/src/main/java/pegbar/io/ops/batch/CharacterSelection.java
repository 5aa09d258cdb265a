package pegbar.io.ops.batch;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/**
 * The character files that some paths stand for. A folder stands for all the characters under it, and an atlas for the
 * characters that use it. A character that cannot be read is among them, so that the job lists it as a failure.
 */
final class CharacterSelection {
    private final List<Path> folders = new ArrayList<>();
    private final Set<Path> named = new HashSet<>();
    private final Map<Path, Path> byRealPath = new LinkedHashMap<>();
    private final List<Problem> unreadableFolders = new ArrayList<>();
    private final Supplier<List<Path>> roots;
    private final FileCache listings;

    CharacterSelection(List<Path> paths, Predicate<Path> excluded, Supplier<List<Path>> roots) {
        this.roots = roots;
        listings = new FileCache(roots);
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                folders.add(path);
                GameFileSearch.findCandidatesUnder(path, unreadableFolders::add).stream()
                        .filter(excluded.negate())
                        .filter(CharacterSelection::isCharacter)
                        .forEach(this::add);
            } else {
                for (Path character : charactersOf(path)) {
                    named.add(FileCache.realPath(character));
                    add(character);
                }
            }
        }
    }

    List<Path> characters() {
        return List.copyOf(byRealPath.values());
    }

    List<Path> folders() {
        return folders;
    }

    List<Problem> unreadableFolders() {
        return unreadableFolders;
    }

    /** A cache that has read no document yet, but knows the folders that the job has listed. */
    FileCache newCache() {
        return new FileCache(roots).sharingListingsWith(listings);
    }

    /** Whether the user chose this character itself, and not only a folder above it. */
    boolean isNamed(Path character) {
        return named.contains(FileCache.realPath(character));
    }

    OpenFile open(Path character) {
        Path main = Document.mainFile(character);
        return OpenFile.resolve(main, Document.read(main), newCache());
    }

    private void add(Path character) {
        byRealPath.putIfAbsent(FileCache.realPath(character), character);
    }

    private List<Path> charactersOf(Path file) {
        try {
            if (!Document.read(file).format().isAtlas()) return List.of(file);
            OpenFile atlas = open(file);
            List<Path> users = AtlasDependents.of(atlas.sheets(atlas.character(null)), file, roots).files().stream()
                    .map(OpenFile::path)
                    .toList();
            return users.isEmpty() ? List.of(file) : users;
        } catch (InputException e) {
            return List.of(file);
        }
    }

    private static boolean isCharacter(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".notes.json")) return false;
        boolean amongCharacters = SheetLoader.imagesFolder(file).isEmpty()
                && requireNonNull(file.toAbsolutePath().normalize().getParent()).endsWith("characters")
                && GameFileSearch.looksLikeSupportedFile(file);
        if (!amongCharacters && !GameFileSearch.mayBeCharacter(file)) return false;
        try {
            return !Document.read(file).format().isAtlas();
        } catch (InputException e) {
            return amongCharacters
                    || (e.problem().code() != ProblemCode.UNKNOWN_FORMAT
                            && GameFileSearch.looksLikeSupportedFile(file));
        }
    }
}
