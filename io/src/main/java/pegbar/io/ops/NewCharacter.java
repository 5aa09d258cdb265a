package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Shelf;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.Value;

/** Turns a bare atlas's clips into a character: Psych's for the atlases of Flixel games, and our own for the rest. */
public final class NewCharacter {
    private NewCharacter() {}

    /** In the {@code characters} folder of the atlas's mod, or else beside the atlas. */
    public static Path suggestedFile(Path atlas, Format format) {
        if (!format.isFlixels()) return ownFile(atlas);
        String name = Document.stemOf(atlas) + ".json";
        return SheetLoader.imagesFolder(atlas)
                .map(images -> images.resolveSibling("characters").resolve(name))
                .orElse(atlas.resolveSibling(name));
    }

    /** Our own character goes beside its atlas. */
    public static Path ownFile(Path atlas) {
        return atlas.resolveSibling(Document.stemOf(atlas) + ".character.json");
    }

    public static Document of(Path file, Path atlas, Document withClips) {
        CharacterDef character = withClips.characters().get(0);
        return withClips.format().isFlixels()
                ? Document.newCharacter(Format.PSYCH, file, character, Value.of(sheetName(atlas)))
                : own(file, atlas, character);
    }

    /** Our own character, of one that has its fields. */
    static Document own(Path file, Path atlas, CharacterDef character) {
        Path folder = requireNonNull(Shelf.realPath(file).getParent());
        Path sheet = Shelf.realPath(atlas);
        return Document.newCharacter(
                Format.NATIVE,
                file,
                character,
                new Value.Texts(List.of(Slashes.of(
                        Objects.equals(folder.getRoot(), sheet.getRoot()) ? folder.relativize(sheet) : sheet))));
    }

    /** What is left to do if the game would not find the new file, or its sheet. */
    public static Optional<String> advice(Path file, Path atlas) {
        Optional<Path> mod = SheetLoader.imagesFolder(atlas).map(Path::getParent);
        if (mod.filter(file::startsWith).isEmpty()) {
            return Optional.of("The game will look for images/" + sheetName(atlas) + " in the character's mod; copy "
                    + atlas.getFileName() + " and its image there.");
        }
        Path expected = suggestedFile(atlas, Format.SPARROW).resolveSibling(String.valueOf(file.getFileName()));
        return file.equals(expected)
                ? Optional.empty()
                : Optional.of("The game will look for this character at " + expected + "; move it there.");
    }

    private static String sheetName(Path atlas) {
        return SheetLoader.funkinName(atlas).orElse("characters/" + Document.stemOf(atlas));
    }
}
