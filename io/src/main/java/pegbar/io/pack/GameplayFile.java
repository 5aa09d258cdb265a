package pegbar.io.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import pegbar.io.format.PackedGameplay;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.character.ClipMarker;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.gameplay.Gameplay;
import pegbar.model.geom.Rect;

/** Writes {@code NAME.gameplay.json}, which docs/schemas/gameplay.schema.json describes. Each frame takes one line. */
public final class GameplayFile {
    public static final String ENDING = ".gameplay.json";

    private static final int PLACES = 6;

    private GameplayFile() {}

    /** {@code atlas} is the name of the atlas's file, which lies beside this one. */
    public static String text(PackedGameplay packed, String atlas) {
        Gameplay gameplay = packed.gameplay();
        List<String> animations = new ArrayList<>();
        for (int i = 0; i < gameplay.animations().size(); i++) {
            animations.add(
                    animation(gameplay.animations().get(i), packed.frames().get(i)));
        }
        List<String> ownNames =
                gameplay.animations().stream().map(Gameplay.Animation::name).toList();
        return lines(
                        "{}",
                        0,
                        List.of(
                                "\"gameplay_version\": 1",
                                "\"atlas\": " + quote(atlas),
                                "\"frame_size\": "
                                        + numbers(
                                                packed.frameSize().x(),
                                                packed.frameSize().y()),
                                "\"origin\": "
                                        + numbers(
                                                packed.origin().x(),
                                                packed.origin().y()),
                                "\"sprite_scale\": " + number(packed.spriteScale()),
                                "\"body\": " + rect(gameplay.body()),
                                "\"movement\": " + members(gameplay.movement(), GameplayFile::number),
                                "\"roles\": "
                                        + members(
                                                gameplay.roles(),
                                                name -> quote(packed.frames()
                                                        .get(ownNames.indexOf(name))
                                                        .animation())),
                                "\"animations\": " + lines("[]", 1, animations)))
                + "\n";
    }

    private static String animation(Gameplay.Animation animation, PackedGameplay.NamedFrames named) {
        List<String> frames = new ArrayList<>();
        for (int i = 0; i < animation.steps().size(); i++) {
            Gameplay.Step step = animation.steps().get(i);
            frames.add("{\"frame\": " + quote(named.frames().get(i))
                    + ", \"seconds\": " + number(step.seconds())
                    + ", \"events\": " + list(step.markers(FieldRole.EVENTS), event -> quote(event.name()))
                    + ", \"boxes\": "
                    + list(step.markers(FieldRole.BOXES), box -> marker(box, "\"rect\": " + rect(box.area())))
                    + ", \"points\": "
                    + list(
                            step.markers(FieldRole.POINTS),
                            point -> marker(
                                    point,
                                    "\"at\": "
                                            + numbers(
                                                    point.area().x(),
                                                    point.area().y())))
                    + "}");
        }
        return lines(
                "{}",
                2,
                List.of(
                        "\"name\": " + quote(named.animation()),
                        "\"loop\": " + animation.loops(),
                        "\"faces_left\": " + animation.facesLeft(),
                        "\"frames\": " + lines("[]", 3, frames)));
    }

    private static String marker(ClipMarker marker, String place) {
        return "{\"name\": " + quote(marker.name()) + ", \"kind\": " + quote(marker.kind()) + ", " + place + "}";
    }

    private static <T> String members(Map<String, T> values, Function<T, String> spell) {
        return lines(
                "{}",
                1,
                values.entrySet().stream()
                        .map(entry -> quote(entry.getKey()) + ": " + spell.apply(entry.getValue()))
                        .toList());
    }

    private static String lines(String brackets, int depth, List<String> items) {
        String indent = "\n" + "  ".repeat(depth);
        return items.isEmpty()
                ? brackets
                : brackets.charAt(0) + indent + "  " + String.join("," + indent + "  ", items) + indent
                        + brackets.charAt(1);
    }

    private static String list(List<ClipMarker> markers, Function<ClipMarker, String> spell) {
        return markers.stream().map(spell).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String rect(Rect rect) {
        return numbers(rect.x(), rect.y(), rect.width(), rect.height());
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values).mapToObj(GameplayFile::number).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String number(double value) {
        return DecimalText.format(DecimalText.round(value, PLACES));
    }

    private static String quote(String text) {
        return TreeSyntax.JSON.quote(text);
    }
}
