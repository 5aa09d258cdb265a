package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.review.DiffJob;
import pegbar.io.review.FrameAddress;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.OlderVersion;
import pegbar.io.scene.Project;
import pegbar.io.scene.SceneFramePainter;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.io.syntax.SourceText;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Painter;
import pegbar.model.geom.IntRect;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;
import pegbar.serve.ServiceRequests;
import pegbar.testing.TestRequirements;
import pegbar.ui.StudioApp;
import picocli.CommandLine;

/** Every problem code is explained in the manual, and has a small input that raises it. */
class ProblemCodesTest {
    /** Returns the ids of the codes that were reported, or throws the {@link InputException} that refuses the input. */
    private interface Case {
        List<String> run(ProblemInputs in) throws Exception;
    }

    private static final Map<ProblemCode, Case> CASES = new EnumMap<>(ProblemCode.class);

    static {
        addClipCases();
        addSheetCases();
        addPixelCases();
        addGridCases();
        addReadingCases();
        addWritingCases();
        addRequestCases();
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(ProblemCode.class)
    void aSmallInputRaisesTheCode(ProblemCode code) throws Exception {
        assertTrue(CASES.containsKey(code), "add a case for " + code + " to this class");
        List<String> raised;
        try {
            raised = CASES.get(code).run(new ProblemInputs(folder));
        } catch (InputException e) {
            assertEquals(code, e.problem().code(), code + " was expected: " + e.getMessage());
            return;
        }
        assertTrue(raised.contains(code.id()), code + " is not among " + raised);
    }

    @Test
    void theManualHasARowForEachCodeAndForNoOther() throws IOException {
        assertEquals(
                Stream.of(ProblemCode.values()).map(ProblemCode::id).sorted().toList(),
                Pattern.compile("(?m)^\\| `([a-z0-9-]+)` \\|")
                        .matcher(Files.readString(Path.of("../docs/problems.md")))
                        .results()
                        .map(row -> row.group(1))
                        .distinct()
                        .sorted()
                        .toList());
    }

    /** Most cases change one thing in these inputs, so the change is what raises the code. */
    @Test
    void theUnchangedInputsLackOnlyAnimations() throws IOException {
        ProblemInputs in = new ProblemInputs(folder);
        for (Path file : List.of(in.moving(4, 4, 4, 4), in.ron("", ""))) {
            assertEquals(Set.of("missing-animation"), Set.copyOf(in.check(file)));
        }
    }

    private static void put(ProblemCode code, Case input) {
        CASES.put(code, input);
    }

    private static void addClipCases() {
        put(ProblemCode.PREFIX_MATCHES_NOTHING, in -> in.check(in.hero("walk0")));
        put(ProblemCode.PREFIX_CAPTURES_OTHERS, in -> in.check(in.hero("i0000", "ice0000")));
        put(ProblemCode.ORDER_DIFFERS, in -> in.check(in.hero("i-1", "i-2")));
        put(ProblemCode.NO_SUCH_TAG, in -> in.check(in.own("'tag': 'gone'")));
        put(ProblemCode.INDICES_MATCH_NOTHING, in -> in.check(in.psych("'name': 'i', 'indices': [7]", "i0")));
        put(ProblemCode.DEAD_INDICES, in -> in.check(in.psych("'name': 'i', 'indices': [0, 7]", "i0")));
        put(ProblemCode.RATE_NOT_POSITIVE, in -> in.check(in.psychWith("24", "0", "i0", "i1")));
        String chart =
                "{'song': 'a', 'bpm': 90, 'stage': 'moon', 'player2': 'hero', 'notes': [{'sectionNotes': [[0, 0, 0]]}]}";
        put(ProblemCode.MISSING_CHARACTER, in -> in.check(in.write("data/a/a.json", chart)));
        put(ProblemCode.MISSING_STAGE, in -> in.check(in.write("data/a/a.json", chart)));
        put(ProblemCode.MISSING_POSE, in -> {
            in.hero("i0");
            return in.check(in.write("data/a/a.json", chart));
        });
        put(ProblemCode.MISSING_ANIMATION, in -> in.check(in.hero("i0")));
        put(
                ProblemCode.REPEATED_ANIMATION,
                in -> in.check(
                        in.psychWith("'animations': [", "'animations': [{'anim': 'idle', 'name': 'i'}, ", "i0")));
        put(
                ProblemCode.SHAKES_WHEN_FLIPPED,
                in -> in.check(in.psychWith(
                        "'flip_x': false", "'flip_x': true", Fixtures.boxed("i0", 4, 4), Fixtures.boxed("i1", 12, 4))));
        put(
                ProblemCode.NO_SUCH_FRAME,
                in -> in.check(in.own("'prefix': 'i', 'events': [{'frame': 5, 'name': 'step'}]")));
    }

    private static void addSheetCases() {
        put(ProblemCode.MISSING_FILE, in -> in.check(in.psychWith("characters/hero", "characters/gone", "i0")));
        put(ProblemCode.MISSING_ICON, in -> {
            Path file = in.hero("i0");
            Files.writeString(file, Files.readString(file).replaceFirst("(\"healthicon\": *\")", "$1gone"));
            return in.check(file);
        });
        put(ProblemCode.PATH_CASE, in -> in.check(in.psychWith("characters/hero", "characters/HERO", "i0")));
        put(ProblemCode.BAD_TREE, in -> in.check(in.animate("{'SI': {'SN': 'part'}}", 1)));
        put(ProblemCode.EFFECT_LEFT_OUT, in -> in.check(in.animate("{'SI': {'SN': 'leaf', 'F': [{'N': 'DSF'}]}}", 1)));
        put(ProblemCode.MISSING_PART, in -> in.check(in.animate("{'ASI': {'N': 'gone'}}", 1)));
        put(ProblemCode.SEVERAL_SPRITEMAPS, in -> {
            in.animate("{'ASI': {'N': 's1'}}", 2);
            return in.check(in.folder().resolve(ProblemInputs.CHARACTER));
        });
        put(ProblemCode.LAYER_GAP, in -> in.check(in.layered()));
        put(ProblemCode.FRAME_OUTSIDE_PAGE, in -> in.check(in.hero("name='i0' x='12' y='0' width='20' height='4'")));
        put(ProblemCode.DUPLICATE_FRAME_NAME, in -> in.check(in.hero("i0", "i0")));
        put(ProblemCode.OVERSIZE_SHEET, in -> {
            Path file = in.hero("i0");
            Fixtures.image(in.folder().resolve(ProblemInputs.IMAGE), 4097, 1);
            return in.check(file);
        });
        put(ProblemCode.UNUSED_FRAMES, in -> in.check(in.hero("i0", "walk0")));
        put(
                ProblemCode.TAG_OUT_OF_RANGE,
                in -> in.check(
                        in.jsonAtlas(
                                ", 'duration': 100",
                                "'app': 'http://www.aseprite.org/', 'image': 's.png', 'frameTags': [{'name': 'a', 'from': 0, 'to': 5}]")));
        put(
                ProblemCode.ROTATED_IN_PHASER,
                in -> in.check(in.atlas(
                        "s.json",
                        "{'textures': [{'image': 's.png', 'frames': [{'filename': 'a', 'rotated': true, 'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}]}]}"
                                .replace('\'', '"'))));
        put(
                ProblemCode.LISTED_FRAME_MISSING,
                in -> in.check(in.atlas(
                        "s.json",
                        "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}}, 'animations': {'go': ['a', 'b']}}"
                                .replace('\'', '"'))));
        put(ProblemCode.INEXACT_LAYER, in -> in.check(in.aseprite(99)));
        put(
                ProblemCode.POLYGON_FRAMES,
                in -> in.check(in.jsonAtlas(
                        ", 'vertices': [[0, 0], [2, 0], [0, 2]], 'triangles': [[0, 1, 2], [0, 1, 3]]",
                        "'image': 's.png'")));
        put(ProblemCode.STALE_IMAGE_NAME, in -> in.check(in.jsonAtlas("", "'image': 'old.png'")));
        put(ProblemCode.SPARROW_V1, in -> in.check(in.hero("name='i0' x='0' y='0' w='1' h='1'")));
        put(
                ProblemCode.UTF_16,
                in -> in.check(
                        Files.writeString(in.atlas("s.xml", ""), Fixtures.sparrow("i0"), StandardCharsets.UTF_16)));
        put(ProblemCode.NO_FRAMES, in -> in.check(in.atlas("s.xml", Fixtures.sparrow())));
    }

    private static void addPixelCases() {
        IntRect body = new IntRect(4, 4, 12, 12);
        put(ProblemCode.TOUCHING_FRAMES, in -> in.check(in.painted(1, body, new IntRect(32, 4, 2, 2))));
        put(ProblemCode.FRAME_JUMPS, in -> in.check(in.moving(4, 4, 12, 4, 4)));
        put(ProblemCode.LOOP_SEAM, in -> in.check(in.moving(2, 4, 6, 8, 10, 12)));
        put(ProblemCode.BLANK_FRAME, in -> in.check(in.painted(2, body)));
        put(ProblemCode.ART_CUT, in -> in.check(in.painted(1, new IntRect(20, 4, 20, 12))));
        put(ProblemCode.STRAY_PIXELS, in -> in.check(in.painted(1, body, new IntRect(26, 26, 1, 1))));
        put(ProblemCode.NEIGHBOUR_BLEEDS, in -> in.check(in.painted(1, body, new IntRect(30, 20, 10, 4))));
    }

    private static void addGridCases() {
        put(ProblemCode.EMPTY_GRID, in -> in.check(in.ron("tile_size: 1", "tile_size: 0")));
        put(
                ProblemCode.CLIP_LEAVES_ROW,
                in -> in.check(in.ron(
                        "Walk:", "Run: (start_row: 1, frame_count: 1), Jump: (start_row: 0, frame_count: 3), Walk:")));
        put(ProblemCode.CLIP_LEAVES_GRID, in -> in.check(in.ron("frame_count: 1", "frame_count: 3")));
        put(ProblemCode.CLIP_LEAVES_IMAGE, in -> in.check(in.ron("start_row: 0", "start_row: 4")));
        put(ProblemCode.EMPTY_CELLS, in -> in.check(in.ron("frame_count: 1", "frame_count: 2")));
        put(ProblemCode.FRAME_TIME_NOT_POSITIVE, in -> in.check(in.ron("0.1", "0.0")));
        put(ProblemCode.FRAME_TIME_UNDER_TICK, in -> in.check(in.ron("0.1", "0.001")));
        put(ProblemCode.UNKNOWN_ANIMATION, in -> in.check(in.ron("Walk", "Swim")));
        put(ProblemCode.GAME_REFUSES, in -> in.check(in.ron("tile_size: 1", "tile_size: 1.0")));
        put(ProblemCode.REPEATED_FIELD, in -> in.check(in.ron("tile_size: 1", "tile_size: 1, tile_size: 1")));
        put(ProblemCode.STRUCT_NAME, in -> in.check(in.ron("(characters", "Cast(characters")));
        put(ProblemCode.BYTE_ORDER_MARK, in -> in.check(in.ron("(characters", "\uFEFF(characters")));
    }

    private static void addReadingCases() {
        put(ProblemCode.SYNTAX, in -> in.check(in.write("a.json", "{'animations': [")));
        put(
                ProblemCode.STRAY_BYTE,
                in -> in.check(Files.writeString(
                        in.atlas("s.xml", ""), Fixtures.sparrow("café0"), StandardCharsets.ISO_8859_1)));
        put(ProblemCode.UNKNOWN_FORMAT, in -> in.check(in.write("a.json", "{'colour': 1}")));
        put(ProblemCode.BAD_IMAGE, in -> in.check(in.heroWithImage("This is not an image.")));
        put(ProblemCode.TOO_LARGE, in -> {
            Path file = in.write("a.json", "{");
            try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
                sparse.setLength(Limits.TEXT_BYTES + 1L);
            }
            return in.check(file);
        });
        put(ProblemCode.UNREADABLE, in -> in.run(() -> Limits.read(in.folder(), Limits.TEXT_BYTES)));
        put(ProblemCode.LFS_POINTER, in -> in.check(in.heroWithImage("version https://git-lfs.github.com/spec/v1\n")));
        put(
                ProblemCode.NEWER_VERSION,
                in -> in.check(in.write("a.character.json", "{'format_version': 99, 'animations': []}")));
        put(ProblemCode.MISSING_FIELD, in -> in.check(in.psychWith("'scale': 1, ", "", "i0")));
        put(ProblemCode.BAD_VALUE, in -> in.check(in.psychWith("'scale': 1", "'scale': 'big'", "i0")));
        put(
                ProblemCode.ATTRIBUTE_CASE,
                in -> in.check(in.write("a.xml", "<character flipx='true'><anim name='idle' anim='i'/></character>")));
        put(ProblemCode.OUTSIDE_PROJECT, in -> in.run(() -> in.project().file("../a.js")));
        put(ProblemCode.BAD_EFFECT, in -> paintBrokenEffect(in));
        put(ProblemCode.DAMAGED_RECOVERY, in -> in.run(() -> RecoveryFile.read(in.write("work.zip", "PK"))));
    }

    private static void addWritingCases() {
        put(
                ProblemCode.EXISTS,
                in -> in.run(() -> in.writer().write(new WritePlan().put(in.write("a.txt", "old"), new byte[1]))));
        put(ProblemCode.IN_USE, in -> {
            in.hero("i0");
            return in.run(() -> in.writer()
                    .write(WritePlan.forRender().put(in.folder().resolve(ProblemInputs.CHARACTER), new byte[1])));
        });
        put(ProblemCode.CHANGED_ON_DISK, in -> {
            Path file = in.write("a.txt", "old");
            WritePlan plan = WritePlan.forEdit().recordFileState(file).put(file, new byte[1]);
            in.write("a.txt", "changed outside");
            return in.run(() -> in.writer().write(plan));
        });
        put(ProblemCode.WOULD_REPLACE_INPUT, in -> play(in.project().root(), in.write("project/assets/a.png", "")));
        put(
                ProblemCode.CANNOT_HOLD,
                in -> in.run(() -> FieldAssignments.applyToFrame(
                        Fixtures.open(in.atlas("s.txt", "a0 = 0 0 2 2\n")), "a0", List.of("rotated=true"))));
        put(ProblemCode.DOES_NOT_FIT, in -> {
            List<OpenFile> files = List.of(Fixtures.open(in.jsonAtlas("", "'image': 's.png'")));
            Path out = in.folder().resolve("out/s.json");
            PackRequest onePixel = PackRequest.of(new PackOptions(1, 0, 0, 0, false, false, true, true, 1), List::of);
            return in.run(() -> PackJob.plan(
                    files,
                    List.of(),
                    onePixel,
                    PackJob.defaultFormat(files, out).orElseThrow(),
                    out,
                    Progress.NONE));
        });
        put(
                ProblemCode.ENCODING,
                in -> in.run(
                        () -> SourceText.of("a.json", "").withText("\uD83D").bytes()));
        put(ProblemCode.READ_ONLY, in -> {
            Path file = in.write("a.txt", "old");
            assertTrue(file.toFile().setReadOnly());
            return in.run(() -> AtomicWriter.PLAIN.write(file, new byte[1]));
        });
        put(
                ProblemCode.UNWRITABLE,
                in -> in.run(() -> AtomicWriter.makeFolder(in.write("a.txt", "").resolve("folder"))));
        put(ProblemCode.NOTES_NOT_MOVED, in -> {
            in.write("notes/game/hero.notes.json", "{'format_version': 1, 'notes': []}");
            return ids(new NotesFolder(in.folder().resolve("notes"), Fixtures.WRITER)
                    .moveTo(new NotesFolder(null, Fixtures.WRITER), List.of())
                    .problems());
        });
    }

    private static void addRequestCases() {
        put(ProblemCode.USAGE, in -> play(in.folder(), Path.of("out.txt")));
        put(ProblemCode.NO_SUCH_CHARACTER, in -> in.run(() -> in.openHero().character("gone")));
        put(
                ProblemCode.NO_SUCH_CLIP,
                in -> in.run(() -> FieldAssignments.applyToCharacter(in.openHero(), null, "gone", List.of("fps=1"))));
        put(
                ProblemCode.NO_SUCH_KEY,
                in -> in.run(() -> FieldAssignments.applyToCharacter(in.openHero(), null, null, List.of("gone=1"))));
        put(ProblemCode.NO_SUCH_SLOT, in -> in.override(List.of("gone=none"), List.of()));
        put(ProblemCode.NO_SUCH_VARIANT, in -> in.override(List.of("hat=gone"), List.of()));
        put(ProblemCode.NO_SUCH_ZONE, in -> in.override(List.of(), List.of("gone=deep")));
        put(ProblemCode.NO_SUCH_RAMP, in -> in.override(List.of(), List.of("skin=gone")));
        put(ProblemCode.NOT_COMPARED, in -> {
            in.write("old/song.txt", "old");
            in.write("new/song.txt", "newer");
            try (OlderVersion old =
                    OlderVersion.of(in.folder().resolve("old"), in.folder().resolve("new"), List.of())) {
                return ids(DiffJob.run(old, List.of(), PackRequest.decoder(), Progress.NONE)
                        .warnings());
            }
        });
        put(ProblemCode.NO_OPENGL, in -> runWithoutGraphics(in, in.project().root()));
        put(ProblemCode.NO_DISPLAY, in -> {
            assumeTrue(OS.LINUX.isCurrentOs(), "only Linux can start a program without a display");
            return runWithoutGraphics(in);
        });
        put(ProblemCode.NO_SUCH_ROUTE, in -> request(in, ServiceRequests.State.READY, "/gone"));
        put(ProblemCode.OUTSIDE_ROOT, in -> request(in, ServiceRequests.State.READY, "/inspect?file=../a.json"));
        put(ProblemCode.WARMING, in -> request(in, ServiceRequests.State.LOADING, "/healthz"));
        put(ProblemCode.BUSY, in -> request(in, ServiceRequests.State.STOPPING, "/inspect?file=a.json"));
        put(ProblemCode.UNEXPECTED, in -> {
            in.hero("i0", "i1");
            return request(in, ServiceRequests.State.BROKEN, "/render?format=gif&file=" + ProblemInputs.CHARACTER);
        });
    }

    private static List<String> ids(List<Problem> problems) {
        return problems.stream().map(problem -> problem.code().id()).toList();
    }

    private static List<String> request(ProblemInputs in, ServiceRequests.State state, String target) throws Exception {
        return List.of(ServiceRequests.errorCode(in.folder(), state, target));
    }

    private static List<String> play(Path project, Path output) {
        PrintWriter silent = new PrintWriter(Writer.nullWriter());
        PlayCommand command =
                new PlayCommand(new CommandContext(silent, silent, UserFolders.in(project.resolve("home"))));
        new CommandLine(command).parseArgs(project.toString(), "--frames", "0", "-o", output.toString());
        command.call();
        return List.of();
    }

    private static List<String> paintBrokenEffect(ProblemInputs in) {
        Project project = in.project().withEffectToggled("broken.glsl");
        in.write("project/broken.glsl", "not a shader");
        List<Problem> problems = new ArrayList<>();
        try (GlRenderer gl = TestRequirements.gl(() -> GlRenderer.open(GlOptions.EXACT))) {
            new Painter(gl).picture(1, 1, 0, new SceneFramePainter(project, problems::add).effects(0));
        }
        return ids(problems);
    }

    /** The environment decides whether there is a display or OpenGL, so these cases need their own process. */
    private static List<String> runWithoutGraphics(ProblemInputs in, Path... project) throws Exception {
        ProcessBuilder child = ChildJvm.with(
                in.folder().resolve("home"),
                Stream.concat(Stream.of("-XX:TieredStopAtLevel=1", WithoutGraphics.class.getName()), Stream.of(project))
                        .toArray());
        child.environment().put("PEGBAR_GL", "off");
        child.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        return ChildJvm.run(child).lines().toList();
    }

    /** Draws a project if one is named, or else opens the window. Prints the code of the refusal on its own line. */
    public static final class WithoutGraphics {
        private WithoutGraphics() {}

        public static void main(String[] args) {
            try {
                if (args.length == 0) {
                    StudioApp.open(UserFolders.standard(), List.of(), List.of(), FrameAddress.NONE, List.of());
                } else {
                    play(Path.of(args[0]), Path.of(args[0], "out.png"));
                }
            } catch (InputException e) {
                System.out.printf("%n%s%n", e.problem().code());
            }
            System.exit(0);
        }
    }
}
