package pegbar.model.align;

import java.util.Arrays;
import pegbar.model.geom.IntRect;

/** For each direction and each pixel of a band, how near an edge of that direction is: 255 on one, and 0 out of reach. */
final class EdgeMap {
    private final IntRect area;
    private final byte[][] nearness = new byte[Cutout.DIRECTIONS][];

    EdgeMap(Cutout cutout, IntRect area, double reach) {
        this.area = area;
        int width = area.width();
        Arrays.setAll(nearness, direction -> new byte[width * area.height()]);
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < width; x++) {
                int direction = cutout.edge(area.x() + x, area.y() + y);
                if (direction < 0) continue;
                nearness[direction][y * width + x] = (byte) 255;
                raise(nearness[(direction + 1) % Cutout.DIRECTIONS], y * width + x, 128);
                raise(nearness[(direction + Cutout.DIRECTIONS - 1) % Cutout.DIRECTIONS], y * width + x, 128);
            }
        }
        for (byte[] map : nearness) {
            spread(map, (int) Math.ceil(255 / reach), 1);
            spread(map, (int) Math.ceil(255 / reach), -1);
        }
    }

    /** Adds, for every shift in a range, how near a shifted edge pixel comes to one of its direction. */
    void vote(int x, int y, int direction, IntRect shifts, int[] votes) {
        IntRect hit = new IntRect(x + shifts.x(), y + shifts.y(), shifts.width(), shifts.height()).intersection(area);
        byte[] map = nearness[direction];
        for (int row = hit.y(); row < hit.bottom(); row++) {
            int from = (row - area.y()) * area.width() + hit.x() - area.x();
            int to = (row - y - shifts.y()) * shifts.width() + hit.x() - x - shifts.x();
            for (int i = 0; i < hit.width(); i++) votes[to + i] += map[from + i] & 255;
        }
    }

    /** One pass of a chamfer transform, forwards or backwards. */
    private void spread(byte[] map, int fall, int way) {
        int width = area.width();
        int slant = fall * 7 / 5;
        for (int n = width + 1; n < map.length; n++) {
            int at = way > 0 ? n : map.length - 1 - n;
            int straight = Math.max(map[at - way] & 255, map[at - way * width] & 255);
            int diagonal = Math.max(map[at - way * width - 1] & 255, map[at - way * width + 1] & 255);
            raise(map, at, Math.max(straight - fall, diagonal - slant));
        }
    }

    private static void raise(byte[] map, int at, int value) {
        if (value > (map[at] & 255)) map[at] = (byte) value;
    }
}
