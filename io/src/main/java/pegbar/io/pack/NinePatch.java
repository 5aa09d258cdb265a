package pegbar.io.pack;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;

/**
 * Reads a {@code .9.png} image. Its outermost pixels are guide marks: those above and on the left say which part
 * stretches, and those below and on the right say where the content goes. They become libGDX's two fields for that.
 */
final class NinePatch {
    static final String ENDING = ".9";

    /** Android's mark for the optical bounds, which libGDX has no field for. */
    private static final int RED = 0xFFFF0000;

    private NinePatch() {}

    /** The picture inside the guides. Empty if there are no guides, as in the ninth frame of an animation. */
    static Optional<FrameImage> of(Page page) {
        int width = page.width() - 2;
        int height = page.height() - 2;
        if (width < 1 || height < 1) return Optional.empty();
        int[] top = edge(width, x -> page.pixel(x, 0));
        int[] left = edge(height, y -> page.pixel(0, y));
        int[] bottom = edge(width, x -> page.pixel(x, height + 1));
        int[] right = edge(height, y -> page.pixel(width + 1, y));
        boolean onlyMarks = Arrays.stream(new int[][] {top, left, bottom, right})
                .flatMapToInt(Arrays::stream)
                .allMatch(pixel -> pixel >>> 24 == 0 || pixel == Argb.BLACK || pixel == RED);
        if (!onlyMarks || page.pixel(0, 0) >>> 24 != 0 || !(isMarked(top) || isMarked(left))) return Optional.empty();
        String split = margins(top, "0, " + width) + ", " + margins(left, "0, " + height);
        String pad = margins(bottom, "-1, -1") + ", " + margins(right, "-1, -1");
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("split", split);
        if ((isMarked(bottom) || isMarked(right)) && !pad.equals(split)) fields.put("pad", pad);
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> page.pixel(1 + i % width, 1 + i / width));
        return Optional.of(
                FrameImage.of("", Page.of(width, height, pixels)).with(FrameAttributes.NONE.withExtras(fields)));
    }

    private static int[] edge(int length, IntUnaryOperator pixel) {
        return IntStream.rangeClosed(1, length).map(pixel).toArray();
    }

    private static boolean isMarked(int[] edge) {
        return Arrays.stream(edge).anyMatch(pixel -> pixel == Argb.BLACK);
    }

    /** The pixels before and after the first mark of an edge, or what libGDX's packer writes if it has none. */
    private static String margins(int[] edge, String unmarked) {
        int start = 0;
        while (start < edge.length && edge[start] != Argb.BLACK) start++;
        int end = start;
        while (end < edge.length && edge[end] == Argb.BLACK) end++;
        return start == end ? unmarked : start + ", " + (edge.length - end);
    }
}
