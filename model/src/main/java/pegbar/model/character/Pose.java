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

    /** The middle of the frame's box on the stage. A flip does not move this point. */
    public Vec2 middle() {
        return frame.box().centre().under(matrix);
    }

    /** For each axis, -1 if the frame is flipped along it, and otherwise 1. */
    public Vec2 flipSigns() {
        return new Vec2(Math.signum(matrix.m00()), Math.signum(matrix.m11()));
    }

    /** Converts a point of the stage to the coordinates of the frame's box. */
    public Vec2 toBoxPoint(Vec2 point) {
        return point.under(matrix.invert(new Matrix3x2d()));
    }

    /** Draws the frame. {@code pages} gives the image of each page of the character's combined atlas. */
    public void paint(Painter painter, IntFunction<Page> pages, int tint) {
        frame.rig()
                .ifPresentOrElse(
                        composed ->
                                composed.tree().paint(painter, matrix, own -> pages.apply(frame.page() + own), tint),
                        () -> painter.draw(
                                frame.sprite(pages.apply(frame.page())), matrix, ColourTransform.NONE, tint));
    }

    /** The same pose, with another matrix applied after its own. */
    public Pose transformedBy(Matrix3x2dc outer) {
        return new Pose(frame, new Matrix3x2d(outer).mul(matrix));
    }

    /** The same pose, moved on the stage. */
    public Pose moved(Vec2 by) {
        return transformedBy(new Matrix3x2d().translation(by.x(), by.y()));
    }

    /** The same pose upside down, mirrored in the horizontal line at y = {@code floor}. */
    public Pose reflected(double floor) {
        return transformedBy(new Matrix3x2d(1, 0, 0, -1, 0, 2 * floor));
    }

    /**
     * The same pose, rounded to a sixteenth of a pixel, so that poses that differ only by rounding errors are equal.
     */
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

    /** The y on the stage at which the frame's lowest solid pixels end. */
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

    /** The colour, with straight alpha, of the texel at a point of the stage. */
    public int colourAt(Page page, Vec2 point) {
        return frame.sprite(page).colourAt(toBoxPoint(point));
    }
}
