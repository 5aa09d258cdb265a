package pegbar.io.format.godot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.format.BundleAnimation;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;

/** Writes a Godot 4 {@code SpriteFrames} resource. */
final class GodotWriter {
    private static final int PLACES = 6;

    private GodotWriter() {}

    /** The frames must be upright, and share one box. */
    static String of(List<Frame> frames, List<BundleAnimation> runs, List<Path> images) {
        Map<Frame, Integer> textures = new LinkedHashMap<>();
        StringJoiner animations = new StringJoiner(", ", "[resource]\nanimations = [", "]\n");
        for (BundleAnimation run : runs.stream()
                .sorted(Comparator.comparing(BundleAnimation::name))
                .toList()) {
            double usual = IntStream.range(0, run.pieces().size())
                    .mapToObj(i -> DecimalText.round(1 / run.secondsOf(i), PLACES - 2))
                    .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .max(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
            double speed = usual > 0 ? usual : 1;
            StringJoiner own = new StringJoiner(", ", "{\n\"frames\": [", "],\n");
            for (int i = 0; i < run.pieces().size(); i++) {
                int texture = textures.computeIfAbsent(
                        frames.get(run.pieces().get(i)).withoutIdentity(), picture -> textures.size());
                own.add("{\n\"duration\": " + real(DecimalText.round(run.secondsOf(i) * speed, PLACES - 2))
                        + ",\n\"texture\": SubResource(\"f" + texture + "\")\n}");
            }
            animations.add(own + "\"loop\": " + run.loops() + ",\n\"name\": &" + quote(run.name()) + ",\n\"speed\": "
                    + real(speed) + "\n}");
        }
        StringBuilder out = new StringBuilder("[gd_resource type=\"SpriteFrames\" load_steps="
                + (images.size() + textures.size() + 1) + " format=3]\n\n");
        for (int page = 0; page < images.size(); page++) {
            out.append("[ext_resource type=\"Texture2D\" path=")
                    .append(quote(resource(images.get(page))))
                    .append(" id=\"")
                    .append(page + 1)
                    .append("\"]\n");
        }
        textures.forEach((frame, id) -> {
            Rect drawn = frame.drawnBounds();
            out.append("\n[sub_resource type=\"AtlasTexture\" id=\"f")
                    .append(id)
                    .append("\"]\natlas = ExtResource(\"")
                    .append(frame.page() + 1)
                    .append("\")\nregion = ")
                    .append(rect(frame.rect()));
            if (frame.frame() != null) {
                out.append("margin = ")
                        .append(rect(new Rect(
                                drawn.x(),
                                drawn.y(),
                                frame.box().width() - drawn.width(),
                                frame.box().height() - drawn.height())));
            }
        });
        return out + "\n" + animations;
    }

    /** An image's path from the root of the Godot project that holds it. Outside a project, this is only its name. */
    private static String resource(Path image) {
        Path whole = image.toAbsolutePath().normalize();
        return Stream.iterate(whole.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve("project.godot")))
                .findFirst()
                .map(root -> "res://" + SlashPaths.of(root.relativize(whole)))
                .orElse(String.valueOf(whole.getFileName()));
    }

    private static String rect(Rect rect) {
        return "Rect2("
                + FieldValue.of(List.of(rect.x(), rect.y(), rect.width(), rect.height()))
                        .display() + ")\n";
    }

    private static String real(double number) {
        return DecimalText.format(number) + (number == Math.rint(number) ? ".0" : "");
    }

    private static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
