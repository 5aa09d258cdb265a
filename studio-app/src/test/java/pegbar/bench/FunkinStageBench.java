package pegbar.bench;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.stage.StageCast;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.StageSide;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.PropSheet;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageLayer;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageMoment;
import pegbar.model.stage.StagePicture;
import pegbar.model.stage.StageProp;
import pegbar.testing.TestRequirements;

/** A stage of ten full-screen layers and three characters at 1280 x 720, on the CPU renderer and in Java2D. */
final class FunkinStageBench {
    private static final int LAYERS = 10;
    private static final int WIDTH = StageCamera.WIDTH;
    private static final int HEIGHT = StageCamera.HEIGHT;

    private FunkinStageBench() {}

    static void run() {
        Function<ImageFile, Page> decoder = PackRequest.decoder();
        List<StageActor> actors = List.of(
                actor("spooky", StageSide.GIRLFRIEND, decoder),
                actor("dad", StageSide.OPPONENT, decoder),
                actor("bf", StageSide.PLAYER, decoder));
        compare("smooth layers, zoom 0.9", 0.9, 1, actors);
        compare("pixel art at 6 x, zoom 1.05", 1.05, 6, actors);
    }

    private static StageActor actor(String id, StageSide side, Function<ImageFile, Page> decoder) {
        OpenFile file =
                OpenFile.open(TestRequirements.corpus("funkin-psych/base/characters/" + id + ".json"), List::of);
        CharacterDef character = file.character(null);
        return StageActor.resting(
                        file.playable(character).withSide(side),
                        StageCast.pages(file.requireCompleteSheets(character), decoder.andThen(Optional::of)))
                .orElseThrow();
    }

    private static void compare(String name, double zoom, int scale, List<StageActor> actors) {
        StageDef empty = StageDef.empty("bench", StageEngine.PSYCH);
        Map<String, PropSheet> sheets = new HashMap<>();
        List<StageItem> items = new ArrayList<>();
        for (int i = 0; i < LAYERS; i++) {
            Page page = layer(i, 1800 / scale, 1200 / scale);
            String id = "layer" + i;
            sheets.put(id, new PropSheet(PropSheet.wholeImage(page.width(), page.height()), any -> Optional.of(page)));
            StageLook look = StageLook.PLAIN
                    .withScroll(new Vec2(0.2 + i / 10.0, 0.2 + i / 10.0))
                    .withSmooth(scale == 1);
            items.add(new StageProp(
                    id, id, new PropArt.Still(id), new Vec2(-260, -200), new Vec2(scale, scale), true, look, false));
        }
        items.addAll(LAYERS - 1, empty.items());
        StageMoment moment = new StageMoment(new StageCamera(new Vec2(667, 471), zoom), 0, actors);
        Supplier<StagePicture> picture = () ->
                StagePicture.of(empty.withItems(items), prop -> Optional.ofNullable(sheets.get(prop.id())), moment);
        BufferedImage target = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB_PRE);
        double[] ms = InterleavedTimer.medians(
                15,
                1,
                java2d(picture.get(), target),
                ours(new CpuRenderer(), picture),
                ours(new CpuRenderer(1), picture));
        Page drawn = new Painter(new CpuRenderer())
                .picture(WIDTH, HEIGHT, Argb.BLACK, picture.get().onScreen());
        double difference = IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> Argb.difference(drawn.pixels()[i], target.getRGB(i % WIDTH, i / WIDTH)))
                .average()
                .orElseThrow();
        InterleavedTimer.print(
                "%-28s Java2D %.1f ms, Pegbar %.1f ms: %.1f x (one thread %.1f x); the pictures differ by %.2f of 255",
                name, ms[0], ms[1], ms[0] / ms[1], ms[0] / ms[2], difference);
    }

    /**
     * The first layer is opaque. The others are clear above a wavy edge and opaque below it, and every third one has a
     * translucent haze in place of the clear part. The colours change from pixel to pixel, so no run is flat.
     */
    static Page layer(int number, int width, int height) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int x = i % width;
            int y = i / width;
            double edge = height * (0.2 + 0.06 * number + 0.04 * Math.sin(20.0 * x / width + number));
            int alpha = number == 0 || y > edge ? 255 : number % 3 == 0 ? 40 : 0;
            pixels[i] = alpha == 0
                    ? Argb.CLEAR
                    : Argb.pack(alpha, Math.abs(x % 500 - 250), Math.abs(y % 500 - 250), 25 * number);
        }
        return Page.of(width, height, pixels);
    }

    /** Pegbar also lays the stage out for each frame. */
    private static Runnable ours(Renderer renderer, Supplier<StagePicture> picture) {
        Painter painter = new Painter(renderer);
        return () -> {
            painter.begin(WIDTH, HEIGHT, Argb.BLACK);
            picture.get().onScreen().paint(painter);
            painter.end();
        };
    }

    /** Java2D gets its fastest kind of image, with each frame already cut out and each matrix already known. */
    private static Runnable java2d(StagePicture picture, BufferedImage target) {
        Graphics2D graphics = target.createGraphics();
        graphics.setBackground(Color.BLACK);
        List<Runnable> calls = new ArrayList<>();
        for (StageLayer layer : picture.layers()) {
            Frame frame = layer.pose().frame();
            Page page = layer.pages().apply(frame.page()).orElseThrow();
            IntRect texels = frame.texels();
            BufferedImage image = new BufferedImage(texels.width(), texels.height(), BufferedImage.TYPE_INT_ARGB_PRE);
            image.setRGB(
                    0,
                    0,
                    texels.width(),
                    texels.height(),
                    page.pixels(),
                    texels.y() * page.width() + texels.x(),
                    page.width());
            Matrix3x2d m = new Matrix3x2d(picture.camera().toScreen())
                    .mul(layer.pose().matrix())
                    .translate(frame.drawnBounds().x(), frame.drawnBounds().y());
            AffineTransform transform = new AffineTransform(m.m00, m.m01, m.m10, m.m11, m.m20, m.m21);
            Object filter = layer.filter() == Filter.LINEAR
                    ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                    : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR;
            calls.add(() -> {
                graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, filter);
                graphics.drawImage(image, transform, null);
            });
        }
        return () -> {
            graphics.clearRect(0, 0, WIDTH, HEIGHT);
            calls.forEach(Runnable::run);
        };
    }
}
