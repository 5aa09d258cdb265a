package pegbar.io.format.ron;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.TreeSyntax;

/** The {@code characters.ron} of a Bevy game: a list of characters whose clips are cells of a grid sheet. */
public final class RonFormat extends CharacterFormat {
    public RonFormat() {
        super("ron", "RON character list", List.of(".ron"), FormatTrait.SEVERAL_CHARACTERS, FormatTrait.GRID_CLIPS);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return RonFile.read(file, near);
    }

    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return file.tree(TreeSyntax.RON)
                .map(
                        tree ->
                                "this is valid RON, but not a list of characters with sheets and animations; open the characters.ron that holds your sprite sheets");
    }

    @Override
    public boolean isCertainlyOwnFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("characters.ron");
    }

    @Override
    public String blankText() {
        return RonFile.blank();
    }
}
