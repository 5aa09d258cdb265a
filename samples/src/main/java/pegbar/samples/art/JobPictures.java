package pegbar.samples.art;

import static java.util.Objects.requireNonNull;
import static pegbar.samples.art.PixelCharacterArt.CELL;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Draws the pictures of the three jobs on the first screen. They are large enough for a display at 200%. */
final class JobPictures {
    private static final int WIDTH = 760;
    private static final int HEIGHT = 456;
    private static final Color GOLD = new Color(0xFFD45A);

    private JobPictures() {}

    /** Juno and Mochi on their stage, with the health bar. */
    static BufferedImage funkin() {
        Map<String, BufferedImage> scenery = RooftopStage.images();
        return picture(g -> {
            Graphics2D stage = (Graphics2D) g.create();
            stage.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            stage.scale(0.5, 0.5);
            stage.drawImage(scenery.get("sky"), -180, -150, null);
            stage.drawImage(scenery.get("far-city"), -300, 190, null);
            stage.drawImage(scenery.get("near-city"), -340, 310, null);
            stage.drawImage(scenery.get("roof"), -440, 590, null);
            stage.drawImage(scenery.get("lights"), -480, -10, null);
            g.drawImage(JunoArt.draw(Singer.JUNO, JunoPose.UP, 0.52), 22, 52, null);
            g.drawImage(JunoArt.draw(Singer.MOCHI, JunoPose.idle(1), 0.52), 345, 52, null);
            g.setColor(new Color(0x1B1226));
            g.fillRoundRect(166, 411, 428, 22, 8, 8);
            g.setColor(Singer.JUNO.fur());
            g.fillRect(171, 416, 209, 12);
            g.setColor(Singer.MOCHI.fur());
            g.fillRect(380, 416, 209, 12);
            stage.drawImage(JunoArt.icon(Singer.JUNO).getSubimage(0, 0, 150, 150), 620, 755, null);
            stage.drawImage(JunoArt.icon(Singer.MOCHI).getSubimage(0, 0, 150, 150), 750, 755, null);
            stage.dispose();
        });
    }

    /** Ember in a jump up to a ledge, with the jump's arc. */
    static BufferedImage platformer() {
        return picture(g -> {
            fill(g, 0x243154, 0, 0, WIDTH, HEIGHT);
            for (int x = 0; x < WIDTH; x += 8) {
                fill(g, 0x2B3B63, x, 8 * (int) (27 + 5 * StrictMath.sin(x / 70.0)), 8, HEIGHT);
                fill(g, 0x324872, x, 8 * (int) (39 + 4 * StrictMath.sin(x / 95.0 + 2)), 8, HEIGHT);
            }
            for (int i = 0; i < 14; i++) fill(g, 0x8FA3D1, (i * 211 + 40) % WIDTH, (i * 67 + 20) % 170, 4, 4);
            ground(g, 0, 392, 264);
            ground(g, 504, 264, 256);
            fill(g, 0xDDE9F5, 684, 160, 8, 104);
            for (int i = 0; i < 6; i++) fill(g, 0xFF5C8A, 692 + 8 * i, 160 + 4 * i, 8, 48 - 8 * i);
            g.setColor(GOLD);
            for (double t = 0.04; t < 0.81; t += 0.032) {
                g.fill(new Ellipse2D.Double(136 + 560 * t, 388 - 880 * t * (1 - t), 8, 8));
            }
            ember(g, "run", 0, 96, 392, 0.35f);
            ember(g, "jump", 1, 372, 196, 1);
        });
    }

    /** Four of the village's people, of whom two are approved and one is sent back. */
    static BufferedImage review() {
        List<BufferedImage> sheets = List.copyOf(VillageCast.sheets().values());
        return picture(g -> {
            fill(g, 0x2A4A47, 0, 0, WIDTH, HEIGHT);
            for (int i = 0; i < 4; i++) {
                int left = 28 + i * 180;
                g.setColor(new Color(i == 3 ? 0xFFF3DF : 0xCFE5D2));
                g.fillRoundRect(left, 68, 164, 284, 20, 20);
                BufferedImage cell = sheets.get(i).getSubimage(2 * CELL, 2 * CELL, CELL, CELL);
                g.drawImage(cell, left - 46, 62, 4 * CELL, 4 * CELL, null);
                badge(g, left + 82, 360, i);
            }
        });
    }

    private static void badge(Graphics2D g, int x, int y, int place) {
        g.setColor(new Color(0x2A4A47));
        g.fillOval(x - 38, y - 38, 76, 76);
        g.setColor(place == 3 ? GOLD : new Color(place == 1 ? 0xE8505B : 0x3FB46A));
        g.fillOval(x - 31, y - 31, 62, 62);
        g.setColor(place == 3 ? new Color(0x2B1B33) : Color.WHITE);
        g.setStroke(new BasicStroke(8, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        if (place == 3) {
            for (int dot = -1; dot <= 1; dot++) g.fillOval(x - 5 + 15 * dot, y - 5, 10, 10);
        } else if (place == 1) {
            g.draw(new Line2D.Double(x, y - 15, x, y + 3));
            g.fillOval(x - 5, y + 11, 10, 10);
        } else {
            Path2D tick = new Path2D.Double();
            tick.moveTo(x - 14, y + 1);
            tick.lineTo(x - 4, y + 11);
            tick.lineTo(x + 14, y - 10);
            g.draw(tick);
        }
    }

    private static void ember(Graphics2D g, String animation, int frame, int feetX, int feetY, float opacity) {
        Rectangle cell = requireNonNull(EmberSheet.cells().get(animation)).get(frame);
        g.setComposite(AlphaComposite.SrcOver.derive(opacity));
        g.drawImage(
                EmberSheet.page().getSubimage(cell.x, cell.y, cell.width, cell.height),
                feetX - 6 * EmberArt.FEET_X,
                feetY - 6 * EmberArt.FEET_Y,
                6 * cell.width,
                6 * cell.height,
                null);
    }

    private static void ground(Graphics2D g, int left, int top, int width) {
        fill(g, 0x1A2238, left, top, width, HEIGHT);
        for (int i = 0; i < width / 32; i++) {
            fill(g, 0x232D49, left + 8 + 32 * i - i % 2 * 8, top + 40 + i * 56 % 136, 16, 8);
            fill(g, 0x36A6A0, left + 32 * i, top + 16, 16, 8);
        }
        fill(g, 0x36A6A0, left, top, width, 16);
        fill(g, 0x6FF0E0, left, top, width, 4);
    }

    private static void fill(Graphics2D g, int rgb, int x, int y, int width, int height) {
        g.setColor(new Color(rgb));
        g.fillRect(x, y, width, height);
    }

    private static BufferedImage picture(Consumer<Graphics2D> drawing) {
        return RooftopStage.picture(WIDTH, HEIGHT, g -> {
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            drawing.accept(g);
        });
    }
}
