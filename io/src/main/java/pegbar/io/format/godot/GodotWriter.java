package pegbar.io.format.godot;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Document;
import pegbar.io.format.PackedAtlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;

/** Writes a new Godot 4 {@code SpriteFrames}, as a resource or in a scene. The frames must be upright, and share one box. */
final class GodotWriter {
    private static final int PLACES = 6;

    private GodotWriter() {}

    static String resource(PackedAtlas packed) {
        return text(packed, "[gd_resource type=\"SpriteFrames\"", "[resource]", 1);
    }

    /** A scene whose root is an AnimatedSprite2D. */
    static String scene(PackedAtlas packed) {
        String name = packed.images().stream()
                .findFirst()
                .map(Document::baseNameOf)
                .orElse("Sprite")
                .replaceAll("[.:@/\"%]", "_");
        Optional<String> first = packed.animations().stream()
                .map(BundleAnimation::name)
                .min(Comparator.comparing(one -> !one.equals("idle")));
        return text(packed, "[gd_scene", "[sub_resource type=\"SpriteFrames\" id=\"frames\"]", 2)
                + "\n[node name=" + GodotSpelling.string(name) + " type=\"AnimatedSprite2D\"]\n"
                + (packed.smooth() ? "" : "texture_filter = 1\n")
                + "sprite_frames = SubResource(\"frames\")\n"
                + first.map(one -> "animation = " + GodotSpelling.stringName(one) + "\nautoplay = "
                                + GodotSpelling.string(one) + "\n")
                        .orElse("");
    }

    /** The properties of an AtlasTexture over the texture that {@code atlas} refers to. */
    static String atlasTexture(String atlas, TextureCut cut) {
        return "atlas = " + atlas + "\nregion = " + GodotSpelling.rect(cut.region()) + "\n"
                + (cut.margin().equals(Rect.EMPTY) ? "" : "margin = " + GodotSpelling.rect(cut.margin()) + "\n");
    }

    /** {@code ownSteps} counts the resources that are not textures, including the file itself. */
    private static String text(PackedAtlas packed, String fileHeader, String framesHeader, int ownSteps) {
        List<Frame> frames = packed.atlas().frames();
        List<BundleAnimation> runs = packed.animations();
        List<Path> images = packed.images();
        Map<Frame, Integer> textures = new LinkedHashMap<>();
        StringJoiner animations = new StringJoiner(", ", framesHeader + "\nanimations = [", "]\n");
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
                own.add("{\n\"duration\": "
                        + GodotSpelling.real(DecimalText.round(run.secondsOf(i) * speed, PLACES - 2))
                        + ",\n\"texture\": SubResource(\"f" + texture + "\")\n}");
            }
            animations.add(own + "\"loop\": " + run.loops() + ",\n\"name\": &" + GodotSpelling.string(run.name())
                    + ",\n\"speed\": " + GodotSpelling.real(speed) + "\n}");
        }
        StringBuilder out = new StringBuilder(
                fileHeader + " load_steps=" + (images.size() + textures.size() + ownSteps) + " format=3]\n\n");
        for (int page = 0; page < images.size(); page++) {
            out.append("[ext_resource type=\"Texture2D\" path=")
                    .append(GodotSpelling.string(GodotProject.nameOf(images.get(page), images.get(page))))
                    .append(" id=\"")
                    .append(page + 1)
                    .append("\"]\n");
        }
        textures.forEach((frame, id) -> {
            Rect drawn = frame.drawnBounds();
            out.append("\n[sub_resource type=\"AtlasTexture\" id=\"f")
                    .append(id)
                    .append("\"]\n")
                    .append(atlasTexture(
                            "ExtResource(\"" + (frame.page() + 1) + "\")",
                            TextureCut.of(
                                    frame.rect(),
                                    new Rect(
                                            drawn.x(),
                                            drawn.y(),
                                            frame.box().width() - drawn.width(),
                                            frame.box().height() - drawn.height()))));
        });
        return out + "\n" + animations;
    }
}
