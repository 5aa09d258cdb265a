package pegbar.io.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pegbar.io.InputException;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

class UnreadFilesTest {
    /** A file's name, its content, and words of the message. */
    static Stream<List<String>> otherKinds() {
        return Stream.of(
                List.of(
                        "hero.json",
                        "{\"skeleton\": {\"spine\": \"4.1\", \"images\": \"./\"}, \"bones\": [], \"animations\": {\"run\": {}}}",
                        "Spine"),
                List.of("hero.skel", "\0\0\1\2", "Spine"),
                List.of(
                        "hero_ske.json",
                        "{\"frameRate\": 24, \"name\": \"a\", \"armature\": [{\"animation\": []}]}",
                        "DragonBones"),
                List.of(
                        "hero_tex.json",
                        "{\"imagePath\": \"a.png\", \"SubTexture\": [{\"name\": \"a\"}]}",
                        "DragonBones"),
                List.of(
                        "map.json",
                        "{\"orientation\": \"orthogonal\", \"tilewidth\": 8, \"layers\": [], \"tilesets\": []}",
                        "Tiled map"),
                List.of("map.tmx", "<?xml version=\"1.0\"?><map tilewidth=\"8\"/>", "Tiled map"),
                List.of("tiles.xml", "<tileset name=\"a\" tilewidth=\"8\"/>", "Tiled tileset"),
                List.of("world.json", "{\"__header__\": {\"fileType\": \"LDtk Project JSON\"}}", "LDtk"),
                List.of("player.gd", "extends Node\nfunc _ready():\n\tpass\n", "Godot script"),
                List.of("frames.res", "RSRC\0\0\0\0", ".tres"),
                List.of("frames.tres", "RSCC\2\0\0\0", "binary Godot"),
                List.of("project.godot", "[application]\nconfig/name=\"a\"\n", "Godot project"),
                List.of(
                        "Hero.prefab",
                        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\nGameObject:\n  m_Name: a\n",
                        "Unity prefab"),
                List.of("Hero.controller", "%YAML 1.1\n--- !u!91 &1\nAnimatorController:\n  m_Name: a\n", "controller"),
                List.of("hero.plist", "bplist00\u00d1\1\2", "binary property list"),
                List.of("hero.psd", "8BPS\0\1", "Photoshop"),
                List.of("hero.fla", "PK\3\4\0\0", "Animate"),
                List.of("hero.kra", "PK\3\4\0\0", "Krita"),
                List.of("hero.svg", "<!DOCTYPE svg [<!ENTITY a \"b\">]><svg>&a;</svg>", "SVG"),
                List.of("song.ogg", "OggS\0\2", "audio"),
                List.of("intro.mp4", "\0\0\0 ftypisom", "video"),
                List.of("renamed.json", "PK\3\4\0\0", "archive"),
                List.of("stage.lua", "print(\n'a')", "Lua"),
                List.of("Stage.hx", "/* a */ class Stage {}", "Haxe"),
                List.of("game.js", "(function () {})();", "JavaScript"),
                List.of("a.yaml", "---\nname: hero\nsize: 1, 2\n", "YAML"),
                List.of("Cargo.toml", "[package]\nname = \"a\"\n", "TOML"),
                List.of("a.ini", "[window]\nwidth=3\n", "INI"),
                List.of("README.md", "<p align=center>\n# Hero\n", "Markdown"),
                List.of("NOTES.md", "# Hero\nauthor: me\n", "Markdown"),
                List.of("credits.txt", "[Credits]\nArt by me\n", "plain text"),
                List.of("readme.txt", "Hero pack\nAuthor: me\nLicence: CC0\n", "plain text"),
                List.of("LICENSE", "(c) 2020 Somebody\n", "plain text"));
    }

    static Stream<List<String>> damaged() {
        return Stream.of(
                List.of("hero.json", "{\"animations\": [\n{\"anim\" 1}]}"),
                List.of("hero.json.bak", "{\"animations\": [\n{\"anim\" 1}]}"),
                List.of("sheet.txt", "{\"frames\": [\n{\"a\" 1}]}"),
                List.of("sheet.txt", "a = 0 0 1 1\nb = 0 0\n"),
                List.of("sheet.xml", "<TextureAtlas>\n<SubTexture name=\"a"));
    }

    private static Problem failure(List<String> file) {
        return assertThrows(
                        InputException.class,
                        () -> Document.read(Path.of(file.get(0)), file.get(1).getBytes(ISO_8859_1)))
                .problem();
    }

    @ParameterizedTest
    @MethodSource("otherKinds")
    void aFileOfAnotherKindIsNamed(List<String> file) {
        Problem problem = failure(file);
        assertEquals(ProblemCode.UNKNOWN_FORMAT, problem.code(), problem.toString());
        assertTrue(problem.message().contains(file.get(2)), problem.toString());
    }

    @ParameterizedTest
    @MethodSource("damaged")
    void aDamagedFileKeepsItsPlace(List<String> file) {
        Problem problem = failure(file);
        assertEquals(ProblemCode.SYNTAX, problem.code(), problem.toString());
        assertEquals(2, problem.place().line());
    }

    @Test
    void aGifWithoutAReadableFrameIsADamagedImage() {
        // The first frame's description has one byte too many.
        byte[] gif = Base64.getDecoder()
                .decode("R0lGODlhAQABAIAAAAECAwQFBiH5BAQKAAAALCUAAAAAAQABAAACAkQBACH5BAQKAAAALAAAAAABAAEAAAICRAEAOw==");
        InputException refusal = assertThrows(InputException.class, () -> Document.read(Path.of("a.gif"), gif));
        assertEquals(ProblemCode.BAD_IMAGE, refusal.problem().code());
    }
}
