package pegbar.model.stage;

import pegbar.model.draw.Blend;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;

/**
 * How a prop or a character is drawn, apart from its place and size.
 *
 * @param scroll how much it moves with the camera; 1 is the floor, and 0 stays on the screen
 * @param zoomFactor how much of the camera's zoom applies to it
 * @param tint a straight {@code 0xAARRGGBB} colour that multiplies its pixels
 * @param angle in degrees, clockwise
 * @param skew in degrees
 * @param smooth whether its pixels are smoothed; a character decides this for itself
 */
public record StageLook(
        Vec2 scroll,
        double zoomFactor,
        int tint,
        double alpha,
        Blend blend,
        double angle,
        Vec2 skew,
        boolean flipX,
        boolean flipY,
        boolean smooth,
        boolean visible) {
    public static final StageLook PLAIN =
            new StageLook(new Vec2(1, 1), 1, Argb.WHITE, 1, Blend.NORMAL, 0, Vec2.ZERO, false, false, true, true);

    public StageLook withScroll(Vec2 other) {
        return new StageLook(other, zoomFactor, tint, alpha, blend, angle, skew, flipX, flipY, smooth, visible);
    }

    public StageLook withZoomFactor(double other) {
        return new StageLook(scroll, other, tint, alpha, blend, angle, skew, flipX, flipY, smooth, visible);
    }

    public StageLook withTint(int other) {
        return new StageLook(scroll, zoomFactor, other, alpha, blend, angle, skew, flipX, flipY, smooth, visible);
    }

    public StageLook withAlpha(double other) {
        return new StageLook(scroll, zoomFactor, tint, other, blend, angle, skew, flipX, flipY, smooth, visible);
    }

    public StageLook withBlend(Blend other) {
        return new StageLook(scroll, zoomFactor, tint, alpha, other, angle, skew, flipX, flipY, smooth, visible);
    }

    public StageLook withAngle(double other) {
        return new StageLook(scroll, zoomFactor, tint, alpha, blend, other, skew, flipX, flipY, smooth, visible);
    }

    public StageLook withSkew(Vec2 other) {
        return new StageLook(scroll, zoomFactor, tint, alpha, blend, angle, other, flipX, flipY, smooth, visible);
    }

    public StageLook withFlipX(boolean other) {
        return new StageLook(scroll, zoomFactor, tint, alpha, blend, angle, skew, other, flipY, smooth, visible);
    }

    public StageLook withFlipY(boolean other) {
        return new StageLook(scroll, zoomFactor, tint, alpha, blend, angle, skew, flipX, other, smooth, visible);
    }

    public StageLook withSmooth(boolean other) {
        return new StageLook(scroll, zoomFactor, tint, alpha, blend, angle, skew, flipX, flipY, other, visible);
    }

    public StageLook withVisible(boolean other) {
        return new StageLook(scroll, zoomFactor, tint, alpha, blend, angle, skew, flipX, flipY, smooth, other);
    }

    /** The tint and the alpha as one premultiplied colour, which a painter takes. */
    public int premultipliedTint() {
        int opacity = (int) Math.round(Math.max(0, Math.min(1, alpha)) * (tint >>> 24));
        return Argb.premultiply(opacity << 24 | (tint & 0xFFFFFF));
    }
}
