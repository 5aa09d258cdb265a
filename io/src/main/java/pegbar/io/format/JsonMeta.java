package pegbar.io.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Members;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Relisting;
import pegbar.io.syntax.Tree;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.SplitLayers;
import pegbar.model.field.Decimals;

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
    static Map<String, String> settings(Tree tree, Node object, String prefix) {
        Map<String, String> settings = new LinkedHashMap<>();
        object.items().stream()
                .filter(item -> !REWRITTEN.contains(item.name()))
                .forEach(item -> settings.put(prefix + item.name(), tree.spelling(item.value())));
        return settings;
    }

    /** Multiplies the scale that a page states. It stays a number or a string, as it was. */
    static void scale(Members page, double factor) {
        if (factor == 1) return;
        Node old = page.get("scale").orElse(null);
        double stated = old == null ? 1 : Decimals.parse(old.text()).orElse(1);
        String now = Decimals.plain(Decimals.round((stated > 0 ? stated : 1) * factor, SCALE_PLACES));
        page.put("scale", old != null && old.type() == Node.Type.NUMBER ? now : Dialect.JSON.quote(now));
    }

    /** Sets the links to the other files. The field is removed if there are none. */
    static void links(Members meta, List<String> links) {
        meta.put(
                JsonAtlasFile.LINKS,
                links.isEmpty()
                        ? null
                        : links.stream().map(Dialect.JSON::quote).collect(Collectors.joining(", ", "[", "]")));
    }

    /** Aseprite's list of layers, with each cel's frame number following its frame. The cels of removed frames go. */
    static String layers(Tree tree, Node layers, Atlas before, Atlas after) {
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
                    List<Relisting.Entry> entries = new ArrayList<>();
                    for (int at = 0; at < cels.items().size(); at++) {
                        Node cel = cels.items().get(at).value();
                        int frame = (int) JsonFrames.number(cel, "frame");
                        if (known.contains(frame) && !moved.containsKey(frame)) continue;
                        Members members = new Members(tree, cel);
                        int number = moved.getOrDefault(frame, frame);
                        if (number != frame) members.put("frame", Integer.toString(number));
                        entries.add(new Relisting.Entry(at, members.text(), false));
                    }
                    layer.put("cels", Relisting.text(tree, cels, entries));
                }));
    }
}
