package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Shelf;
import pegbar.io.write.Outputs;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.layer.Layer;
import pegbar.model.work.Progress;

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

    /** Our own character goes beside its atlas, or beside the folder of an Animate atlas. */
    public static Path ownFile(Path atlas) {
        Path named = SheetLoader.isAnimate(atlas)
                ? requireNonNull(atlas.toAbsolutePath().getParent())
                : atlas;
        return named.resolveSibling(Document.stemOf(named) + ".character.json");
    }

    /** Writes a layered character with no layers yet, and gives its path. It replaces no file. */
    public static Path startLayered(Path chosen) {
        String name = String.valueOf(chosen.getFileName());
        Path file = chosen.resolveSibling(name.replaceFirst("(\\.character)?(\\.json)?$", "") + ".character.json");
        Document blank = Document.blank(Format.NATIVE, file);
        Outputs outputs = new Outputs();
        outputs.put(
                file,
                blank.with(Layer.put(blank.characters().get(0), List.of()).with(Role.PIXELATED, Value.of(true)))
                        .bytes());
        outputs.write(false, Progress.NONE);
        return file;
    }

    public static Document of(Path file, Path atlas, Document withClips) {
        CharacterDef character = withClips.characters().get(0);
        return withClips.format().isFlixels()
                ? Document.newCharacter(Format.PSYCH, file, character, Value.of(sheetName(atlas)))
                : own(file, atlas, character);
    }

    /** Our own character, of one that has its fields. */
    static Document own(Path file, Path atlas, CharacterDef character) {
        return Document.newCharacter(
                Format.NATIVE,
                file,
                character,
                new Value.Texts(List.of(Slashes.between(Shelf.realPath(file), Shelf.realPath(atlas)))));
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
