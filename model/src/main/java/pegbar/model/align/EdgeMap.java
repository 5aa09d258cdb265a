package pegbar.model.align;

import java.util.Arrays;
import java.util.List;
import pegbar.model.geom.IntRect;

/**
 * Stores, for each direction and each pixel of an area, how near an edge of that direction is. The value is 255 on an
 * edge, and 0 beyond the reach.
 */
final class EdgeMap {
    private final IntRect area;
    private final byte[][] nearness = new byte[FrameEdgePixels.DIRECTIONS][];

    EdgeMap(FrameEdgePixels frame, IntRect area, double reach) {
        this.area = area;
        int width = area.width();
        Arrays.setAll(nearness, direction -> new byte[width * area.height()]);
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < width; x++) {
                int direction = frame.edgeDirection(area.x() + x, area.y() + y);
                if (direction < 0) continue;
                nearness[direction][y * width + x] = (byte) 255;
                raise(nearness[(direction + 1) % FrameEdgePixels.DIRECTIONS], y * width + x, 128);
                raise(
                        nearness[(direction + FrameEdgePixels.DIRECTIONS - 1) % FrameEdgePixels.DIRECTIONS],
                        y * width + x,
                        128);
            }
        }
        for (byte[] map : nearness) {
            spread(map, (int) Math.ceil(255 / reach), 1);
            spread(map, (int) Math.ceil(255 / reach), -1);
        }
    }

    /** Returns how near the shifted edges are, on average, to edges of the same direction in this map, from 0 to 1. */
    double likeness(List<FootPositions.Edge> edges, int dx, int dy) {
        int sum = 0;
        for (FootPositions.Edge edge : edges) {
            int x = edge.x() + dx - area.x();
            int y = edge.y() + dy - area.y();
            if (x >= 0 && y >= 0 && x < area.width() && y < area.height()) {
                sum += nearness[edge.direction()][y * area.width() + x] & 255;
            }
        }
        return sum / (255.0 * Math.max(1, edges.size()));
    }

    /** Runs one pass of a chamfer distance transform, forwards or backwards. */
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
