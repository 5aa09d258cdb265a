package pegbar.samples.art;

import static pegbar.samples.art.OutlinedShapePainter.blob;
import static pegbar.samples.art.OutlinedShapePainter.curve;
import static pegbar.samples.art.OutlinedShapePainter.oval;
import static pegbar.samples.art.OutlinedShapePainter.tube;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws a singer in a hooded top, with headphones and a microphone. The origin is between the feet. */
final class JunoArt {
    private static final int CANVAS = 760;
    private static final int ICON = 150;
    private static final Color CREAM = new Color(0xFFF3DF);
    private static final Color DARK = new Color(0x4A3358);
    private static final Color PINK = new Color(0xFF5C8A);
    private static final Color GOLD = new Color(0xFFD45E);

    private final OutlinedShapePainter painter;
    private final JunoPose pose;

    private final Singer singer;

    private JunoArt(OutlinedShapePainter painter, Singer singer, JunoPose pose) {
        this.singer = singer;
        this.painter = painter;
        this.pose = pose;
    }

    static BufferedImage draw(Singer singer, JunoPose pose, double scale) {
        int side = (int) (CANVAS * scale);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        g.translate(CANVAS / 2, CANVAS - 110);
        if (singer == Singer.MOCHI) g.scale(-1, 1);
        new JunoArt(new OutlinedShapePainter(g), singer, pose).wholeBody();
        g.dispose();
        return image;
    }

    /** Draws a health icon: a smiling head, and beside it a sad one for losing. */
    static BufferedImage icon(Singer singer) {
        BufferedImage image = new BufferedImage(2 * ICON, ICON, BufferedImage.TYPE_INT_ARGB);
        List<JunoPose> faces = List.of(
                new JunoPose(14, 0, 0, 0, false, 0, 0, 0, -0.05), new JunoPose(14, 10, 0, 0.3, true, 0, 0, 0, 0.55));
        for (int i = 0; i < faces.size(); i++) {
            Graphics2D g = image.createGraphics();
            g.clipRect(i * ICON, 0, ICON, ICON);
            g.translate((i + 0.5) * ICON, singer == Singer.MOCHI ? 104 : 94);
            double scale = singer == Singer.MOCHI ? 0.39 : 0.44;
            g.scale(scale, scale);
            new JunoArt(new OutlinedShapePainter(g), singer, faces.get(i)).head();
            g.dispose();
        }
        return image;
    }

    private void wholeBody() {
        double hipX = pose.lean() * 0.5;
        double hipY = -122 + pose.crouch() * 0.8;
        double chestX = pose.lean();
        double chestY = -208 + pose.crouch();
        painter.at(hipX + 40, hipY - 4, pose.tail(), 1, this::tail);
        for (int side : new int[] {-1, 1}) {
            double knee = side * (46 + pose.crouch() * 0.9) + hipX * 0.7;
            painter.part(tube(curve(hipX + side * 32, hipY, knee, hipY + 30, knee, -62, side * 54, -38), 44), DARK);
            painter.at(side * 54, 0, 0, side, this::shoe);
        }
        arm(chestX - 50, chestY - 18, chestX + pose.handX(), chestY + pose.handY(), -1);
        paw(chestX + pose.handX(), chestY + pose.handY());
        painter.at(chestX, chestY, (chestX - hipX) / 90, 1, this::top);
        painter.at(chestX + pose.lean() * 0.4, chestY - 128 + pose.crouch() * 0.3, pose.tilt(), 1, this::head);
        double micX = chestX + 112 + pose.lean() * 0.3;
        double micY = chestY + 14 - pose.mouth() * 22;
        arm(chestX + 56, chestY + 4, micX, micY, 1);
        painter.at(micX, micY, -0.42 + pose.tilt() * 0.5, 1, this::microphone);
        paw(micX, micY);
    }

    private void tail() {
        if (singer == Singer.MOCHI) {
            painter.part(oval(58, -4, 44, 42), CREAM);
            return;
        }
        painter.part(
                blob(
                        0, 8, 70, 52, 170, 26, 188, -58, 197, -104, 184, -150, 196, -188, 132, -172, 92, -126, 86, -84,
                        80, -46, 48, -26, 0, -30),
                singer.fur(),
                blob(
                        80, -122, 104, -112, 116, -104, 124, -88, 130, -100, 136, -108, 142, -112, 150, -100, 156, -90,
                        160, -76, 172, -90, 186, -96, 210, -96, 230, -230, 150, -230, 80, -122),
                CREAM);
    }

    private void shoe() {
        painter.part(
                blob(-30, -6, -36, -34, -26, -52, -2, -52, 22, -52, 30, -42, 46, -36, 66, -28, 68, -16, 66, -6),
                singer.trim(),
                oval(62, -12, 26, 30),
                CREAM);
        painter.part(new RoundRectangle2D.Double(-35, -16, 106, 17, 16, 16), Color.WHITE);
        painter.line(curve(6, -36, 10, -40, 14, -42, 18, -44), 5, CREAM);
        painter.line(curve(18, -29, 22, -33, 26, -35, 30, -37), 5, CREAM);
    }

    private void top() {
        painter.part(
                blob(-52, -46, -72, -10, -80, 50, -72, 92, -40, 108, 40, 108, 72, 92, 80, 50, 72, -10, 52, -46),
                singer.top(),
                new Rectangle2D.Double(-90, 82, 180, 40),
                singer.topDeep());
        Path2D star = new Path2D.Double();
        star.moveTo(0, 12);
        for (int i = 1; i < 10; i++) {
            double radius = i % 2 == 0 ? 28 : 13;
            star.lineTo(radius * StrictMath.sin(i * Math.PI / 5), 40 - radius * StrictMath.cos(i * Math.PI / 5));
        }
        star.closePath();
        painter.fill(star, GOLD);
        painter.line(star, 5, OutlinedShapePainter.LINE);
        painter.part(oval(0, -38, 72, 30), singer.topDeep());
    }

    private void arm(double x, double y, double handX, double handY, int side) {
        double elbowX = (x + handX) / 2 + side * 8;
        double elbowY = (y + handY) / 2 + (side > 0 ? 20 : handY > y + 50 ? -10 : 22);
        painter.part(tube(curve(x, y, elbowX, elbowY, elbowX, elbowY, handX, handY), 40), singer.top());
    }

    private void paw(double x, double y) {
        painter.part(oval(x, y, 26, 25), CREAM);
        painter.line(curve(x - 22, y - 6, x - 16, y - 7, x - 12, y - 7, x - 7, y - 6), 4, OutlinedShapePainter.LINE);
        painter.line(curve(x - 22, y + 7, x - 16, y + 6, x - 12, y + 6, x - 7, y + 7), 4, OutlinedShapePainter.LINE);
    }

    private void microphone() {
        painter.part(new RoundRectangle2D.Double(-11, -50, 22, 94, 18, 18), DARK);
        painter.part(oval(0, -60, 27, 27), new Color(0xC9D2EA), new Rectangle2D.Double(-30, -50, 60, 10), GOLD);
        painter.fill(oval(-9, -71, 8, 5), Color.WHITE);
    }

    private void head() {
        for (int side : new int[] {-1, 1}) {
            if (singer == Singer.MOCHI) {
                painter.at(
                        side * 50,
                        -66,
                        0.12 + pose.ears(),
                        side,
                        () -> painter.part(oval(0, -80, 36, 102), singer.fur(), oval(0, -76, 16, 72), PINK));
                continue;
            }
            painter.at(
                    side * 66,
                    -66,
                    0.26 + pose.ears(),
                    side,
                    () -> painter.part(
                            blob(-46, 14, -44, -40, -22, -92, 2, -118, 30, -90, 50, -40, 44, 24),
                            singer.fur(),
                            blob(-22, 10, -22, -26, -12, -56, 2, -76, 16, -54, 26, -24, 22, 14),
                            DARK));
        }
        painter.part(tube(curve(-118, -8, -122, -134, 122, -134, 118, -8), 18), DARK);
        Shape face = singer == Singer.MOCHI
                ? blob(
                        0, -94, 70, -94, 112, -56, 120, 4, 134, 72, 70, 98, 0, 98, -70, 98, -134, 72, -120, 4, -112,
                        -56, -70, -94, 0, -94)
                : blob(
                        0, -94, 66, -94, 110, -58, 116, 0, 119, 22, 130, 38, 144, 48, 112, 82, 56, 98, 0, 98, -56, 98,
                        -112, 82, -144, 48, -130, 38, -119, 22, -116, 0, -110, -58, -66, -94, 0, -94);
        painter.part(
                face,
                singer.fur(),
                blob(-150, 40, -100, 8, -40, 18, 0, 32, 40, 18, 100, 8, 150, 40, 150, 130, -150, 130, -150, 40),
                CREAM);
        painter.fill(blob(-84, -48, -72, -68, -52, -78, -32, -80, -50, -70, -66, -60, -84, -48), singer.furLight());
        for (int side : new int[] {-1, 1}) {
            painter.at(
                    0,
                    0,
                    0,
                    side,
                    () -> painter.part(
                            new RoundRectangle2D.Double(104, -50, 38, 78, 34, 40),
                            singer.trim(),
                            new Rectangle2D.Double(100, -60, 15, 100),
                            DARK));
        }
        painter.at(pose.lean() * 0.22, pose.crouch() * 0.16, 0, 1, this::features);
    }

    private void features() {
        for (int side : new int[] {-1, 1}) {
            double x = side * 50;
            painter.fill(oval(side * 78, 40, 17, 10), new Color(0x66FF5C8A, true));
            painter.line(
                    curve(x - 13, -48 + side * -2, x - 5, -54, x + 5, -54, x + 13, -48 + side * 2),
                    6,
                    OutlinedShapePainter.LINE);
            if (pose.eyesShut()) {
                double bow = pose.crouch() > 0 ? 16 : -22;
                painter.line(curve(x - 20, 0, x - 10, bow, x + 10, bow, x + 20, 0), 8, OutlinedShapePainter.LINE);
            } else {
                Shape eye = oval(x, -6, 18, 25);
                painter.fill(eye, OutlinedShapePainter.LINE);
                painter.fillInside(oval(x, -6, 14, 21), oval(x, 16, 16, 14), singer.topDeep());
                painter.fill(oval(x - 5, -16, 7, 8), Color.WHITE);
                painter.fill(oval(x + 7, 2, 3, 3), Color.WHITE);
            }
        }
        painter.fill(
                blob(-13, 24, -8, 18, 8, 18, 13, 24, 12, 32, 4, 38, 0, 38, -4, 38, -12, 32, -13, 24),
                OutlinedShapePainter.LINE);
        if (pose.mouth() == 0) {
            painter.line(curve(-26, 48, -20, 60, -4, 58, 0, 42, 4, 58, 20, 60, 26, 48), 6, OutlinedShapePainter.LINE);
            return;
        }
        double depth = 56 + 34 * pose.mouth();
        Shape mouth = blob(-25, 48, -10, 44, 10, 44, 25, 48, 26, depth, -26, depth, -25, 48);
        painter.fill(mouth, new Color(0x6B1F45));
        painter.fillInside(mouth, oval(0, depth - 8, 17, 13), PINK);
        painter.line(mouth, 6, OutlinedShapePainter.LINE);
    }
}
