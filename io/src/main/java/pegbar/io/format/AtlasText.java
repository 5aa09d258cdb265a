package pegbar.io.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.syntax.StrayBytes;
import pegbar.io.syntax.TreeSyntax;
import pegbar.io.syntax.XmlElement;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Slice;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;

/** Writes new atlas files. */
public final class AtlasText {
    private static final String APP = "Pegbar";

    private AtlasText() {}

    public static String sparrow(Atlas atlas, String image) {
        atlas.frames().forEach(frame -> StrayBytes.refuseIfPresent(subTexture(frame), image));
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

    /** TexturePacker's hash or array, for one page. */
    public static String json(Atlas atlas, PageRef page, boolean array, double scale, List<String> links) {
        List<String> meta = new ArrayList<>(List.of(app(APP), "\"version\": \"1.0\""));
        meta.addAll(page(page, '"' + DecimalText.format(scale) + '"'));
        if (!links.isEmpty()) {
            meta.add(links.stream()
                    .map(TreeSyntax.JSON::quote)
                    .collect(Collectors.joining(", ", '"' + JsonAtlasFile.LINKS + "\": [", "]")));
        }
        List<String> members = new ArrayList<>(List.of(frames(atlas.frames(), array, 1)));
        if (!atlas.tags().isEmpty()) {
            members.add('"' + JsonTags.LISTS + "\": "
                    + block("{}", atlas.tags().stream().map(JsonTags::write).toList(), 1));
        }
        members.add("\"meta\": " + block("{}", meta, 1));
        return block("{}", members, 0) + "\n";
    }

    public static String phaser(Atlas atlas, List<PageRef> pages, double scale) {
        List<String> textures = IntStream.range(0, pages.size())
                .mapToObj(page -> {
                    List<String> members = new ArrayList<>(page(pages.get(page), DecimalText.format(scale)));
                    members.add(frames(onPage(atlas, page), true, 3));
                    return block("{}", members, 2);
                })
                .toList();
        return block(
                        "{}",
                        List.of(
                                "\"textures\": " + block("[]", textures, 1),
                                "\"meta\": {" + app(APP) + ", \"version\": \"3.0\"}"),
                        0)
                + "\n";
    }

    /** Readers know this format by the name of the program that defined it. */
    public static String aseprite(Atlas atlas, PageRef page) {
        List<String> meta = new ArrayList<>(List.of(app("https://www.aseprite.org/"), "\"version\": \"1.3\""));
        meta.addAll(page(page, "\"1\""));
        meta.add('"' + JsonTags.RANGES + "\": "
                + block(
                        "[]",
                        atlas.tags().stream()
                                .filter(tag -> tag.id() >= 0)
                                .map(JsonTags::write)
                                .toList(),
                        2));
        meta.add("\"slices\": "
                + block("[]", atlas.slices().stream().map(JsonTags::write).toList(), 2));
        return block("{}", List.of(frames(atlas.frames(), false, 1), "\"meta\": " + block("{}", meta, 1)), 0) + "\n";
    }

    public static String gdx(Atlas atlas, List<PageRef> pages, boolean legacy, boolean smooth) {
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
            onPage(atlas, page).forEach(frame -> out.append(GdxFields.text(frame, legacy, "\n")));
        }
        return out.toString();
    }

    /** A slice's name and keys, as Aseprite's JSON has them. */
    public static String slice(Slice slice) {
        return JsonTags.write(new Slice(slice.name(), slice.keys()));
    }

    public static List<Frame> onPage(Atlas atlas, int page) {
        return atlas.frames().stream().filter(frame -> frame.page() == page).toList();
    }

    private static String app(String name) {
        return "\"app\": " + TreeSyntax.JSON.quote(name);
    }

    private static List<String> page(PageRef page, String scale) {
        return List.of(
                "\"image\": " + TreeSyntax.JSON.quote(page.image()),
                "\"format\": \"RGBA8888\"",
                "\"size\": " + JsonFrames.object(JsonFrames.SIZE, List.of(page.width(), page.height())),
                "\"scale\": " + scale);
    }

    private static String frames(List<Frame> frames, boolean array, int depth) {
        return "\"frames\": "
                + block(
                        array ? "[]" : "{}",
                        frames.stream()
                                .map(frame -> (array ? "" : TreeSyntax.JSON.quote(frame.name()) + ": ")
                                        + JsonFrames.write(frame, array))
                                .toList(),
                        depth);
    }

    /** Items on lines of their own, between two brackets. */
    private static String block(String brackets, List<String> items, int depth) {
        String line = "\n" + "  ".repeat(depth);
        return items.isEmpty()
                ? brackets
                : brackets.charAt(0) + line + "  " + String.join("," + line + "  ", items) + line + brackets.charAt(1);
    }
}
