package pegbar.io.stage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.model.image.Page;

/** Finds the characters that can stand on a mod's stages. */
public final class StageCast {
    private static final String FOLDER = "characters";

    private StageCast() {}

    /** The character files of the mod that a file or folder belongs to. */
    public static List<Path> inGameOf(Path file) {
        return ModFolders.files(file, FOLDER)
                .filter(GameFileSearch::mayBeCharacter)
                .toList();
    }

    /**
     * Opens the character with an id.
     *
     * @throws InputException if its file is damaged
     */
    public static Optional<OpenFile> find(Path file, String id, FileCache cache) {
        return ModFolders.withId(file, FOLDER, id)
                .filter(GameFileSearch::mayBeCharacter)
                .findFirst()
                .map(found -> OpenFile.resolve(found, cache.document(found), cache));
    }

    /** The pages of some sheets, as an actor or a prop takes them. */
    public static IntFunction<Optional<Page>> pages(
            CharacterSheets sheets, Function<ImageFile, Optional<Page>> decoder) {
        return page -> sheets.image(page).flatMap(decoder);
    }
}
