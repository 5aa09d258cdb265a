package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.Test;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;
import pegbar.model.raster.CpuRenderer;

class PolygonFramesTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    /** A red triangle in the top left half of a square, whose other half holds a blue neighbour. */
    private static final Page PAGE = Page.of(
            4,
            4,
            IntStream.range(0, 16).map(i -> i % 4 + i / 4 <= 3 ? RED : BLUE).toArray());

    private static final String JSON = """
            {"frames": {"a": {"frame": {"x":0,"y":0,"w":4,"h":4},
              "vertices": [[0,4],[4,0],[0,0]], "verticesUV": [[0,4],[4,0],[0,0]], "triangles": [[2,1,0]]}},
             "meta": {"image": "a.png"}}""";

    private static Document read(byte[] bytes) {
        return Document.read(Path.of("a.json"), bytes);
    }

    private static Page draw(Frame frame, Page page, int side, double scale, Filter filter) {
        return new Painter(new CpuRenderer()).picture(side, side, Argb.CLEAR, painter -> {
            painter.setFilter(filter);
            new Pose(frame, new Matrix3x2d().scale(scale)).paint(painter, index -> page, Argb.WHITE);
        });
    }

    @Test
    void aNeighbourNeverShowsEvenWhenTheFrameIsSmoothed() {
        Document atlas = read(JSON.getBytes(UTF_8));
        Frame frame = atlas.atlas().frames().get(0);
        assertEquals(List.of(), atlas.problems());
        assertArrayEquals(
                Arrays.stream(PAGE.pixels())
                        .map(pixel -> pixel == RED ? RED : 0)
                        .toArray(),
                draw(frame.withoutIdentity(), PAGE, 4, 1, Filter.NEAREST).pixels());
        int[] smoothed = draw(frame, PAGE, 16, 3.7, Filter.LINEAR).pixels();
        assertEquals(RED, smoothed[0]);
        assertTrue(Arrays.stream(smoothed).allMatch(pixel -> (pixel & 0xFF) == 0));
        assertNotEquals(
                frame.withoutIdentity(), frame.with(FrameAttributes.NONE).withoutIdentity());
    }

    @Test
    void theTrianglesFollowANewTrimIntoTheFile() {
        Document atlas = read(JSON.getBytes(UTF_8));
        Frame moved = atlas.atlas().frames().get(0).withTrim(new Rect(-2, -1, 8, 8));
        Frame saved = read(atlas.with(atlas.atlas().with(moved)).bytes())
                .atlas()
                .frames()
                .get(0);
        assertEquals(
                List.of(new Vec2(2, 1), new Vec2(6, 1), new Vec2(2, 5)),
                saved.attributes().mask());
    }

    @Test
    void randomTrianglesKeepWhatJavaFindsInsideThemHoweverTheyAreStored() {
        Random random = new Random(20);
        Page page = Page.of(
                24, 24, IntStream.range(0, 24 * 24).map(i -> 0xFF000000 | i).toArray());
        for (int round = 0; round < 150; round++) {
            Frame whole = new Frame(
                    0,
                    "a",
                    0,
                    new Rect(3, 5, 9, 13),
                    Turn.values()[round % 3],
                    new Rect(-2, -1, 16, 16),
                    FrameAttributes.NONE);
            List<Vec2> corners = IntStream.range(0, 3)
                    .mapToObj(i -> new Vec2(random.nextInt(20) - 2, random.nextInt(20) - 2))
                    .toList();
            Path2D triangle = new Path2D.Double();
            triangle.moveTo(corners.get(2).x(), corners.get(2).y());
            corners.forEach(corner -> triangle.lineTo(corner.x(), corner.y()));
            Frame polygon = whole.with(FrameAttributes.NONE.withMask(corners));
            Page all = draw(whole, page, 16, 1, Filter.NEAREST);
            Page drawn = draw(polygon, page, 16, 1, Filter.NEAREST);
            assertArrayEquals(
                    drawn.pixels(), FrameImage.of(polygon, page).picture().pixels());
            for (int i = 0; i < 256; i++) {
                double x = i % 16 + 0.5;
                double y = Math.floorDiv(i, 16) + 0.5;
                boolean onEdge = IntStream.range(0, 3).anyMatch(side -> {
                    Vec2 from = corners.get(side);
                    Vec2 to = corners.get((side + 1) % 3);
                    return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), x, y) < 1e-4;
                });
                if (!onEdge) assertEquals(triangle.contains(x, y) ? all.pixels()[i] : 0, drawn.pixels()[i]);
            }
        }
    }
}
