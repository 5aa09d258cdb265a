package pegbar.io.format.phaser;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.TreeSyntax;

/** The JSON files that Phaser loads with {@code load.animation}. All the animations of a file make one character. */
public final class PhaserAnimsFormat extends CharacterFormat {
    public PhaserAnimsFormat() {
        super("phaser-anims", "Phaser animations", List.of(".json"), FormatTrait.ATLASES_BY_FRAME_NAMES);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return file.tree(TreeSyntax.JSON)
                .filter(tree -> PhaserAnimsFile.holdsAnimations(tree.root()))
                .map(tree -> new PhaserAnimsFile(tree, file.baseName().replaceFirst("\\.anims$", ""), near.get()));
    }

    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return file.tree(TreeSyntax.JSON)
                .filter(tree -> !AssetPack.sections(tree.root()).isEmpty())
                .map(tree -> "this is a Phaser asset pack; open one of the atlases or animation files that it lists");
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        String json = text.get();
        return json.contains("\"anims\"")
                || (json.contains("\"frames\"") && json.contains("\"key\"") && json.contains("\"type\""));
    }

    @Override
    public boolean isCertainlyOwnFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".anims.json");
    }

    @Override
    public String blankText() {
        return "{\n    \"anims\": []\n}\n";
    }

    /** The file names its textures by keys, so a move never changes its text. */
    @Override
    public Optional<byte[]> followMoves(Path file, Map<Path, Path> moves) {
        byte[] bytes = Limits.read(file, Limits.TEXT_BYTES);
        try {
            return Optional.of(bytes)
                    .filter(any -> Document.read(file, bytes, other -> false).format() == this);
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    @Override
    public boolean goesWith(AtlasOutput output) {
        return output.id().equals("phaser");
    }
}
