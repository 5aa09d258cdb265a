package pegbar.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.ImageIO;

/** Draws Pegbar's logo in each system's icon file format. All three formats hold one PNG. */
final class AppIcon {
    private static final int SIDE = 256;

    private AppIcon() {}

    static byte[] png() throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.scale(SIDE / 64.0, SIDE / 64.0);
        g.translate(4, 4);
        g.setColor(new Color(0x3D74D9));
        g.fill(new RoundRectangle2D.Double(0, 0, 56, 56, 24, 24));
        g.setColor(Color.WHITE);
        g.fill(new RoundRectangle2D.Double(6.5, 21, 13, 5, 5, 5));
        g.fill(new RoundRectangle2D.Double(36.5, 21, 13, 5, 5, 5));
        g.fill(new Ellipse2D.Double(23, 18.5, 10, 10));
        g.fill(new RoundRectangle2D.Double(6.5, 33, 43, 5, 5, 5));
        g.dispose();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }

    /** Returns the Windows icon. The ICO format writes a side of 256 as 0. */
    static byte[] ico() throws IOException {
        byte[] png = png();
        return ByteBuffer.allocate(22 + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) 0)
                .putShort((short) 1)
                .putShort((short) 1)
                .putInt(0)
                .putShort((short) 1)
                .putShort((short) 32)
                .putInt(png.length)
                .putInt(22)
                .put(png)
                .array();
    }

    static byte[] icns() throws IOException {
        byte[] png = png();
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(UTF_8))
                .putInt(16 + png.length)
                .put("ic08".getBytes(UTF_8))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}
