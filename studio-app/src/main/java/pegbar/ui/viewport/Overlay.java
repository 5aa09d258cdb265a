package pegbar.ui.viewport;

import org.jspecify.annotations.Nullable;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;

/**
 * A shape or label that is drawn over the art, with the same line thickness at any zoom.
 *
 * @param area in world coordinates; only its corner is used, unless the shape is a box
 * @param colour premultiplied ARGB
 * @param drawing a tester's drawing in world coordinates, which is painted as well as the shape
 */
public record Overlay(
        Shape shape,
        Rect area,
        int colour,
        String label,
        @Nullable NoteDrawing drawing) {
    /** What an overlay looks like. */
    public enum Shape {
        BOX,
        BOX_WITH_HANDLES,
        /** A box whose inside is not tinted. */
        OUTLINE,
        POINT,
        RING,
        /** A ring with a dark rim, which shows on any art and leaves its middle free. */
        TARGET,
        LEVEL_LINE,
        UPRIGHT_LINE,
        /** A solid rectangle that is at least one line thick in both directions. */
        FILL,
        OVAL,
        /** Only the label, on a dark plate to the right of the point. */
        LABEL,
        /** Only the label, from its top left corner. */
        TEXT,
        /** Only the label, ending at the middle of the area's left edge. */
        TEXT_BEFORE
    }

    private static final int WASH = 22;
    private static final int PLATE = 0xE8101218;

    public Overlay(Shape shape, Rect area, int colour, String label) {
        this(shape, area, colour, label, null);
    }

    public static Overlay of(NoteDrawing drawing, int colour) {
        return new Overlay(Shape.LABEL, Rect.EMPTY, colour, "", drawing);
    }

    public static Overlay at(Shape shape, Vec2 point, int colour, String label) {
        return new Overlay(shape, new Rect(point.x(), point.y(), 0, 0), colour, label);
    }

    /** The colour of a box or a point of this kind. */
    public static int colourOfKind(String kind) {
        return switch (kind) {
            case "hit" -> 0xFFF2545B;
            case "hurt" -> 0xFF3FB950;
            case "attach" -> 0xFFE3A008;
            default -> 0xFF9AA4B8;
        };
    }

    /** Paints in device pixels, with lines {@code line} thick and text {@code size} high. */
    void paint(Painter painter, View view, double line, double size) {
        Rect box = view.toPixels(area);
        Vec2 at = new Vec2(box.x(), box.y()).rint();
        IntRect clip = view.clip();
        Vec2 text = at.plus(new Vec2(size, -size * 0.7));
        if (drawing != null) drawing.paint(painter, view, line, colour);
        switch (shape) {
            case LABEL ->
                text = new Vec2(
                        Math.min(
                                text.x() + 4 * line,
                                Math.max(
                                        text.x() - clip.width(),
                                        clip.right()
                                                - painter.measure(label, size).x()
                                                - size)),
                        text.y());
            case BOX, BOX_WITH_HANDLES -> {
                painter.fillRect(box.x(), box.y(), box.width(), box.height(), Argb.scale(colour, WASH));
                painter.strokeRect(box, line, colour);
                for (int corner = 0; corner < 4 && shape == Shape.BOX_WITH_HANDLES; corner++) {
                    painter.fillRect(
                            (corner % 2 == 0 ? box.x() : box.right()) - 3 * line,
                            (corner < 2 ? box.y() : box.bottom()) - 3 * line,
                            6 * line,
                            6 * line,
                            colour);
                }
                text = at.plus(new Vec2(0, -size * 1.6));
            }
            case OUTLINE -> painter.strokeRect(box, line, colour);
            case FILL ->
                painter.fillRect(
                        at.x(),
                        at.y(),
                        Math.max(line, Math.rint(box.width())),
                        Math.max(line, Math.rint(box.height())),
                        colour);
            case OVAL -> painter.fillEllipse(box, colour);
            case TEXT, TEXT_BEFORE -> {
                if (!clip.toRect().grown(20 * size, box.height() + size).contains(at)) return;
                Vec2 extent = painter.measure(label, size);
                text = shape == Shape.TEXT
                        ? at.plus(new Vec2(3 * line, line))
                        : new Vec2(at.x() - extent.x() - size, box.centre().y() - extent.y() / 2);
                painter.text(label, text.x(), text.y(), size, colour);
                return;
            }
            case POINT -> painter.fillEllipse(round(at, 4 * line), colour);
            case RING -> {
                painter.strokeEllipse(round(at, 7 * line), 2 * line, colour);
                painter.fillEllipse(round(at, 1.5 * line), colour);
            }
            case TARGET -> {
                painter.strokeEllipse(round(at, 12 * line), 5 * line, PLATE);
                painter.strokeEllipse(round(at, 11 * line), 2 * line, colour);
                painter.fillEllipse(round(at, 2.5 * line), PLATE);
                painter.fillEllipse(round(at, 1.5 * line), colour);
            }
            case LEVEL_LINE -> {
                painter.fillRect(clip.x(), at.y(), clip.width(), line, colour);
                text = new Vec2(clip.x() + size / 2, at.y() - size * 1.5);
            }
            case UPRIGHT_LINE -> {
                painter.fillRect(at.x(), clip.y(), line, clip.height(), colour);
                text = new Vec2(at.x() + size / 2, clip.bottom() - size * 2);
            }
        }
        if (label.isEmpty()) return;
        Vec2 extent = painter.measure(label, size);
        painter.fillRect(text.x() - 2 * line, text.y(), extent.x() + 4 * line, extent.y(), PLATE);
        painter.text(label, text.x(), text.y(), size, colour);
    }

    private static Rect round(Vec2 centre, double radius) {
        return new Rect(centre.x(), centre.y(), 0, 0).grown(radius, radius);
    }
}
