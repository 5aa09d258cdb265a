package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import pegbar.model.check.Problem;

/** Finds the animations by which the AnimationPlayers of a scene change the pictures of its Sprite2D nodes. */
final class AnimationPlayers {
    private static final Pattern TRACK_PATH = Pattern.compile("tracks/\\d+/path");

    /**
     * One animation of a sprite.
     *
     * @param tracks the start of each track's keys, by the property of the sprite that it changes
     */
    record Keyed(GodotResource player, String name, GodotResource animation, Map<String, String> tracks) {}

    /** What was met in following the players' libraries. */
    final TextureReader resources = new TextureReader();

    /** The players whose autoplay names none of their animations. */
    final List<Problem> problems = new ArrayList<>();

    private final Map<String, List<Keyed>> bySprite = new HashMap<>();
    private final Map<String, String> uniqueNames = new HashMap<>();
    private boolean allLibrariesRead;

    AnimationPlayers(List<GodotResource> nodes) {
        for (GodotResource node : nodes) {
            if (node.get("unique_name_in_owner").flag(false)) {
                uniqueNames.put(
                        "%" + node.section().attribute("name").text(),
                        node.section().nodePath());
            }
        }
        nodes.stream().filter(node -> node.type().equals("AnimationPlayer")).forEach(this::readPlayer);
    }

    List<Keyed> animationsOf(GodotResource sprite) {
        return bySprite.getOrDefault(sprite.section().nodePath(), List.of());
    }

    private void readPlayer(GodotResource player) {
        allLibrariesRead = true;
        Map<String, Optional<GodotResource>> animations = new LinkedHashMap<>();
        player.get("libraries").entries().forEach((name, library) -> readLibrary(player, name, library, animations));
        player.section().properties().forEach((key, property) -> {
            String name = key.substring(key.indexOf('/') + 1);
            if (key.startsWith("libraries/")) readLibrary(player, name, property.value(), animations);
            if (key.startsWith("anims/")) animations.put(name, resources.follow(player, property.value()));
        });
        GodotValue autoplay = player.get("autoplay");
        if (allLibrariesRead && !autoplay.text().isEmpty() && !animations.containsKey(autoplay.text())) {
            problems.add(GodotChecks.noSuchAnimation(
                    player.text().source().place(autoplay.start()),
                    "autoplay",
                    player.section().attribute("name").text(),
                    autoplay.text(),
                    List.copyOf(animations.keySet())));
        }
        // The editor uses RESET only to restore the scene before it is saved.
        animations.remove("RESET");
        GodotValue rootNode = player.get("root_node");
        String root = resolve(player.section().nodePath(), rootNode.isPresent() ? rootNode.argument() : "..");
        animations.forEach((name, animation) -> animation.ifPresent(found -> readTracks(player, root, name, found)));
    }

    private void readLibrary(
            GodotResource player, String name, GodotValue reference, Map<String, Optional<GodotResource>> animations) {
        Optional<GodotResource> library = resources.follow(player, reference);
        allLibrariesRead &= library.isPresent();
        library.ifPresent(found -> found.get("_data")
                .entries()
                .forEach((own, animation) ->
                        animations.put(name.isEmpty() ? own : name + "/" + own, resources.follow(found, animation))));
    }

    private void readTracks(GodotResource player, String root, String name, GodotResource animation) {
        Map<String, Map<String, String>> tracksByNode = new HashMap<>();
        for (String key : animation.section().properties().keySet()) {
            if (!TRACK_PATH.matcher(key).matches()) continue;
            String track = key.substring(0, key.lastIndexOf('/') + 1);
            String[] target = animation.get(key).argument().split(":", -1);
            if (target.length == 2
                    && KeyedAnimation.PROPERTIES.contains(target[1])
                    && animation.get(track + "type").text().equals("value")
                    && animation.get(track + "enabled").flag(true)) {
                tracksByNode
                        .computeIfAbsent(resolve(root, target[0]), any -> new HashMap<>())
                        .put(target[1], track);
            }
        }
        tracksByNode.forEach((node, tracks) -> bySprite.computeIfAbsent(node, any -> new ArrayList<>())
                .add(new Keyed(player, name, animation, tracks)));
    }

    /** The path from the root of the scene that a NodePath leads to from a node. */
    private String resolve(String from, String nodePath) {
        String at = from;
        for (String step : nodePath.split("/", -1)) {
            if (step.equals("..")) {
                at = at.isEmpty() ? step : at.substring(0, Math.max(0, at.lastIndexOf('/')));
            } else if (!step.isEmpty() && !step.equals(".")) {
                at = uniqueNames.getOrDefault(step, at.isEmpty() ? step : at + "/" + step);
            }
        }
        return at;
    }
}
