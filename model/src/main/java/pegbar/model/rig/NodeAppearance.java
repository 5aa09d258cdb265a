package pegbar.model.rig;

import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.geom.Vec2;

/**
 * The matrix, colour transform and blend mode that a tree node applies to its content. The matrix and the colour apply
 * before those of the parent.
 */
public record NodeAppearance(Matrix3x2dc matrix, ColourTransform colour, Blend blend) {
    public static final NodeAppearance DEFAULT = at(Vec2.ZERO);

    public static NodeAppearance at(Vec2 point) {
        return new NodeAppearance(
                new Matrix3x2d().translation(point.x(), point.y()), ColourTransform.NONE, Blend.NORMAL);
    }
}
