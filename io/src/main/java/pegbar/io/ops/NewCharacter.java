package pegbar.io.ops;

import java.nio.file.Path;
import java.util.Optional;
import pegbar.io.format.Document;
import pegbar.io.workspace.SheetLoader;

/** Turns a bare atlas's clips into a Psych character. */
public final class NewCharacter {
    private NewCharacter() {}

    /** In the {@code characters} folder of the atlas's mod, or else beside the atlas. */
    public static Path suggestedFile(Path atlas) {
        String name = Document.stemOf(atlas) + ".json";
        return SheetLoader.imagesFolder(atlas)
                .map(images -> images.resolveSibling("characters").resolve(name))
                .orElse(atlas.resolveSibling(name));
    }

    public static Document psych(Path file, Path atlas, Document withClips) {
        return Document.newPsych(file, withClips.characters().get(0), sheetName(atlas));
    }

    /** What is left to do if the game would not find the new file, or its sheet. */
    public static Optional<String> advice(Path file, Path atlas) {
        Optional<Path> mod = SheetLoader.imagesFolder(atlas).map(Path::getParent);
        if (mod.filter(file::startsWith).isEmpty()) {
            return Optional.of("The game will look for images/" + sheetName(atlas) + " in the character's mod; copy "
                    + atlas.getFileName() + " and its image there.");
        }
        Path expected = suggestedFile(atlas).resolveSibling(String.valueOf(file.getFileName()));
        return file.equals(expected)
                ? Optional.empty()
                : Optional.of("The game will look for this character at " + expected + "; move it there.");
    }

    private static String sheetName(Path atlas) {
        return SheetLoader.funkinName(atlas).orElse("characters/" + Document.stemOf(atlas));
    }
}
