package pegbar.model.pack;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import pegbar.model.image.Argb;

/** Pads the edges of pictures, so that smoothing and mipmaps sample each picture's own colours. */
final class EdgePadding {
    private EdgePadding() {}

    /** Returns a block with its outermost pixels repeated {@code by} times on every side. */
    static PixelBlock extruded(PixelBlock block, int by) {
        if (by == 0) return block;
        int width = block.width() + 2 * by;
        int[] out = new int[width * (block.height() + 2 * by)];
        Arrays.setAll(
                out,
                i -> block.pixels[
                        Math.max(0, Math.min(block.height() - 1, i / width - by)) * block.width()
                                + Math.max(0, Math.min(block.width() - 1, i % width - by))]);
        return new PixelBlock(width, block.height() + 2 * by, out);
    }

    /**
     * Spreads the colours of visible pixels into the transparent pixels within a distance, one ring at a time. Those
     * pixels stay transparent.
     */
    static void bleed(int[] pixels, int width, int distance) {
        if (distance == 0) return;
        BitSet coloured = new BitSet(pixels.length);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] >>> 24 != 0) coloured.set(i);
        }
        BitSet reached = (BitSet) coloured.clone();
        IntStream last = coloured.stream();
        for (int step = 0; step < distance; step++) {
            IntStream.Builder next = IntStream.builder();
            last.forEach(at -> forEachNeighbour(at, width, pixels.length, other -> {
                if (reached.get(other)) return;
                reached.set(other);
                next.add(other);
            }));
            int[] ring = next.build().toArray();
            for (int at : ring) pixels[at] = mean(pixels, width, at, coloured);
            for (int at : ring) coloured.set(at);
            last = IntStream.of(ring);
        }
    }

    private static int mean(int[] pixels, int width, int at, BitSet coloured) {
        int[] sums = new int[4];
        forEachNeighbour(at, width, pixels.length, other -> {
            if (!coloured.get(other)) return;
            sums[0]++;
            sums[1] += pixels[other] >> 16 & 255;
            sums[2] += pixels[other] >> 8 & 255;
            sums[3] += pixels[other] & 255;
        });
        return Argb.pack(0, sums[1] / sums[0], sums[2] / sums[0], sums[3] / sums[0]);
    }

    /** Passes the index of a pixel, and of each of its eight neighbours, to {@code each}. */
    static void forEachNeighbour(int at, int width, int size, IntConsumer each) {
        int x = at % width;
        for (int row = at - width; row <= at + width; row += width) {
            if (row < 0 || row >= size) continue;
            if (x > 0) each.accept(row - 1);
            each.accept(row);
            if (x + 1 < width) each.accept(row + 1);
        }
    }
}
