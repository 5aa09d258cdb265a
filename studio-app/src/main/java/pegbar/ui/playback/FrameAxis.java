package pegbar.ui.playback;

import java.util.stream.DoubleStream;

/**
 * Where the frames of a timeline lie on the screen. Every frame has the same width. Lengths are in pixels.
 *
 * @param left the x at which the first frame starts when nothing is scrolled
 * @param visibleWidth the width in which frames are shown, from {@code left}
 * @param scroll how far the frames are moved to the left
 */
public record FrameAxis(int count, double left, double visibleWidth, double frameWidth, double scroll) {
    public static final FrameAxis EMPTY = new FrameAxis(0, 0, 1, 1, 0);

    /** The x at which a frame starts. A fraction gives a point inside the frame. */
    public double leftOf(double index) {
        return left + index * frameWidth - scroll;
    }

    /** The frame under a point, or the nearest one. */
    public int indexAt(double x) {
        return (int) Math.max(0, Math.min(count - 1, (x + scroll - left) / frameWidth));
    }

    public double maxScroll() {
        return Math.max(0, count * frameWidth - visibleWidth);
    }

    /** The smallest number that is at least {@code least}, and is 1, 2 or 5 times a power of ten. Rulers step by such numbers. */
    public static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5, 10)
                .map(step -> step * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(least);
    }
}
