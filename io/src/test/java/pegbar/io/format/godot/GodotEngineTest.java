package pegbar.io.format.godot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.paths.SlashPaths;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.GodotFixtures;
import pegbar.io.testing.GodotProgram;
import pegbar.io.testing.TestImages;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.testing.LongRun;

/** Godot itself plays what Pegbar exports and edits. At every moment it must show the pixels that Pegbar shows. */
@LongRun
class GodotEngineTest {
    private static final int FPS = 240;
    private static final int SIDE = 400;
    private static final int ZOOM = 2;
    private static final int BACKDROP = 0x336699;

    /** By default, Godot changes the colours of nearly transparent pixels when it imports an image. */
    private static final String SETTINGS =
            "config_version=5\n\n[importer_defaults]\n\ntexture={\n\"process/fix_alpha_border\": false\n}\n";

    @TempDir
    Path project;

    /** A character that Godot is to play. {@code expected} is what Pegbar shows, moved by {@code shift}. */
    private record Job(Path file, String node, OpenFile expected, CharacterDef character, Vec2 shift) {}

    private final List<Job> jobs = new ArrayList<>();
    private final PageStore pages = PageStore.blocking();
    private final Map<String, BufferedImage> pictures = new HashMap<>();

    @Test
    void exportsAndEditedScenesPlayAsInPegbar() throws Exception {
        GodotProgram godot = GodotProgram.find();
        Fixtures.write(project.resolve("project.godot"), SETTINGS);
        addExports();
        addOwnScenes();
        playAndCompare(godot);
    }

    @Test
    void realScenesPlayAsInPegbarAfterEdits() throws Exception {
        GodotProgram godot = GodotProgram.find();
        Path games = GodotFixtures.realGames();
        Fixtures.write(project.resolve("project.godot"), SETTINGS);
        // The games have different paths, so one project can hold them all.
        for (String game : List.of("knight", "ninja-frog", "pixel-adventure", "dodge", "robot", "rpg")) {
            try (Stream<Path> files = Files.walk(games.resolve(game))) {
                for (Path file : files.filter(one -> one.toString().matches(".*\\.(png|webp|tscn|tres)"))
                        .toList()) {
                    Path copy =
                            project.resolve(games.resolve(game).relativize(file).toString());
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, Files.readAllBytes(file));
                }
            }
        }
        Random random = new Random(1);
        for (Path file : GameFileSearch.findCandidatesUnder(project, problem -> {})) {
            // The scripts, sounds and other scenes of the games are not here.
            Files.writeString(
                    file,
                    Files.readString(file)
                            .replaceAll(
                                    "(?m)^(script|stream) = .*\\n|^\\[ext_resource type=\"(Script|AudioStream|PackedScene)\".*\\n|^\\[node .* instance=.*\\n(.+\\n)*",
                                    ""));
            Document document = Document.read(file);
            for (int i = 0;
                    i < 12
                            && document.whyReadOnly(document.characters().get(0), true)
                                    .isEmpty();
                    i++) {
                document = RandomGodotEdits.apply(document, random);
            }
            Files.write(file, document.bytes());
            addAll(file, document);
        }
        assertEquals(8, jobs.size());
        playAndCompare(godot);
    }

    /** Sources with trimmed and rotated frames, pivots and timing, on one page and on several, new and exported again. */
    private void addExports() throws IOException {
        TestImages.png(
                project.resolve("source/sheet.png"),
                64,
                32,
                new Random(1).ints(64 * 32).map(colour -> colour | 0x80000000).toArray());
        String frames = IntStream.range(0, 4)
                .mapToObj(i ->
                        "'walk%d': {'frame': {'x': %d, 'y': 6, 'w': %d, 'h': 13}, 'trimmed': true, 'spriteSourceSize': {'x': %d, 'y': 2, 'w': %d, 'h': 13}, 'sourceSize': {'w': 20, 'h': 20}, MORE%d}"
                                .formatted(i, 6 + 13 * i, 8 + i, i, 8 + i, i))
                .collect(Collectors.joining(","));
        Path pivots = Fixtures.write(
                project.resolve("source/pivots.json"),
                ("{'frames': {"
                                + frames.replace("MORE1", "'rotated': true, 'pivot': {'x': 0.25, 'y': 0.5}")
                                        .replaceAll("MORE\\d", "'pivot': {'x': 0.5, 'y': 1}")
                                + "}, 'meta': {'image': 'sheet.png'}}")
                        .replace('\'', '"'));
        Path timed = Fixtures.write(
                project.resolve("source/timed.json"),
                ("{'frames': {" + frames.replace("MORE2", "'duration': 250").replaceAll("MORE\\d", "'duration': 100")
                                + "}, 'meta': {'app': 'aseprite', 'image': 'sheet.png', 'frameTags': [{'name': 'to and fro', 'from': 0, 'to': 2, 'direction': 'pingpong'},"
                                + " {'name': 'once', 'from': 1, 'to': 3, 'direction': 'reverse', 'repeat': '1'}]}}")
                        .replace('\'', '"'));
        addExport(pivots, "one.tres", 256);
        addExport(pivots, "several.tscn", 16);
        addExport(timed, "several.tres", 16);
        GodotFixtures.pack(pivots, project.resolve("out/again.tres"), 16);
        addExport(timed, "again.tres", 256);
        assertTrue(Files.exists(project.resolve("out/several.tres/several-3.png")));
    }

    private void addExport(Path source, String name, int maxSide) {
        Path out = project.resolve(name.startsWith("again") ? "out" : "out/" + name)
                .resolve(name);
        GodotFixtures.pack(source, out, maxSide);
        OpenFile exported = Fixtures.open(out);
        OpenFile original = Fixtures.open(source);
        // Godot centres the shared box on the node, so all frames move by the same amount.
        String clip = original.character(null).clips().get(0).name();
        Vec2 shift = firstPixel(exported, clip).minus(firstPixel(original, clip));
        jobs.add(new Job(out, exported.character(null).name(), original, original.character(null), shift));
        addAll(out, exported.document());
    }

    private Vec2 firstPixel(OpenFile file, String clip) {
        CharacterDef character = file.character(null);
        Pose pose = file.playable(character).poses(file.clip(character, clip)).get(0);
        return TestImages.texels(pose, pageOf(file, character, pose), Vec2.ZERO).keySet().stream()
                .min(Comparator.comparingDouble(Vec2::y).thenComparingDouble(Vec2::x))
                .orElseThrow()
                .times(1.0 / 16);
    }

    private void addOwnScenes() throws IOException {
        Path scout = GodotFixtures.scout(project);
        addAll(scout, Document.read(scout));
        List<List<String>> settings = List.of(
                List.of("flip_h=true", "offset=3,-5", "speed_scale=2"),
                List.of("centered=false", "flip_v=true", "speed_scale=-1"));
        for (List<String> pairs : settings) {
            Document edited = FieldAssignments.applyToCharacter(Fixtures.open(scout), "Body", null, pairs);
            Path file = Files.write(project.resolve("set" + jobs.size() + ".tscn"), edited.bytes());
            addAll(file, edited);
        }
        Random random = new Random(2);
        Document edited = Document.read(scout);
        for (int i = 0; i < 30; i++) edited = RandomGodotEdits.apply(edited, random);
        addAll(Files.write(project.resolve("random.tscn"), edited.bytes()), edited);
        String text = Files.readString(scout);
        Fixtures.write(
                project.resolve("scout.png.import"), "[remap]\n\nimporter=\"texture\"\nuid=\"uid://c8scout0image\"\n");
        Path stale =
                Fixtures.write(project.resolve("stale.tscn"), text.replace("res://scout.png", "res://old/scout.png"));
        addAll(stale, Document.read(stale));
        for (String keyed : List.of(
                text.replace("\"update\": 1", "\"update\": 0"),
                text.replace("loop_mode = 1", "loop_mode = 2"),
                text.replace("loop_mode = 1", "loop_mode = 2").replace("\"update\": 1", "\"update\": 0"),
                // Until its first key, a sprite keeps the frame that it had. Here that is the one which each later loop
                // starts with.
                text.replace("(0, 0.4)", "(0.1, 0.4)").replace("vframes = 2", "vframes = 2\nframe = 3"))) {
            Path file = Fixtures.write(project.resolve("keyed" + jobs.size() + ".tscn"), keyed);
            addAll(file, Document.read(file));
        }
    }

    /** Expects the characters as they are in memory, so that a fault of the writer cannot hide behind the reader. */
    private void addAll(Path file, Document document) {
        OpenFile open = OpenFile.resolve(file, document.movedTo(file), List::of);
        document.characters()
                .forEach(character -> jobs.add(new Job(file, character.name(), open, character, Vec2.ZERO)));
    }

    private void playAndCompare(GodotProgram godot) throws Exception {
        ObjectMapper json = new ObjectMapper();
        json.writeValue(
                project.resolve("jobs.json").toFile(),
                jobs.stream()
                        .map(job -> Map.of(
                                "file",
                                "res://" + SlashPaths.of(project.relativize(job.file)),
                                "node",
                                job.node,
                                "ticks",
                                job.character.clips().stream()
                                        .collect(Collectors.toMap(
                                                Clip::name,
                                                clip -> (int) (1.5
                                                                * FPS
                                                                * Ticks.toSeconds(job.expected
                                                                        .playable(job.character)
                                                                        .timeline(clip)
                                                                        .duration()))
                                                        + 4))))
                        .toList());
        godot.importProject(project);
        String said = godot.runScript(
                project, Files.readString(Path.of("src/test/resources/pegbar/io/format/godot/play.gd")), FPS);
        assertEquals(
                List.of(), said.lines().filter(line -> line.contains("ERROR")).toList());
        JsonNode played = json.readTree(project.resolve("played.json").toFile());
        for (int i = 0; i < jobs.size(); i++) {
            Job job = jobs.get(i);
            Set<String> names = new TreeSet<>();
            played.get(i).fieldNames().forEachRemaining(names::add);
            assertEquals(
                    job.character.clips().stream().map(Clip::name).collect(Collectors.toSet()),
                    names,
                    job.file.toString());
            for (Clip clip : job.character.clips()) {
                compare(job, clip, played.get(i).get(clip.name()));
            }
        }
    }

    /** Godot changes its frame on a tick, so a picture may be one tick early or late. */
    private void compare(Job job, Clip clip, JsonNode pictureByTick) throws IOException {
        PlayableCharacter playable = job.expected.playable(job.character);
        Timeline timeline = playable.timeline(clip);
        Map<List<Object>, Boolean> known = new HashMap<>();
        assertTrue(timeline.isEmpty() || pictureByTick.size() >= 4);
        for (int tick = 0; tick < pictureByTick.size(); tick++) {
            String picture = pictureByTick.get(tick).asText();
            if (!pictures.containsKey(picture)) {
                pictures.put(picture, ImageIO.read(project.resolve(picture).toFile()));
            }
            boolean matches = DoubleStream.of(tick, Math.max(0, tick - 1.1), tick + 1.1)
                    .mapToLong(near -> Ticks.ofSeconds(near / FPS))
                    .mapToInt(time -> timeline.indexAt(
                            timeline.loops() ? time % timeline.duration() : Math.min(time, timeline.duration() - 1)))
                    .anyMatch(index -> known.computeIfAbsent(
                            List.of(picture, index),
                            any -> shows(
                                    pictures.get(picture),
                                    job,
                                    playable.poses(clip).get(index))));
            assertTrue(
                    matches,
                    project.relativize(job.file) + ", " + job.node + ", " + clip.name()
                            + ": Godot shows another picture at tick " + tick);
        }
        pictures.clear();
    }

    private boolean shows(BufferedImage picture, Job job, Pose pose) {
        int[] expected = new int[SIDE * SIDE];
        if (!pose.frame().isBlank()) {
            TestImages.texels(pose, pageOf(job.expected, job.character, pose), job.shift.times(-1))
                    .forEach((sixteenths, colour) -> {
                        for (int part = 0; part < ZOOM * ZOOM; part++) {
                            int x = (int) Math.round((sixteenths.x() / 16 - 0.5) * ZOOM) + SIDE / 2 + part % ZOOM;
                            int y = (int) Math.round((sixteenths.y() / 16 - 0.5) * ZOOM) + SIDE / 2 + part / ZOOM;
                            if (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE) expected[y * SIDE + x] = colour;
                        }
                    });
        }
        int[] actual = picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
        for (int i = 0; i < actual.length; i++) {
            double alpha = (expected[i] >>> 24) / 255.0;
            for (int shift = 0; shift < 24; shift += 8) {
                double blended = (expected[i] >> shift & 255) * alpha + (BACKDROP >> shift & 255) * (1 - alpha);
                if (Math.abs(blended - (actual[i] >> shift & 255)) > 2) return false;
            }
        }
        return true;
    }

    private Page pageOf(OpenFile file, CharacterDef character, Pose pose) {
        return file.sheets(character)
                .pixels(pose.frame(), image -> pages.load(image).await());
    }
}
