package pegbar.io.format.libgdx;

import java.util.List;
import pegbar.io.format.PackedAtlas;
import pegbar.io.format.PageRef;
import pegbar.model.atlas.Atlas;

/** Writes new libGDX atlases. */
final class GdxWriter {
    private GdxWriter() {}

    static String write(Atlas atlas, List<PageRef> pages, boolean legacy, boolean smooth) {
        StringBuilder out = new StringBuilder();
        for (int page = 0; page < pages.size(); page++) {
            PageRef ref = pages.get(page);
            out.append(legacy || page > 0 ? "\n" : "")
                    .append(ref.image())
                    .append("\nsize: ")
                    .append(ref.width())
                    .append(", ")
                    .append(ref.height())
                    .append('\n')
                    .append(legacy ? "format: RGBA8888\n" : "")
                    .append(smooth ? "filter: Linear, Linear\n" : legacy ? "filter: Nearest, Nearest\n" : "")
                    .append(legacy ? "repeat: none\n" : "");
            PackedAtlas.onPage(atlas, page).forEach(frame -> out.append(GdxFields.text(frame, legacy, "\n")));
        }
        return out.toString();
    }
}
