package pegbar.io.format.jsonatlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.Limits;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.EngineNeeds;
import pegbar.io.format.JsonValues;
import pegbar.io.format.StarterScripts;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.field.DecimalText;

/** Writes the file that Phaser's {@code load.animation} reads, beside a packed atlas. */
final class PhaserAnimationWriter implements EngineNeeds.AnimationFile {
    /** A number this close to one with three decimal places differs from it only by the rounding of ticks. */
    private static final double ROUNDING_ERROR = 1e-7;

    /** Phaser takes a duration of 0 to mean the animation's own rate. */
    private static final double SHORTEST_MILLIS = 0.001;

    @Override
    public String fileEnding() {
        return ".anims.json";
    }

    @Override
    public Map<Path, byte[]> gameplayLoader(Path stem) {
        Path file = stem.resolveSibling(stem.getFileName() + ".js");
        return Map.of(file, StarterScripts.bytesFor(file, PhaserAnimationWriter.class, "gameplay.js"));
    }

    @Override
    public String write(String key, List<BundleAnimation> animations, List<String> frameNames) {
        List<String> items = animations.stream()
                .map(animation -> animation(key, animation, frameNames))
                .toList();
        return JsonAtlasWriter.block("{}", List.of("\"anims\": " + JsonAtlasWriter.block("[]", items, 1)), 0) + "\n";
    }

    /** The most common duration becomes the rate, and each frame that differs gets a duration of its own. */
    private static String animation(String key, BundleAnimation animation, List<String> frameNames) {
        List<Double> millis = IntStream.range(0, animation.pieces().size())
                .mapToObj(i -> tidy(Math.max(SHORTEST_MILLIS, 1000 * animation.secondsOf(i))))
                .toList();
        double usual = millis.stream()
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        List<String> frames = new ArrayList<>();
        for (int i = 0; i < millis.size(); i++) {
            boolean differs = Math.abs(millis.get(i) - usual) > usual * ROUNDING_ERROR;
            frames.add("{\"key\": " + TreeSyntax.JSON.quote(key) + ", \"frame\": "
                    + TreeSyntax.JSON.quote(frameNames.get(animation.pieces().get(i)))
                    + (differs ? ", \"duration\": " + DecimalText.format(millis.get(i)) : "") + "}");
        }
        return JsonAtlasWriter.block(
                "{}",
                List.of(
                        "\"key\": " + TreeSyntax.JSON.quote(animation.name()),
                        "\"type\": \"frame\"",
                        "\"frameRate\": " + DecimalText.format(tidy(1000 / usual)),
                        "\"repeat\": " + (animation.loops() ? -1 : 0),
                        "\"frames\": " + JsonAtlasWriter.block("[]", frames, 3)),
                2);
    }

    /**
     * An animation of the same name gets the new frames, and the new timing if the art has any. Any other animation stays,
     * unless it shows a frame that the atlas no longer has.
     */
    @Override
    public byte[] update(Path file, String key, List<BundleAnimation> animations, List<String> frameNames) {
        SyntaxTree tree = read(file);
        TreeNode list = tree.root()
                .get("anims")
                .filter(node -> node.type() == TreeNode.Type.LIST)
                .orElseThrow(
                        () -> tree.source()
                                .error(
                                        0,
                                        "Phaser's animations would be written here, but this file has no list \"anims\"; rename it, or pack to another name"));
        Map<String, BundleAnimation> unwritten = new LinkedHashMap<>();
        animations.forEach(animation -> unwritten.put(animation.name(), animation));
        Set<String> names = Set.copyOf(frameNames);
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (int i = 0; i < list.items().size(); i++) {
            TreeNode old = list.items().get(i).value();
            BundleAnimation now = unwritten.remove(JsonValues.text(old, "key"));
            if (now != null) {
                entries.add(new ListRewriter.Entry(
                        i,
                        updated(
                                tree,
                                old,
                                animation(key, now, frameNames),
                                !now.seconds().isEmpty()),
                        false));
            } else if (framesOf(old).stream()
                    .allMatch(frame -> !frame.get(0).equals(key) || names.contains(frame.get(1)))) {
                entries.add(new ListRewriter.Entry(i, null, false));
            }
        }
        unwritten
                .values()
                .forEach(added -> entries.add(
                        new ListRewriter.Entry(list.items().size() - 1, animation(key, added, frameNames), true)));
        SourceText source = tree.source();
        return source.withText(new TextReplacements()
                        .replace(list.start(), list.end(), ListRewriter.text(tree, list, entries))
                        .applyTo(source.text()))
                .bytes();
    }

    private static String updated(SyntaxTree tree, TreeNode old, String newText, boolean timed) {
        SyntaxTree now = TreeSyntax.JSON.parse(SourceText.of("animation", newText));
        JsonMemberEdits members = new JsonMemberEdits(tree, old);
        List<String> keys = timed
                ? List.of("frameRate", "repeat", "frames")
                : framesOf(old).equals(framesOf(now.root())) ? List.of() : List.of("frames");
        keys.forEach(
                key -> members.put(key, now.sourceTextOf(now.root().get(key).orElseThrow())));
        // The new frames and rate already hold the whole timing.
        if (timed) members.put("duration", null).put("yoyo", null);
        return members.text();
    }

    /** The texture key and the frame name of each frame of an animation. */
    private static List<List<String>> framesOf(TreeNode animation) {
        return JsonValues.items(animation, "frames").stream()
                .map(TreeNode.Item::value)
                .map(frame -> List.of(
                        frame.has("key")
                                ? JsonValues.text(frame, "key")
                                : JsonValues.text(animation, "defaultTextureKey"),
                        JsonValues.text(frame, "frame")))
                .toList();
    }

    private static SyntaxTree read(Path file) {
        return TreeSyntax.JSON.parse(SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES)));
    }

    private static double tidy(double number) {
        double rounded = DecimalText.round(number, 3);
        return Math.abs(rounded - number) < number * ROUNDING_ERROR ? rounded : DecimalText.round(number, 9);
    }

    @Override
    public byte[] withKey(Path file, String oldKey, String newKey) {
        SyntaxTree tree = read(file);
        SourceText source = tree.source();
        TextReplacements replacements = new TextReplacements();
        for (TreeNode.Item item : JsonValues.items(tree.root(), "anims")) {
            List<TreeNode> keys = new ArrayList<>();
            item.value().get("defaultTextureKey").ifPresent(keys::add);
            item.value()
                    .get("frames")
                    .filter(frames -> frames.items().isEmpty())
                    .ifPresent(keys::add);
            JsonValues.items(item.value(), "frames")
                    .forEach(frame -> frame.value().get("key").ifPresent(keys::add));
            keys.stream()
                    .filter(node -> node.text().equals(oldKey))
                    .forEach(node -> replacements.replace(node.start(), node.end(), TreeSyntax.JSON.quote(newKey)));
        }
        return source.withText(replacements.applyTo(source.text())).bytes();
    }
}
