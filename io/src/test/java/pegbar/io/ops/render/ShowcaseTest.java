package pegbar.io.ops.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Frame;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.raster.CpuRenderer;

class ShowcaseTest {
    private static final int A = 0xFF000001;
    private static final int B = 0xFF000002;
    private static final int C = 0xFF000003;

    @TempDir
    Path folder;

    /** Psych subtracts an offset, so "hey" is drawn 2 px to the right of "idle". */
    private RenderJob job(ShowcaseOptions.Layout layout, boolean labelled, long budget) {
        OpenFile file = Fixtures.character(
                folder,
                "characters/hero.json",
                Fixtures.psych("", "idle:a:0,0", "hey:b:-2,0", "none:x:0,0"),
                "name='a0000' x='0' y='0' width='1' height='1'",
                "name='a0001' x='1' y='0' width='1' height='1'",
                "name='b0000' x='2' y='0' width='1' height='1'");
        return new RenderJob(
                file,
                RenderOptions.of(null, null),
                new ShowcaseOptions(List.of(), layout, labelled, 0.5),
                folder.resolve("out.gif"),
                new ExportOptions(OutputKind.GIF, false, budget, Argb.CLEAR),
                PackRequest.decoder());
    }

    private static List<List<Integer>> pictures(RenderJob job) {
        Painter painter = new Painter(new CpuRenderer(1));
        return IntStream.range(0, job.showcase().count())
                .mapToObj(index -> TestImages.of(job.showcase().draw(painter, index)))
                .toList();
    }

    private static Timeline clip(int frames, double fps, boolean loops) {
        return Timeline.atRate(Collections.nCopies(frames, new Frame(0, "", 0, Rect.EMPTY, false, null)), fps, loops);
    }

    private List<String> sideBySide(double hold, Timeline... clips) {
        return new ShowcaseTiming(folder, List.of(clips), hold)
                .sideBySide().stream()
                        .map(step -> step.frames().stream()
                                        .map(frame -> "" + frame.frame())
                                        .collect(Collectors.joining())
                                + ":" + step.ticks() * 1000 / Ticks.PER_SECOND)
                        .toList();
    }

    @Test
    void clipsFollowEachOtherWhereTheGamePlacesThem() {
        RenderJob job = job(ShowcaseOptions.Layout.SEQUENCE, false, 1000);
        assertEquals(List.of(List.of(3, 1, A, 0, 0), List.of(3, 1, B, 0, 0), List.of(3, 1, 0, 0, C)), pictures(job));
        assertEquals(Ticks.PER_SECOND, job.showcase().timeline().duration());
        assertTrue(job.showcase().timeline().loops());
        assertTrue(job.notes().get(0).contains("none"), job.notes().toString());
    }

    @Test
    void sideBySideEachClipKeepsItsPlaceInItsCell() {
        List<Integer> first =
                pictures(job(ShowcaseOptions.Layout.GRID, false, 1000)).get(0);
        assertEquals(List.of(12, 5), first.subList(0, 2));
        assertEquals(List.of(0, 0, A, 0, 0, 0, 0, 0, 0, C, 0, 0), first.subList(2 + 24, 2 + 36));
    }

    @Test
    void eachClipIsShownWithItsOwnLabel() {
        List<List<Integer>> pictures = pictures(job(ShowcaseOptions.Layout.SEQUENCE, true, 100_000));
        List<List<Integer>> labels = pictures.stream()
                .map(all -> all.subList(2 + 3 * all.get(0), all.size()))
                .toList();
        assertEquals(labels.get(0), labels.get(1));
        assertNotEquals(labels.get(0), labels.get(2));
    }

    @Test
    void aBudgetThatNothingFitsIsRefused() {
        assertEquals(
                ProblemCode.TOO_LARGE,
                assertThrows(InputException.class, () -> job(ShowcaseOptions.Layout.GRID, true, 50))
                        .problem()
                        .code());
    }

    @Test
    void loopsEndTogetherAndOtherClipsWaitOnTheirLastFrame() {
        assertEquals(
                List.of("000:100", "111:100", "021:100", "101:100", "011:100", "121:100"),
                sideBySide(0, clip(2, 10, true), clip(3, 10, true), clip(2, 10, false)));
    }

    @Test
    void loopsWithNoShortCommonTimeAreNeverCutOff() {
        assertEquals(
                List.of("00:1000", "11:1000", "20:1000", "31:1000", "41:1000"),
                sideBySide(0, clip(5, 1, true), clip(2, 1, true)));
    }

    @Test
    void aClipThatStandsStillOrRacesIsHandled() {
        assertEquals(List.of("0:1000"), sideBySide(1, clip(3, 0, true)));
        assertThrows(InputException.class, () -> sideBySide(1, clip(2, 1e8, true)));
    }
}
