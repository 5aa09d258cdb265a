package pegbar.io.format.jsonatlas;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.AtlasOutput.Paging;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.EngineNeeds;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.model.image.Turn;

/** TexturePacker's JSON, as a hash, as an array, as Phaser's multi-atlas, and with the additions of PixiJS. */
public final class TexturePackerFormat extends AtlasFormat {
    public TexturePackerFormat() {
        super("texturepacker", "TexturePacker JSON atlas", List.of(".json"), FormatTrait.USES_PIVOTS);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return JsonAtlasFile.read(file, false);
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return JsonAtlasFile.isWorthParsing(text.get());
    }

    @Override
    public boolean mayDescribeImage(Supplier<String> text) {
        return JsonAtlasFile.mayDescribeImage(text.get());
    }

    @Override
    public List<AtlasOutput> outputs() {
        return List.of(
                filePerPage("hash", "TexturePacker JSON, hash", Animations.NAMES_OR_LISTS, false),
                filePerPage("array", "TexturePacker JSON, array", Animations.NUMBERED_NAMES, true),
                new AtlasOutput(
                        this,
                        "phaser",
                        "Phaser multi-atlas",
                        ".json",
                        // Phaser draws a rotated frame on its side.
                        Turn.NONE,
                        Paging.ONE_FILE,
                        Animations.NUMBERED_NAMES,
                        packed -> JsonAtlasWriter.phaser(packed.atlas(), packed.pages(), packed.scale()),
                        new EngineNeeds(null, false, new PhaserAnimationWriter())),
                filePerPage("pixi", "PixiJS linked packs", Animations.NAME_LISTS, false));
    }

    private AtlasOutput filePerPage(String id, String title, Animations animations, boolean array) {
        return new AtlasOutput(
                this,
                id,
                title,
                ".json",
                Turn.CLOCKWISE,
                Paging.FILE_PER_PAGE,
                animations,
                packed -> JsonAtlasWriter.json(
                        packed.atlas(), packed.pages().get(0), array, packed.scale(), packed.links()),
                animations == Animations.NAME_LISTS ? EngineNeeds.NONE : EngineNeeds.UPRIGHT_IN_PHASER);
    }
}
