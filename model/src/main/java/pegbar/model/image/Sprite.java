package pegbar.model.image;

import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * One frame's pixels and how they lie in its box.
 *
 * @param source the texels as they lie in the page; empty for a blank frame
 * @param turn how they are stored
 * @param offset where the upright pixels lie in the box; they may overhang it
 * @param boxWidth the untrimmed width, upright
 * @param boxHeight the untrimmed height, upright
 */
public record Sprite(Page page, IntRect source, Turn turn, Vec2 offset, double boxWidth, double boxHeight) {
    public Sprite {
        source = source.intersection(page.bounds());
    }

    /** Returns the sprite for an untrimmed, upright part of a page. */
    public static Sprite of(Page page, IntRect source) {
        return new Sprite(page, source, Turn.NONE, Vec2.ZERO, source.width(), source.height());
    }

    public static Sprite of(Page page) {
        return of(page, page.bounds());
    }

    /** Returns the rectangle of the upright pixels in the box. */
    public Rect drawn() {
        return new Rect(
                offset.x(),
                offset.y(),
                rotated() ? source.height() : source.width(),
                rotated() ? source.width() : source.height());
    }

    /** Returns the straight colour at a point of the box. It is transparent where nothing is drawn. */
    public int colourAt(Vec2 point) {
        if (!drawn().contains(point)) return Argb.CLEAR;
        int i = (int) (point.x() - offset.x());
        int j = (int) (point.y() - offset.y());
        return switch (turn) {
            case NONE -> page.pixel(source.x() + i, source.y() + j);
            case CLOCKWISE -> page.pixel(source.right() - 1 - j, source.y() + i);
            case ANTICLOCKWISE -> page.pixel(source.x() + j, source.bottom() - 1 - i);
        };
    }

    /** Returns true if the sprite's rows are decoded, so that drawing will not wait. */
    public boolean isReady() {
        return page.rowsReady() >= source.bottom();
    }

    public boolean rotated() {
        return turn != Turn.NONE;
    }
}
