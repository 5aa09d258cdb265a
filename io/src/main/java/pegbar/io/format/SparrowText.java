package pegbar.io.format;

import java.util.List;
import pegbar.io.syntax.Element;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Rect;

/** Writes a new Sparrow atlas. */
public final class SparrowText {
    private SparrowText() {}

    public static String of(Atlas atlas, String image) {
        StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<TextureAtlas imagePath=\""
                + Element.escape(image) + "\">\n");
        for (Frame frame : atlas.frames()) {
            out.append("\t<SubTexture name=\"")
                    .append(Element.escape(frame.name()))
                    .append('"');
            append(out, SparrowFile.RECT, frame.rect());
            if (frame.frame() != null) append(out, SparrowFile.TRIM, frame.trim());
            out.append(frame.rotated() ? " rotated=\"true\"/>\n" : "/>\n");
        }
        return out + "</TextureAtlas>\n";
    }

    private static void append(StringBuilder out, List<String> keys, Rect rect) {
        for (int i = 0; i < keys.size(); i++) {
            out.append(' ')
                    .append(keys.get(i))
                    .append("=\"")
                    .append(Decimals.plain(AtlasFile.numbers(rect).get(i)))
                    .append('"');
        }
    }
}
