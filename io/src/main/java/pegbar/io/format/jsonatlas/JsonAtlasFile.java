package pegbar.io.format.jsonatlas;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.Formats;
import pegbar.io.format.JsonNumberCheck;
import pegbar.io.format.JsonValues;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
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

    private final SyntaxTree tree;
    private final boolean aseprite;
    private final List<TreeNode.Item> items;

    private JsonAtlasFile(
            SniffedText file,
            SyntaxTree tree,
            Atlas atlas,
            List<PageRef> pages,
            List<TreeNode.Item> items,
            List<Problem> problems) {
        super(
                isAseprites(tree.root())
                        ? Formats.get(AsepriteJsonFormat.class)
                        : Formats.get(TexturePackerFormat.class),
                file,
                atlas,
                pages,
                problems);
        this.tree = tree;
        this.items = items;
        aseprite = isAseprites(tree.root());
    }

    static Optional<ParsedFile> read(SniffedText file, boolean aseprite) {
        return file.tree(TreeSyntax.JSON)
                .filter(tree -> isOne(tree.root()) && isAseprites(tree.root()) == aseprite)
                .map(tree -> read(file, tree));
    }

    private static boolean isOne(TreeNode root) {
        return holders(root).stream()
                .anyMatch(holder -> holder.has(FRAMES)
                        && (root.has(META)
                                || JsonValues.items(holder, FRAMES).stream()
                                        .anyMatch(item -> item.value()
                                                .get("frame")
                                                .filter(rect -> rect.has("w"))
                                                .isPresent())));
    }

    private static boolean isAseprites(TreeNode root) {
        return JsonValues.text(meta(root), "app").toLowerCase(Locale.ROOT).contains("aseprite");
    }

    private static TreeNode meta(TreeNode root) {
        return root.get(META).orElse(root);
    }

    /** The objects that hold the frames of one page each. */
    private static List<TreeNode> holders(TreeNode root) {
        return root.has(TEXTURES)
                ? JsonValues.items(root, TEXTURES).stream()
                        .map(TreeNode.Item::value)
                        .toList()
                : List.of(root);
    }

    private static ParsedFile read(SniffedText file, SyntaxTree tree) {
        TreeNode root = tree.root();
        List<Frame> frames = new ArrayList<>();
        List<TreeNode.Item> items = new ArrayList<>();
        List<PageRef> pages = new ArrayList<>();
        for (TreeNode holder : holders(root)) {
            for (TreeNode.Item item : JsonValues.items(holder, FRAMES)) {
                frames.add(JsonFrames.read(tree, item, frames.size(), pages.size()));
                items.add(item);
            }
            TreeNode page = root.has(TEXTURES) ? holder : meta(root);
            IntRect size =
                    page.get("size").map(JsonValues::rect).orElse(Rect.EMPTY).outer();
            Map<String, String> settings = JsonMeta.settings(tree, holder, "");
            if (!root.has(TEXTURES) && root.has(META)) settings.putAll(JsonMeta.settings(tree, page, META + "."));
            pages.add(new PageRef(JsonValues.text(page, "image"), size.width(), size.height(), false, null, settings));
        }
        List<Problem> problems = new ArrayList<>(JsonNumberCheck.of(root, tree.source()::place));
        if (frames.isEmpty()) {
            problems.add(Problem.warning(
                    ProblemCode.NO_FRAMES,
                    file.source().place(root.start()),
                    "the atlas has no frames; export it again"));
        }
        frames.stream()
                .filter(frame ->
                        JsonFrames.hasBrokenTriangle(items.get(frame.id()).value(), frame))
                .findFirst()
                .ifPresent(frame -> problems.add(Problem.warning(
                                ProblemCode.POLYGON_FRAMES,
                                file.source().place(items.get(frame.id()).start()),
                                "a triangle of \"" + frame.name()
                                        + "\" does not name three of the frame's vertices, so it is not drawn; export the atlas again")
                        .withFrame(frame)));
        Atlas atlas = isAseprites(root)
                ? checkedRanges(
                        new Atlas(frames, JsonTags.readRanges(meta(root)), JsonTags.readSlices(meta(root))),
                        file.baseName(),
                        tag -> file.source()
                                .place(JsonValues.items(meta(root), JsonTags.RANGES)
                                        .get(tag.id())
                                        .start()),
                        problems)
                : new Atlas(frames, JsonTags.readNameLists(root), List.of());
        if (root.has(TEXTURES)) {
            frames.stream()
                    .filter(Frame::isRotated)
                    .findFirst()
                    .ifPresent(frame -> problems.add(Problem.warning(
                                    ProblemCode.ROTATED_IN_PHASER,
                                    file.source().place(items.get(frame.id()).start()),
                                    "it has rotated frames, such as \"" + frame.name()
                                            + "\", which Phaser draws on their side; repack the atlas to turn them upright")
                            .withFrame(frame)));
        } else if (!isAseprites(root)) {
            problems.addAll(JsonTags.missingFrames(tree, frames));
        }
        return new JsonAtlasFile(file, tree, atlas, pages, items, problems);
    }

    @Override
    public int startOf(int id) {
        return items.get(id).start();
    }

    @Override
    public Set<AtlasAbility> abilities() {
        if (aseprite) return EnumSet.of(AtlasAbility.EDITS, AtlasAbility.TRIM, AtlasAbility.DURATIONS);
        Set<AtlasAbility> all =
                EnumSet.of(AtlasAbility.EDITS, AtlasAbility.TRIM, AtlasAbility.TURNS, AtlasAbility.PIVOTS);
        if (tree.root().has(TEXTURES)) {
            all.add(AtlasAbility.PAGES);
            // Phaser cannot show rotation, so it is offered only where the file already has some.
            if (atlas().frames().stream().noneMatch(Frame::isRotated)) all.remove(AtlasAbility.TURNS);
        }
        return all;
    }

    @Override
    public boolean isPixelArt(Atlas frames) {
        return aseprite || super.isPixelArt(frames);
    }

    @Override
    public List<String> linkedAtlases() {
        return JsonValues.items(meta(tree.root()), LINKS).stream()
                .map(link -> link.value().text())
                .toList();
    }

    @Override
    public double scale() {
        double stated = JsonValues.number(
                tree.root().has(TEXTURES) ? holders(tree.root()).get(0) : meta(tree.root()), "scale");
        return stated > 0 ? stated : 1;
    }

    @Override
    public List<String> layerNames() {
        return JsonValues.items(meta(tree.root()), "layers").stream()
                .map(layer -> JsonValues.text(layer.value(), "name"))
                .toList();
    }

    @Override
    public String write(DocumentContent edited) {
        if (edited.atlas().equals(atlas()) && edited.pages().equals(pages())) return source().text();
        return writePacked(edited, new AtlasRewriter.Changes(variant(), 1, linkedAtlases()));
    }

    /** PixiJS's layout is a hash with more fields, so a hash that has been given lists of names is one too. */
    @Override
    public List<String> outputIds(Atlas edited) {
        boolean pixi = variant().equals("pixi")
                || (variant().equals("hash") && !edited.tags().isEmpty());
        return pixi ? List.of("pixi", "hash") : List.of(variant());
    }

    static boolean isWorthParsing(String text) {
        return text.contains("\"frames\"");
    }

    static boolean mayDescribeImage(String text) {
        return text.contains("\"frame\"") && !text.contains("\"format_version\"");
    }

    /** The id of the output that the text is written as. */
    private String variant() {
        TreeNode root = tree.root();
        if (aseprite) return "aseprite";
        if (root.has(TEXTURES)) return "phaser";
        if (root.get(FRAMES).orElseThrow().type() != TreeNode.Type.STRUCT) return "array";
        return root.has(JsonTags.LISTS) || !linkedAtlases().isEmpty() ? "pixi" : "hash";
    }

    @Override
    public List<String> ownFields() {
        TreeNode root = tree.root();
        Stream<TreeNode> tags = Stream.of(JsonTags.RANGES, "slices")
                .flatMap(key -> JsonValues.items(meta(root), key).stream())
                .map(TreeNode.Item::value);
        return Stream.of(Stream.of(root, meta(root)), holders(root).stream(), tags)
                .flatMap(nodes -> nodes)
                .flatMap(node -> JsonMeta.settings(tree, node, "").keySet().stream())
                .filter(key -> !UNDERSTOOD.contains(key))
                .distinct()
                .toList();
    }

    @Override
    public String writePacked(DocumentContent edited, AtlasRewriter.Changes changes) {
        TreeNode root = tree.root();
        JsonMemberEdits members = new JsonMemberEdits(tree, root);
        Atlas now = edited.atlas();
        if (root.has(TEXTURES)) {
            members.put(TEXTURES, textures(edited, changes.scale()));
        } else {
            members.put(FRAMES, frames(root, 0, now));
        }
        if (!aseprite && !now.tags().equals(atlas().tags())) {
            putTags(members, JsonTags.LISTS, TreeNode.Type.STRUCT, now);
        }
        if (root.has(META)) {
            members.editNested(META, meta -> patchMeta(meta, edited, changes));
        } else if (root.has("image") || root.has(LINKS)) {
            patchMeta(members, edited, changes);
        } else if (changes.scale() != 1 || !changes.links().isEmpty()) {
            SyntaxTree empty = TreeSyntax.JSON.parse(SourceText.of(META, "{}"));
            JsonMemberEdits meta = new JsonMemberEdits(empty, empty.root());
            patchMeta(meta, edited, changes);
            members.put(META, meta.text());
        }
        return new TextReplacements()
                .replace(root.start(), root.end(), members.text())
                .applyTo(source().text());
    }

    private void patchMeta(JsonMemberEdits meta, DocumentContent edited, AtlasRewriter.Changes changes) {
        Atlas now = edited.atlas();
        // TexturePacker's stamp would tell it that nothing has changed.
        meta.put("smartupdate", null);
        if (!tree.root().has(TEXTURES)) {
            page(meta, pages().get(0), edited.pages().get(0));
            JsonMeta.scale(meta, changes.scale());
        }
        if (!changes.links().equals(linkedAtlases())) JsonMeta.links(meta, changes.links());
        if (!aseprite) return;
        putTags(meta, JsonTags.RANGES, TreeNode.Type.LIST, now);
        if (!now.slices().equals(atlas().slices())) {
            meta.get("slices").ifPresent(old -> meta.put("slices", JsonTags.patchSlices(tree, old, now.slices())));
        }
        meta.get("layers").ifPresent(old -> meta.put("layers", JsonMeta.layers(tree, old, atlas(), now)));
    }

    /** Patches the container of the tags, which is added if the file has none and needs one. */
    private void putTags(JsonMemberEdits parent, String key, TreeNode.Type type, Atlas now) {
        if (parent.get(key).isEmpty() && now.tags().stream().allMatch(tag -> tag.id() < 0)) return;
        TreeNode old = parent.get(key).orElseGet(() -> new TreeNode(type, 0, 0, "", List.of()));
        parent.put(key, JsonTags.patch(tree, old, atlas().tags(), now.tags()));
    }

    private String textures(DocumentContent edited, double scale) {
        List<TreeNode> holders = holders(tree.root());
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (int page = 0; page < edited.pages().size(); page++) {
            int like = pageLike(page, edited.pages().get(page));
            JsonMemberEdits members = new JsonMemberEdits(tree, holders.get(like))
                    .put(FRAMES, frames(holders.get(like), page, edited.atlas()));
            page(members, pages().get(like), edited.pages().get(page));
            JsonMeta.scale(members, scale);
            entries.add(new ListRewriter.Entry(like, members.text(), like != page));
        }
        return ListRewriter.text(tree, tree.root().get(TEXTURES).orElseThrow(), entries);
    }

    private static void page(JsonMemberEdits members, PageRef before, PageRef after) {
        if (!before.image().equals(after.image())) members.put("image", TreeSyntax.JSON.quote(after.image()));
        if (before.width() != after.width() || before.height() != after.height()) {
            JsonFrames.put(members, "size", JsonFrames.object(JsonFrames.SIZE, List.of(after.width(), after.height())));
        }
    }

    /** A page's list of frames. A new frame is spelt like the file's first. */
    private String frames(TreeNode holder, int page, Atlas now) {
        TreeNode list = holder.get(FRAMES).orElseGet(() -> new TreeNode(TreeNode.Type.LIST, 0, 0, "", List.of()));
        int first = list.items().isEmpty() ? 0 : items.indexOf(list.items().get(0));
        boolean named = list.type() != TreeNode.Type.STRUCT;
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (Frame frame : now.frames()) {
            if (frame.page() != page) continue;
            int like = originalFrame(frame) == null ? 0 : frame.id();
            String text = items.isEmpty()
                    ? (named ? "" : TreeSyntax.JSON.quote(frame.name()) + ": ") + JsonFrames.write(frame, named)
                    : JsonMemberEdits.item(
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
            entries.add(new ListRewriter.Entry(stays ? own : list.items().size() - 1, text, !stays));
        }
        return ListRewriter.text(tree, list, entries);
    }
}
