package pegbar.samples.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;

/** Draws one pose of Ember, a fox with a sword, as pixel art that faces right. */
final class EmberArt {
    static final int WIDTH = 64;
    static final int HEIGHT = 48;
    static final int FEET_X = 28;
    static final int FEET_Y = 46;

    private static final int OUTLINE = 0xFF24162E;
    private static final int FUR = 0xF28A3C;
    private static final int FUR_SHADE = 0xC85A2E;
    private static final int CREAM = 0xFFF0D6;
    private static final int TUNIC = 0x36A6A0;
    private static final int TUNIC_SHADE = 0x23707C;
    private static final int SCARF = 0xFFD45A;
    private static final int BOOT = 0x7A4A44;
    private static final int BOOT_SHADE = 0x523040;
    private static final int STEEL = 0xDDE9F5;
    private static final double BONE = 4.3;
    private static final Map<Character, Integer> PALETTE =
            Map.of('o', FUR, 'd', FUR_SHADE, 'w', CREAM, 'k', OUTLINE, 'p', 0xF7B9A0, 'b', BOOT_SHADE);
    private static final String HEAD = """
            ..b......b......
            ..bb....bb......
            ..dpd...ddb.....
            ..dppd.oddd.....
            ..dppoooooo.....
            .ddoooooooooo...
            .dooooooookoo...
            .dooooooookoooo.
            ddoowwooookoowwk
            .wwwwwwooowwwww.
            ..wwwwwwwwwww...
            ....wwwwww......
            """;

    /** A point from the middle of the feet, with y up. */
    record Point(double x, double y) {
        Point moved(double dx, double dy) {
            return new Point(x + dx, y + dy);
        }

        /** The point at a distance in a direction, where 0 degrees is forward and 90 is up. */
        Point toward(double degrees, double distance) {
            return moved(distance * Math.cos(Math.toRadians(degrees)), distance * Math.sin(Math.toRadians(degrees)));
        }
    }

    /**
     * One pose. Angles are in degrees, as in {@link Point#toward}.
     *
     * @param lean how far the shoulders are ahead of the hip
     * @param arm the direction of the sword arm
     * @param wind how far the tail and the scarf are lifted
     * @param smear how many degrees of the sword's path show behind it
     */
    record Pose(
            Point hip,
            double lean,
            Point nearFoot,
            Point farFoot,
            double arm,
            double sword,
            double wind,
            double smear) {}

    private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
    private final Graphics2D g = image.createGraphics();

    private EmberArt() {
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.translate(FEET_X, FEET_Y);
        g.scale(1, -1);
    }

    static BufferedImage draw(Pose pose) {
        EmberArt art = new EmberArt();
        Point hip = pose.hip();
        Point neck = hip.moved(pose.lean(), 7);
        art.tail(hip.moved(-2, 1), pose.wind());
        Point scarfBend = neck.toward(195 - pose.wind() * 0.6, 6);
        art.line(SCARF, 2.2, neck, scarfBend, scarfBend.toward(215 - pose.wind() * 1.3, 4));
        art.line(FUR_SHADE, 2.4, neck.moved(1, -2), neck.moved(1, -2).toward(-170 - pose.arm(), 5));
        art.leg(hip.moved(1, 0), pose.farFoot(), FUR_SHADE, BOOT_SHADE);
        art.leg(hip.moved(-1, 0), pose.nearFoot(), FUR, BOOT);
        art.line(TUNIC_SHADE, 8, hip.moved(0, 2), neck.moved(0, -3));
        art.line(TUNIC, 6, hip.moved(1, 2.5), neck.moved(1, -3));
        art.line(BOOT_SHADE, 1.2, hip.moved(-3.4, 1.5), hip.moved(3.6, 1.5));
        art.line(SCARF, 2.6, neck.moved(-3, 0), neck.moved(3, -0.5));
        art.head(neck);
        Point shoulder = neck.moved(-1, -2.5);
        Point hand = shoulder.toward(pose.arm(), 5.5);
        art.line(STEEL, 2, hand.toward(pose.sword(), 3), hand.toward(pose.sword(), 12));
        Point guard = hand.toward(pose.sword(), 2.2);
        art.line(SCARF, 1.4, guard.toward(pose.sword() + 90, 2), guard.toward(pose.sword() - 90, 2));
        art.line(FUR, 2.6, shoulder, hand);
        art.line(CREAM, 3, hand, hand);
        art.outline();
        if (pose.smear() > 0) art.smear(shoulder, pose);
        art.g.dispose();
        return art.image;
    }

    private void tail(Point root, double wind) {
        Point base = root.toward(200 - wind * 0.5, 4);
        Point middle = base.toward(165 - wind * 0.7, 4);
        Point end = middle.toward(135 - wind * 0.5, 3);
        line(FUR_SHADE, 3, root, base);
        line(FUR_SHADE, 6, base, middle);
        line(CREAM, 4.6, end, end);
        line(CREAM, 2, end, end.toward(115 - wind * 0.3, 3));
        line(FUR, 4.6, base.moved(0, 0.7), middle.moved(0, 0.7));
    }

    /** The knee bends forward, as far as the two bones need. */
    private void leg(Point hip, Point foot, int fur, int boot) {
        Point ankle = foot.moved(0, 2.2);
        double length = Math.hypot(ankle.x() - hip.x(), ankle.y() - hip.y());
        double direction = Math.toDegrees(Math.atan2(ankle.y() - hip.y(), ankle.x() - hip.x()));
        double bend = Math.toDegrees(Math.acos(Math.min(1, length / (2 * BONE))));
        Point knee = hip.toward(direction + bend, Math.max(BONE, length / 2));
        line(fur, 3, hip, knee);
        line(boot, 2.6, knee, ankle);
        line(boot, 2, ankle.moved(-0.5, -0.2), ankle.moved(2, -0.2));
    }

    private void head(Point neck) {
        List<String> rows = HEAD.lines().toList();
        int left = FEET_X + (int) Math.round(neck.x()) - 6;
        int top = FEET_Y - (int) Math.round(neck.y()) - rows.size();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                Integer rgb = PALETTE.get(rows.get(y).charAt(x));
                if (rgb != null) image.setRGB(left + x, top + y, 0xFF000000 | rgb);
            }
        }
    }

    private void smear(Point shoulder, Pose pose) {
        Area crescent = new Area(new Arc2D.Double(
                shoulder.x() - 21, shoulder.y() - 17, 42, 34, -pose.sword(), -pose.smear(), Arc2D.PIE));
        crescent.subtract(new Area(new Ellipse2D.Double(shoulder.x() - 19, shoulder.y() - 12, 34, 28)));
        g.setColor(new Color(CREAM));
        g.fill(crescent);
    }

    private void line(int rgb, double thickness, Point... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0].x() + 0.01, points[0].y());
        for (Point point : points) path.lineTo(point.x(), point.y());
        g.setColor(new Color(rgb));
        g.fill(new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                .createStrokedShape(path));
    }

    private void outline() {
        int[] pixels = image.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
        for (int at = WIDTH; at < pixels.length - WIDTH; at++) {
            if (pixels[at] == 0 && (pixels[at - 1] | pixels[at + 1] | pixels[at - WIDTH] | pixels[at + WIDTH]) != 0) {
                image.setRGB(at % WIDTH, at / WIDTH, OUTLINE);
            }
        }
    }
}
