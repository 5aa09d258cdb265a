package pegbar.io.format.jsonatlas;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.format.PackedAtlas;
import pegbar.io.format.PageRef;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;

/** Writes new JSON atlases. */
final class JsonAtlasWriter {
    private static final String APP = "Pegbar";

    private JsonAtlasWriter() {}

    /** TexturePacker's hash or array, for one page. */
    static String json(Atlas atlas, PageRef page, boolean array, double scale, List<String> links) {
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

    static String phaser(Atlas atlas, List<PageRef> pages, double scale) {
        List<String> textures = IntStream.range(0, pages.size())
                .mapToObj(page -> {
                    List<String> members = new ArrayList<>(page(pages.get(page), DecimalText.format(scale)));
                    members.add(frames(PackedAtlas.onPage(atlas, page), true, 3));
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
    static String aseprite(Atlas atlas, PageRef page) {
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
    static String block(String brackets, List<String> items, int depth) {
        String line = "\n" + "  ".repeat(depth);
        return items.isEmpty()
                ? brackets
                : brackets.charAt(0) + line + "  " + String.join("," + line + "  ", items) + line + brackets.charAt(1);
    }
}
