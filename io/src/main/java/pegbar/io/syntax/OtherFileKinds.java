package pegbar.io.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names the kinds of file that Pegbar does not read, and says what to open instead. */
public final class OtherFileKinds {
    private static final int SIGNATURE_BYTES = 64;

    private static final String EXPORT_SHEET = "export a sprite sheet or numbered PNG images, and open those";
    private static final String OPEN_ART = "open a character, an atlas or an image instead";
    private static final String OPEN_USED = "open the character or the atlas that it uses";
    private static final String OPEN_TILES = "open the image of one of its tilesets instead";
    private static final String OPEN_GODOT = "open the .tscn or .tres file that holds the SpriteFrames";
    private static final String OPEN_UNITY = "open an .anim file, or a sliced sheet that has its .meta file";
    private static final String OPEN_ANIMATE = "export a sprite sheet or a texture atlas from Animate, and open that";

    /**
     * One kind of file.
     *
     * @param signature matches the first bytes, if it is not empty
     * @param words patterns that are all found in the text of such a file; none if its text does not tell
     */
    private record Kind(String name, String remedy, List<String> endings, String signature, List<String> words) {
        Kind startingWith(String pattern) {
            return new Kind(name, remedy, endings, pattern, words);
        }

        Kind containing(String... patterns) {
            return new Kind(name, remedy, endings, signature, List.of(patterns));
        }

        String message() {
            return "this is " + name + ", which Pegbar does not read; " + remedy;
        }
    }

    private static final List<Kind> KINDS = kinds();

    private OtherFileKinds() {}

    private static List<Kind> kinds() {
        List<Kind> all = new ArrayList<>(animationTools());
        all.addAll(List.of(
                kind("a Tiled map", OPEN_TILES, "tmx tmj").containing("<map\\s[^>]{0,400}tilewidth="),
                kind("a Tiled map", OPEN_TILES, "").containing("\"tilesets\"", "\"orientation\"", "\"tilewidth\""),
                kind("a Tiled tileset", "open its image instead", "tsj").containing("<tileset\\s[^>]{0,400}tilewidth="),
                kind("a Tiled tileset", "open its image instead", "").containing("\"tilecount\"", "\"tilewidth\""),
                kind("an LDtk project or level", OPEN_TILES, "ldtk ldtkl").containing("\"fileType\"\\s*:\\s*\"LDtk"),
                kind("a Godot script", OPEN_GODOT, "gd gdc"),
                kind("a binary Godot resource or scene", "save it as .tres or .tscn in Godot, and open that", "res scn")
                        .startingWith("RS[RC]C"),
                kind("a Godot project file", "open its folder, or " + OPEN_GODOT, "godot"),
                kind("a file that Godot keeps about an asset", "open the asset itself", "import uid ctex stex"),
                kind("a packed Godot game", "open the files of its project", "pck")
                        .startingWith("GDPC"),
                kind("a Unity prefab", OPEN_UNITY, "prefab"),
                kind("a Unity animator controller", OPEN_UNITY, "controller overridecontroller"),
                kind("a Unity scene or asset", OPEN_UNITY, "unity asset mat spriteatlas spriteatlasv2"),
                kind("a GameMaker resource", "open the folder of the sprite's images", "yy yyp"),
                kind("a binary property list", "convert it to XML with 'plutil -convert xml1', and open that", "")
                        .startingWith("bplist\\d"),
                kind("a compressed texture", "export it as PNG, and open that", "dds ktx ktx2 pvr ccz astc basis")
                        .startingWith("DDS \\x7C|\\xABKTX|PVR\\x03|CCZ!"),
                kind("an audio file", OPEN_ART, "ogg oga mp3 wav flac aac m4a opus mid midi aif aiff wma")
                        .startingWith("OggS\\x00|fLaC\\x00|ID3[\\x02-\\x04]|RIFF....WAVE|MThd\\x00|....ftypM4A"),
                kind("an AVIF or HEIF image", "export it as PNG, and open that", "avif heic heif")
                        .startingWith("....ftyp(avi[fs]|hei[cx]|mif1)"),
                kind("a TIFF image", "export it as PNG, and open that", "tif tiff")
                        .startingWith("II\\*\\x00|MM\\x00\\*"),
                kind(
                                "a video",
                                "export it as a GIF or as numbered PNG images, and open those",
                                "mp4 m4v mov webm mkv avi ogv wmv flv mpg mpeg")
                        .startingWith("\\x00...ftyp|\\x1A\\x45\\xDF\\xA3|RIFF....AVI "),
                kind("an archive", "extract it, and open the folder", "zip rar 7z gz tgz tar xz bz2 unitypackage")
                        .startingWith("PK\\x03\\x04|PK\\x05\\x06|Rar!\\x1A|7z\\xBC\\xAF|\\x1F\\x8B\\x08|\\xFD7zXZ"),
                kind("a font", OPEN_ART, "ttf otf woff woff2 fnt"),
                kind("a PDF document", OPEN_ART, "pdf").startingWith("%PDF-"),
                kind("a program", OPEN_ART, "exe dll so dylib jar apk").startingWith("\\x7FELF"),
                kind("a 3D model", "export it as OBJ, and import that into a scene", "fbx gltf glb blend dae")));
        all.addAll(texts());
        return List.copyOf(all);
    }

    private static List<Kind> animationTools() {
        String spine = "open its .atlas file to see the parts, or export the animations from Spine as PNG images";
        String bones = "export the animations from DragonBones as PNG images, and open their folder";
        return List.of(
                kind("a Spine skeleton", spine, "skel skel.bytes").containing("\"skeleton\"\\s*:", "\"bones\"\\s*:"),
                kind("a Spine project", spine, "spine"),
                kind("a DragonBones skeleton", bones, "dbbin dbproj")
                        .startingWith("DBDT")
                        .containing("\"armature\"\\s*:"),
                kind("a DragonBones skeleton", bones, "").containing("<dragonBones\\b"),
                kind("a DragonBones texture atlas", bones, "").containing("\"SubTexture\"\\s*:", "\"imagePath\"\\s*:"),
                kind("a Spriter project", EXPORT_SHEET, "scml scon").containing("<spriter_data\\b"),
                kind("a Lottie animation", EXPORT_SHEET, "lottie")
                        .containing("\"fr\"\\s*:", "\"ip\"\\s*:", "\"layers\"\\s*:"),
                kind("a Live2D model", EXPORT_SHEET, "moc3 cmo3 model3.json"),
                kind("a Rive animation", EXPORT_SHEET, "riv"),
                kind("a TexturePacker project", "publish its sprite sheet, and open that", "tps"),
                kind("a Photoshop document", EXPORT_SHEET, "psd psb").startingWith("8BPS\\x00"),
                kind("an Adobe Animate document", OPEN_ANIMATE, "fla xfl").containing("<DOMDocument\\b"),
                kind("a Flash movie", OPEN_ANIMATE, "swf"),
                kind("a Krita document", EXPORT_SHEET, "kra krz").startingWith("PK.{36}application/x-kr"),
                kind("a GIMP image", EXPORT_SHEET, "xcf").startingWith("gimp xcf"),
                kind("a paint program's own document", EXPORT_SHEET, "ora clip pdn pxo pyxel piskel procreate sai ai"),
                kind("an SVG drawing", "export it as PNG, and open that", "svg svgz")
                        .containing("\\A[^{]{0,2000}?<svg\\b"));
    }

    private static List<Kind> texts() {
        return List.of(
                kind("a Lua script", OPEN_USED, "lua"),
                kind("a Haxe script", OPEN_USED, "hx hxc hxs hscript hsc"),
                kind("a JavaScript or TypeScript file", OPEN_USED, "js mjs cjs jsx ts"),
                kind("a Tiled tileset or a TypeScript file", OPEN_ART, "tsx"),
                kind("a program's source code", OPEN_USED, "cs py java kt c h cpp rs gml as swift sh bat cmd ps1"),
                kind("a shader", OPEN_ART, "glsl frag vert hlsl shader gdshader"),
                kind("a YAML file", OPEN_ART, "yaml yml"),
                kind("a TOML file", OPEN_ART, "toml"),
                kind("an INI settings file", OPEN_ART, "ini cfg conf properties"),
                kind("a Markdown document", OPEN_ART, "md markdown"),
                kind("a web page or style sheet", OPEN_ART, "html htm css")
                        .containing("(?i)\\A\\s*<(!doctype )?html\\b"),
                kind("a table of text", OPEN_ART, "csv tsv"),
                kind("a text document", OPEN_ART, "log rtf doc docx odt"));
    }

    private static Kind kind(String name, String remedy, String endings) {
        return new Kind(name, remedy, endings.isEmpty() ? List.of() : List.of(endings.split(" ")), "", List.of());
    }

    /**
     * Describes a file that could not be read, by its first bytes and the ending of its name. Many kinds of file are ZIP
     * archives or Ogg streams inside, so an ending that is known counts first.
     */
    public static Optional<String> byNameOrSignature(String fileName, byte[] bytes) {
        String lower = fileName.toLowerCase(Locale.ROOT);
        String start = new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), ISO_8859_1);
        return KINDS.stream()
                .filter(kind -> kind.endings.stream().anyMatch(ending -> lower.endsWith("." + ending)))
                .findFirst()
                .or(() -> KINDS.stream()
                        .filter(kind -> !kind.signature.isEmpty()
                                && Pattern.compile(kind.signature, Pattern.DOTALL)
                                        .matcher(start)
                                        .lookingAt())
                        .findFirst())
                .map(Kind::message);
    }

    /** Describes a text that no format has taken, by the words in it. */
    public static Optional<String> byText(String text) {
        return KINDS.stream()
                .filter(kind -> !kind.words.isEmpty()
                        && kind.words.stream()
                                .allMatch(word ->
                                        Pattern.compile(word).matcher(text).find()))
                .findFirst()
                .map(Kind::message);
    }

    /** The message for a text that is written for people. */
    public static String plainText() {
        return "this is plain text, not an atlas or a character; " + OPEN_ART;
    }
}
