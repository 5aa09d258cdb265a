package pegbar.io.ops.create;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.layer.Layer;
import pegbar.model.work.Progress;

/** Turns a bare atlas's clips into a character: Psych's for the atlases of Flixel games, and our own for the rest. */
public final class NewCharacter {
    private NewCharacter() {}

    /** In the {@code characters} folder of the atlas's mod, or else beside the atlas. */
    public static Path suggestedFile(Path atlas, Format format) {
        if (!format.isFlixels()) return nativeFilePath(atlas);
        String name = Document.baseNameOf(atlas) + ".json";
        return SheetLoader.imagesFolder(atlas)
                .map(images -> images.resolveSibling("characters").resolve(name))
                .orElse(atlas.resolveSibling(name));
    }

    /** Our own character goes beside its atlas, or beside the folder of an Animate atlas. */
    public static Path nativeFilePath(Path atlas) {
        Path named = SheetLoader.isAnimate(atlas)
                ? requireNonNull(atlas.toAbsolutePath().getParent())
                : atlas;
        return named.resolveSibling(Document.baseNameOf(named) + ".character.json");
    }

    /** Writes a layered character with no layers yet, and gives its path. It replaces no file. */
    public static Path createLayered(Path chosen) {
        String name = String.valueOf(chosen.getFileName());
        Path file = chosen.resolveSibling(name.replaceFirst("(\\.character)?(\\.json)?$", "") + ".character.json");
        Document blank = Document.blank(Format.NATIVE, file);
        WritePlan outputs = new WritePlan();
        outputs.put(
                file,
                blank.with(Layer.put(blank.characters().get(0), List.of())
                                .with(FieldRole.PIXELATED, FieldValue.of(true)))
                        .bytes());
        outputs.write(false, Progress.NONE);
        return file;
    }

    public static Document of(Path file, Path atlas, Document withClips) {
        CharacterDef character = withClips.characters().get(0);
        return withClips.format().isFlixels()
                ? Document.newCharacter(Format.PSYCH, file, character, FieldValue.of(sheetName(atlas)))
                : toNativeCharacter(file, atlas, character);
    }

    /** Our own character, of one that has its fields. */
    static Document toNativeCharacter(Path file, Path atlas, CharacterDef character) {
        return Document.newCharacter(
                Format.NATIVE,
                file,
                character,
                new FieldValue.Texts(
                        List.of(SlashPaths.relativePath(FileCache.realPath(file), FileCache.realPath(atlas)))));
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
        return SheetLoader.funkinName(atlas).orElse("characters/" + Document.baseNameOf(atlas));
    }
}
