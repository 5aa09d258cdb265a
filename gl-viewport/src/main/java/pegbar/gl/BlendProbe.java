package pegbar.gl;

import pegbar.gl.context.GlException;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/** Tests whether a renderer blends as the CPU does, on every pair of source alpha and destination byte. */
final class BlendProbe {
    private static final int SIDE = 256;

    private BlendProbe() {}

    static boolean isExact(Renderer renderer) {
        int[] under = new int[SIDE * SIDE];
        int[] over = new int[SIDE * SIDE];
        for (int i = 0; i < under.length; i++) {
            int x = i % SIDE;
            under[i] = Argb.pack(255, x, 255 - x, x * 7 & 255);
            over[i] = Argb.pack(i / SIDE, 0, 255, i * 31 & 255);
        }
        Page below = Page.of(SIDE, SIDE, under);
        Page above = Page.of(SIDE, SIDE, over);
        Page drawn = new Painter(renderer).picture(SIDE, SIDE, Argb.CLEAR, painter -> {
            painter.draw(Sprite.of(below), 0, 0);
            painter.draw(Sprite.of(above), 0, 0);
        });
        renderer.release(below);
        renderer.release(above);
        int worst = 0;
        for (int i = 0; i < under.length; i++) {
            int expected = Argb.over(Argb.premultiply(over[i]), under[i]);
            for (int bits = 0; bits < 32; bits += 8) {
                worst = Math.max(worst, Math.abs((expected >>> bits & 255) - (drawn.pixels()[i] >>> bits & 255)));
            }
        }
        if (worst > 2) throw new GlException("the driver drew the test picture wrongly");
        return worst == 0;
    }
}
