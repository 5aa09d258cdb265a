package pegbar.io.format.sparrow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.AtlasOutput.Paging;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.Document;
import pegbar.io.format.EngineNeeds;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.model.image.Turn;

/** Sparrow XML, as Adobe Animate, Starling and the Flixel games use it. */
public final class SparrowFormat extends AtlasFormat {
    public SparrowFormat() {
        super(
                "sparrow",
                "Sparrow atlas",
                List.of(".xml"),
                FormatTrait.FRAMES_BY_PREFIX,
                FormatTrait.BLANK_FRAMES,
                FormatTrait.IGNORES_PIVOTS);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return SparrowFile.read(file);
    }

    @Override
    public boolean isCertainlyOwnFile(Path file) {
        return matchesFileName(file.toString())
                && Files.exists(file.resolveSibling(Document.baseNameOf(file) + ".png"));
    }

    @Override
    public List<AtlasOutput> outputs() {
        return List.of(new AtlasOutput(
                this,
                "sparrow",
                "Sparrow XML",
                ".xml",
                Turn.CLOCKWISE,
                Paging.FILE_PER_PAGE,
                Animations.PREFIXES,
                packed -> SparrowWriter.write(
                        packed.atlas(), packed.pages().get(0).image()),
                EngineNeeds.UPRIGHT_IN_PHASER));
    }
}
