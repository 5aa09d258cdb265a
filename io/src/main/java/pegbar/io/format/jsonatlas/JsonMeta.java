package pegbar.io.format.jsonatlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.format.JsonValues;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.SplitLayers;
import pegbar.model.field.DecimalText;

/** The fields of a JSON atlas that describe a page or the whole file. */
final class JsonMeta {
    /** The fields that packing writes anew. Every other field is a setting. */
    private static final Set<String> REWRITTEN = Set.of(
            "frames",
            "textures",
            "meta",
            "image",
            "size",
            "smartupdate",
            "slices",
            JsonTags.LISTS,
            JsonTags.RANGES,
            JsonAtlasFile.LINKS);

    private static final int SCALE_PLACES = 9;

    private JsonMeta() {}

    /** The settings of an object, as they are spelt, with a prefix before each key. */
    static Map<String, String> settings(SyntaxTree tree, TreeNode object, String prefix) {
        Map<String, String> settings = new LinkedHashMap<>();
        object.items().stream()
                .filter(item -> !REWRITTEN.contains(item.name()))
                .forEach(item -> settings.put(prefix + item.name(), tree.sourceTextOf(item.value())));
        return settings;
    }

    /** Multiplies the scale that a page states. It stays a number or a string, as it was. */
    static void scale(JsonMemberEdits page, double factor) {
        if (factor == 1) return;
        TreeNode old = page.get("scale").orElse(null);
        double stated = old == null ? 1 : DecimalText.parse(old.text()).orElse(1);
        String now = DecimalText.format(DecimalText.round((stated > 0 ? stated : 1) * factor, SCALE_PLACES));
        page.put("scale", old != null && old.type() == TreeNode.Type.NUMBER ? now : TreeSyntax.JSON.quote(now));
    }

    /** Sets the links to the other files. The field is removed if there are none. */
    static void links(JsonMemberEdits meta, List<String> links) {
        meta.put(
                JsonAtlasFile.LINKS,
                links.isEmpty()
                        ? null
                        : links.stream().map(TreeSyntax.JSON::quote).collect(Collectors.joining(", ", "[", "]")));
    }

    /** Aseprite's list of layers, with each cel's frame number following its frame. The cels of removed frames go. */
    static String layers(SyntaxTree tree, TreeNode layers, Atlas before, Atlas after) {
        List<Integer> old = SplitLayers.timelineNumbers(before);
        List<Integer> now = SplitLayers.timelineNumbers(after);
        Map<Integer, Integer> moved = new HashMap<>();
        for (int i = 0; i < now.size(); i++) {
            int id = after.frames().get(i).id();
            if (id < old.size()) moved.putIfAbsent(old.get(id), now.get(i));
        }
        Set<Integer> known = Set.copyOf(old);
        return JsonTags.each(
                tree,
                layers,
                (i, layer) -> layer.get("cels").ifPresent(cels -> {
                    List<ListRewriter.Entry> entries = new ArrayList<>();
                    for (int at = 0; at < cels.items().size(); at++) {
                        TreeNode cel = cels.items().get(at).value();
                        int frame = (int) JsonValues.number(cel, "frame");
                        if (known.contains(frame) && !moved.containsKey(frame)) continue;
                        JsonMemberEdits members = new JsonMemberEdits(tree, cel);
                        int number = moved.getOrDefault(frame, frame);
                        if (number != frame) members.put("frame", Integer.toString(number));
                        entries.add(new ListRewriter.Entry(at, members.text(), false));
                    }
                    layer.put("cels", ListRewriter.text(tree, cels, entries));
                }));
    }
}
