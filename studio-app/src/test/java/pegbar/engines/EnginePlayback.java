package pegbar.engines;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/** How Pegbar plays a file, to compare with what an engine draws on a small opaque canvas. */
public final class EnginePlayback {
    /** The side of the canvas. */
    public static final int SIZE = 96;

    /** The x and y on the canvas at which the engine's sprite stands. */
    public static final int ORIGIN = 40;

    public static final int BACKDROP = 0x204060;

    /** Engines round once when they premultiply and once when they blend. */
    private static final int COLOUR_TOLERANCE = 2;

    /** Twice the step by which the engine's clock is advanced. */
    private static final double TIME_TOLERANCE_MILLIS = 0.25;

    /** A picture that an engine shows from a time on. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Step(double millis, int[] pixels) {}

    /** An animation to play for some time. {@code repeat} replaces Phaser's own value, unless it is null. */
    public record Request(
            String name, double millis, @Nullable Integer repeat) {}

    private final PlayableCharacter playable;
    private final CharacterSheets sheets;
    private final Function<ImageFile, Page> pages = PackRequest.decoder();
    private Vec2 shift = new Vec2(ORIGIN, ORIGIN);

    public EnginePlayback(Path file) {
        OpenFile open = Fixtures.open(file);
        playable = open.playableOnLikelySide(open.character(null));
        sheets = open.requireCompleteSheets(open.character(null));
        assertFalse(clips().isEmpty());
    }

    private List<Clip> clips() {
        return playable.character().clips();
    }

    public List<String> names() {
        return clips().stream().map(Clip::name).toList();
    }

    /** Asks for three cycles of each animation. {@code setsLoops} is for files that do not tell the engine what loops. */
    public List<Request> requests(boolean setsLoops) {
        return clips().stream()
                .map(clip -> new Request(
                        clip.name(),
                        3 * millis(playable.timeline(clip).duration()),
                        setsLoops ? Integer.valueOf(playable.timeline(clip).loops() ? -1 : 0) : null))
                .toList();
    }

    /** Asks for each animation once, at whatever rate the loading code gives it. */
    public List<Request> requestsWithoutTiming() {
        return clips().stream()
                .map(clip ->
                        new Request(clip.name(), 100.0 * playable.timeline(clip).size(), 0))
                .toList();
    }

    /** For a format without pivots, where the game chooses the origin: lines up the first frame, and moves all others as far. */
    public EnginePlayback withOriginOf(Map<String, List<Step>> played) {
        Clip first = clips().get(0);
        shift = shift.plus(firstPixel(stepsOf(first, played).get(0).pixels).minus(firstPixel(picture(first, 0))));
        return this;
    }

    private static Vec2 firstPixel(int[] pixels) {
        int at = IntStream.range(0, pixels.length)
                .filter(i -> (pixels[i] & 0xFFFFFF) != BACKDROP)
                .findFirst()
                .orElseThrow();
        return new Vec2(at % SIZE, Math.floorDiv(at, SIZE));
    }

    /** Checks the frames of each animation, their order and their pixels. */
    public void assertSameFrames(Map<String, List<Step>> played) {
        for (Clip clip : clips()) {
            List<Step> steps = stepsOf(clip, played);
            assertEquals(playable.timeline(clip).size(), steps.size(), "the number of frames of " + clip.name());
            for (int i = 0; i < steps.size(); i++) {
                assertSamePixels(picture(clip, i), steps.get(i).pixels, clip.name() + ", frame " + i);
            }
        }
    }

    /** Checks what shows just after each frame starts and just before it ends, for three cycles. */
    public void assertSameFramesAndTiming(Map<String, List<Step>> played) {
        for (Clip clip : clips()) {
            Timeline timeline = playable.timeline(clip);
            List<Step> steps = stepsOf(clip, played);
            List<int[]> pictures = IntStream.range(0, timeline.size())
                    .mapToObj(i -> picture(clip, i))
                    .toList();
            for (int at = 0; at < 3 * timeline.size(); at++) {
                int index = at % timeline.size();
                double start =
                        millis(Math.floorDiv(at, timeline.size()) * timeline.duration() + timeline.startOf(index));
                double end = start + 1000 * timeline.secondsOf(index);
                for (double time : new double[] {start + TIME_TOLERANCE_MILLIS, end - TIME_TOLERANCE_MILLIS}) {
                    Step shown = steps.stream()
                            .filter(step -> step.millis <= time)
                            .reduce((earlier, later) -> later)
                            .orElseThrow();
                    assertSamePixels(
                            pictures.get(timeline.loops() ? index : Math.min(at, timeline.size() - 1)),
                            shown.pixels,
                            clip.name() + " at " + time + " ms");
                }
            }
        }
    }

    private static List<Step> stepsOf(Clip clip, Map<String, List<Step>> played) {
        assertTrue(
                played.containsKey(clip.name()),
                () -> "the engine has no " + clip.name() + " among " + played.keySet());
        return requireNonNull(played.get(clip.name()));
    }

    private static double millis(long ticks) {
        return 1000 * Ticks.toSeconds(ticks);
    }

    private int[] picture(Clip clip, int index) {
        Pose pose = playable.poses(clip).get(index);
        int[] pixels = new int[SIZE * SIZE];
        Arrays.fill(pixels, BACKDROP);
        Page page = pages.apply(sheets.image(pose.frame().page()).orElseThrow());
        TestImages.texels(pose, page, playable.origin().minus(shift)).forEach((centre, colour) -> {
            int x = (int) Math.floor(centre.x() / 16);
            int y = (int) Math.floor(centre.y() / 16);
            assertTrue(Math.min(x, y) >= 0 && Math.max(x, y) < SIZE, "the art must fit the canvas");
            pixels[y * SIZE + x] = overBackdrop(colour);
        });
        return pixels;
    }

    private static int overBackdrop(int colour) {
        double alpha = (colour >>> 24) / 255.0;
        int result = 0;
        for (int bit = 0; bit < 24; bit += 8) {
            result |=
                    (int) Math.round(((colour >> bit) & 255) * alpha + ((BACKDROP >> bit) & 255) * (1 - alpha)) << bit;
        }
        return result;
    }

    private static void assertSamePixels(int[] expected, int[] actual, String what) {
        for (int i = 0; i < expected.length; i++) {
            for (int bit = 0; bit < 24; bit += 8) {
                if (Math.abs(((expected[i] >> bit) & 255) - ((actual[i] >> bit) & 255)) > COLOUR_TOLERANCE) {
                    fail("%s: the engine draws %06x at %d, %d, and Pegbar %06x"
                            .formatted(what, actual[i] & 0xFFFFFF, i % SIZE, i / SIZE, expected[i]));
                }
            }
        }
    }
}
