package pegbar.model.compare;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;

/**
 * One mark that a tester drew on a frame. It is painted as a bright line with a black edge, so that one of the two shows
 * on art of any colour.
 *
 * @param points at least one. An arrow goes from the first to the last, and a box has these two as opposite corners.
 */
public record NoteDrawing(Kind kind, List<Vec2> points) {
    private static final double LINE_WIDTH = 3;
    private static final double EDGED_WIDTH = 7;
    private static final double HEAD_LENGTH = 16;
    private static final double HEAD_ANGLE = Math.toRadians(28);
    private static final double PIN_RADIUS = 9;
    private static final int PIN_SIDES = 20;

    /** The shape of a drawing. */
    public enum Kind {
        PEN,
        ARROW,
        BOX,
        /** The ring round a note's point. It is not saved as a drawing. */
        PIN;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public NoteDrawing {
        if (points.isEmpty()) throw new IllegalArgumentException("a drawing needs a point");
        points = List.copyOf(points);
    }

    public static NoteDrawing pin(Vec2 point) {
        return new NoteDrawing(Kind.PIN, List.of(point));
    }

    /** Returns the same drawing in other coordinates. */
    public NoteDrawing mapped(UnaryOperator<Vec2> mapping) {
        return new NoteDrawing(kind, points.stream().map(mapping).toList());
    }

    public Vec2 lastPoint() {
        return points.get(points.size() - 1);
    }

    /** Returns a box round the points. It is never empty. */
    public Rect bounds() {
        return points.stream()
                .map(point -> new Rect(point.x(), point.y(), 0, 0).grown(0.5, 0.5))
                .reduce(Rect.EMPTY, Rect::union);
    }

    /**
     * Paints the drawing with lines that are equally thick at any zoom.
     *
     * @param painter must be drawing in device pixels
     * @param view maps the points to device pixels
     * @param density device pixels to a layout pixel
     */
    public void paint(Painter painter, View view, double density, int colour) {
        List<List<Vec2>> lines = mapped(view::toPixel).lines(density);
        lines.forEach(line -> stroke(painter, line, EDGED_WIDTH * density, Argb.BLACK));
        lines.forEach(line -> stroke(painter, line, LINE_WIDTH * density, colour));
    }

    private List<List<Vec2>> lines(double density) {
        Vec2 from = points.get(0);
        Vec2 to = lastPoint();
        double back = Math.atan2(from.y() - to.y(), from.x() - to.x());
        return switch (kind) {
            case PEN -> List.of(points);
            case BOX -> List.of(List.of(from, new Vec2(to.x(), from.y()), to, new Vec2(from.x(), to.y()), from));
            case ARROW ->
                List.of(
                        List.of(from, to),
                        List.of(
                                around(to, back - HEAD_ANGLE, HEAD_LENGTH * density),
                                to,
                                around(to, back + HEAD_ANGLE, HEAD_LENGTH * density)));
            case PIN ->
                List.of(IntStream.rangeClosed(0, PIN_SIDES)
                        .mapToObj(side -> around(from, 2 * Math.PI * side / PIN_SIDES, PIN_RADIUS * density))
                        .toList());
        };
    }

    private static Vec2 around(Vec2 centre, double angle, double radius) {
        return centre.plus(new Vec2(Math.cos(angle), Math.sin(angle)).times(radius));
    }

    private static void stroke(Painter painter, List<Vec2> line, double width, int colour) {
        Vec2 before = line.get(0);
        for (Vec2 point : line) {
            if (point.minus(before).length() > 0) {
                painter.line(before.x(), before.y(), point.x(), point.y(), width, colour);
            }
            painter.fillEllipse(new Rect(point.x(), point.y(), 0, 0).grown(width / 2, width / 2), colour);
            before = point;
        }
    }
}
