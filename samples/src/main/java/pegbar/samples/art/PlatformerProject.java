package pegbar.samples.art;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The text files of the Godot sample: a hero with Ember's frames, and a level whose flag is five tiles up. */
final class PlatformerProject {
    private static final String PROJECT = """
            config_version=5

            [application]

            config/name="Ember's Climb"
            run/main_scene="res://level.tscn"

            [display]

            window/size/viewport_width=384
            window/size/viewport_height=216
            window/size/window_width_override=1152
            window/size/window_height_override=648
            window/stretch/mode="canvas_items"

            [rendering]

            textures/canvas_textures/default_texture_filter=0
            renderer/rendering_method="gl_compatibility"
            environment/defaults/default_clear_color=Color(0.14, 0.19, 0.33, 1)
            """;

    private static final String HERO_SCRIPT = """
            ## The hero before tuning. It runs with the arrow keys, and jumps with Space.
            extends CharacterBody2D

            const SPEED := 128.0
            const JUMP_HEIGHT := 56.0
            const JUMP_SECONDS := 0.4

            @onready var sprite: AnimatedSprite2D = $Sprite


            func _physics_process(delta: float) -> void:
            \tvar axis := Input.get_axis("ui_left", "ui_right")
            \tif is_on_floor() and Input.is_action_just_pressed("ui_accept"):
            \t\tvelocity.y = -2 * JUMP_HEIGHT / JUMP_SECONDS
            \tvelocity = Vector2(axis * SPEED, velocity.y + 2 * JUMP_HEIGHT / JUMP_SECONDS ** 2 * delta)
            \tmove_and_slide()

            \tif axis != 0:
            \t\tsprite.flip_h = axis < 0
            \tvar on_floor := "run" if axis != 0 else "idle"
            \tvar in_air := "jump" if velocity.y < 0 else "fall"
            \tvar next := on_floor if is_on_floor() else in_air
            \tif sprite.animation != next:
            \t\tsprite.play(next)
            """;

    private static final String LEVEL_SCRIPT = """
            ## Once you have exported the tuned hero from Pegbar, it takes the place of the first one.
            ## In your own game, drag the exported scene into a level, and its movement script onto the scene's root.
            extends Node2D

            const TUNED_SCENE := "res://packed/hero.tscn"
            const TUNED_MOVEMENT := "res://packed/hero_movement.gd"


            func _ready() -> void:
            \tif not ResourceLoader.exists(TUNED_SCENE):
            \t\treturn
            \tvar tuned: Node2D = load(TUNED_SCENE).instantiate()
            \ttuned.set_script(load(TUNED_MOVEMENT))
            \ttuned.position = $Hero.position
            \t$Hero.free()
            \ttuned.name = "Hero"
            \tadd_child(tuned)
            """;

    private static final String HERO_NODES = """
            [sub_resource type="RectangleShape2D" id="body"]
            size = Vector2(10, 24)

            [node name="Hero" type="CharacterBody2D"]
            script = ExtResource("2")

            [node name="Body" type="CollisionShape2D" parent="."]
            position = Vector2(0, -12)
            shape = SubResource("body")

            [node name="Sprite" type="AnimatedSprite2D" parent="."]
            sprite_frames = SubResource("frames")
            animation = &"idle"
            autoplay = "idle"
            offset = Vector2(0, -22)
            """;

    private static final String LEVEL = """
            [gd_scene format=3]

            [ext_resource type="PackedScene" path="res://hero.tscn" id="1"]
            [ext_resource type="Script" path="res://level.gd" id="2"]

            [node name="Level" type="Node2D"]
            script = ExtResource("2")

            [node name="Ground" type="StaticBody2D" parent="."]

            [node name="Shape" type="CollisionPolygon2D" parent="Ground"]
            polygon = PackedVector2Array(%1$s)

            [node name="Rock" type="Polygon2D" parent="Ground"]
            color = Color(0.21, 0.42, 0.45, 1)
            polygon = PackedVector2Array(%1$s)

            [node name="Flag" type="Polygon2D" parent="."]
            position = Vector2(344, 72)
            color = Color(1, 0.83, 0.35, 1)
            polygon = PackedVector2Array(0, 0, 0, -32, 18, -26, 2, -20, 2, 0)

            [node name="Hero" parent="." instance=ExtResource("1")]
            position = Vector2(48, 184)
            """.formatted(
                    "-16, -200, 0, -200, 0, 184, 160, 184, 160, 152, 288, 152, 288, 72, 384, 72, 384, -200, 400, -200, 400, 216, -16, 216");

    /** The run is slower than it was drawn to be, so that there is something to tune. */
    private static final Map<String, Integer> FPS =
            Map.of("idle", 8, "run", 6, "jump", 8, "fall", 10, "land", 16, "attack", 20);

    private PlatformerProject() {}

    static Map<String, String> texts() {
        return Map.of(
                "project.godot",
                PROJECT,
                "hero.gd",
                HERO_SCRIPT,
                "level.gd",
                LEVEL_SCRIPT,
                "hero.tscn",
                heroScene(),
                "level.tscn",
                LEVEL);
    }

    private static String heroScene() {
        StringBuilder scene = new StringBuilder("""
                [gd_scene format=3]

                [ext_resource type="Texture2D" path="res://hero.png" id="1"]
                [ext_resource type="Script" path="res://hero.gd" id="2"]

                """);
        List<String> animations = new ArrayList<>();
        EmberSheet.cells().forEach((name, cells) -> {
            List<String> frames = new ArrayList<>();
            for (Rectangle cell : cells) {
                String id = name + "_" + frames.size();
                // Godot flips a frame about its middle, so the feet are put there.
                scene.append("[sub_resource type=\"AtlasTexture\" id=\"" + id + "\"]\natlas = ExtResource(\"1\")\n"
                        + "region = Rect2(" + cell.x + ", " + cell.y + ", " + 2 * EmberArt.FEET_X + ", " + cell.height
                        + ")\n\n");
                frames.add("{\n\"duration\": 1.0,\n\"texture\": SubResource(\"" + id + "\")\n}");
            }
            animations.add("{\n\"frames\": [" + String.join(", ", frames) + "],\n\"loop\": "
                    + List.of("idle", "run", "fall").contains(name) + ",\n\"name\": &\"" + name + "\",\n\"speed\": "
                    + FPS.get(name) + ".0\n}");
        });
        return scene + "[sub_resource type=\"SpriteFrames\" id=\"frames\"]\nanimations = ["
                + String.join(", ", animations) + "]\n\n" + HERO_NODES;
    }
}
