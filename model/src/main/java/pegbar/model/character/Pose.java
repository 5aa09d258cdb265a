package pegbar.model.character;

import java.util.function.IntFunction;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Frame;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/**
 * One frame where the game puts it.
 *
 * @param matrix from the frame's box to the stage
 */
public record Pose(Frame frame, Matrix3x2dc matrix) {
    public Rect box() {
        return frame.isBlank() ? Rect.EMPTY : frame.box().under(matrix);
    }

    public Rect drawnBounds() {
        return frame.isBlank() ? Rect.EMPTY : frame.drawnBounds().under(matrix);
    }

    /** The box, and any pixels that overhang it. */
    public Rect bounds() {
        return box().union(drawnBounds());
    }

    /** The middle of its box on the stage, which a flip does not move. */
    public Vec2 middle() {
        return frame.box().centre().under(matrix);
    }

    /** A point of the stage, in the frame's box. */
    public Vec2 toBoxPoint(Vec2 point) {
        return point.under(matrix.invert(new Matrix3x2d()));
    }

    /** {@code pages} are those of the frame's pool. */
    public void paint(Painter painter, IntFunction<Page> pages, int tint) {
        frame.rig()
                .ifPresentOrElse(
                        composed ->
                                composed.tree().paint(painter, matrix, own -> pages.apply(frame.page() + own), tint),
                        () -> painter.draw(
                                frame.sprite(pages.apply(frame.page())), matrix, ColourTransform.NONE, tint));
    }

    /** The same pose under one more matrix. */
    public Pose transformedBy(Matrix3x2dc outer) {
        return new Pose(frame, new Matrix3x2d(outer).mul(matrix));
    }

    /** The same pose, moved on the stage. */
    public Pose moved(Vec2 by) {
        return transformedBy(new Matrix3x2d().translation(by.x(), by.y()));
    }

    /** The same pose upside down, mirrored in a level line. */
    public Pose reflected(double floor) {
        return transformedBy(new Matrix3x2d(1, 0, 0, -1, 0, 2 * floor));
    }

    /** The same pose on the nearest sixteenth of a pixel, so that rounding noise does not tell two poses apart. */
    public Pose rounded() {
        return new Pose(
                frame,
                new Matrix3x2d(
                        matrix.m00(),
                        matrix.m01(),
                        matrix.m10(),
                        matrix.m11(),
                        Math.rint(matrix.m20() * 16) / 16 + 0.0,
                        Math.rint(matrix.m21() * 16) / 16 + 0.0));
    }

    /** The height on the stage at which its lowest solid pixels end. */
    public double lowestSolidY(Page page) {
        Sprite sprite = frame.sprite(page);
        Rect drawn = sprite.drawn();
        for (double y = drawn.bottom(); y > drawn.y(); y--) {
            for (double x = drawn.x(); x < drawn.right(); x++) {
                if (sprite.colourAt(new Vec2(x, y - 1)) >>> 24 >= 128) {
                    return new Rect(x, y - 1, 1, 1).under(matrix).bottom();
                }
            }
        }
        return drawnBounds().bottom();
    }

    /** The straight colour of the texel at a point of the stage. */
    public int colourAt(Page page, Vec2 point) {
        return frame.sprite(page).colourAt(toBoxPoint(point));
    }
}
