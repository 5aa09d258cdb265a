package pegbar.io.format.aseprite;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.aseprite.AsepriteSprite;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;

/** Aseprite's own binary file. Pegbar only reads it. {@code pegbar.io.aseprite} decodes its pixels. */
public final class AsepriteFormat extends AtlasFormat {
    public AsepriteFormat() {
        super("aseprite", "Aseprite file", List.of(".aseprite", ".ase"), FormatTrait.OWN_IMAGE);
    }

    @Override
    public Optional<ParsedFile> readBinary(Path file, byte[] bytes) {
        return AsepriteSprite.hasSignature(bytes) ? Optional.of(AsepriteFile.read(file, bytes)) : Optional.empty();
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return Optional.empty();
    }

    /** Adobe's colour swatches also end in .ase, so only the long ending is certain. */
    @Override
    public boolean isCertainlyOwnFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".aseprite");
    }
}
