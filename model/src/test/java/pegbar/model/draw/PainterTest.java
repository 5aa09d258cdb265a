package pegbar.model.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

class PainterTest {
    private final RecordingRenderer recording = new RecordingRenderer();
    private final Painter painter = new Painter(recording);
    private final Sprite first = Sprite.of(Page.of(10, 10, new int[100]));
    private final Sprite second = Sprite.of(Page.of(4, 2, new int[8]));

    private List<Integer> quadsPerCall() {
        return recording.calls().stream().map(RecordingRenderer.Call::quads).toList();
    }

    private List<Vec2> corners(int call) {
        return recording.calls().get(call).vertices().stream()
                .map(v -> new Vec2(v.x(), v.y()))
                .toList();
    }

    @BeforeEach
    void begin() {
        painter.begin(90, 90, 0);
    }

    @Test
    void aFullBatchFlushesItself() {
        for (int i = 0; i < 9000; i++) painter.draw(first, 1, 1);
        painter.end();
        assertEquals(List.of(4096, 4096, 808), quadsPerCall());
    }

    @Test
    void runsFromOnePageShareACallAndOrderIsKept() {
        for (Sprite sprite : List.of(first, first, second, first)) painter.draw(sprite, 0, 0);
        painter.end();
        assertEquals(List.of(2, 1, 1), quadsPerCall());
        assertEquals(
                List.of(first.page(), second.page(), first.page()),
                recording.calls().stream().map(RecordingRenderer.Call::page).toList());
    }

    @Test
    void quadsAreCulledByTheirBoundsNotTheirDestination() {
        painter.draw(
                first.page(),
                new Quad().sprite(new Rect(100, 0, 20, 20), first.source(), 0, new Vec2(10, 0), Flip.NONE),
                Argb.WHITE);
        painter.draw(second, 90, 0);
        painter.draw(second, Double.NaN, 0);
        painter.draw(
                first.page(),
                new Quad().sprite(new Rect(0, 0, 20, 20), first.source(), 0, new Vec2(10, 0), Flip.NONE),
                Argb.WHITE);
        painter.draw(first, 0, 0);
        painter.text("far away", 500, 0, 12, Argb.WHITE);
        painter.end();
        assertEquals(List.of(2), quadsPerCall());
        assertEquals(new Vec2(80, 0), corners(0).get(0));
    }

    @Test
    void aTurnIsClockwiseAboutTheCentreOfTheBox() {
        painter.drawTurned(second, 10, 20, 2, 90, Argb.WHITE);
        painter.end();
        assertEquals(List.of(new Vec2(16, 18), new Vec2(16, 26), new Vec2(12, 18), new Vec2(12, 26)), corners(0));
    }

    @Test
    void textIsDrawnLastInOneCall() {
        painter.text("a b", 5, 5, 12, Argb.WHITE);
        painter.draw(first, 0, 0);
        painter.text("c", 5, 25, 12, Argb.WHITE);
        painter.end();
        assertEquals(List.of(1, 3), quadsPerCall());
        assertSame(first.page(), recording.calls().get(0).page());
    }

    @Test
    void thePenFollowsTheContract() {
        Page page = Page.of(7, 9, new int[63]);
        Painter writer = new Painter(recording, new Typeface() {
            @Override
            public Optional<Glyph> glyph(int codePoint, int size) {
                return Optional.of(new Glyph(page, page.bounds(), -1, 3, 2));
            }

            @Override
            public int lineSpacing(int size) {
                return 16;
            }
        });
        writer.begin(90, 90, 0);
        writer.text("ab\r\nc", 10, 20, 12, Argb.WHITE);
        writer.end();
        assertEquals(
                List.of(new Vec2(10, 23), new Vec2(18, 23), new Vec2(10, 39)),
                List.of(corners(0).get(0), corners(0).get(4), corners(0).get(8)));
        assertEquals(new Vec2(15, 32), writer.measure("ab\r\nc", 12));
    }

    @Test
    void anEmptyChainRunsNoPassAndALetterboxedOneSparesTheBars() {
        painter.applyEffects(List.of());
        painter.applyEffects(List.of(new Effect(Effect.Kind.VIGNETTE, 0)));
        assertEquals(List.of(), recording.passes());
        painter.setView(View.letterbox(1280, 720, 80, 90));
        painter.applyEffects(List.of(new Effect(Effect.Kind.VIGNETTE, 1)));
        assertEquals(new IntRect(0, 22, 80, 45), recording.passes().get(0).area());
    }

    @Test
    void drawingOutsideAFrameIsRefused() {
        painter.end();
        assertThrows(IllegalStateException.class, () -> painter.draw(first, 0, 0));
    }
}
