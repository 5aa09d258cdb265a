package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;

/** The timeline shows which frames are held, and for how long, in every format that times single frames. */
@LongRun
class HeldFramesWindowTest extends WindowTestBase {
    private List<String> durationsOf(Path file) {
        open(file);
        shortcut(KeyCode.DIGIT1);
        settle();
        return fx(() -> {
            stage.getScene().getRoot().layout();
            Node lanes = stage.getScene().lookup("#lanes");
            return lanes.lookupAll(".label").stream()
                    .filter(label -> lanes.isVisible()
                            && label.isVisible()
                            && ((Label) label).getText().endsWith(" ms"))
                    .sorted(Comparator.comparingDouble(Node::getLayoutX))
                    .map(label ->
                            ((Label) label).getText() + (label.getStyleClass().contains("held") ? " held" : ""))
                    .toList();
        });
    }

    private Path godot(String name, int duration) {
        return Fixtures.write(folder.resolve(name), """
        [gd_resource type="SpriteFrames" format=3]

        [ext_resource type="Texture2D" path="res://hero.png" id="1"]

        [resource]
        animations = [{"frames": [{"duration": 1.0, "texture": ExtResource("1")},
        {"duration": %d.0, "texture": ExtResource("1")}], "loop": true, "name": &"idle", "speed": 10.0}]
        """.formatted(duration));
    }

    @Test
    void aLongerFrameStandsOutWithItsTime() {
        Fixtures.image(folder.resolve("hero.png"), 16, 8);
        Fixtures.write(folder.resolve("project.godot"), "");
        assertEquals(List.of("100 ms", "300 ms held"), durationsOf(godot("held.tres", 3)));
        assertEquals(List.of(), durationsOf(godot("even.tres", 1)));

        assertEquals(List.of("250 ms held", "80 ms"), durationsOf(Fixtures.write(folder.resolve("hero.json"), """
        {"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 250},
                    {"filename": "b", "frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 80}],
         "meta": {"app": "https://www.aseprite.org/", "image": "hero.png",
                  "frameTags": [{"name": "idle", "from": 0, "to": 1, "direction": "forward"}]}}
        """)));
        assertEquals(
                List.of("100 ms", "400 ms held"), durationsOf(Fixtures.write(folder.resolve("hero.anims.json"), """
        {"anims": [{"key": "idle", "type": "frame", "frameRate": 10, "repeat": -1,
                    "frames": [{"key": "hero", "frame": "a"}, {"key": "hero", "frame": "b", "duration": 400}]}]}
        """)));
    }
}
