package pegbar.io.aseprite;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;

/** Draws the layers of one frame over each other. */
final class LayerFlattener {
    private final AsepriteSprite sprite;
    private final AsepriteSprite.FrameCels frameCels;
    private final IntRect area;

    private LayerFlattener(AsepriteSprite sprite, AsepriteSprite.FrameCels frameCels, IntRect area) {
        this.sprite = sprite;
        this.frameCels = frameCels;
        this.area = area;
    }

    /** The rows of a part of the canvas. */
    static int[] pixels(AsepriteSprite sprite, AsepriteSprite.FrameCels frameCels, IntRect area) {
        try {
            return new LayerFlattener(sprite, frameCels, area).group(-1);
        } catch (DataFormatException e) {
            throw sprite.damagedFileError("the pixels of a cel are not valid");
        }
    }

    /** The part of the canvas that a cel covers. */
    static IntRect bounds(AsepriteSprite sprite, AsepriteCel cel) {
        AsepriteSprite.Tileset tiles =
                sprite.tilesets.get(sprite.layers.get(cel.layer()).tileset());
        if (tiles == null && !cel.grid().masks().isEmpty()) return IntRect.EMPTY;
        long width = (long) cel.grid().width() * (tiles == null ? 1 : tiles.tileWidth());
        long height = (long) cel.grid().height() * (tiles == null ? 1 : tiles.tileHeight());
        return new IntRect(cel.x(), cel.y(), (int) Math.min(width, 1 << 20), (int) Math.min(height, 1 << 20))
                .intersection(new IntRect(0, 0, sprite.width, sprite.height));
    }

    private int[] group(int parent) throws DataFormatException {
        int[] canvas = new int[area.width() * area.height()];
        Map<Integer, AsepriteCel> cels = frameCels.cels().stream()
                .collect(Collectors.toMap(AsepriteCel::layer, cel -> cel, (first, later) -> later));
        ToIntFunction<Integer> z =
                index -> cels.containsKey(index) ? cels.get(index).z() : 0;
        List<Integer> order = IntStream.range(0, sprite.layers.size())
                .filter(index ->
                        sprite.groupsBlend ? sprite.layers.get(index).parent() == parent : cels.containsKey(index))
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(index -> index + z.applyAsInt(index))
                        .thenComparingInt(z))
                .toList();
        for (int index : order) {
            AsepriteLayer layer = sprite.layers.get(index);
            AsepriteCel cel = cels.get(index);
            if (cel != null) {
                draw(canvas, cel, layer);
            } else if (layer.isGroup() && layer.isVisible()) {
                int[] inner = group(index);
                Arrays.setAll(
                        canvas,
                        i -> inner[i] == 0
                                ? canvas[i]
                                : AsepriteBlendModes.of(layer.blendMode(), canvas[i], inner[i], layer.opacity()));
            }
        }
        return canvas;
    }

    private void draw(int[] canvas, AsepriteCel cel, AsepriteLayer layer) throws DataFormatException {
        IntRect part = bounds(sprite, cel).intersection(area);
        if (part.isEmpty()) return;
        IntBinaryOperator source = source(cel.grid(), layer);
        int opacity = AsepriteBlendModes.multiply(cel.opacity(), layer.opacity());
        for (int y = part.y(); y < part.bottom(); y++) {
            for (int x = part.x(); x < part.right(); x++) {
                int colour = source.applyAsInt(x - cel.x(), y - cel.y());
                int at = (y - area.y()) * area.width() + x - area.x();
                if (colour >>> 24 != 0) {
                    canvas[at] = AsepriteBlendModes.of(layer.blendMode(), canvas[at], colour, opacity);
                }
            }
        }
    }

    private IntBinaryOperator source(AsepriteCel.Grid grid, AsepriteLayer layer) throws DataFormatException {
        AsepriteSprite.Tileset tiles = sprite.tilesets.get(layer.tileset());
        if ((tiles == null) != grid.masks().isEmpty()) {
            throw new DataFormatException("a cel of another kind than its layer");
        }
        if (tiles == null) {
            ByteBuffer pixels = grid.bytes(sprite.bytesPerPixel);
            return (x, y) -> colour(pixels, y * grid.width() + x, layer);
        }
        ByteBuffer words = grid.bytes(Integer.BYTES);
        ByteBuffer pixels = tiles.pixels().bytes(sprite.bytesPerPixel);
        int across = tiles.tileWidth();
        int down = tiles.tileHeight();
        List<Integer> masks = grid.masks();
        return (x, y) -> {
            int word = words.getInt(Integer.BYTES * (y / down * grid.width() + x / across));
            int tile = word & masks.get(0);
            int u = (word & masks.get(1)) != 0 ? across - 1 - x % across : x % across;
            int v = (word & masks.get(2)) != 0 ? down - 1 - y % down : y % down;
            boolean swapped = (word & masks.get(3)) != 0;
            int column = swapped ? v : u;
            int row = swapped ? u : v;
            boolean exists = tile > 0 && tile < tiles.pixels().height() / down && column < across && row < down;
            return exists ? colour(pixels, (tile * down + row) * across + column, layer) : Argb.CLEAR;
        };
    }

    private int colour(ByteBuffer pixels, int at, AsepriteLayer layer) {
        if (sprite.bytesPerPixel == 4) return AsepriteSprite.fromRgba(pixels.getInt(4 * at));
        int value = pixels.get(sprite.bytesPerPixel * at) & 255;
        if (sprite.bytesPerPixel == 2) return Argb.pack(pixels.get(2 * at + 1) & 255, value, value, value);
        boolean clear =
                value >= frameCels.palette().size() || (value == sprite.transparentIndex && !layer.isBackground());
        return clear ? Argb.CLEAR : frameCels.palette().get(value);
    }
}
