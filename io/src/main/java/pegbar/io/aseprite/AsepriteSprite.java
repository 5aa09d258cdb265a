package pegbar.io.aseprite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.model.atlas.Slice;
import pegbar.model.atlas.Tag;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;

/** An Aseprite file's structure. No pixels are inflated until they are drawn. */
public final class AsepriteSprite {
    private static final int HEADER = 128;
    private static final int MAGIC = 0xA5E0;
    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int MOST_COLOURS = 1 << 16;

    final Path file;
    final int width;
    final int height;
    final int bytesPerPixel;
    final int transparentIndex;
    final boolean groupsBlend;
    final List<AsepriteLayer> layers = new ArrayList<>();
    final List<FrameCels> frames = new ArrayList<>();
    final List<Integer> millis = new ArrayList<>();
    final List<Tag> tags = new ArrayList<>();
    final List<Slice> slices = new ArrayList<>();
    final Map<Integer, Tileset> tilesets = new HashMap<>();

    private final boolean layerOpacity;
    private List<Integer> palette = List.of();
    private boolean newPalette;

    /** What a frame shows. */
    record FrameCels(List<AsepriteCel> cels, List<Integer> palette) {}

    /** Tiles, stacked downwards. */
    record Tileset(int tileWidth, int tileHeight, AsepriteCel.Grid pixels) {}

    private AsepriteSprite(Path file, ByteBuffer in) {
        this.file = file;
        width = in.getChar(8);
        height = in.getChar(10);
        bytesPerPixel = in.getChar(12) / 8;
        layerOpacity = (in.getInt(14) & 1) != 0;
        groupsBlend = (in.getInt(14) & 2) != 0;
        transparentIndex = in.get(28) & 255;
        if (width == 0 || height == 0 || in.getChar(6) == 0 || !Set.of(1, 2, 4).contains(bytesPerPixel)) {
            throw damagedFileError("its header is not valid");
        }
        int at = HEADER;
        for (int frame = 0; frame < in.getChar(6); frame++) {
            ByteBuffer body = part(in, at, in.getInt(at));
            at += body.limit();
            if (body.getChar(4) != FRAME_MAGIC) throw damagedFileError("frame " + frame + " is not valid");
            millis.add((int) (body.getChar(8) == 0 ? in.getChar(18) : body.getChar(8)));
            readFrame(body, body.getInt(12) == 0 ? body.getChar(6) : body.getInt(12));
        }
    }

    /** Whether some bytes start as an Aseprite file does. Adobe's swatches have the same extension. */
    public static boolean hasSignature(byte[] bytes) {
        return bytes.length > 5 && ((bytes[5] & 255) << 8 | (bytes[4] & 255)) == MAGIC;
    }

    public static AsepriteSprite read(Path file, byte[] bytes) {
        try {
            return new AsepriteSprite(file, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException e) {
            throw damagedFileError(file, "it is cut short, or a part of it has the wrong size");
        }
    }

    public List<AsepriteLayer> layers() {
        return List.copyOf(layers);
    }

    /** One warning for each layer that may not be drawn exactly as Aseprite draws it, by the layer's name. */
    public Map<String, String> layerWarnings() {
        Map<String, String> doubts = new LinkedHashMap<>();
        for (AsepriteLayer layer : layers) {
            if (layer.isVisible() && layer.tileset() >= 0 && !tilesets.containsKey(layer.tileset())) {
                doubts.put(
                        layer.name(),
                        "the layer \"" + layer.name() + "\" takes its tiles from another file, and is left out");
            } else if (layer.isVisible() && !AsepriteBlendModes.isKnown(layer.blendMode())) {
                doubts.put(
                        layer.name(),
                        "the blend mode of the layer \"" + layer.name()
                                + "\" is not known, so the layer is drawn as a normal one");
            }
        }
        return doubts;
    }

    InputException damagedFileError(String how) {
        return damagedFileError(file, how);
    }

    private static InputException damagedFileError(Path file, String how) {
        return new InputException(
                ProblemCode.BAD_IMAGE,
                file,
                "the Aseprite file is damaged: " + how + "; restore it from a copy, or save it again");
    }

    private void readFrame(ByteBuffer frame, int chunks) {
        List<AsepriteCel> cels = new ArrayList<>();
        int at = 16;
        char owner = 0;
        int nextTag = 0;
        for (int i = 0; i < chunks; i++) {
            ByteBuffer chunk = part(frame, at, frame.getInt(at));
            at += chunk.limit();
            char type = chunk.position(4).getChar();
            // User data belongs to the chunk before it. After the tags comes one for each tag, in order.
            if (type != 0x2020) {
                owner = type;
                nextTag = tags.size();
            }
            switch (type) {
                case 0x2020 -> {
                    if (owner == 0x2018 && nextTag < tags.size()) {
                        tags.set(nextTag, tags.get(nextTag).withUserData(userData(chunk)));
                        nextTag++;
                    } else if (owner == 0x2022) {
                        Slice last = slices.remove(slices.size() - 1);
                        slices.add(new Slice(last.name(), last.keys(), userData(chunk)));
                    }
                }
                case 0x2004 -> layers.add(layer(chunk));
                case 0x2005 -> cel(chunk).ifPresent(cels::add);
                case 0x2019 -> palette(chunk);
                case 0x0004 -> oldPalette(chunk, 255);
                case 0x0011 -> oldPalette(chunk, 63);
                case 0x2018 -> tags(chunk);
                case 0x2022 -> slices.add(slice(chunk));
                case 0x2023 -> tileset(chunk);
                default -> {}
            }
        }
        frames.add(new FrameCels(cels, bytesPerPixel == 1 ? palette : List.of()));
    }

    private AsepriteLayer layer(ByteBuffer in) {
        int flags = in.getChar();
        int kind = in.getChar();
        int depth = in.getChar();
        if (depth > Limits.NESTING) throw damagedFileError("its groups are nested too deeply");
        int mode = skip(in, 4).getChar();
        int opacity = in.get() & 255;
        String name = text(skip(in, 3));
        List<Integer> above = new ArrayList<>();
        for (int at = layers.size() - 1; at >= 0; at = layers.get(at).parent()) above.add(0, at);
        int parent = depth == 0 || above.isEmpty() ? -1 : above.get(Math.min(depth, above.size()) - 1);
        boolean shown = (flags & 1) != 0
                && (flags & 64) == 0
                && (parent < 0 || layers.get(parent).isVisible());
        return new AsepriteLayer(
                name,
                kind == 1,
                parent,
                shown,
                (flags & 8) != 0,
                mode,
                layerOpacity ? opacity : 255,
                kind == 2 ? in.getInt() : -1);
    }

    private Optional<AsepriteCel> cel(ByteBuffer in) {
        int layer = in.getChar();
        int x = in.getShort();
        int y = in.getShort();
        int opacity = in.get() & 255;
        int kind = in.getChar();
        int z = in.getShort();
        skip(in, 5);
        if (!layers.get(layer).isVisible()) return Optional.empty();
        if (kind == 1) {
            return frames.get(in.getChar()).cels.stream()
                    .filter(cel -> cel.layer() == layer)
                    .findFirst()
                    .map(linked -> new AsepriteCel(layer, x, y, opacity, z, linked.grid()));
        }
        int columns = in.getChar();
        int rows = in.getChar();
        List<Integer> masks =
                kind == 3 ? List.of(skip(in, 2).getInt(), in.getInt(), in.getInt(), in.getInt()) : List.of();
        return Optional.of(new AsepriteCel(
                layer,
                x,
                y,
                opacity,
                z,
                new AsepriteCel.Grid(columns, rows, skip(in, kind == 3 ? 10 : 0).slice(), kind != 0, masks)));
    }

    private void palette(ByteBuffer in) {
        int first = skip(in, 4).getInt();
        int last = in.getInt();
        skip(in, 8);
        List<Integer> colours = new ArrayList<>(palette);
        for (int index = first; index <= last; index++) {
            boolean named = (in.getChar() & 1) != 0;
            put(colours, index, fromRgba(in.getInt()));
            if (named) text(in);
        }
        palette = colours;
        newPalette = true;
    }

    private void oldPalette(ByteBuffer in, int full) {
        if (newPalette) return;
        List<Integer> colours = new ArrayList<>(palette);
        int index = 0;
        for (int runs = in.getChar(); runs > 0; runs--) {
            index += in.get() & 255;
            for (int left = ((in.get() - 1) & 255) + 1; left > 0; left--) {
                IntSupplier channel = () -> full == 255 ? in.get() & 255 : (in.get() & 63) * 65 / 16;
                put(colours, index++, Argb.pack(255, channel.getAsInt(), channel.getAsInt(), channel.getAsInt()));
            }
        }
        palette = colours;
    }

    private void put(List<Integer> colours, int index, int colour) {
        if (index >= MOST_COLOURS) throw damagedFileError("its palette is not valid");
        while (colours.size() <= index) colours.add(Argb.CLEAR);
        colours.set(index, colour);
    }

    private void tags(ByteBuffer in) {
        int count = in.getChar();
        skip(in, 8);
        for (int i = 0; i < count; i++) {
            int from = in.getChar();
            int to = in.getChar();
            int direction = in.get() & 255;
            int repeat = in.getChar();
            // Older files keep the colour here. Newer ones give it again as user data.
            String colour = colour(skip(in, 6).getInt() | 0xFF000000);
            tags.add(Tag.ofRange(
                            tags.size(),
                            text(in),
                            from,
                            to,
                            Tag.DIRECTIONS.get(direction < Tag.DIRECTIONS.size() ? direction : 0),
                            repeat)
                    .withUserData(Map.of("color", colour)));
        }
    }

    private static Map<String, String> userData(ByteBuffer in) {
        int flags = in.getInt();
        Map<String, String> fields = new TreeMap<>();
        if ((flags & 1) != 0) fields.put("data", text(in));
        if ((flags & 2) != 0) {
            fields.put("color", colour(in.getInt()));
        }
        return fields;
    }

    /** Writes a colour as #rrggbbaa. The word holds those four bytes as one little-endian number. */
    private static String colour(int word) {
        return String.format(Locale.ROOT, "#%08x", Integer.reverseBytes(word));
    }

    private static Slice slice(ByteBuffer in) {
        int count = in.getInt();
        int flags = in.getInt();
        String name = text(skip(in, 4));
        List<Slice.Key> keys = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            keys.add(new Slice.Key(
                    in.getInt(),
                    rect(in),
                    (flags & 1) != 0 ? rect(in) : null,
                    (flags & 2) != 0 ? new Vec2(in.getInt(), in.getInt()) : null));
        }
        return new Slice(name, keys);
    }

    private void tileset(ByteBuffer in) {
        int id = in.getInt();
        int flags = in.getInt();
        int count = in.getInt();
        int across = in.getChar();
        int down = in.getChar();
        text(skip(in, 16));
        if ((flags & 2) == 0) return;
        if (count < 0 || (long) count * down > Integer.MAX_VALUE || across == 0 || down == 0) {
            throw damagedFileError("a tileset is not valid");
        }
        tilesets.put(
                id,
                new Tileset(
                        across,
                        down,
                        new AsepriteCel.Grid(
                                across,
                                count * down,
                                skip(in, (flags & 1) != 0 ? 12 : 4).slice(),
                                true,
                                List.of())));
    }

    /** Converts a colour whose bytes red, green, blue and alpha were read as one little-endian number. */
    static int fromRgba(int word) {
        return Integer.rotateRight(Integer.reverseBytes(word), 8);
    }

    private static IntRect rect(ByteBuffer in) {
        return new IntRect(in.getInt(), in.getInt(), in.getInt(), in.getInt());
    }

    private static ByteBuffer part(ByteBuffer whole, int at, int size) {
        return whole.slice(at, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer skip(ByteBuffer in, int bytes) {
        return in.position(in.position() + bytes);
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[in.getChar()];
        in.get(bytes);
        return new String(bytes, UTF_8);
    }
}
