package pegbar.io.format.images;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;

/**
 * An animated image, or the numbered images of a folder, which are opened through any one of them. Pegbar only reads them.
 * The format lists no endings, so that the search of a game does not take its pictures for atlases.
 */
public final class ImagesFormat extends AtlasFormat {
    public ImagesFormat() {
        super("images", "image animation", List.of(), FormatTrait.OWN_IMAGE);
    }

    @Override
    public Optional<ParsedFile> readImage(Path file, byte[] bytes, Supplier<CompanionFiles> near) {
        return ImagesFile.read(file, bytes, near);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return Optional.empty();
    }
}
