package pegbar.io.format.sparrow;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.format.AtlasFile;
import pegbar.io.syntax.XmlElement;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;

/** Writes new Sparrow atlases and frames. */
final class SparrowWriter {
    private SparrowWriter() {}

    static String write(Atlas atlas, String image) {
        return atlas.frames().stream()
                .map(frame -> "\t" + subTexture(frame) + "\n")
                .collect(Collectors.joining(
                        "",
                        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<TextureAtlas imagePath=\""
                                + XmlElement.escape(image) + "\">\n",
                        "</TextureAtlas>\n"));
    }

    static String subTexture(Frame frame) {
        StringBuilder out = new StringBuilder("<SubTexture");
        BiConsumer<String, String> put = (key, value) -> out.append(' ')
                .append(key)
                .append("=\"")
                .append(XmlElement.escape(value))
                .append('"');
        BiConsumer<List<String>, List<Double>> numbers = (keys, values) -> IntStream.range(0, keys.size())
                .forEach(i -> put.accept(keys.get(i), DecimalText.format(values.get(i))));
        put.accept("name", frame.name());
        numbers.accept(SparrowFile.RECT, AtlasFile.numbers(frame.rect()));
        if (frame.frame() != null) numbers.accept(SparrowFile.TRIM, AtlasFile.numbers(frame.trim()));
        Vec2 pivot = frame.attributes().pivot();
        if (pivot != null) numbers.accept(SparrowFile.PIVOT, List.of(pivot.x(), pivot.y()));
        if (frame.isRotated()) put.accept("rotated", "true");
        frame.attributes().extras().forEach(put);
        return out.append("/>").toString();
    }
}
