package pegbar.io.format.jsonatlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.JsonValues;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Slice;
import pegbar.model.atlas.Tag;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** The animations and slices of a JSON atlas: PixiJS's lists of names, and Aseprite's ranges. */
final class JsonTags {
    static final String LISTS = "animations";
    static final String RANGES = "frameTags";

    private JsonTags() {}

    static List<Tag> readNameLists(TreeNode root) {
        List<Tag> tags = new ArrayList<>();
        for (TreeNode.Item item : JsonValues.items(root, LISTS)) {
            tags.add(Tag.ofNames(
                    tags.size(),
                    item.name(),
                    item.value().items().stream()
                            .map(name -> name.value().text())
                            .toList()));
        }
        return tags;
    }

    /** Reports each list that names a frame which is not in the same file. PixiJS looks nowhere else. */
    static List<Problem> missingFrames(SyntaxTree tree, List<Frame> frames) {
        Set<String> names = frames.stream().map(Frame::name).collect(Collectors.toSet());
        return JsonValues.items(tree.root(), LISTS).stream()
                .flatMap(list -> list.value().items().stream()
                        .map(TreeNode.Item::value)
                        .filter(name -> name.type() == TreeNode.Type.STRING && !names.contains(name.text()))
                        .limit(1)
                        .map(name -> Problem.warning(
                                        ProblemCode.LISTED_FRAME_MISSING,
                                        tree.source().place(name.start()),
                                        "the animation \"" + list.name() + "\" lists \"" + name.text()
                                                + "\", which is not on this page, so PixiJS cannot play it; correct the name, or pack the atlas again if the frame is on another page")
                                .withValue(list.name() + ": " + name.text())))
                .toList();
    }

    static List<Tag> readRanges(TreeNode meta) {
        List<Tag> tags = new ArrayList<>();
        for (TreeNode.Item item : JsonValues.items(meta, RANGES)) {
            TreeNode tag = item.value();
            tags.add(Tag.ofRange(
                            tags.size(),
                            JsonValues.text(tag, "name"),
                            (int) JsonValues.number(tag, "from"),
                            (int) JsonValues.number(tag, "to"),
                            tag.get("direction").map(TreeNode::text).orElse(Tag.DIRECTIONS.get(0)),
                            (int) JsonValues.number(tag, "repeat"))
                    .withUserData(userData(tag)));
        }
        return tags;
    }

    static List<Slice> readSlices(TreeNode meta) {
        return JsonValues.items(meta, "slices").stream()
                .map(TreeNode.Item::value)
                .map(slice -> new Slice(
                        JsonValues.text(slice, "name"),
                        JsonValues.items(slice, "keys").stream()
                                .map(TreeNode.Item::value)
                                .map(key -> new Slice.Key(
                                        (int) JsonValues.number(key, "frame"),
                                        key.get("bounds")
                                                .map(JsonValues::rect)
                                                .orElse(Rect.EMPTY)
                                                .outer(),
                                        key.get("center")
                                                .map(JsonValues::rect)
                                                .map(Rect::outer)
                                                .orElse(null),
                                        key.get("pivot")
                                                .map(JsonValues::rect)
                                                .map(point -> new Vec2(point.x(), point.y()))
                                                .orElse(null)))
                                .toList(),
                        userData(slice)))
                .toList();
    }

    private static Map<String, String> userData(TreeNode node) {
        Map<String, String> fields = new TreeMap<>();
        for (String key : List.of("color", "data")) node.get(key).ifPresent(value -> fields.put(key, value.text()));
        return fields;
    }

    /** A tag as an item of its container. */
    static String write(Tag tag) {
        String name = TreeSyntax.JSON.quote(tag.name());
        if (!tag.isRange()) {
            return name + ": "
                    + tag.names().stream().map(TreeSyntax.JSON::quote).collect(Collectors.joining(", ", "[", "]"));
        }
        return "{\"name\": " + name + ", \"from\": " + tag.from() + ", \"to\": " + tag.to() + ", \"direction\": "
                + TreeSyntax.JSON.quote(tag.direction())
                + (tag.repeat() > 0 ? ", \"repeat\": \"" + tag.repeat() + "\"" : "") + members(tag.userData()) + "}";
    }

    private static String members(Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(text ->
                        ", " + TreeSyntax.JSON.quote(text.getKey()) + ": " + TreeSyntax.JSON.quote(text.getValue()))
                .collect(Collectors.joining());
    }

    static String write(Slice slice) {
        StringJoiner keys = new StringJoiner(", ", "[", "]");
        for (Slice.Key key : slice.keys()) {
            IntRect centre = key.centre();
            Vec2 pivot = key.pivot();
            keys.add("{\"frame\": " + key.frame() + ", \"bounds\": " + rect(key.bounds())
                    + (centre == null ? "" : ", \"center\": " + rect(centre))
                    + (pivot == null
                            ? ""
                            : ", \"pivot\": " + JsonFrames.object(JsonFrames.POINT, List.of(pivot.x(), pivot.y())))
                    + "}");
        }
        return "{\"name\": " + TreeSyntax.JSON.quote(slice.name()) + members(slice.userData()) + ", \"keys\": " + keys
                + "}";
    }

    /** The text of the container that held some tags, changed to hold others. */
    static String patch(SyntaxTree tree, TreeNode container, List<Tag> before, List<Tag> after) {
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (Tag tag : after) {
            if (tag.id() < 0) continue;
            boolean added = tag.id() >= container.items().size();
            entries.add(
                    added
                            ? new ListRewriter.Entry(container.items().size() - 1, write(tag), true)
                            : new ListRewriter.Entry(
                                    tag.id(),
                                    patch(tree, container.items().get(tag.id()), before.get(tag.id()), tag),
                                    false));
        }
        return ListRewriter.text(tree, container, entries);
    }

    /** The text of the container that held some slices, changed to hold others. Their keys move and scale with their frames. */
    static String patchSlices(SyntaxTree tree, TreeNode container, List<Slice> slices) {
        return each(
                tree,
                container,
                (i, slice) -> slice.get("keys")
                        .ifPresent(keys -> slice.put("keys", each(tree, keys, (k, key) -> {
                            Slice.Key now = slices.get(i).keys().get(k);
                            IntRect centre = now.centre();
                            Vec2 pivot = now.pivot();
                            if (key.get("frame").isPresent()) key.put("frame", Integer.toString(now.frame()));
                            if (key.get("bounds").isPresent()) JsonFrames.put(key, "bounds", rect(now.bounds()));
                            if (centre != null) JsonFrames.put(key, "center", rect(centre));
                            if (pivot != null) {
                                JsonFrames.put(
                                        key,
                                        "pivot",
                                        JsonFrames.object(JsonFrames.POINT, List.of(pivot.x(), pivot.y())));
                            }
                        }))));
    }

    static String each(SyntaxTree tree, TreeNode list, BiConsumer<Integer, JsonMemberEdits> change) {
        return ListRewriter.text(
                tree,
                list,
                IntStream.range(0, list.items().size())
                        .mapToObj(i -> {
                            JsonMemberEdits members = new JsonMemberEdits(
                                    tree, list.items().get(i).value());
                            change.accept(i, members);
                            return new ListRewriter.Entry(i, members.text(), false);
                        })
                        .toList());
    }

    private static String patch(SyntaxTree tree, TreeNode.Item item, Tag before, Tag after) {
        TreeNode value = item.value();
        if (item.key() != null) {
            int last = value.items().size() - 1;
            return JsonMemberEdits.item(
                    tree,
                    item,
                    after.name(),
                    before.names().equals(after.names())
                            ? tree.sourceTextOf(value)
                            : ListRewriter.text(
                                    tree,
                                    value,
                                    IntStream.range(0, after.names().size())
                                            .mapToObj(i -> new ListRewriter.Entry(
                                                    Math.min(i, last),
                                                    TreeSyntax.JSON.quote(
                                                            after.names().get(i)),
                                                    i > last))
                                            .toList()));
        }
        JsonMemberEdits members = new JsonMemberEdits(tree, value);
        if (!before.name().equals(after.name())) members.put("name", TreeSyntax.JSON.quote(after.name()));
        if (before.from() != after.from()) members.put("from", Integer.toString(after.from()));
        if (before.to() != after.to()) members.put("to", Integer.toString(after.to()));
        return members.text();
    }

    private static String rect(IntRect rect) {
        return JsonFrames.object(JsonFrames.RECT, AtlasFile.numbers(rect.toRect()));
    }
}
