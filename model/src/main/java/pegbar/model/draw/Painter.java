package pegbar.model.draw;

import java.nio.IntBuffer;
import java.util.List;
import org.joml.Matrix3x2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/**
 * The drawing API: begin a frame, draw, end it. Things appear in the order of the calls, except text, which lies above
 * all else. Runs of sprites from one page share a draw call, and drawing a sprite allocates nothing.
 *
 * <p>Colours and tints are premultiplied {@code 0xAARRGGBB}: a half fade is {@code 0x80808080}. Use one painter from one
 * thread, the renderer's.
 */
public final class Painter {
    private static final IntRect SOLID = new IntRect(0, 0, 1, 1);

    private final Renderer renderer;
    private final Batcher batcher;
    private final TextQueue text;
    private final Quad quad = new Quad();
    private final Direction direction = new Direction();
    private View view = View.pixels(1, 1);
    private IntRect target = IntRect.EMPTY;
    private Filter filter = Filter.NEAREST;
    private boolean drawing;
    private boolean needsOpenGl;

    /** Creates a painter without a font. It draws every character as a placeholder box. */
    public Painter(Renderer renderer) {
        this(renderer, Typeface.NONE);
    }

    public Painter(Renderer renderer, Typeface typeface) {
        this.renderer = renderer;
        this.batcher = new Batcher(renderer);
        this.text = new TextQueue(typeface);
    }

    /** Starts a frame, with one unit to a pixel and nearest sampling. */
    public void begin(int width, int height, int background) {
        if (width < 1 || height < 1 || width > Page.MAX_SIDE || height > Page.MAX_SIDE) {
            throw new IllegalArgumentException("cannot draw a frame of " + width + " x " + height);
        }
        renderer.begin(width, height, background);
        batcher.begin();
        text.begin(renderer);
        target = new IntRect(0, 0, width, height);
        filter = Filter.NEAREST;
        drawing = true;
        needsOpenGl = false;
        setView(View.pixels(width, height));
    }

    /** Sets how the coordinates of later calls map to the target, for instance {@link View#letterbox}. */
    public void setView(View next) {
        view = new View(next.scale(), next.x(), next.y(), next.clip().intersection(target));
        batcher.setView(view);
    }

    public void setFilter(Filter next) {
        filter = next;
    }

    /** Draws a sprite with the top left corner of its box at (x, y). */
    public void draw(Sprite sprite, double x, double y) {
        if (drawing && filter == Filter.NEAREST && batcher.addCopy(sprite, x, y)) return;
        add(quad.under(sprite, 1, 0, 0, 1, x, y), sprite.page(), Argb.WHITE, null);
    }

    /** Draws a sprite scaled from the top left corner of its box at (x, y), mirrored inside its box, and tinted. */
    public void draw(Sprite sprite, double x, double y, double scale, Flip flip, int tint) {
        int sign = flip.horizontal() == flip.vertical() ? 1 : -1;
        if (drawing && batcher.addPlaced(sprite, x, y, scale, flip.horizontal() ? -1 : 1, 0, sign, filter, tint)) {
            return;
        }
        double left = flip.horizontal() ? x + sprite.boxWidth() * scale : x;
        double top = flip.vertical() ? y + sprite.boxHeight() * scale : y;
        quad.under(sprite, flip.horizontal() ? -scale : scale, 0, 0, flip.vertical() ? -scale : scale, left, top);
        add(quad, sprite.page(), tint, null);
    }

    /** Draws a sprite turned clockwise about the centre of its box; (x, y) is the box's corner before turning. */
    public void drawTurned(Sprite sprite, double x, double y, double scale, double degrees, int tint) {
        direction.set(degrees);
        if (drawing && batcher.addPlaced(sprite, x, y, scale, direction.cos, direction.sin, 1, filter, tint)) return;
        double a = scale * direction.cos;
        double b = scale * direction.sin;
        double cx = sprite.boxWidth() / 2;
        double cy = sprite.boxHeight() / 2;
        quad.under(sprite, a, b, -b, a, x + cx * scale - (a * cx - b * cy), y + cy * scale - (b * cx + a * cy));
        add(quad, sprite.page(), tint, null);
    }

    /** Draws a sprite under any matrix from its box to the view. The colour transform acts first and the tint last. */
    public void draw(Sprite sprite, Matrix3x2dc m, ColourTransform transform, int tint) {
        add(quad.under(sprite, m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21()), sprite.page(), tint, transform);
    }

    /** Draws a quad from one of {@link Quad}'s builders. Its source must lie inside the page. */
    public void draw(Page page, Quad built, int tint) {
        IntRect source = built.source;
        if (source.x() < 0 || source.y() < 0 || source.right() > page.width() || source.bottom() > page.height()) {
            throw new IllegalArgumentException(source + " lies outside the page");
        }
        add(built, page, tint, null);
    }

    /** Fills a quad from one of {@link Quad}'s builders with one colour. */
    public void fill(Quad built, int colour) {
        checkDrawing();
        batcher.add(built, null, Filter.NEAREST, colour, null);
    }

    public void fillRect(double x, double y, double width, double height, int colour) {
        fill(quad.sample(SOLID, Flip.NONE).span(x, y, width, 0, 0, height), colour);
    }

    /** Outlines a rectangle on its inside. No pixel is drawn twice. */
    public void strokeRect(Rect box, double thickness, int colour) {
        double t = Math.min(thickness, Math.min(box.width(), box.height()) / 2);
        fillRect(box.x(), box.y(), box.width(), t, colour);
        fillRect(box.x(), box.bottom() - t, box.width(), t, colour);
        fillRect(box.x(), box.y() + t, t, box.height() - 2 * t, colour);
        fillRect(box.right() - t, box.y() + t, t, box.height() - 2 * t, colour);
    }

    /** Draws a line with square ends at its two points. */
    public void line(double fromX, double fromY, double toX, double toY, double thickness, int colour) {
        double dx = toX - fromX;
        double dy = toY - fromY;
        double k = thickness / Math.sqrt(dx * dx + dy * dy);
        fill(
                quad.sample(SOLID, Flip.NONE).span(fromX + dy * k / 2, fromY - dx * k / 2, dx, dy, -dy * k, dx * k),
                colour);
    }

    /** Fills the pixels whose centres lie in the ellipse that fits a box. */
    public void fillEllipse(Rect box, int colour) {
        strokeEllipse(box, Double.POSITIVE_INFINITY, colour);
    }

    /** Outlines the ellipse that fits a box, on its inside. */
    public void strokeEllipse(Rect box, double thickness, int colour) {
        View drawingView = view;
        Rect outer = view.toPixels(box);
        Rect inner = outer.grown(-thickness * view.scale(), -thickness * view.scale());
        IntRect rows = outer.outer().intersection(view.clip());
        double middle = outer.centre().x();
        setView(new View(1, 0, 0, view.clip()));
        for (int y = rows.y(); y < rows.bottom(); y++) {
            double reach = halfChord(outer, y + 0.5);
            double hole = halfChord(inner, y + 0.5);
            if (hole == 0) {
                fillRect(middle - reach, y, 2 * reach, 1, colour);
            } else {
                fillRect(middle - reach, y, reach - hole, 1, colour);
                fillRect(middle + hole, y, reach - hole, 1, colour);
            }
        }
        setView(drawingView);
    }

    /** Queues text with the top left of its first line at (x, y), {@code size} units to the em. */
    public void text(String string, double x, double y, double size, int colour) {
        checkDrawing();
        text.add(string, new Vec2(x, y), size, colour, view);
    }

    /** Returns the size that {@link #text} would draw under the current view. */
    public Vec2 measure(String string, double size) {
        return text.measure(string, size, view);
    }

    /**
     * Runs a chain of effects over what has been drawn inside the view's clip. Later drawing, and all text, is not
     * affected.
     */
    public void applyEffects(List<Effect> chain) {
        checkDrawing();
        for (Effect effect : chain) {
            if (effect.amount() > 0 && !view.clip().isEmpty()) {
                batcher.flush();
                renderer.apply(EffectPasses.of(effect, view.clip()));
            }
        }
    }

    /** Draws the content separately, clipped to an area, and then blends it onto that area as one picture. */
    public void group(Rect area, Blend blend, DrawList content) {
        checkDrawing();
        View outer = view;
        IntRect pixels = view.toPixels(area).intersection(view.clip().toRect()).outer();
        if (pixels.isEmpty()) return;
        batcher.flush();
        renderer.openGroup(pixels);
        setView(new View(outer.scale(), outer.x(), outer.y(), pixels));
        content.paint(this);
        batcher.flush();
        renderer.closeGroup(pixels, blend);
        setView(outer);
    }

    /** Returns the bounds of the whole target, in pixels. */
    public IntRect bounds() {
        return target;
    }

    /**
     * Draws a 3D world over the whole target. With a renderer that has no 3D support, only the world's lines are drawn.
     */
    public void draw(WorldPicture world) {
        checkDrawing();
        batcher.flush();
        needsOpenGl = true;
        if (renderer.draw(world)) return;
        View before = view;
        setView(new View(1, 0, 0, target));
        for (WorldPicture.Line one : world.lines()) {
            List<Vector3d> ends = one.project(world.toClip(), target.width(), target.height());
            if (!ends.isEmpty()) {
                line(ends.get(0).x, ends.get(0).y, ends.get(1).x, ends.get(1).y, one.width(), one.colour());
            }
        }
        setView(before);
    }

    /** Runs a GLSL effect over what has been drawn. Only the OpenGL renderer runs it. */
    public void applyShader(ShaderEffect effect) {
        checkDrawing();
        batcher.flush();
        needsOpenGl = true;
        renderer.apply(effect);
    }

    /** Returns true if the latest frame has a 3D world or a GLSL effect, which only OpenGL draws completely. */
    public boolean needsOpenGl() {
        return needsOpenGl;
    }

    /** Draws the queued text now, so that later drawing and effects lie over it. */
    public void flushText() {
        checkDrawing();
        text.drawInto(batcher);
        setView(view);
    }

    /** Ends the batch early. */
    public void flush() {
        batcher.flush();
    }

    /** Draws the queued text and ends the frame. */
    public void end() {
        checkDrawing();
        drawing = false;
        text.drawInto(batcher);
        batcher.end();
        renderer.end();
    }

    /** Draws one whole frame and returns it with straight alpha. */
    public Page picture(int width, int height, int background, DrawList list) {
        begin(width, height, background);
        list.paint(this);
        end();
        int[] pixels = new int[width * height];
        renderer.readBack().into(IntBuffer.wrap(pixels));
        for (int i = 0; i < pixels.length; i++) pixels[i] = Argb.unpremultiply(pixels[i]);
        return Page.of(width, height, pixels);
    }

    private void add(Quad built, Page page, int tint, @Nullable ColourTransform transform) {
        checkDrawing();
        batcher.add(built, page, filter, tint, transform);
    }

    private void checkDrawing() {
        if (!drawing) throw new IllegalStateException("begin a frame before drawing");
    }

    private static double halfChord(Rect ellipse, double y) {
        if (ellipse.isEmpty()) return 0;
        double t = 2 * (y - ellipse.y()) / ellipse.height() - 1;
        return t * t >= 1 ? 0 : ellipse.width() / 2 * Math.sqrt(1 - t * t);
    }
}
