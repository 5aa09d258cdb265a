package pegbar.io.format.libgdx;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.AtlasOutput.Paging;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.model.image.Turn;

/** The texture atlas of libGDX, in its old and its new layout. */
public final class GdxFormat extends AtlasFormat {
    static final String NEW_LAYOUT = "libgdx";
    static final String OLD_LAYOUT = "libgdx-legacy";

    public GdxFormat() {
        super("libgdx", "libGDX atlas", List.of(".atlas", ".pack"), FormatTrait.NINE_PATCHES);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return GdxFile.read(file);
    }

    /** RON that starts with a comment or a bracket can also have a name on one line and a field on the next. */
    @Override
    public boolean hasOwnSyntax(SourceText source) {
        String text = source.text().stripLeading();
        return !text.startsWith("/") && !text.startsWith("(") && GdxFile.looksLikeGdxAtlas(source);
    }

    @Override
    public List<AtlasOutput> outputs() {
        return List.of(output(NEW_LAYOUT, "libGDX", false), output(OLD_LAYOUT, "libGDX, old layout", true));
    }

    private AtlasOutput output(String id, String title, boolean legacy) {
        return new AtlasOutput(
                this,
                id,
                title,
                ".atlas",
                Turn.ANTICLOCKWISE,
                Paging.ONE_FILE,
                Animations.INDEXED_NAMES,
                packed -> GdxWriter.write(packed.atlas(), packed.pages(), legacy, packed.smooth()));
    }
}
