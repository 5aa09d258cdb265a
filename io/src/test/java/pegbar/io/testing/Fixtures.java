package pegbar.io.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Small files of our own, for tests. */
public final class Fixtures {
    /** Keeps its versions in the folder that the build gives the tests as their {@code PEGBAR_HOME}. */
    public static final PlanWriter WRITER = new PlanWriter(UserFolders.standard(), List::of);

    public static final String PSYCH = """
            {\r
            \t"animations": [\r
            \t\t{\r
            \t\t\t"offsets": [\r
            \t\t\t\t5,\r
            \t\t\t\t-6\r
            \t\t\t],\r
            \t\t\t"anim": "idle",\r
            \t\t\t"fps": 24.0,\r
            \t\t\t"fork": {"x": [1, null]},\r
            \t\t\t"name": "L",\r
            \t\t\t"loop": false,\r
            \t\t\t"indices": []\r
            \t\t},\r
            \t\t{"anim": "singUP", "name": "U", "fps": 12, "loop": true, "indices": [0, 1, 2]}\r
            \t],\r
            \t"image": "characters/hero",\r
            \t"scale": 1.00,\r
            \t"position": [0, 0], "camera_position": [0, 0], "flip_x": false, "no_antialiasing": true,\r
            \t"sing_duration": 4, "healthicon": "caf\\u00e9"\r
            }""";

    public static final String RON = """
            #![enable(implicit_some)]
            // The cast.
            CharactersList( characters: [ (
                name: "scout", max_health: 90.0, base_move_speed: 140, run_speed_multiplier: 1.8f32, /* fast /* very */ */
                texture_path: "scout.png", tile_size: 0x40, atlas_columns: 9, mana: 3.,
                animations: {
                    // on the ground
                    Walk: (start_row: 8,  frame_count: 9, frame_time: 0.10,  directional: true), // steady
                    Run:  (start_row: 38, frame_count: 8, frame_time: 0.08, directional: true),
                    Jump: (start_row: 26, /* LPC */ frame_count: 5, frame_time: 1e-1,  directional: true)
                },
            ) ] )
            """;

    private Fixtures() {}

    public static Document read(String name, String text) {
        return Document.read(Path.of(name), text.getBytes(UTF_8));
    }

    public static String text(Document document) {
        return new String(document.bytes(), UTF_8);
    }

    public static OpenFile open(Path file, Path... roots) {
        return OpenFile.open(file, () -> List.of(roots));
    }

    public static Path write(Path file, String text) {
        AtomicWriter.PLAIN.write(file, text.getBytes(UTF_8));
        return file;
    }

    /** An opaque image whose blue channel counts its pixels from 1. */
    public static Path image(Path file, int width, int height) {
        AtomicWriter.PLAIN.write(
                file,
                PngEncoder.encode(Page.of(
                        width,
                        height,
                        IntStream.rangeClosed(1, width * height)
                                .map(i -> Argb.BLACK | i)
                                .toArray())));
        return file;
    }

    /** A Sparrow atlas; each frame is a name, for one pixel, or its whole attributes with ' for quotes. */
    public static String sparrow(String... frames) {
        return Stream.of(frames)
                .map(frame -> frame.contains("=") ? frame : "name='" + frame + "' x='0' y='0' width='1' height='1'")
                .map(frame -> "\t<SubTexture " + frame.replace('\'', '"') + "/>\n")
                .collect(Collectors.joining("", "<TextureAtlas>\n", "</TextureAtlas>\n"));
    }

    /** A mod folder with the {@link #PSYCH} character on a 16 x 16 sheet; returns the character. */
    public static Path mod(Path folder, String json, String... frames) {
        write(folder.resolve("images/characters/hero.xml"), sparrow(frames));
        image(folder.resolve("images/characters/hero.png"), 16, 16);
        return write(folder.resolve("characters/hero.json"), json);
    }

    /** A frame with a box of a size, whose pixels are the sheet's first 4 x 4. */
    public static String boxed(String name, int width, int height) {
        return "name='" + name + "' x='0' y='0' width='4' height='4' frameX='0' frameY='0' frameWidth='" + width
                + "' frameHeight='" + height + "'";
    }

    /** Writes a character's text, with ' for quotes, into a mod whose sheet {@code characters/hero} has these frames. */
    public static OpenFile character(Path mod, String file, String text, String... frames) {
        write(mod.resolve("images/characters/hero.xml"), sparrow(frames));
        image(mod.resolve("images/characters/hero.png"), 16, 16);
        return open(write(mod.resolve(file), text.replace('\'', '"')));
    }

    /** A whole Psych character; each clip is its name, prefix and offset, as in {@code idle:i:5,0}. */
    public static String psych(String more, String... clips) {
        return Stream.of(clips)
                .map(clip -> clip.split(":", -1))
                .map(part -> "{'anim': '" + part[0] + "', 'name': '" + part[1]
                        + "', 'fps': 24, 'loop': false, 'offsets': [" + part[2] + "]}")
                .collect(Collectors.joining(
                        ",\n",
                        "{'image': 'characters/hero', 'scale': 1, 'position': [0, 0], 'camera_position': [0, 0], 'flip_x': false, 'no_antialiasing': true, 'sing_duration': 4, 'healthicon': 'face', "
                                + more + "'animations': [\n",
                        "]}"));
    }

    public static PlayableCharacter playable(OpenFile file, StageSide side) {
        return file.playable(file.character(null)).withSide(side);
    }

    public static List<Pose> poses(PlayableCharacter playable, String clip) {
        return playable.poses(playable.character().clipNamed(clip).orElseThrow());
    }

    public static List<String> names(PlayableCharacter playable, String clip) {
        return poses(playable, clip).stream().map(pose -> pose.frame().name()).toList();
    }

    public static Vec2 offset(CharacterDef character, String clip) {
        return character.clipNamed(clip).orElseThrow().fields().pair(FieldRole.OFFSET);
    }
}
