package pegbar.app.toy;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.AtlasOutput.Paging;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.PackedAtlas;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.model.image.Turn;

/** An atlas with the line "toy IMAGE", and then one line "x y width height name" for each frame. */
public final class ToyFormat extends AtlasFormat {
    public ToyFormat() {
        super("toy", "toy atlas", List.of(".toy"), FormatTrait.NO_TRIM);
    }

    @Override
    public boolean hasOwnSyntax(SourceText source) {
        return source.text().startsWith("toy ");
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return hasOwnSyntax(file.source()) ? Optional.of(ToyFile.read(this, file)) : Optional.empty();
    }

    @Override
    public List<AtlasOutput> outputs() {
        return List.of(new AtlasOutput(
                this,
                "toy",
                "Toy atlas",
                ".toy",
                Turn.NONE,
                Paging.ONE_PAGE,
                Animations.NUMBERED_NAMES,
                ToyFormat::write));
    }

    private static String write(PackedAtlas packed) {
        StringBuilder text = new StringBuilder("toy " + packed.pages().get(0).image() + "\n");
        packed.atlas()
                .frames()
                .forEach(frame -> text.append(ToyFile.line(frame)).append('\n'));
        return text.toString();
    }
}
