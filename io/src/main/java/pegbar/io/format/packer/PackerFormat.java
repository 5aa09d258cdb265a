package pegbar.io.format.packer;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;

/** The text of Sprite Sheet Packer, with one line of "name = x y width height" for each frame. */
public final class PackerFormat extends AtlasFormat {
    public PackerFormat() {
        super("packer", "packer text atlas", List.of(".txt"), FormatTrait.FRAMES_BY_PREFIX);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return PackerFile.read(file);
    }

    @Override
    public boolean hasOwnSyntax(SourceText source) {
        return PackerFile.looksLikePackerText(source);
    }
}
