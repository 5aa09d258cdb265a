package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.playtest.PlatformerCourse;
import pegbar.ui.viewport.Overlay;

/** The shapes of the side view's course. They are in the course's own coordinates. */
final class CourseDrawing {
    private static final int SKY = 0xFF27304A;
    private static final int FAR_HILL = 0xFF2D3856;
    private static final int NEAR_HILL = 0xFF324062;
    private static final int GRID = 0x0C0C0C0C;
    private static final int EARTH = 0xFF1B2031;
    private static final int EARTH_TILE = 0xFF20263A;
    private static final int GRASS = 0xFF5C9E86;
    private static final int GRASS_SHADE = 0xFF3C6B66;
    private static final int SIGN = 0xFFA9B4CF;
    private static final int WOOD = 0xFF8A5F3E;
    private static final int STRAW = 0xFFD9B36C;
    private static final int TARGET = 0xFFC8503F;

    /** How many tiles are drawn on each side of the camera. */
    private static final int REACH = 40;

    private CourseDrawing() {}

    static List<Overlay> ground(PlatformerCourse course, Vec2 camera) {
        double tile = course.tile();
        Vec2 middle = camera.times(1 / tile).rint().times(tile);
        Rect seen = new Rect(middle.x(), middle.y(), 0, 0).grown(REACH * tile, REACH * tile / 2);
        List<Overlay> shapes = new ArrayList<>(List.of(fill(seen, SKY)));
        addHills(shapes, camera, tile * 13, 0.75, FAR_HILL);
        addHills(shapes, camera, tile * 8, 0.5, NEAR_HILL);
        for (double x = seen.x(); x <= seen.right(); x += tile) {
            shapes.add(fill(new Rect(x, seen.y(), 0, seen.height()), GRID));
        }
        for (double y = seen.y(); y <= seen.bottom(); y += tile) {
            shapes.add(fill(new Rect(seen.x(), y, seen.width(), 0), GRID));
        }
        for (Rect solid : course.solids()) {
            Rect part = solid.intersection(seen);
            if (part.isEmpty()) continue;
            // Neighbours overlap a little, so that rounding leaves no seam.
            shapes.add(fill(part.grown(tile / 64, 0), EARTH));
            addChecks(shapes, part, tile);
            shapes.add(fill(new Rect(part.x(), solid.y(), part.width(), tile / 4), GRASS_SHADE));
            shapes.add(fill(new Rect(part.x(), solid.y(), part.width(), tile / 8), GRASS));
        }
        for (PlatformerCourse.Sign sign : course.signs()) {
            shapes.add(Overlay.at(
                    Overlay.Shape.TEXT, sign.at().plus(new Vec2(-0.75, 0.3).times(tile)), SIGN, sign.text()));
        }
        return shapes;
    }

    /** A straw figure on a post. {@code shock} falls from 1 to 0 after a hit, and makes it flash and sway. */
    static List<Overlay> dummy(Rect box, double shock) {
        double sway = Math.sin(shock * 3 * Math.PI) * shock * 0.3;
        int straw = Argb.mix(STRAW, Argb.WHITE, (int) (255 * shock));
        return List.of(
                fill(part(box, 0.4, 0.5, 0.2, 0.5), WOOD),
                fill(part(box, 0.1, 0.94, 0.8, 0.06), WOOD),
                fill(part(box, -0.2 + sway / 2, 0.37, 1.4, 0.07), WOOD),
                oval(part(box, sway / 2, 0.27, 1, 0.5), straw),
                oval(part(box, 0.2 + sway, 0, 0.6, 0.3), straw),
                oval(part(box, 0.2 + sway / 2, 0.37, 0.6, 0.3), TARGET),
                oval(part(box, 0.32 + sway / 2, 0.43, 0.36, 0.18), Argb.WHITE),
                oval(part(box, 0.42 + sway / 2, 0.48, 0.16, 0.08), TARGET));
    }

    /** {@code lag} is the share of the camera's movement that the hills follow, which makes them look far away. */
    private static void addHills(List<Overlay> shapes, Vec2 camera, double width, double lag, int colour) {
        long nearest = Math.round(camera.x() * (1 - lag) / width);
        for (long hill = nearest - 3; hill <= nearest + 2; hill++) {
            double height = width * (0.3 + 0.06 * Math.floorMod(hill * 7, 4));
            shapes.add(oval(
                    new Rect(hill * width + camera.x() * lag, -height + camera.y() * lag, width * 1.5, 4 * height),
                    colour));
        }
    }

    private static void addChecks(List<Overlay> shapes, Rect solid, double tile) {
        for (int row = 0; row < 4 && (row + 1) * tile <= solid.height(); row++) {
            double y = solid.y() + row * tile;
            for (double x = solid.x(); x + tile / 2 < solid.right(); x += tile) {
                if (Math.round((x + y) / tile) % 2 == 0) shapes.add(fill(new Rect(x, y, tile, tile), EARTH_TILE));
            }
        }
    }

    private static Rect part(Rect box, double x, double y, double width, double height) {
        return new Rect(
                box.x() + x * box.width(), box.y() + y * box.height(), width * box.width(), height * box.height());
    }

    private static Overlay fill(Rect area, int colour) {
        return new Overlay(Overlay.Shape.FILL, area, colour, "");
    }

    private static Overlay oval(Rect area, int colour) {
        return new Overlay(Overlay.Shape.OVAL, area, colour, "");
    }
}
