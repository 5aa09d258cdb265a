package pegbar.io.ops.create;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Format;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageDecoders;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.layer.Layer;

/** Turns a bare atlas's clips into a character: Psych's for the atlases of Flixel games, and our own for the rest. */
public final class NewCharacter {
    private NewCharacter() {}

    /** Where to save a new character: in the folder of characters of the atlas's mod, or else beside the atlas. */
    public static Path suggestedFile(Path atlas, Format format) {
        CharacterFormat target = Formats.characterFormatFor(format);
        if (ImageDecoders.hasImageName(atlas) && !ImageDecoders.mayBeAnimated(atlas)) {
            // Numbered images are opened through the first, but are known by the name of their folder.
            return atlas.resolveSibling(
                    atlas.toAbsolutePath().resolveSibling("").getFileName() + target.newFileEnding());
        }
        if (target.has(FormatTrait.RELATIVE_SHEET_PATHS)) return nativeFilePath(atlas);
        String name = Document.baseNameOf(atlas);
        return SheetLoader.imagesFolder(atlas)
                .flatMap(images -> target.layout().map(layout -> layout.file(images.resolveSibling(""), name)))
                .orElse(atlas.resolveSibling(name + target.newFileEnding()));
    }

    /** The engine of which a mod has the most character files. It is empty for a mod without characters. */
    public static Optional<EngineLayout> engineOf(Path mod) {
        return Formats.layouts().stream()
                .filter(layout -> layout.hasCharacterFolder() && charactersIn(mod, layout) > 0)
                .max(Comparator.comparingLong(layout -> charactersIn(mod, layout)));
    }

    private static long charactersIn(Path mod, EngineLayout layout) {
        String ending = layout.format().newFileEnding();
        try (Stream<Path> files = Files.list(layout.file(mod, "any").resolveSibling(""))) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(ending))
                    .count();
        } catch (IOException e) {
            // A folder that is absent or cannot be read says nothing about the engine.
            return 0;
        }
    }

    /** Our own character goes beside its atlas, or beside the folder of an Animate atlas. */
    public static Path nativeFilePath(Path atlas) {
        Path named = SheetLoader.isKnownByFolder(atlas)
                ? requireNonNull(atlas.toAbsolutePath().getParent())
                : atlas;
        return named.resolveSibling(Document.baseNameOf(named) + ownFormat().newFileEnding());
    }

    /** Writes a layered character with no layers yet, and gives its path. It replaces no file. */
    public static Path createLayered(Path chosen, PlanWriter writer) {
        String name = String.valueOf(chosen.getFileName());
        CharacterFormat format = Formats.characterFormatWith(FormatTrait.LAYERS);
        Path file = chosen.resolveSibling(name.replaceFirst("(\\.character)?(\\.json)?$", "") + format.newFileEnding());
        Document blank = Document.blank(format, file);
        WritePlan outputs = new WritePlan();
        outputs.put(
                file,
                blank.with(Layer.put(blank.characters().get(0), List.of())
                                .with(FieldRole.PIXELATED, FieldValue.of(true)))
                        .bytes());
        writer.write(outputs);
        return file;
    }

    public static Document of(Path file, Path atlas, Document withClips) {
        CharacterDef character = withClips.characters().get(0);
        return withClips.format().findsFramesByPrefix()
                ? Document.newCharacter(
                        Formats.characterFormatFor(withClips.format()),
                        file,
                        character,
                        FieldValue.of(sheetName(atlas)))
                : toNativeCharacter(file, atlas, character);
    }

    /** Our own character, of one that has its fields. */
    static Document toNativeCharacter(Path file, Path atlas, CharacterDef character) {
        return Document.newCharacter(
                ownFormat(),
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
        Path expected =
                suggestedFile(atlas, Formats.sheetOutput().format()).resolveSibling(String.valueOf(file.getFileName()));
        return file.equals(expected)
                ? Optional.empty()
                : Optional.of("The game will look for this character at " + expected + "; move it there.");
    }

    /** The format of a new character that can use an atlas of any kind. */
    public static CharacterFormat ownFormat() {
        return Formats.characterFormatWith(FormatTrait.SUGGESTED_TAG_CLIPS);
    }

    private static String sheetName(Path atlas) {
        return SheetLoader.funkinName(atlas).orElse("characters/" + Document.baseNameOf(atlas));
    }
}
