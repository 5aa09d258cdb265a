package pegbar.io.format.jsonatlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.Limits;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.EngineNeeds;
import pegbar.io.format.JsonValues;
import pegbar.io.syntax.SourceText;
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

    private static double tidy(double number) {
        double rounded = DecimalText.round(number, 3);
        return Math.abs(rounded - number) < number * ROUNDING_ERROR ? rounded : DecimalText.round(number, 9);
    }

    @Override
    public byte[] withKey(Path file, String oldKey, String newKey) {
        SourceText source = SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES));
        TextReplacements replacements = new TextReplacements();
        for (TreeNode.Item item : JsonValues.items(TreeSyntax.JSON.parse(source).root(), "anims")) {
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
