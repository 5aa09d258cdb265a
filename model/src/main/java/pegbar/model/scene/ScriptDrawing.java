package pegbar.model.scene;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Vector3dc;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.WorldPicture;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/** What scripts draw in one frame: lines in the world, and shapes on the screen in pixels. Colours have straight alpha. */
public final class ScriptDrawing {
    private static final int MOST_SEGMENTS = 256;

    private final List<DrawList> screen = new ArrayList<>();
    private final List<WorldPicture.Line> lines = new ArrayList<>();

    public int size() {
        return screen.size() + lines.size();
    }

    public List<WorldPicture.Line> lines() {
        return lines;
    }

    /** The shapes on the screen. Later shapes cover earlier ones. */
    public DrawList drawing() {
        return painter -> screen.forEach(one -> one.paint(painter));
    }

    /** Adds a rectangle. It is filled if the thickness is 0 or less, and otherwise has a border on its inside. */
    public void rect(Rect box, double thickness, int colour) {
        screen.add(painter -> {
            if (thickness > 0) {
                painter.strokeRect(box, thickness, Argb.premultiply(colour));
            } else {
                painter.fillRect(box.x(), box.y(), box.width(), box.height(), Argb.premultiply(colour));
            }
        });
    }

    /** A polygon with its corners on the ellipse. A thickness above 0 is a ring centred on that outline. */
    public void ellipse(Vec2 centre, Vec2 radii, int segments, double thickness, int colour) {
        if (segments < 3) return;
        Vec2 half = new Vec2(1, 1).times(Math.max(0, thickness) / 2);
        Vec2 outer = radii.plus(half);
        Vec2 inner = thickness > 0 ? radii.minus(half) : Vec2.ZERO;
        int sides = Math.min(MOST_SEGMENTS, segments);
        screen.add(painter -> {
            IntRect rows = new Rect(centre.x(), centre.y(), 0, 0)
                    .grown(outer.x(), outer.y())
                    .intersection(painter.bounds().toRect())
                    .outer();
            for (int y = rows.y(); y < rows.bottom(); y++) {
                DoubleSummaryStatistics span = chord(outer, sides, y + 0.5 - centre.y());
                DoubleSummaryStatistics hole = chord(inner, sides, y + 0.5 - centre.y());
                double[] edges = span.getCount() == 0
                        ? new double[0]
                        : hole.getCount() == 0
                                ? new double[] {span.getMin(), span.getMax()}
                                : new double[] {span.getMin(), hole.getMin(), hole.getMax(), span.getMax()};
                for (int i = 0; i < edges.length; i += 2) {
                    painter.fillRect(centre.x() + edges[i], y, edges[i + 1] - edges[i], 1, Argb.premultiply(colour));
                }
            }
        });
    }

    private static DoubleSummaryStatistics chord(Vec2 radii, int sides, double y) {
        DoubleSummaryStatistics crossings = new DoubleSummaryStatistics();
        for (int i = 0; i < sides && radii.x() > 0 && radii.y() > 0; i++) {
            Vec2 a = radii.times(new Vec2(Math.cos(2 * Math.PI * i / sides), Math.sin(2 * Math.PI * i / sides)));
            Vec2 b = radii.times(
                    new Vec2(Math.cos(2 * Math.PI * (i + 1) / sides), Math.sin(2 * Math.PI * (i + 1) / sides)));
            if ((a.y() <= y) != (b.y() <= y)) crossings.accept(a.x() + (b.x() - a.x()) * (y - a.y()) / (b.y() - a.y()));
        }
        return crossings;
    }

    public void line(Vec2 from, Vec2 to, double thickness, int colour) {
        if (to.minus(from).length() > 0 && thickness > 0) {
            screen.add(
                    painter -> painter.line(from.x(), from.y(), to.x(), to.y(), thickness, Argb.premultiply(colour)));
        }
    }

    public void sprite(Page page, Rect box) {
        screen.add(painter -> {
            painter.setFilter(PlacedEntities.filter(page));
            painter.draw(
                    Sprite.of(page),
                    new Matrix3x2d(box.width() / page.width(), 0, 0, box.height() / page.height(), box.x(), box.y()),
                    ColourTransform.NONE,
                    Argb.WHITE);
        });
    }

    public void text(String text, Vec2 corner, double size, int colour) {
        screen.add(painter -> {
            painter.text(text, corner.x(), corner.y(), size, Argb.premultiply(colour));
            painter.flushText();
        });
    }

    public void worldLine(Vector3dc from, Vector3dc to, double width, int colour) {
        lines.add(new WorldPicture.Line(from, to, width, Argb.premultiply(colour)));
    }
}
