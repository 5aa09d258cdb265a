package pegbar.model.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Pairs the frames of two versions of a clip, so that an added or removed frame does not shift the rest. */
final class FramePairing {
    private static final long LARGEST_TABLE = 4_000_000;

    /** A frame's index in each version. The index is -1 in a version that lacks the frame. */
    record Pair(int oldIndex, int newIndex) {}

    private FramePairing() {}

    /**
     * Pairs frames by their hashes. {@code names} tests whether two frames have the same name, which decides among
     * equal pictures.
     */
    static List<Pair> of(long[] old, long[] now, BiPredicate<Integer, Integer> names) {
        List<Pair> pairs = new ArrayList<>();
        int shorter = Math.min(old.length, now.length);
        int head = 0;
        int tail = 0;
        while (head < shorter && (old.length == now.length || (old[head] == now[head] && names.test(head, head)))) {
            pairs.add(new Pair(head, head++));
        }
        while (head + tail < shorter && old[old.length - 1 - tail] == now[now.length - 1 - tail]) tail++;
        int i = head;
        int j = head;
        List<Pair> anchors = common(old, now, head, old.length - tail - head, now.length - tail - head);
        for (int back = tail; back >= 0; back--) anchors.add(new Pair(old.length - back, now.length - back));
        for (Pair anchor : anchors) {
            while (i < anchor.oldIndex || j < anchor.newIndex) {
                pairs.add(new Pair(i < anchor.oldIndex ? i++ : -1, j < anchor.newIndex ? j++ : -1));
            }
            if (i < old.length) pairs.add(new Pair(i++, j++));
        }
        return pairs;
    }

    /** Returns the longest common subsequence of two ranges that begin at {@code start}. */
    private static List<Pair> common(long[] old, long[] now, int start, int rows, int columns) {
        List<Pair> found = new ArrayList<>();
        if ((long) rows * columns > LARGEST_TABLE) return found;
        int[][] rest = new int[rows + 1][columns + 1];
        for (int i = rows - 1; i >= 0; i--) {
            for (int j = columns - 1; j >= 0; j--) {
                rest[i][j] = old[start + i] == now[start + j]
                        ? rest[i + 1][j + 1] + 1
                        : Math.max(rest[i + 1][j], rest[i][j + 1]);
            }
        }
        for (int i = 0, j = 0; i < rows && j < columns; ) {
            if (old[start + i] == now[start + j]) {
                found.add(new Pair(start + i++, start + j++));
            } else if (rest[i + 1][j] >= rest[i][j + 1]) {
                i++;
            } else {
                j++;
            }
        }
        return found;
    }
}
