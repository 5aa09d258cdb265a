package pegbar.io.format;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Members;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Relisting;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Splices;
import pegbar.io.syntax.Tree;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Problem;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;

/** TexturePacker's JSON in its three shapes, and Aseprite's. */
final class JsonAtlasFile extends AtlasFile {
    static final String LINKS = "related_multi_packs";

    private static final String FRAMES = "frames";
    private static final String TEXTURES = "textures";
    private static final String META = "meta";

    private static final Set<String> UNDERSTOOD =
            Set.of("app", "version", "format", "scale", "name", "from", "to", "direction", "repeat", "keys");

    private final Tree tree;
    private final boolean aseprite;
    private final List<Node.Item> items;

    private JsonAtlasFile(
            Sniffed file, Tree tree, Atlas atlas, List<PageRef> pages, List<Node.Item> items, List<Problem> problems) {
        super(file, atlas, pages, problems);
        this.tree = tree;
        this.items = items;
        aseprite = isAseprites(tree.root());
    }

    static Optional<Reading> read(Sniffed file, boolean aseprite) {
        return file.tree(Dialect.JSON)
                .filter(tree -> isOne(tree.root()) && isAseprites(tree.root()) == aseprite)
                .map(tree -> read(file, tree));
    }

    private static boolean isOne(Node root) {
        return holders(root).stream()
                .anyMatch(holder -> holder.has(FRAMES)
                        && (root.has(META)
                                || JsonFrames.items(holder, FRAMES).stream()
                                        .anyMatch(item -> item.value()
                                                .get("frame")
                                                .filter(rect -> rect.has("w"))
                                                .isPresent())));
    }

    private static boolean isAseprites(Node root) {
        return JsonFrames.text(meta(root), "app").toLowerCase(Locale.ROOT).contains("aseprite");
    }

    private static Node meta(Node root) {
        return root.get(META).orElse(root);
    }

    /** The objects that hold the frames of one page each. */
    private static List<Node> holders(Node root) {
        return root.has(TEXTURES)
                ? JsonFrames.items(root, TEXTURES).stream()
                        .map(Node.Item::value)
                        .toList()
                : List.of(root);
    }

    private static Reading read(Sniffed file, Tree tree) {
        Node root = tree.root();
        List<Frame> frames = new ArrayList<>();
        List<Node.Item> items = new ArrayList<>();
        List<PageRef> pages = new ArrayList<>();
        for (Node holder : holders(root)) {
            for (Node.Item item : JsonFrames.items(holder, FRAMES)) {
                frames.add(JsonFrames.read(tree, item, frames.size(), pages.size()));
                items.add(item);
            }
            Node page = root.has(TEXTURES) ? holder : meta(root);
            IntRect size =
                    page.get("size").map(JsonFrames::rect).orElse(Rect.EMPTY).outer();
            Map<String, String> settings = JsonMeta.settings(tree, holder, "");
            if (!root.has(TEXTURES) && root.has(META)) settings.putAll(JsonMeta.settings(tree, page, META + "."));
            pages.add(new PageRef(JsonFrames.text(page, "image"), size.width(), size.height(), false, null, settings));
        }
        List<Problem> problems = new ArrayList<>(NumberCheck.of(root, tree.source()::place));
        if (frames.isEmpty()) {
            problems.add(Problem.warning(
                    "no-frames", file.source().place(root.start()), "the atlas has no frames; export it again"));
        }
        frames.stream()
                .filter(frame -> !frame.traits().mask().isEmpty())
                .findFirst()
                .ifPresent(frame -> problems.add(Problem.warning(
                                "polygon-frames",
                                file.source().place(items.get(frame.id()).start()),
                                "its frames are packed as polygons, so their rectangles may show parts of their neighbours here; packing or unpacking cuts them out exactly")
                        .showing(frame)));
        Atlas atlas = isAseprites(root)
                ? checkedRanges(
                        new Atlas(frames, JsonTags.ranges(meta(root)), JsonTags.slices(meta(root))),
                        file.stem(),
                        tag -> file.source()
                                .place(JsonFrames.items(meta(root), JsonTags.RANGES)
                                        .get(tag.id())
                                        .start()),
                        problems)
                : new Atlas(frames, JsonTags.lists(root), List.of());
        return new JsonAtlasFile(file, tree, atlas, pages, items, problems);
    }

    @Override
    int startOf(int id) {
        return items.get(id).start();
    }

    @Override
    Set<Ability> abilities() {
        if (aseprite) return EnumSet.of(Ability.EDITS, Ability.TRIM, Ability.DURATIONS);
        Set<Ability> all = EnumSet.of(Ability.EDITS, Ability.TRIM, Ability.TURNS, Ability.PIVOTS);
        if (tree.root().has(TEXTURES)) all.add(Ability.PAGES);
        return all;
    }

    @Override
    boolean isPixelArt() {
        return aseprite;
    }

    @Override
    List<String> links() {
        return JsonFrames.items(meta(tree.root()), LINKS).stream()
                .map(link -> link.value().text())
                .toList();
    }

    @Override
    public double scale() {
        double stated = JsonFrames.number(
                tree.root().has(TEXTURES) ? holders(tree.root()).get(0) : meta(tree.root()), "scale");
        return stated > 0 ? stated : 1;
    }

    @Override
    public List<String> layers() {
        return JsonFrames.items(meta(tree.root()), "layers").stream()
                .map(layer -> JsonFrames.text(layer.value(), "name"))
                .toList();
    }

    @Override
    public String write(Content edited) {
        if (edited.atlas().equals(atlas()) && edited.pages().equals(pages())) return source().text();
        return writePacked(edited, new AtlasRewriter.Changes(variant(), 1, links()));
    }

    @Override
    String variant() {
        Node root = tree.root();
        if (aseprite) return "aseprite";
        if (root.has(TEXTURES)) return "phaser";
        if (root.get(FRAMES).orElseThrow().type() != Node.Type.STRUCT) return "array";
        return root.has(JsonTags.LISTS) || !links().isEmpty() ? "pixi" : "hash";
    }

    /** PixiJS's layout is a hash with more fields. */
    @Override
    boolean canWrite(String variant) {
        return variant.equals(variant()) || (variant.equals("hash") && variant().equals("pixi"));
    }

    @Override
    List<String> ownFields() {
        Node root = tree.root();
        Stream<Node> tags = Stream.of(JsonTags.RANGES, "slices")
                .flatMap(key -> JsonFrames.items(meta(root), key).stream())
                .map(Node.Item::value);
        return Stream.of(Stream.of(root, meta(root)), holders(root).stream(), tags)
                .flatMap(nodes -> nodes)
                .flatMap(node -> JsonMeta.settings(tree, node, "").keySet().stream())
                .filter(key -> !UNDERSTOOD.contains(key))
                .distinct()
                .toList();
    }

    @Override
    String writePacked(Content edited, AtlasRewriter.Changes changes) {
        Node root = tree.root();
        Members members = new Members(tree, root);
        Atlas now = edited.atlas();
        if (root.has(TEXTURES)) {
            members.put(TEXTURES, textures(edited, changes.scale()));
        } else {
            members.put(FRAMES, frames(root, 0, now));
        }
        if (!aseprite && !now.tags().equals(atlas().tags())) putTags(members, JsonTags.LISTS, Node.Type.STRUCT, now);
        if (root.has(META)) {
            members.within(META, meta -> patchMeta(meta, edited, changes));
        } else if (root.has("image") || root.has(LINKS)) {
            patchMeta(members, edited, changes);
        } else if (changes.scale() != 1 || !changes.links().isEmpty()) {
            Tree empty = Dialect.JSON.parse(Source.of(META, "{}"));
            Members meta = new Members(empty, empty.root());
            patchMeta(meta, edited, changes);
            members.put(META, meta.text());
        }
        return new Splices().replace(root.start(), root.end(), members.text()).applyTo(source().text());
    }

    private void patchMeta(Members meta, Content edited, AtlasRewriter.Changes changes) {
        Atlas now = edited.atlas();
        // TexturePacker's stamp would tell it that nothing has changed.
        meta.put("smartupdate", null);
        if (!tree.root().has(TEXTURES)) {
            page(meta, pages().get(0), edited.pages().get(0));
            JsonMeta.scale(meta, changes.scale());
        }
        if (!changes.links().equals(links())) JsonMeta.links(meta, changes.links());
        if (!aseprite) return;
        putTags(meta, JsonTags.RANGES, Node.Type.LIST, now);
        if (!now.slices().equals(atlas().slices())) {
            meta.get("slices").ifPresent(old -> meta.put("slices", JsonTags.patchSlices(tree, old, now.slices())));
        }
        meta.get("layers").ifPresent(old -> meta.put("layers", JsonMeta.layers(tree, old, atlas(), now)));
    }

    /** Patches the container of the tags, which is added if the file has none and needs one. */
    private void putTags(Members parent, String key, Node.Type type, Atlas now) {
        if (parent.get(key).isEmpty() && now.tags().stream().allMatch(tag -> tag.id() < 0)) return;
        Node old = parent.get(key).orElseGet(() -> new Node(type, 0, 0, "", List.of()));
        parent.put(key, JsonTags.patch(tree, old, atlas().tags(), now.tags()));
    }

    private String textures(Content edited, double scale) {
        List<Node> holders = holders(tree.root());
        List<Relisting.Entry> entries = new ArrayList<>();
        for (int page = 0; page < edited.pages().size(); page++) {
            int like = pageLike(page, edited.pages().get(page));
            Members members =
                    new Members(tree, holders.get(like)).put(FRAMES, frames(holders.get(like), page, edited.atlas()));
            page(members, pages().get(like), edited.pages().get(page));
            JsonMeta.scale(members, scale);
            entries.add(new Relisting.Entry(like, members.text(), like != page));
        }
        return Relisting.text(tree, tree.root().get(TEXTURES).orElseThrow(), entries);
    }

    private static void page(Members members, PageRef before, PageRef after) {
        if (!before.image().equals(after.image())) members.put("image", Dialect.JSON.quote(after.image()));
        if (before.width() != after.width() || before.height() != after.height()) {
            JsonFrames.put(members, "size", JsonFrames.object(JsonFrames.SIZE, List.of(after.width(), after.height())));
        }
    }

    /** A page's list of frames. A new frame is spelt like the file's first. */
    private String frames(Node holder, int page, Atlas now) {
        Node list = holder.get(FRAMES).orElseGet(() -> new Node(Node.Type.LIST, 0, 0, "", List.of()));
        int first = list.items().isEmpty() ? 0 : items.indexOf(list.items().get(0));
        boolean named = list.type() != Node.Type.STRUCT;
        List<Relisting.Entry> entries = new ArrayList<>();
        for (Frame frame : now.frames()) {
            if (frame.page() != page) continue;
            int like = original(frame) == null ? 0 : frame.id();
            String text = items.isEmpty()
                    ? (named ? "" : Dialect.JSON.quote(frame.name()) + ": ") + JsonFrames.write(frame, named)
                    : Members.item(
                            tree,
                            items.get(like),
                            frame.name(),
                            JsonFrames.patch(
                                    tree,
                                    items.get(like).value(),
                                    atlas().frames().get(like),
                                    frame,
                                    named));
            int own = frame.id() - first;
            boolean stays = own >= 0 && own < list.items().size();
            entries.add(new Relisting.Entry(stays ? own : list.items().size() - 1, text, !stays));
        }
        return Relisting.text(tree, list, entries);
    }
}
