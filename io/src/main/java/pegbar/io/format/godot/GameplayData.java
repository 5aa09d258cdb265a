package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.format.PackedGameplay;
import pegbar.model.character.ClipMarker;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.gameplay.Gameplay;
import pegbar.model.geom.Rect;

/**
 * A character's gameplay as the values that gameplay.gd reads. Places are in the sprite's own pixels.
 *
 * @param properties the spelling of each property of the Gameplay node
 * @param slots the first marker of each node that boxes and points need, by the key that the node has in the data
 */
record GameplayData(Map<String, String> properties, Map<String, ClipMarker> slots) {
    static final String ANIMATIONS = "animations";

    private static final int PLACES = 4;

    static GameplayData of(PackedGameplay packed) {
        Gameplay gameplay = packed.gameplay();
        Map<String, String> properties = new LinkedHashMap<>();
        Map<String, ClipMarker> slots = new LinkedHashMap<>();
        gameplay.movement().forEach((key, value) -> properties.put(key, GodotSpelling.real(value)));
        Map<String, String> roles = new LinkedHashMap<>();
        gameplay.roles().forEach((role, name) -> roles.put(role, string(name)));
        properties.put("roles", dictionary(roles));
        Map<String, String> animations = new LinkedHashMap<>();
        for (Gameplay.Animation animation : gameplay.animations()) {
            List<String> frames = new ArrayList<>();
            for (Gameplay.Step step : animation.steps()) frames.add(frame(step, 1 / packed.spriteScale(), slots));
            animations.put(
                    animation.name(),
                    "{\"faces_left\": " + animation.facesLeft() + ", \"frames\": [\n" + String.join(",\n", frames)
                            + "\n]}");
        }
        properties.put(ANIMATIONS, dictionary(animations));
        return new GameplayData(properties, slots);
    }

    private static String frame(Gameplay.Step step, double toSprite, Map<String, ClipMarker> slots) {
        List<String> places = new ArrayList<>();
        Set<String> used = new HashSet<>();
        for (ClipMarker marker : step.markers()) {
            if (marker.role() == FieldRole.EVENTS) continue;
            String name = (marker.role() == FieldRole.POINTS ? "point" : "box " + marker.kind()) + ": " + marker.name();
            // Two boxes of one name on one frame need two nodes.
            String key = name;
            for (int n = 2; !used.add(key); n++) key = n + ". " + name;
            Rect area = marker.area().times(toSprite);
            slots.putIfAbsent(key, marker.withArea(area));
            places.add(string(key) + ": "
                    + GodotSpelling.rect(
                            new Rect(tidy(area.x()), tidy(area.y()), tidy(area.width()), tidy(area.height()))));
        }
        return "{\"events\": "
                + step.markers(FieldRole.EVENTS).stream()
                        .map(event -> string(event.name()))
                        .collect(Collectors.joining(", ", "[", "]"))
                + ", \"places\": {" + String.join(", ", places) + "}}";
    }

    static String dictionary(Map<String, String> spellings) {
        return spellings.entrySet().stream()
                .map(entry -> "\n" + string(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(",", "{", "\n}"));
    }

    /** A string on one line, so that the line ends of the file cannot change it. */
    static String string(String text) {
        return GodotSpelling.string(text).replace("\n", "\\n").replace("\r", "\\r");
    }

    static String vector(double x, double y) {
        return GodotSpelling.vector(List.of(tidy(x), tidy(y)));
    }

    private static double tidy(double number) {
        return DecimalText.round(number, PLACES);
    }
}
