package pegbar.model.scene;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import pegbar.model.draw.DrawList;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** The three handles that move, turn or scale an entity. They keep their size on the screen. */
public record TransformHandles(Tool tool, Transform transform, SceneCamera view, Vec2 screen) {
    /** The middle handle, which moves along the ground, or scales evenly. */
    public static final int CENTRE_HANDLE = 3;

    private static final double SHARE = 0.16;
    private static final int RING = 48;
    private static final List<Integer> COLOURS = List.of(0xFFF0565F, 0xFF58C470, 0xFF4C94FF, 0xFFE8EAEE);
    private static final int HELD = 0xFFF7D154;

    /** What a drag does, the step that it snaps to, and the step of a key without snapping. */
    public enum Tool {
        MOVE(0.25, 0.05),
        TURN(Math.PI / 12, Math.PI / 180),
        SCALE(0.1, 0.02);

        private final double step;
        private final double fineStep;

        Tool(double step, double fineStep) {
            this.fineStep = fineStep;
            this.step = step;
        }
    }

    private double length() {
        return SHARE * view.heightAt(transform.position());
    }

    /** The direction of a handle. Scaling uses the entity's own axes, and moving and turning use the world's. */
    private Vector3d axis(int which) {
        Vector3d axis = new Vector3d().setComponent(which % 3, 1);
        return tool == Tool.SCALE ? transform.rotation().transform(axis) : axis;
    }

    private List<Vec2> outline(int which) {
        Stream<Vector3d> points = which == CENTRE_HANDLE
                ? Stream.of(new Vector3d(), new Vector3d())
                : tool != Tool.TURN
                        ? Stream.of(axis(which).mul(0.15), axis(which))
                        : IntStream.rangeClosed(0, RING)
                                .mapToObj(i -> axis(which + 1)
                                        .mul(Math.cos(2 * Math.PI * i / RING))
                                        .fma(Math.sin(2 * Math.PI * i / RING), axis(which + 2)));
        return points.flatMap(point -> view.project(point.mul(length()).add(transform.position()), screen).stream())
                .toList();
    }

    /** The handle that is within {@code reach} pixels of the pointer. */
    public OptionalInt findHandleAt(Vec2 pointer, double reach) {
        IntToDoubleFunction distance = which -> {
            List<Vec2> points = outline(which);
            return IntStream.range(1, points.size())
                    .mapToDouble(i -> {
                        Vec2 run = points.get(i).minus(points.get(i - 1));
                        Vec2 off = pointer.minus(points.get(i - 1));
                        return off.minus(run.times(Math.max(
                                        0,
                                        Math.min(
                                                1,
                                                (off.x() * run.x() + off.y() * run.y())
                                                        / Math.max(1e-9, run.length() * run.length())))))
                                .length();
                    })
                    .min()
                    .orElse(reach + 1);
        };
        return IntStream.range(0, count())
                .boxed()
                .filter(which -> distance.applyAsDouble(which) <= reach)
                .min(Comparator.comparingDouble(distance::applyAsDouble))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** Draws the handles. The handle {@code held} is highlighted; -1 means none. */
    public DrawList drawing(int held, double line) {
        List<List<Vec2>> outlines =
                IntStream.range(0, count()).mapToObj(this::outline).toList();
        return painter -> {
            for (int which = 0; which < outlines.size(); which++) {
                List<Vec2> points = outlines.get(which);
                int colour = which == held ? HELD : COLOURS.get(which);
                for (int i = 1; i < points.size() && which != CENTRE_HANDLE; i++) {
                    painter.line(
                            points.get(i - 1).x(),
                            points.get(i - 1).y(),
                            points.get(i).x(),
                            points.get(i).y(),
                            2.5 * line,
                            colour);
                }
                if (points.size() < 2 || tool == Tool.TURN) continue;
                Rect tip = new Rect(points.get(1).x(), points.get(1).y(), 0, 0).grown(5.5 * line, 5.5 * line);
                if (tool == Tool.MOVE) {
                    painter.fillEllipse(tip, colour);
                } else {
                    painter.fillRect(tip.x(), tip.y(), tip.width(), tip.height(), colour);
                }
            }
        };
    }

    /** The transform after a handle was dragged from one pixel to another. */
    public Transform transformAfterDrag(int which, Vec2 from, Vec2 to, boolean snap) {
        DoubleUnaryOperator snapped = value ->
                DecimalText.round(snap ? Math.rint(value / tool.step) * tool.step : value, tool == Tool.TURN ? 12 : 3)
                        + 0.0;
        Vector3d axis = axis(which == CENTRE_HANDLE ? 1 : which);
        // A slide is measured in the plane through its axis that best faces the camera.
        Vector3d normal = tool == Tool.TURN || which == CENTRE_HANDLE
                ? axis
                : view.forward().fma(-view.forward().dot(axis), axis);
        Vector3d start = onPlane(from, normal);
        Vector3d end = onPlane(to, normal);
        Vector3d by = end.sub(start, new Vector3d());
        Vector3d position = new Vector3d(transform.position());
        Vector3d scale = new Vector3d(transform.scale());
        double factor = which == CENTRE_HANDLE
                ? Math.exp((to.x() - from.x() - to.y() + from.y()) / (SHARE * screen.y()))
                : 1 + by.dot(axis) / length();
        if (!(tool == Tool.SCALE ? Double.isFinite(factor) : by.isFinite())) return transform;
        for (int i = 0; i < 3; i++) {
            if (i == which || (which == CENTRE_HANDLE && i != 1)) {
                position.setComponent(i, snapped.applyAsDouble(position.get(i) + by.get(i)));
            }
            if (i == which || which == CENTRE_HANDLE) {
                scale.setComponent(
                        i,
                        Math.copySign(
                                Math.max(0.01, snapped.applyAsDouble(Math.abs(scale.get(i)) * factor)), scale.get(i)));
            }
        }
        return switch (tool) {
            case MOVE -> transform.withPosition(position);
            case SCALE -> transform.withScale(scale);
            case TURN ->
                transform.withRotation(new Quaterniond()
                        .rotationAxis(snapped.applyAsDouble(start.angleSigned(end, axis)), axis.x, axis.y, axis.z)
                        .mul(transform.rotation())
                        .normalize());
        };
    }

    /**
     * The transform after some presses of the arrow keys, which are given to the right and down. Right and up increase
     * the value. The middle handle moves along the ground, or scales evenly.
     */
    public Transform transformAfterSteps(int which, Vec2 steps, boolean snap) {
        double step = snap ? tool.step : tool.fineStep;
        double by = (steps.x() - steps.y()) * step;
        Vector3d position = new Vector3d(transform.position());
        Vector3d scale = new Vector3d(transform.scale());
        Vector3d along = which == CENTRE_HANDLE
                ? new Vector3d(steps.x(), 0, steps.y()).mul(step)
                : new Vector3d().setComponent(which, by);
        for (int i = 0; i < 3; i++) {
            if (along.get(i) != 0) position.setComponent(i, DecimalText.round(position.get(i) + along.get(i), 3) + 0.0);
            if (i == which || which == CENTRE_HANDLE) {
                double size = Math.abs(scale.get(i));
                double next = which == CENTRE_HANDLE
                        ? size
                                * (1
                                        + by
                                                / Math.max(
                                                        0.01,
                                                        Math.abs(transform
                                                                .scale()
                                                                .x())))
                        : size + by;
                scale.setComponent(i, Math.copySign(Math.max(0.01, DecimalText.round(next, 3)), scale.get(i)));
            }
        }
        return switch (tool) {
            case MOVE -> transform.withPosition(position);
            case SCALE -> transform.withScale(scale);
            case TURN ->
                transform.withRotation(new Quaterniond()
                        .rotationAxis(by, axis(which).x, axis(which).y, axis(which).z)
                        .mul(transform.rotation())
                        .normalize());
        };
    }

    /** The number of handles. Turning has no middle handle. */
    public int count() {
        return tool == Tool.TURN ? 3 : 4;
    }

    /** The point of a plane under a pixel, relative to the entity. It is not finite if the pointer's ray misses the plane. */
    private Vector3d onPlane(Vec2 pixel, Vector3dc normal) {
        SceneCamera.Ray ray = view.ray(pixel, screen);
        double share = transform.position().sub(ray.start(), new Vector3d()).dot(normal)
                / ray.direction().dot(normal);
        return ray.at(share >= 0 && share <= 1 ? share : Double.NaN).sub(transform.position());
    }
}
