package pegbar.io.aseprite;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.atlas.FrameNames;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;

/** An Aseprite file as an atlas of one page. Frames with the same cels share a place, and only what cels cover is kept. */
public final class AsepriteSheet {
    private static final int GAP = 2;

    private final AsepriteSprite sprite;
    private final Map<AsepriteSprite.FrameCels, Cell> cells = new LinkedHashMap<>();
    private final int width;
    private final int height;

    /** A part of the canvas, and where it lies in the page. */
    private record Cell(IntRect area, int x, int y) {}

    public AsepriteSheet(AsepriteSprite sprite) {
        this.sprite = sprite;
        Map<AsepriteSprite.FrameCels, IntRect> areas = new LinkedHashMap<>();
        sprite.frames.forEach(frameCels -> areas.computeIfAbsent(frameCels, this::covered));
        double side = Math.sqrt(areas.values().stream()
                .mapToDouble(area -> (area.width() + GAP) * (double) (area.height() + GAP))
                .sum());
        int x = 0;
        long y = 0;
        long right = 0;
        long bottom = 0;
        for (Map.Entry<AsepriteSprite.FrameCels, IntRect> entry : areas.entrySet()) {
            IntRect area = entry.getValue();
            if (x > 0 && x + area.width() > side) {
                x = 0;
                y = bottom + GAP;
            }
            cells.put(entry.getKey(), new Cell(area, x, (int) y));
            right = Math.max(right, x + area.width());
            bottom = Math.max(bottom, y + area.height());
            x += area.width() + GAP;
        }
        if (!Limits.allowsImage(right, bottom)) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    sprite.file,
                    "its frames would fill " + right + " x " + bottom + " pixels, more than " + Limits.imageLimitText()
                            + "; split it into several files");
        }
        width = (int) right;
        height = (int) bottom;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Frames are named after the file, and numbered from 0. */
    public Atlas atlas(String name) {
        List<Frame> frames = new ArrayList<>();
        for (AsepriteSprite.FrameCels frameCels : sprite.frames) {
            int id = frames.size();
            Cell cell = requireNonNull(cells.get(frameCels));
            frames.add(new Frame(
                    id,
                    FrameNames.stem(name) + FrameNames.padded(id, 4),
                    0,
                    new Rect(cell.x, cell.y, cell.area.width(), cell.area.height()),
                    Turn.NONE,
                    new Rect(-cell.area.x(), -cell.area.y(), sprite.width, sprite.height),
                    FrameAttributes.NONE.withDuration(sprite.millis.get(id))));
        }
        return new Atlas(frames, sprite.tags, sprite.slices);
    }

    public Page page() {
        int[] pixels = new int[width * height];
        cells.forEach((frameCels, cell) -> {
            int[] flat = LayerFlattener.pixels(sprite, frameCels, cell.area);
            for (int y = 0; y < cell.area.height(); y++) {
                System.arraycopy(flat, y * cell.area.width(), pixels, (cell.y + y) * width + cell.x, cell.area.width());
            }
        });
        return Page.of(width, height, pixels);
    }

    /** An empty frame keeps one clear pixel. */
    private IntRect covered(AsepriteSprite.FrameCels frameCels) {
        Rect all = frameCels.cels().stream()
                .map(cel -> LayerFlattener.bounds(sprite, cel).toRect())
                .reduce(Rect.EMPTY, Rect::union);
        return all.isEmpty() ? new IntRect(0, 0, 1, 1) : all.outer();
    }
}
