package pegbar.bench;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ClipPictures;
import pegbar.io.ops.render.RenderOptions;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.raster.CpuRenderer;
import pegbar.testing.TestRequirements;

/** The CPU renderer against Java2D's drawImage, both clearing and drawing premultiplied 1080p frames. */
final class CpuBench {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int GROUND = 0xFF30333B;

    private CpuBench() {}

    static void run() {
        OpenFile file = OpenFile.open(TestRequirements.corpus("funkin-psych/base/characters/bf.json"), List::of);
        Page character = new ClipPictures(file, RenderOptions.of(null, "idle"), PackRequest.decoder())
                .draw(new Painter(new CpuRenderer()), 0);
        Random random = new Random(1);
        List<Matrix3x2d> turned = Stream.generate(() -> new Matrix3x2d()
                        .translate(random.nextDouble() * WIDTH, random.nextDouble() * HEIGHT)
                        .rotate(random.nextDouble() * 7)
                        .scale(0.5 + random.nextDouble())
                        .translate(-32, -32))
                .limit(2000)
                .toList();
        for (Filter filter : Filter.values()) {
            compare(
                    "one large character",
                    character,
                    List.of(new Matrix3x2d().translate(440, 20).scale(2.5)),
                    filter);
            compare("2,000 turned sprites", InterleavedTimer.disc(64), turned, filter);
        }
    }

    private static void compare(String name, Page page, List<Matrix3x2d> places, Filter filter) {
        BufferedImage image = new BufferedImage(page.width(), page.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        image.setRGB(0, 0, page.width(), page.height(), page.pixels(), 0, page.width());
        Graphics2D graphics = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB_PRE).createGraphics();
        graphics.setBackground(new Color(GROUND));
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                filter == Filter.LINEAR
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        List<AffineTransform> transforms = places.stream()
                .map(m -> new AffineTransform(m.m00, m.m01, m.m10, m.m11, m.m20, m.m21))
                .toList();
        double[] ms = InterleavedTimer.medians(
                30,
                2,
                () -> {
                    graphics.clearRect(0, 0, WIDTH, HEIGHT);
                    transforms.forEach(transform -> graphics.drawImage(image, transform, null));
                },
                ours(new CpuRenderer(), page, places, filter),
                ours(new CpuRenderer(1), page, places, filter));
        InterleavedTimer.print(
                "%-21s %-8s Java2D %.2f ms, Pegbar %.2f ms: %.1f x (one thread %.1f x); target 2 x",
                name, filter, ms[0], ms[1], ms[0] / ms[1], ms[0] / ms[2]);
    }

    private static Runnable ours(Renderer renderer, Page page, List<Matrix3x2d> places, Filter filter) {
        Painter painter = new Painter(renderer);
        Sprite sprite = Sprite.of(page);
        return () -> {
            painter.begin(WIDTH, HEIGHT, GROUND);
            painter.setFilter(filter);
            places.forEach(place -> painter.draw(sprite, place, ColourTransform.NONE, Argb.WHITE));
            painter.end();
        };
    }
}
