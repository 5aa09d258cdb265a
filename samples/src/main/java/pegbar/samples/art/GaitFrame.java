package pegbar.samples.art;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One frame of a gait, in pixels of the 32-pixel cell.
 *
 * @param rise how far the body is above its standing height
 * @param nearX how far the near foot is ahead of the hip
 * @param nearLift how far the near foot is above the ground
 * @param reach how far the hands are raised
 */
record GaitFrame(int rise, int nearX, int nearLift, int farX, int farLift, int lean, int reach) {
    /** The planted foot goes back 2 pixels a frame, so the stride on the sheet is 4 pixels a frame. */
    static final List<GaitFrame> WALK = cycle(
            0, new int[] {0, -2, -4, -2, 0, 2, 4, 2}, new int[] {0, 0, 0, 1, 2, 1, 0, 0}, new int[] {0, 0, -1, 0});

    /** The planted foot goes back 3 pixels a frame: 6 on the sheet. */
    static final List<GaitFrame> RUN = cycle(
            1, new int[] {0, -3, -6, -5, -1, 3, 5, 3}, new int[] {0, 0, 2, 4, 3, 3, 2, 0}, new int[] {-1, 0, 1, 0});

    static final List<GaitFrame> JUMP = List.of(
            new GaitFrame(-2, 1, 0, -1, 0, 1, 0),
            new GaitFrame(2, 0, 1, -2, 2, 0, 4),
            new GaitFrame(4, 3, 6, -2, 5, 0, 6),
            new GaitFrame(3, 2, 3, -1, 3, 0, 4),
            new GaitFrame(-2, 2, 0, -2, 0, 1, 1),
            new GaitFrame(0, 1, 0, -1, 0, 0, 0));

    private static List<GaitFrame> cycle(int lean, int[] x, int[] lift, int[] rise) {
        return IntStream.range(0, 8)
                .mapToObj(i ->
                        new GaitFrame(rise[i % 4], x[i], lift[i], x[(i + 4) % 8], lift[(i + 4) % 8], lean, 2 * lean))
                .toList();
    }
}
