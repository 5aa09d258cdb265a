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

/** The JSON that Aseprite exports. It is TexturePacker's JSON with durations, tags and slices. */
public final class AsepriteJsonFormat extends AtlasFormat {
    public AsepriteJsonFormat() {
        super("aseprite-json", "Aseprite JSON atlas", List.of(".json"), FormatTrait.SLICES);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return JsonAtlasFile.read(file, true);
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
        return List.of(new AtlasOutput(
                this,
                "aseprite",
                "Aseprite JSON",
                ".json",
                Turn.NONE,
                Paging.ONE_PAGE,
                Animations.TAG_RANGES,
                packed ->
                        JsonAtlasWriter.aseprite(packed.atlas(), packed.pages().get(0)),
                new EngineNeeds(null, true, null)));
    }
}
