package pegbar.io.stage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.check.NearestName;
import pegbar.model.check.ProblemCode;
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
        return fileOf(file, id).map(found -> OpenFile.resolve(found, cache.document(found), cache));
    }

    /** The file of the character with an id. */
    public static Optional<Path> fileOf(Path file, String id) {
        return ModFolders.withId(file, FOLDER, id)
                .filter(GameFileSearch::mayBeCharacter)
                .findFirst();
    }

    /** The error for an id that a user gave, and that the mod does not have. */
    public static InputException noSuchCharacterError(Path file, String id) {
        String hint = NearestName.of(id, inGameOf(file), Document::baseNameOf)
                .map(near -> "did you mean \"" + Document.baseNameOf(near) + "\"?")
                .orElse("give the name of a file in its characters folder, without the ending");
        return new InputException(
                ProblemCode.NO_SUCH_CHARACTER, file, "this mod has no character \"" + id + "\"; " + hint);
    }

    /** The pages of some sheets, as an actor or a prop takes them. */
    public static IntFunction<Optional<Page>> pages(
            CharacterSheets sheets, Function<ImageFile, Optional<Page>> decoder) {
        return page -> sheets.image(page).flatMap(decoder);
    }
}
