package pegbar.io.testing;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.FrameBundle;
import pegbar.model.character.Pose;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.work.Progress;

/** Small pictures for tests, and pictures as other programs' readers see them. */
public final class TestImages {
    private TestImages() {}

    /** Writes a PNG with the JDK's own writer. */
    public static Path png(Path file, int width, int height, int... pixels) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** A clear canvas with a patch of soft noise somewhere in it. */
    public static Path patch(Path file, int width, int height, Random random) throws IOException {
        int left = random.nextInt(width);
        int top = random.nextInt(height);
        IntRect area = new IntRect(left, top, 1 + random.nextInt(width - left), 1 + random.nextInt(height - top));
        return png(
                file,
                width,
                height,
                IntStream.range(0, width * height)
                        .map(i -> area.toRect().contains(new Vec2(i % width, i / width))
                                ? random.nextInt() | 0x01000000
                                : 0)
                        .toArray());
    }

    /** An image's size and then its pixels, with clear ones as zeros, by the JDK's reader. */
    public static List<Integer> read(Path file) throws IOException {
        return of(ImageIO.read(file.toFile()));
    }

    public static List<Integer> of(BufferedImage image) {
        return of(Page.of(
                image.getWidth(),
                image.getHeight(),
                image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth())));
    }

    public static List<Integer> of(Page page) {
        return IntStream.concat(
                        IntStream.of(page.width(), page.height()),
                        Arrays.stream(page.pixels()).map(pixel -> pixel >>> 24 == 0 ? 0 : pixel))
                .boxed()
                .toList();
    }

    /** Every frame of an atlas, whole and upright, in file order. */
    public static List<List<Integer>> frames(Path atlas) {
        OpenFile file = Fixtures.open(atlas);
        return FrameBundle.ofSheets(file.sheets(file.character(null)), false, PackRequest.decoder(), Progress.NONE)
                .images()
                .stream()
                .map(piece -> of(piece.picture()))
                .toList();
    }

    /** The visible texels of a pose, by where their centres lie on the stage, in sixteenths of a pixel from a point. */
    public static Map<Vec2, Integer> texels(Pose pose, Page page, Vec2 from) {
        Map<Vec2, Integer> all = new HashMap<>();
        Sprite sprite = pose.frame().sprite(page);
        Rect drawn = sprite.drawn();
        for (int i = 0; i < drawn.width() * drawn.height(); i++) {
            Vec2 centre = new Vec2(
                    drawn.x() + i % (int) drawn.width() + 0.5, drawn.y() + Math.floorDiv(i, (int) drawn.width()) + 0.5);
            if (sprite.colourAt(centre) >>> 24 != 0) {
                all.put(centre.under(pose.matrix()).minus(from).times(16).rint(), sprite.colourAt(centre));
            }
        }
        return all;
    }
}
