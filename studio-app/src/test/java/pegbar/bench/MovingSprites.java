package pegbar.bench;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import java.util.Random;
import pegbar.model.draw.Flip;
import pegbar.model.draw.Painter;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;

/** Soft discs that move at 1080p. Pegbar and libGDX draw the same ones, each with its cheapest call for the work. */
final class MovingSprites {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;

    enum Kind {
        PLAIN("plain"),
        SCALED("scaled and tinted"),
        TURNED("turned as well");

        final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    final Sprite sprite;
    private final int side;
    private final float[] x;
    private final float[] y;
    private final float[] speed;
    private final float[] scale;
    private final float[] degrees;
    private final int[] tint;
    private final float[] packedTint;

    MovingSprites(int count, int side) {
        this.side = side;
        sprite = Sprite.of(InterleavedTimer.disc(side));
        x = new float[count];
        y = new float[count];
        speed = new float[count];
        scale = new float[count];
        degrees = new float[count];
        tint = new int[count];
        packedTint = new float[count];
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            x[i] = 32 + random.nextFloat() * (WIDTH - side - 64);
            y[i] = 32 + random.nextFloat() * (HEIGHT - side - 64);
            speed[i] = random.nextFloat() - 0.5f;
            scale[i] = 0.5f + random.nextFloat();
            degrees[i] = 360 * random.nextFloat();
            tint[i] = Argb.premultiply(random.nextInt() | 0x80808080);
            // libGDX packs a colour as ABGR in a float, and drops the lowest bit of its alpha.
            packedTint[i] = Float.intBitsToFloat(Integer.reverseBytes(Integer.rotateLeft(tint[i], 8)) & 0xFEFFFFFF);
        }
    }

    void draw(Painter painter, Kind kind, int time) {
        painter.begin(WIDTH, HEIGHT, Argb.BLACK);
        switch (kind) {
            case PLAIN -> plain(painter, time);
            case SCALED -> scaled(painter, time);
            default -> turned(painter, time);
        }
        painter.end();
    }

    void draw(GdxSpriteBatchRival rival, Kind kind, int time) {
        rival.batch.begin();
        rival.batch.setColor(1, 1, 1, 1);
        switch (kind) {
            case PLAIN -> plain(rival.batch, rival.region, time);
            case SCALED -> scaled(rival.batch, rival.region, time);
            default -> turned(rival.batch, rival.region, time);
        }
        rival.batch.end();
    }

    private void plain(Painter painter, int time) {
        for (int i = 0; i < x.length; i++) painter.draw(sprite, x[i] + speed[i] * time, y[i] - speed[i] * time);
    }

    private void plain(SpriteBatch batch, TextureRegion region, int time) {
        for (int i = 0; i < x.length; i++) batch.draw(region, x[i] + speed[i] * time, y[i] - speed[i] * time);
    }

    private void scaled(Painter painter, int time) {
        for (int i = 0; i < x.length; i++) {
            painter.draw(sprite, x[i] + speed[i] * time, y[i] - speed[i] * time, scale[i], Flip.NONE, tint[i]);
        }
    }

    private void scaled(SpriteBatch batch, TextureRegion region, int time) {
        for (int i = 0; i < x.length; i++) {
            batch.setPackedColor(packedTint[i]);
            batch.draw(region, x[i] + speed[i] * time, y[i] - speed[i] * time, side * scale[i], side * scale[i]);
        }
    }

    private void turned(Painter painter, int time) {
        for (int i = 0; i < x.length; i++) {
            painter.drawTurned(
                    sprite, x[i] + speed[i] * time, y[i] - speed[i] * time, scale[i], degrees[i] + time, tint[i]);
        }
    }

    private void turned(SpriteBatch batch, TextureRegion region, int time) {
        for (int i = 0; i < x.length; i++) {
            float size = side * scale[i];
            float left = x[i] + speed[i] * time;
            float top = y[i] - speed[i] * time;
            batch.setPackedColor(packedTint[i]);
            batch.draw(region, left, top, size / 2, size / 2, size, size, 1, 1, degrees[i] + time);
        }
    }
}
