package pegbar.io.format.godot;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.model.field.DecimalText;
import pegbar.model.playtest.GameMovement;

/**
 * Finds the run and the jump among the constants and variables of a hero's GDScript, under the names of Godot's own
 * template and other usual ones. The script is never run, so a value that it computes is not known.
 */
final class MovementScript {
    private static final Pattern DECLARATION = Pattern.compile(
            "(?m)^(?:@?(?:export|onready)\\w*+ *+(?:\\([^)\\n]{0,200}+\\))?+ *+)?+(?:const|var) ++(\\w++)[ :\\w]*+= *+([^#\\r\\n]*+)");

    /** A jump that rises for less or more time than this has numbers in other units, such as pixels a step. */
    private static final double SHORTEST_RISE = 0.1;

    private static final double LONGEST_RISE = 2;
    private static final double HIGHEST_SPEED = 3000;

    /** The values as they are written, by their names in lower case and without underscores. */
    private final Map<String, String> values = new HashMap<>();

    private MovementScript(String script, GodotSection node) {
        for (Matcher found = DECLARATION.matcher(script); found.find(); ) {
            // The scene holds the value of an exported variable that was changed in the inspector.
            GodotValue changed = node.get(found.group(1));
            values.putIfAbsent(
                    found.group(1).replace("_", "").toLowerCase(Locale.ROOT),
                    changed.kind() == GodotValue.Kind.NUMBER
                            ? changed.text()
                            : found.group(2).strip());
        }
    }

    /** Reads the nearest script at or above a sprite's node that states a speed and a jump. */
    static Optional<GameMovement> above(GodotSection sprite, GodotText text, GodotProject project) {
        return text.nodeAndParents(sprite).stream()
                .flatMap(node -> new GodotResource(project, text, "", node)
                                .externalPath(node.get("script"))
                                .filter(path -> path.endsWith(".gd"))
                                .flatMap(path -> project.script(path)
                                        .flatMap(script -> new MovementScript(script, node)
                                                .movement(
                                                        path.substring(path.lastIndexOf('/') + 1),
                                                        project,
                                                        text.isGodot3())))
                                .stream())
                .findFirst();
    }

    private Optional<GameMovement> movement(String name, GodotProject project, boolean godot3) {
        double speed = number("speed", "runspeed", "movespeed", "movementspeed", "maxspeed", "walkspeed");
        double jump = number("jumpvelocity", "jumpspeed", "jumpforce", "jumpstrength", "jumppower", "jumpimpulse");
        String ownGravity = values.get("gravity");
        double gravity = ownGravity == null || ownGravity.matches(".*default_gravity[\"']\\)(?: as float)?")
                ? project.gravity(godot3)
                : number("gravity");
        double rise = jump / gravity;
        if (speed == 0 || speed > HIGHEST_SPEED || !(rise >= SHORTEST_RISE && rise <= LONGEST_RISE)) {
            return Optional.empty();
        }
        return Optional.of(new GameMovement(
                name, speed, jump, gravity, seconds("coyotetime"), seconds("jumpbuffertime", "jumpbuffer")));
    }

    /** A number of 1 or more counts steps or milliseconds, and is left out. */
    private double seconds(String... names) {
        double seconds = number(names);
        return seconds < 1 ? seconds : 0;
    }

    /** The size of the first of these that is a plain number other than 0, or else 0. */
    private double number(String... names) {
        return Stream.of(names)
                .flatMapToDouble(name -> DecimalText.parse(values.getOrDefault(name, "")).stream())
                .map(Math::abs)
                .filter(number -> number > 0)
                .findFirst()
                .orElse(0);
    }
}
