package pegbar.io.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;

/** One small stage of our own for each engine, written as people write them. */
public final class StageTexts {
    public static final String PSYCH = """
            {
              // The floor is at 700.
              "defaultZoom": 0.8,
              "boyfriend": [770.0, 100],
              "girlfriend": [400, 130],
              "opponent": [100, 100],
              "camera_opponent": [5, 6],
              "objects": [
                {"type": "square", "name": "sky", "x": -10, "y": -20, "scale": [3000, 2000], "color": "3366CC", "filters": 3},
                {"type": "sprite", "name": "wall", "image": "wall", "x": 1.50, "y": 2, "scroll": [0.5, 1], "filters": 3},
                {"type": "fog", "density": 3},
                {"type": "gfGroup"},
                {"type": "dad"},
                {"type": "sprite", "name": "wall", "image": "low", "x": 7, "y": 8, "filters": 1},
                {"type": "boyfriend"},
                {"type": "animatedSprite", "name": "fan", "image": "fan", "x": 0, "y": 0, "scale": [2, 2], "filters": 2,
                 "animations": [{"anim": "spin", "name": "spin", "fps": 10, "loop": true}]}
              ]
            }
            """;

    public static final String V_SLICE = """
            {
              "version": "1.0.0",
              "cameraZoom": 1.1,
              "props": [
                {"name": "fan", "assetPath": "shared:fan", "position": [0, 0], "zIndex": 400, "scale": 2, "danceEvery": 2,
                 "animations": [{"name": "danceLeft", "prefix": "spin"}, {"name": "danceRight", "prefix": "stop"}]},
                {"name": "sky", "assetPath": "#3366CC", "position": [-10, -20], "scale": [3000, 2000]},
                {"name": "wall", "assetPath": "wall", "position": [1.50, 2], "zIndex": 99, "blend": "add", "isPixel": true},
                {"assetPath": "wall", "position": [7, 8], "zIndex": 99}
              ],
              "characters": {
                "bf": {"zIndex": 300, "position": [989.5, 885], "cameraOffsets": [-100, -100]},
                "dad": {"zIndex": 101, "position": [335, 885]}
              }
            }
            """;

    public static final String CODENAME = """
            <!DOCTYPE codename-engine-stage>
            <stage zoom="0.9" folder="set">
              <box name="sky" x="-10" y="-20" width="3000" height="2000" color="#3366CC"/>
              <!-- The wall is far away. -->
              <sprite name="wall" sprite="wall" x='1.50' y="2" scroll="0.5" scrolly="1"/>
              <high-memory>
                <sprite name="fan" sprite="fan" scalex="2" type="beat" beatInterval="1">
                  <anim name="a" anim="spin" indices="0..2"/>
                </sprite>
              </high-memory>
              <low-memory><sprite name="cheap" sprite="cheap"/></low-memory>
              <dad x="50" camxoffset="5"/>
              <character name="juno" x="1" y="2" flip="true"/>
              <sprite name="wall" sprite="wall" scale="3"><property name="alpha" type="float" value="0.5"/></sprite>
            </stage>
            """;

    private StageTexts() {}

    public static StageDocument read(String text) {
        return StageDocument.read(Path.of("stages/yard"), text.getBytes(UTF_8));
    }

    public static String text(StageDocument document) {
        return new String(document.bytes(), UTF_8);
    }
}
