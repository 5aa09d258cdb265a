package pegbar.samples.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/**
 * Paints shapes in flat colour with a dark outline and one crescent of shade, which is the style of the Juno sample.
 */
final class OutlinedShapePainter {
    static final Color LINE = new Color(0x2B1B33);

    private static final float WEIGHT = 7;
    private static final Color SHADE = new Color(0x2E5A1E5A, true);

    private final Graphics2D g;

    OutlinedShapePainter(Graphics2D g) {
        this.g = g;
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** Builds a path from a start point, followed by three points for each cubic curve. */
    static Path2D curve(double... p) {
        Path2D path = new Path2D.Double();
        path.moveTo(p[0], p[1]);
        for (int i = 2; i < p.length; i += 6) path.curveTo(p[i], p[i + 1], p[i + 2], p[i + 3], p[i + 4], p[i + 5]);
        return path;
    }

    static Path2D blob(double... p) {
        Path2D path = curve(p);
        path.closePath();
        return path;
    }

    static Shape oval(double x, double y, double rx, double ry) {
        return new Ellipse2D.Double(x - rx, y - ry, 2 * rx, 2 * ry);
    }

    /** Returns the shape of a line with a width. */
    static Shape tube(Shape line, double width) {
        return new Area(pen(width).createStrokedShape(line));
    }

    /** Draws with the origin moved and turned, and mirrored if {@code side} is -1. */
    void at(double x, double y, double turn, int side, Runnable drawing) {
        AffineTransform before = g.getTransform();
        g.translate(x, y);
        g.scale(side, 1);
        g.rotate(turn);
        drawing.run();
        g.setTransform(before);
    }

    void part(Shape shape, Color colour) {
        part(shape, colour, new Area(), colour);
    }

    /** Draws a shaded, outlined shape with a marking inside it. */
    void part(Shape shape, Color colour, Shape marking, Color markingColour) {
        fill(shape, colour);
        fillInside(shape, marking, markingColour);
        Area crescent = new Area(shape);
        crescent.subtract(new Area(AffineTransform.getTranslateInstance(-5, -12).createTransformedShape(shape)));
        fill(crescent, SHADE);
        line(shape, WEIGHT, LINE);
    }

    void fill(Shape shape, Color colour) {
        g.setColor(colour);
        g.fill(shape);
    }

    void fillInside(Shape border, Shape shape, Color colour) {
        Area inside = new Area(shape);
        inside.intersect(new Area(border));
        fill(inside, colour);
    }

    void line(Shape shape, double width, Color colour) {
        g.setColor(colour);
        g.setStroke(pen(width));
        g.draw(shape);
    }

    private static BasicStroke pen(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }
}
