package pegbar.samples.art;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** One 32 x 32 cell of pixel art, drawn in the letters of a palette. */
final class PixelCell {
    static final int SIDE = 32;

    private static final int OUTLINE = 0xFF2B1B33;
    private static final int LEFT_OUT = 1;
    private static final int SHADOW = 0x40100818;

    private final int[] pixels = new int[SIDE * SIDE];
    private final Map<Character, Integer> palette;
    private final Predicate<Character> kept;

    /** Creates a cell. Letters that are not kept still hide what they are drawn over. */
    PixelCell(Map<Character, Integer> palette, Predicate<Character> kept) {
        this.kept = kept;
        this.palette = palette;
    }

    /** Draws rows of letters, centred across the cell; a dot is clear. */
    void stamp(String art, int dx, int bottom) {
        List<String> rows = art.lines().toList();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < row.length(); x++) {
                box(row.charAt(x), (SIDE - row.length()) / 2 + dx + x, bottom - rows.size() + y, 1, 1);
            }
        }
    }

    void box(char colour, int left, int top, int width, int height) {
        Integer rgb = palette.get(colour);
        for (int y = Math.max(0, top); rgb != null && y < top + height; y++) {
            Arrays.fill(
                    pixels, y * SIDE + left, y * SIDE + left + width, kept.test(colour) ? 0xFF000000 | rgb : LEFT_OUT);
        }
    }

    /** Draws a line two pixels wide. */
    void limb(char colour, int fromX, int fromY, int toX, int toY) {
        int steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
        for (int i = 0; i <= steps; i++) {
            box(
                    colour,
                    fromX + Math.round((float) (toX - fromX) * i / steps),
                    fromY + Math.round((float) (toY - fromY) * i / steps),
                    2,
                    1);
        }
    }

    /** Copies the cell into a sheet at twice the size, with an outline round it and a shadow on the ground. */
    void copyTo(BufferedImage sheet, int left, int top, boolean mirrored, int shadowReach) {
        for (int y = 0; y < 2 * SIDE; y++) {
            for (int x = 0; x < 2 * SIDE; x++) {
                sheet.setRGB(left + (mirrored ? 2 * SIDE - 1 - x : x), top + y, finished(x / 2, y / 2, shadowReach));
            }
        }
    }

    private int finished(int x, int y, int shadowReach) {
        if (at(x, y) != 0) return at(x, y) == LEFT_OUT ? 0 : at(x, y);
        if ((at(x - 1, y) | at(x + 1, y) | at(x, y - 1) | at(x, y + 1)) >>> 24 != 0) return OUTLINE;
        return y >= SIDE - 3 && Math.abs(x - 15.5) < shadowReach - 2 * Math.abs(y - (SIDE - 2)) ? SHADOW : 0;
    }

    private int at(int x, int y) {
        return x < 0 || y < 0 || x >= SIDE || y >= SIDE ? 0 : pixels[y * SIDE + x];
    }
}
