package pegbar.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Formats;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.layers.PaletteFiles;
import pegbar.io.ops.align.AutoAlign;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.ops.simulate.Simulation;
import pegbar.io.ops.unpack.UnpackJob;
import pegbar.io.review.DiffJob;
import pegbar.io.review.NotesFile;
import pegbar.io.rules.Rules;
import pegbar.io.scene.ObjFile;
import pegbar.io.scene.SceneFile;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Tag;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.ClipController;
import pegbar.model.clip.Ticks;
import pegbar.model.compare.CharacterChange;
import pegbar.model.image.Page;
import pegbar.model.pack.PackOptions;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.scene.CameraLens;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.MeshThumbnail;
import pegbar.model.work.Progress;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

/**
 * Jazzer on every parser of ours, and on through playback, export, packing, converting and comparing. Only an {@link InputException} may come out.
 * {@code -Dpegbar.fuzzRuns=N} runs longer, and {@code -Dpegbar.fuzzSeed=N} differently.
 */
@LongRun
public class ParserFuzzTest {
    private static final List<String> NAMES = List.of(
            "characters/a.json",
            "characters/a.xml",
            "a.ron",
            "a.atlas",
            "a.txt",
            "a.ase",
            "a.obj",
            "a.png",
            "scene.json",
            "rig/Animation.json",
            "a.character.json",
            "a.mtl",
            "a.gpl",
            "a.notes.json",
            "rows.png",
            "a.plist",
            "a.anims.json",
            "a.anim",
            "scout.png.meta",
            "a.tscn",
            "a.gif");
    private static final List<String> EXTREMES = List.of(
            "0",
            "-1",
            "1e-12",
            "1e308",
            "-1e308",
            "1e999",
            "NaN",
            "32767",
            "2147483647",
            "-2147483648",
            "4294967295",
            "9223372036854775807");
    private static final int LARGEST = 1 << 20;

    private static Path root;

    /** Called by Jazzer. */
    public static void fuzzerInitialize() {
        root = Path.of(System.getProperty("pegbar.fuzzRoot"));
        Stream.of("images/characters/hero.png", "characters/a.png", "hero.png", "scout.png", "rig/spritemap1.png")
                .forEach(image -> Fixtures.image(root.resolve(image), 16, 16));
        Fixtures.write(root.resolve("project.godot"), "config_version=5\n");
        Fixtures.write(
                root.resolve("hero.png.meta"),
                "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\nTextureImporter: {spriteMode: 1}\n");
        Fixtures.write(
                root.resolve("b.obj"), "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nvt 0 1\nusemtl a\nf 1/1 2/1 3/1\n");
        Fixtures.write(
                root.resolve("images/characters/hero.xml"), Fixtures.sparrow("L0000", "L0001", "U0000", "U0001"));
        Fixtures.write(
                root.resolve("rig/spritemap1.json"),
                "{\"ATLAS\":{\"SPRITES\":[{\"SPRITE\":{\"name\":\"a\",\"x\":0,\"y\":0,\"w\":4,\"h\":4}}]}}");
    }

    /** Called by Jazzer. The first byte says what the file is called. */
    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        if (data.length == 0) return;
        String name = NAMES.get((data[0] & 255) % NAMES.size());
        Path file = Files.write(
                root.resolve(name),
                name.equals("rows.png")
                        ? png(Arrays.copyOf(data, Math.max(data.length, 40)))
                        : Arrays.copyOfRange(data, 1, data.length));
        try {
            switch (name) {
                case "a.obj" ->
                    MeshThumbnail.of(ObjFile.read(file, other -> false).mesh(), 8);
                case "a.mtl" ->
                    MeshThumbnail.of(
                            ObjFile.read(
                                            root.resolve("b.obj"),
                                            other -> other.normalize().startsWith(root))
                                    .mesh(),
                            8);
                case "a.gpl" -> PaletteFiles.read(file);
                case "a.notes.json" -> new NotesFile(file, null, Fixtures.WRITER).read();
                case "a.png", "rows.png" -> small(ImageFile.of(file));
                case "scene.json" -> {
                    SceneFile scene = SceneFile.read(file);
                    SceneFile.read(
                            file,
                            scene.bytes(scene.scene()
                                    .withAdded(EntityDef.withName("a"))
                                    .with(0, entity -> entity.withCamera(CameraLens.DEFAULT))));
                }
                default -> play(file, Arrays.copyOfRange(data, 1, data.length));
            }
        } catch (InputException e) {
            assertFalse(e.getMessage().isBlank());
        } finally {
            Files.delete(file);
        }
    }

    /** Checksums and compression would stop nearly every change, so a header, a palette and rows are given them here. */
    private static byte[] png(byte[] data) throws IOException {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(rows)) {
            deflating.write(data, 32, data.length - 32);
        }
        ByteBuffer png = ByteBuffer.allocate(200 + rows.size()).putLong(0x89504E470D0A1A0AL);
        BiConsumer<String, byte[]> chunk = (type, body) -> {
            CRC32 crc = new CRC32();
            crc.update(type.getBytes(UTF_8));
            crc.update(body);
            png.putInt(body.length).put(type.getBytes(UTF_8)).put(body).putInt((int) crc.getValue());
        };
        chunk.accept("IHDR", Arrays.copyOfRange(data, 1, 14));
        chunk.accept("PLTE", Arrays.copyOfRange(data, 15, 15 + (data[14] & 15)));
        chunk.accept("tRNS", Arrays.copyOfRange(data, 24, 24 + (data[14] >> 4 & 7)));
        chunk.accept("IDAT", rows.toByteArray());
        chunk.accept("IEND", new byte[0]);
        return Arrays.copyOf(png.array(), png.position());
    }

    private static Page small(ImageFile image) {
        if (image.memoryBytes() > 4L * LARGEST) {
            throw new InputException(ProblemCode.TOO_LARGE, image.path(), "too slow to fuzz");
        }
        return image.decode(page -> {}, () -> {});
    }

    private static void play(Path path, byte[] bytes) {
        FileCache cache = new FileCache(
                List::of, other -> other.toAbsolutePath().normalize().startsWith(root));
        OpenFile file = OpenFile.resolve(path, cache.document(path), cache);
        assertArrayEquals(bytes, file.document().bytes());
        Rules.checkText(file);
        CharacterDef character = file.character(null);
        PlayableCharacter playable = file.playable(character);
        if (character.clips().stream()
                        .mapToInt(clip -> playable.timeline(clip).size())
                        .sum()
                > 500) {
            return;
        }
        ClipController controller = new ClipController(playable.clips());
        for (Clip clip : character.clips()) {
            controller.play(clip.name());
            controller.advance(Ticks.ofSeconds(1.7));
            playable.bounds(clip);
        }
        if (MovementSpeeds.isTunable(character)) {
            attempt(() -> Simulation.of(file, null, Map.of(GameKey.RIGHT, 1, GameKey.SPACE, 3), 8, 0.05, Set.of()));
        }
        attempt(() -> new RenderJob(
                        file,
                        RenderOptions.of(null, null),
                        null,
                        new ExportOptions(bytes.length % 2 == 0 ? OutputKind.GIF : OutputKind.APNG, false, 256, 0),
                        ParserFuzzTest::small)
                .renderToBytes(LARGEST, Progress.NONE));
        if (file.sheets(character).atlas().frames().stream()
                .anyMatch(frame -> frame.box().width() * frame.box().height() > 10_000)) {
            return;
        }
        PackRequest request = new PackRequest(
                new PackOptions(256, 1, 0, 0, true, false, true, true, 1),
                false,
                null,
                ParserFuzzTest::small,
                List::of,
                List.of());
        AtlasOutput format =
                Formats.outputs().get(bytes.length % Formats.outputs().size());
        // These are slow, so each input gets one of them.
        attempt(() -> {
            switch (Math.floorMod(Arrays.hashCode(bytes), 5)) {
                case 0 ->
                    PackJob.plan(
                            List.of(file),
                            List.of(),
                            request,
                            format,
                            root.resolve("out/a" + format.fileEnding()),
                            Progress.NONE);
                case 1 -> UnpackJob.plan(file, root.resolve("out"), ParserFuzzTest::small, Progress.NONE);
                case 2 ->
                    new Conversion(
                                    path,
                                    file.document(),
                                    playable,
                                    file.requireCompleteSheets(character),
                                    Formats.layouts()
                                            .get(bytes.length
                                                    % Formats.layouts().size()),
                                    "a",
                                    root.resolve("out"))
                            .file();
                case 3 -> AutoAlign.of(file, null, List.of());
                default ->
                    DiffJob.compare(file, file, ParserFuzzTest::small, Progress.NONE)
                            .forEach(change ->
                                    assertEquals(CharacterChange.Kind.MISSING, change.kind(), change::toString));
            }
        });
    }

    private static void attempt(Runnable step) {
        try {
            step.run();
        } catch (InputException e) {
            assertFalse(e.getMessage().isBlank());
        }
    }

    private static Map<String, Integer> seeds() throws IOException {
        Map<String, Integer> all = new LinkedHashMap<>();
        Atlas atlas = Fixtures.read(
                        "a.xml",
                        Fixtures.sparrow(
                                "a0000",
                                "name='a0001' x='1' y='1' width='4' height='3' frameX='-1' frameY='0' frameWidth='8' frameHeight='8' rotated='true'"))
                .atlas();
        PageRef page = new PageRef("a.png", 16, 16, false, null);
        all.put(Fixtures.PSYCH, 0);
        all.put(
                "{\"version\": \"1.0.0\", \"renderType\": \"sparrow\", \"assetPath\": \"characters/hero\", \"scale\": 2, \"animations\": [{\"name\": \"idle\", \"prefix\": \"L\", \"frameRate\": 24, \"frameIndices\": [0, 1], \"offsets\": [1, 2]}]}",
                0);
        Stream.of(
                        TestFormats.write("hash", atlas, page),
                        TestFormats.write("phaser", atlas, page),
                        TestFormats.write(
                                "aseprite", atlas.withTags(List.of(Tag.ofRange(0, "a", 0, 1, "pingpong", 2))), page))
                .forEach(text -> all.put(text, 0));
        all.put(Formats.sheetOutput().write(atlas, "a.png"), 1);
        all.put(
                "<!DOCTYPE a><character sprite='hero' x='1' scale='2'><anim name='idle' anim='L' fps='24' indices='0..1' x='1'/></character>",
                1);
        Stream.of("0.10", "0", "NaN", "1e-12").forEach(time -> all.put(Fixtures.RON.replace("0.10", time), 2));
        Stream.of(true, false)
                .forEach(legacy -> all.put(
                        TestFormats.write(
                                legacy ? "libgdx-legacy" : "libgdx",
                                atlas,
                                new PageRef("hero.png", 16, 16, false, null)),
                        3));
        all.put("a0000 = 0 0 4 4\n", 4);
        all.put(
                "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 1\nvt 0 1\nvn 0 0 1\nusemtl a\nf 1/1/1 2//1 -2/1 4\n",
                6);
        all.put(Files.readString(Path.of("src/test/resources/pegbar/io/scene/scene-v1.json")), 8);
        all.put(
                "{'AN':{'SN':'m','TL':{'L':[{'FR':[{'I':0,'DU':2,'N':'a','E':[{'SI':{'SN':'s','FF':1,'LF':0,'LP':'PO','B':9,'C':{'M':'CA','AM':0.5},'MX':[1,0,0,1,2,3]}}]}]}]}},'SD':{'S':[{'SN':'s','TL':{'L':[{'FR':[{'I':0,'DU':2,'E':[{'ASI':{'N':'a'}}]}]}]}}]},'MD':{'FRT':24}}"
                        .replace('\'', '"'),
                9);
        all.put(
                "{'format_version':1,'layers':[{'sheet':'hero.png','grid':'4x4','rows':['walk*4'],'offset':[1,0]}],'zones':[{'name':'a','from':['#000001'],'tint':'#FF0000'}],'animations':[{'name':'walk','tag':'walk-up','fps':9,'direction':'ping-pong','frames':[{'frame':1,'seconds':0.2}]}]}"
                        .replace('\'', '"'),
                10);
        all.put(
                new String(
                        PngEncoder.encode(Page.of(3, 2, new int[] {1, 2, 3, -4, -5, -6})),
                        java.nio.charset.StandardCharsets.ISO_8859_1),
                7);
        all.put("newmtl a\nKd 1 0.5 0\nmap_Kd -s 1 1 1 hero.png\n", 11);
        for (int kind = 0; kind < 14; kind++) {
            all.put(
                    "\0\0\0\5\0\0\0\3\10" + (char) (kind / 2) + "\0\0" + (char) (kind % 2) + "\66" + "\1".repeat(200),
                    14);
        }
        all.put("GIMP Palette\nName: a\n1 2 3 b\n", 12);
        all.put(Files.readString(Path.of("src/test/resources/pegbar/io/review/hero-v1.notes.json")), 13);
        addSampleSeeds(all, atlas);
        // Changing bytes seldom makes an extreme number, so each number of each text is also given some.
        Random random = new Random(Integer.getInteger("pegbar.fuzzSeed", 1));
        new LinkedHashMap<>(all)
                .forEach((text, kind) -> Pattern.compile("-?\\d+(\\.\\d+)?")
                        .matcher(text)
                        .results()
                        .forEach(number -> random.ints(Integer.getInteger("pegbar.fuzzExtremes", 2), 0, EXTREMES.size())
                                .forEach(which -> all.put(
                                        text.substring(0, number.start())
                                                + EXTREMES.get(which)
                                                + text.substring(number.end()),
                                        kind))));
        for (Path file : TestRequirements.corpusFiles("", ".ase", ".aseprite")) {
            if (Files.size(file) < 2000) {
                all.put(Files.readString(file, java.nio.charset.StandardCharsets.ISO_8859_1), 5);
            }
        }
        return all;
    }

    private static void addSampleSeeds(Map<String, Integer> all, Atlas atlas) throws IOException {
        Path samples = Path.of("src/test/resources/pegbar/io/format/samples");
        all.put(
                TestFormats.write("plist", atlas, new PageRef("hero.png", 16, 16, false, null)),
                NAMES.indexOf("a.plist"));
        all.put(
                Files.readString(samples.resolve("plist/old.plist"))
                        .replace(
                                "<key>frames",
                                "<key>metadata</key><dict><key>textureFileName</key><string>hero.png</string></dict><key>frames"),
                NAMES.indexOf("a.plist"));
        all.put(
                Files.readString(samples.resolve("phaser-anims/hero.anims.json"))
                        .replace("walk_", "L000")
                        .replace("-1,", "2, \"yoyo\": true, \"repeatDelay\": 5,"),
                NAMES.indexOf("a.anims.json"));
        all.put(Files.readString(samples.resolve("plist-anims/moves.plist")), NAMES.indexOf("a.plist"));
        String scene = Files.readString(samples.resolve("godot/scout.tscn"));
        all.put(scene, NAMES.indexOf("a.tscn"));
        // Only the first character is played, and here that is the sprite whose frames are keyed.
        all.put(
                scene.replace("sprite_frames =", "other =").replace("\"update\": 1", "\"update\": 0"),
                NAMES.indexOf("a.tscn"));
        all.put(
                "[gd_scene format=2]\n[ext_resource path=\"res://scout.png\" type=\"Texture\" id=1]\n[sub_resource type=\"SpriteFrames\" id=1]\n"
                        + "animations = [ { \"frames\": [ ExtResource( 1 ), null ], \"loop\": true, \"name\": \"idle\", \"speed\": 4.0 } ]\n"
                        + "[node name=\"Body\" type=\"AnimatedSprite\"]\nframes = SubResource( 1 )\n",
                NAMES.indexOf("a.tscn"));
        String frame = "!\371\4\4\12\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0";
        all.put("GIF89a\1\0\1\0\200\0\0\1\2\3\4\5\6" + frame + frame + ";", NAMES.indexOf("a.gif"));
        all.put(Files.readString(samples.resolve("unity/blink.anim")), NAMES.indexOf("a.anim"));
        all.put(Files.readString(samples.resolve("unity/hero.png.meta")), NAMES.indexOf("scout.png.meta"));
    }

    @Test
    void aSeededRunFindsNothing(@TempDir Path folder) throws Exception {
        Path seeds = Files.createDirectories(folder.resolve("seeds"));
        for (Map.Entry<String, Integer> seed : seeds().entrySet()) {
            Files.writeString(
                    seeds.resolve("seed" + seed.getKey().hashCode()),
                    (char) (int) seed.getValue() + seed.getKey(),
                    java.nio.charset.StandardCharsets.ISO_8859_1);
        }
        String said = ChildJvm.run(ChildJvm.with(
                        folder.resolve("home"),
                        "-Xmx512m",
                        "-XX:-OmitStackTraceInFastThrow",
                        "-Dpegbar.fuzzRoot=" + folder.toRealPath().resolve("game"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + getClass().getName(),
                        "--instrumentation_includes=pegbar.**",
                        "--custom_hook_includes=pegbar.**",
                        "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.FilePathTraversal",
                        "--keep_going=" + Integer.getInteger("pegbar.fuzzFindings", 1),
                        "-timeout=60",
                        "-rss_limit_mb=0",
                        "-max_len=3000",
                        "-seed=" + Integer.getInteger("pegbar.fuzzSeed", 1),
                        "-runs=" + Integer.getInteger("pegbar.fuzzRuns", 4000),
                        seeds)
                .directory(Files.createDirectories(Path.of("target/fuzz")).toFile()));
        Files.writeString(Path.of("target/fuzz/log.txt"), said);
        assertTrue(
                said.startsWith("0 ") && said.contains("DONE") && !said.contains("== Java Exception"),
                () -> said.substring(Math.max(0, said.length() - 4000)));
    }
}
