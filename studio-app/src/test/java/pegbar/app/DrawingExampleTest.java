package pegbar.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.font.SystemTypeface;
import pegbar.io.image.PngDecoder;
import pegbar.io.store.AtomicWriter;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Flip;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.raster.CpuRenderer;
import pegbar.samples.Sample;

/** The example in {@code docs/drawing.md}. */
class DrawingExampleTest {
    @Test
    void theExampleDrawsALetterboxedScene(@TempDir Path folder) {
        Sample.MEADOW.copyTo(folder, AtomicWriter.PLAIN::write);
        Path sheet = folder.resolve("meadow/assets/scout.png");
        Page picture;
        Sprite hero = Sprite.of(PngDecoder.read(sheet), new IntRect(0, 128, 64, 64));
        try (Renderer renderer = new CpuRenderer()) {
            Painter painter = new Painter(renderer, SystemTypeface.load());
            picture = painter.picture(640, 480, Argb.BLACK, p -> {
                p.setView(View.letterbox(1280, 720, 640, 480));
                p.fillRect(0, 0, 1280, 720, 0xFF204060);
                p.draw(hero, 500, 200, 4, Flip.NONE, Argb.WHITE);
                p.draw(hero, 500, 456, 4, Flip.VERTICAL, 0x40404040);
                p.text("Scout", 500, 150, 32, Argb.WHITE);
                p.applyEffects(List.of(new Effect(Effect.Kind.VIGNETTE, 0.5)));
            });
        }
        assertEquals(Argb.BLACK, picture.pixel(320, 59));
        assertEquals(hero.colourAt(new Vec2(32, 38)), picture.pixel(250 + 2 * 32, 60 + 100 + 2 * 38));
        assertTrue((picture.pixel(0, 60) & 255) < 0x40 && (picture.pixel(0, 60) & 255) > 0);
    }
}
