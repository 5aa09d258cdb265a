package pegbar.io.testing;

import java.util.List;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Format;
import pegbar.io.format.Formats;
import pegbar.io.format.PackedAtlas;
import pegbar.io.format.PageRef;
import pegbar.model.atlas.Atlas;

/** Finds formats, outputs and layouts by their released ids. */
public final class TestFormats {
    private TestFormats() {}

    public static Format format(String id) {
        return Formats.all().stream()
                .filter(format -> format.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static CharacterFormat characterFormat(String id) {
        return (CharacterFormat) format(id);
    }

    public static AtlasOutput output(String id) {
        return Formats.outputs().stream()
                .filter(output -> output.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static EngineLayout layout(String id) {
        return format(id).layout().orElseThrow();
    }

    /** The outputs whose files Pegbar can open again as atlases. */
    public static List<AtlasOutput> readableOutputs() {
        return Formats.outputs().stream()
                .filter(output -> output.canBeOpened() && output.format().isAtlas())
                .toList();
    }

    /** The text of a new atlas with one page. */
    public static String write(String output, Atlas atlas, PageRef page) {
        return output(output)
                .writer()
                .apply(new PackedAtlas(atlas, List.of(page), List.of(), List.of(), 1, true, List.of()));
    }
}
