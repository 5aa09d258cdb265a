package pegbar.samples.art;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates the scene sample, in which Pip walks through a yard and in at a door, followed by a camera. */
final class CourtyardScene {
    private static final int TILE = 32;

    private CourtyardScene() {}

    static Map<String, BufferedImage> textures() {
        return Map.of(
                "grass",
                texture(1, (x, y, noise) -> shade(0x5FA052, noise < 4 ? 1.18 : noise < 12 ? 0.9 : 1)),
                "stone",
                texture(
                        2,
                        (x, y, noise) -> y % 8 == 0 || (x + y / 8 % 2 * 8) % 16 == 0
                                ? 0x8A8496
                                : shade(0xD8D2DC, noise < 10 ? 0.92 : 1)),
                "planks",
                texture(3, (x, y, noise) -> x % 8 == 0 ? 0x5C3A24 : shade(0xA8703F, noise < 14 ? 0.9 : 1)),
                "crate",
                texture(
                        4,
                        (x, y, noise) -> Math.min(Math.min(x, y), TILE - 1 - Math.max(x, y)) < 3 || Math.abs(x - y) < 2
                                ? 0x8A5630
                                : y % 6 == 0 ? 0xA8703F : shade(0xE0A860, noise < 10 ? 0.93 : 1)),
                "leaves",
                texture(5, (x, y, noise) -> shade(0x3F9B62, noise < 12 ? 1.25 : noise < 30 ? 0.82 : 1)),
                "roof",
                texture(6, (x, y, noise) -> y % 8 == 7 || (x + y / 8 % 2 * 4) % 8 == 0 ? 0x93403A : 0xD4654F));
    }

    private interface Pattern {
        int at(int x, int y, int noise);
    }

    private static BufferedImage texture(int seed, Pattern pattern) {
        Random random = new Random(seed);
        BufferedImage image = new BufferedImage(TILE, TILE, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < TILE * TILE; i++) {
            image.setRGB(i % TILE, i / TILE, pattern.at(i % TILE, i / TILE, random.nextInt(100)));
        }
        return image;
    }

    private static int shade(int colour, double factor) {
        return IntStream.of(0, 8, 16)
                .map(shift -> (int) Math.min(255, (colour >> shift & 255) * factor) << shift)
                .sum();
    }

    /** Returns the sample's text files, by their paths under the project. */
    static Map<String, String> texts() {
        Map<String, String> all = new HashMap<>(Map.of(
                "assets/models/ground.obj",
                block("grass", 0, -0.3, 0, 16, 0.3, 12, 1),
                "assets/models/crate.obj",
                block("crate", 0, 0, 0, 1, 1, 1, 1),
                "assets/models/tree.obj",
                block("planks", 0, 0, 0, 0.3, 0.8, 0.3, 1) + block("leaves", 0, 0.8, 0, 1.5, 1.5, 1.5, 0.02),
                "assets/models/house.obj",
                block("stone", 0, 0, 0, 4, 2, 3, 1) + block("roof", 0, 2, 0, 4.6, 1.3, 3.6, 0.3),
                "assets/models/door.obj",
                block("planks", 0, 0, 0, 1, 1.5, 0.12, 1),
                "assets/models/hall.obj",
                block("planks", 0, -0.3, 0, 9, 0.3, 7, 1)
                        + block("stone", 0, 0, -3.65, 9, 2.6, 0.3, 1)
                        + block("stone", -4.65, 0, 0, 0.3, 2.6, 7.6, 1)
                        + block("stone", 4.65, 0, 0, 0.3, 2.6, 7.6, 1)));
        all.replaceAll((name, text) -> "mtllib courtyard.mtl\n" + text);
        all.put(
                "assets/models/courtyard.mtl",
                textures().keySet().stream()
                        .sorted()
                        .map(name -> "newmtl %s\nmap_Kd %<s.png\n".formatted(name))
                        .collect(Collectors.joining("\n")));
        all.put(
                "project.json",
                "{\n  \"format_version\": 1,\n  \"name\": \"Courtyard\",\n  \"start_scene\": \"scenes/main.json\",\n  \"effects\": [ \"vignette=0.35\" ]\n}\n");
        all.put(
                "scenes/main.json",
                scene(
                        1.5,
                        model("Ground", "ground", 0, 0, 1),
                        model("House", "house", 0, -3.5, 1),
                        model("Door to hall", "door", 0, -1.98, 1, "Door"),
                        model("Crate", "crate", 2.2, -0.6, 0.7),
                        model("Small crate", "crate", 2.9, 0.3, 0.45),
                        model("Tree", "tree", -2.8, -0.6, 1),
                        model("Far tree", "tree", 4, -3, 1.3)));
        all.put(
                "scenes/hall.json",
                scene(
                        0.5,
                        model("Hall", "hall", 0, 0, 1),
                        model("Door to main", "door", 0, -3.45, 1, "Door"),
                        model("Crate", "crate", -2.5, -2, 1)));
        all.put("scripts/Walk.js", """
                // The arrows or WASD walk, and Shift runs.
                function axis(input, less, alsoLess, more, alsoMore) {
                  return (input.is_held(more) || input.is_held(alsoMore)) - (input.is_held(less) || input.is_held(alsoLess));
                }

                function on_update(dt, input) {
                  var x = axis(input, "KeyA", "ArrowLeft", "KeyD", "ArrowRight");
                  var z = axis(input, "KeyW", "ArrowUp", "KeyS", "ArrowDown");
                  screen.draw_text("Arrows or WASD walk; Shift runs. Try the door.", 16, 14, 15, "white");
                  if (x === 0 && z === 0) {
                    entity.force_play("walk");
                    return;
                  }
                  var running = input.is_held("ShiftLeft");
                  var step = (running ? 3 : 1.5) * dt / Math.hypot(x, z);
                  entity.set_facing(x < 0 ? "left" : x > 0 ? "right" : z < 0 ? "up" : "down");
                  entity.play(running ? "run" : "walk");
                  entity.translate(x * step, 0, z * step);
                }
                """);
        all.put("scripts/Follow.js", """
                // Eases the camera to a place behind and above Pip.
                function on_update(dt, input) {
                  var pip = world.find("Pip");
                  if (pip === null) return;
                  var share = 1 - Math.exp(-4 * dt);
                  entity.x += (pip.x - entity.x) * share;
                  entity.z += (pip.z + 5.5 - entity.z) * share;
                }
                """);
        all.put("scripts/Door.js", """
                // An entity called "Door to NAME" leads to scenes/NAME.json.
                function on_update(dt, input) {
                  var pip = world.find("Pip");
                  if (pip !== null && Math.hypot(pip.x - entity.x, pip.z - entity.z) < 0.5) {
                    scene.change("scenes/" + entity.name().replace("Door to ", "") + ".json");
                  }
                }
                """);
        return all;
    }

    private static String model(String name, String model, double x, double z, double scale, String... scripts) {
        return entity(
                name,
                x + ", 0, " + z,
                "0, 0, 0, 1",
                scale,
                "\"renderable\": { \"type\": \"model\", \"model_path\": \"assets/models/" + model + ".obj\" }",
                scripts);
    }

    private static String entity(
            String name, String position, String rotation, double scale, String component, String... scripts) {
        return ("  {\n    \"name\": \"" + name + "\",\n    \"transform\": { \"position\": [ " + position
                        + " ], \"rotation\": [ " + rotation + " ], \"scale\": [ " + scale + ", " + scale + ", " + scale
                        + " ] },\n    " + component
                        + Stream.of(scripts)
                                .map(script -> ",\n    \"scripts\": [ { \"path\": \"scripts/" + script
                                        + ".js\", \"enabled\": true } ]")
                                .collect(Collectors.joining())
                        + "\n  }")
                .replaceAll("\\.0\\b", "");
    }

    private static String scene(double z, String... props) {
        return Stream.concat(
                        Stream.of(
                                entity(
                                        "Pip",
                                        "0, 0, " + z,
                                        "0, 0, 0, 1",
                                        1.3,
                                        "\"renderable\": { \"type\": \"character\", \"character_path\": \"assets/characters/pip/pip.character.json\", \"clip\": \"walk\", \"facing\": \"down\" }",
                                        "Walk"),
                                entity(
                                        "Camera",
                                        "0, 2.6, " + (z + 5.5),
                                        "-0.1494, 0, 0, 0.9888",
                                        1,
                                        "\"camera\": { \"fov\": 45, \"znear\": 0.1, \"zfar\": 100, \"active\": true }",
                                        "Follow")),
                        Stream.of(props))
                .collect(Collectors.joining(",\n", "{\n  \"format_version\": 1,\n  \"entities\": [\n", "\n  ]\n}\n"));
    }

    /**
     * Returns the OBJ text of a box that stands on a point, with its top narrowed to a share of its base. A texture
     * covers one unit.
     */
    private static String block(
            String material, double x, double y, double z, double width, double height, double depth, double top) {
        StringBuilder out = new StringBuilder("usemtl " + material + "\n");
        for (int i = 0; i < 8; i++) {
            double half = i < 4 ? 0.5 : top / 2;
            out.append(String.format(
                    Locale.ROOT,
                    "v %.3f %.3f %.3f\n",
                    x + (i % 4 == 1 || i % 4 == 2 ? half : -half) * width,
                    y + (i < 4 ? 0 : height),
                    z + (i % 4 < 2 ? half : -half) * depth));
        }
        int[][] faces = {{0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}, {4, 5, 6, 7}, {3, 2, 1, 0}};
        for (int face = 0; face < faces.length; face++) {
            double across = face < 4 && face % 2 == 1 ? depth : width;
            double up = face < 4 ? height : depth;
            double inset = face < 4 ? across * (1 - top) / 2 : 0;
            out.append(String.format(
                    Locale.ROOT,
                    "vt 0 0\nvt %.3f 0\nvt %.3f %.3f\nvt %.3f %.3f\nf",
                    across,
                    across - inset,
                    up,
                    inset,
                    up));
            for (int corner = 0; corner < 4; corner++) {
                out.append(' ').append(faces[face][corner] - 8).append('/').append(corner - 4);
            }
            out.append('\n');
        }
        return out.toString();
    }

    /** Draws the cover picture: Pip in front of a wall and a crate. */
    static BufferedImage cover(BufferedImage pip) {
        Map<String, BufferedImage> tiles = textures();
        BufferedImage cover = new BufferedImage(240, 240, BufferedImage.TYPE_INT_ARGB);
        java.awt.Graphics2D g = cover.createGraphics();
        for (int i = 0; i < 9; i++) {
            g.drawImage(tiles.get(i < 6 ? "stone" : "grass"), 24 + i % 3 * 64, 24 + i / 3 * 64, 64, 64, null);
        }
        g.drawImage(tiles.get("crate"), 144, 112, 64, 64, null);
        g.drawImage(
                pip.getSubimage(0, 2 * PixelCharacterArt.CELL, PixelCharacterArt.CELL, PixelCharacterArt.CELL),
                26,
                78,
                128,
                128,
                null);
        g.dispose();
        return cover;
    }
}
