package pegbar.model.scene;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import pegbar.model.draw.Mesh;
import pegbar.model.draw.Painter;
import pegbar.model.draw.WorldPicture;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;

/** The worked values of the stage's format page. */
class SceneGeometryTest {
    private static final Vec2 SCREEN = new Vec2(800, 600);
    private static final SceneCamera FRONT =
            SceneCamera.of(Transform.IDENTITY.withPosition(new Vector3d(0, 0, 5)), CameraLens.DEFAULT);

    /** A picture whose left half is clear, and a triangle whose right angle is at the origin. */
    private static final SceneAssets PROPS = new SceneAssets() {
        @Override
        public Optional<Page> picture(Renderable.Picture picture) {
            return Optional.of(Page.of(2, 1, new int[] {0, Argb.WHITE}));
        }

        @Override
        public Optional<Mesh> mesh(Renderable.Model model) {
            return Optional.of(new Mesh(
                    new float[] {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}, List.of()));
        }

        @Override
        public Optional<SceneCharacter> character(Renderable.AnimatedCharacter animatedCharacter) {
            return Optional.empty();
        }
    };

    private static void assertAt(double x, double y, double z, Vector3dc actual) {
        assertEquals(0, actual.distance(x, y, z), 1e-3, actual::toString);
    }

    private static Vec2 pixel(double x, double y, double z) {
        return FRONT.project(new Vector3d(x, y, z), SCREEN).orElseThrow();
    }

    @Test
    void anOldHandleReadsAndWritesNothing() {
        World world = new World();
        World.Entity old = world.spawn("old", Transform.IDENTITY);
        world.cameras.set(old, CameraLens.DEFAULT);
        world.despawn(old);
        World.Entity next = world.spawn("next", Transform.IDENTITY);
        world.names.set(old, "ghost");
        world.despawn(old);
        assertEquals(
                Arrays.asList(old.slot(), null, "next", null),
                Arrays.asList(next.slot(), world.names.get(old), world.names.get(next), world.cameras.get(next)));
    }

    @Test
    void aSteadySpinDoesNotStallAndLookingPointsMinusZ() {
        Transform spun = Transform.IDENTITY;
        for (int i = 0; i < 270; i++) spun = spun.rotated(0, Math.PI / 180, 0);
        assertAt(1, 0, 0, spun.matrix().transformDirection(new Vector3d(0, 0, -1)));
        assertAt(
                5,
                2,
                0,
                Transform.IDENTITY
                        .withPosition(new Vector3d(5, 0, 0))
                        .rotated(0, 0, Math.PI / 2)
                        .withScale(new Vector3d(2))
                        .matrix()
                        .transformPosition(new Vector3d(1, 0, 0)));
        Random random = new Random(9);
        for (int i = 0; i < 200; i++) {
            Vector3d way = i == 0
                    ? new Vector3d(0, 0, 1)
                    : new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
            assertAt(way.x, way.y, way.z, spun.lookingAt(way).matrix().transformDirection(new Vector3d(0, 0, -1)));
            assertAt(
                    way.x,
                    way.y,
                    way.z,
                    SceneCamera.of(spun.lookingAt(way), CameraLens.DEFAULT).forward());
            assertAt(
                    80 * way.x,
                    80 * way.y,
                    80 * way.z,
                    spun.withDegrees(way.mul(80, new Vector3d())).degrees());
        }
        assertEquals(spun, spun.lookingAt(spun.position()));
        assertAt(
                90,
                0,
                0,
                spun.withRotation(new Quaterniond(0.707106781, 0, 0, 0.707106781).normalize())
                        .degrees());
        assertAt(-90, 30, 0, spun.withDegrees(new Vector3d(-90, 30, 0)).degrees());
    }

    @Test
    void theChainActsInLocalSpaceAboutItsPivot() {
        assertAt(
                0,
                10,
                0,
                new MatrixChain(new Vector3d())
                        .rotateDegrees(90)
                        .translate(10, 0, 0)
                        .matrix()
                        .transformPosition(new Vector3d()));
        assertAt(
                4, 0, 0, new MatrixChain(new Vector3d(2, 1, 0)).flipX().matrix().transformPosition(new Vector3d()));
        assertAt(
                4,
                0,
                0,
                new MatrixChain(new Vector3d(2, 1, 0))
                        .scale(9, 9, 9)
                        .resetTransform()
                        .rotateY(Math.PI)
                        .matrix()
                        .transformPosition(new Vector3d()));
        assertAt(
                0,
                1,
                -1,
                new MatrixChain(new Vector3d(2, 1, 0))
                        .rotateX(Math.PI / 2)
                        .matrix()
                        .transformPosition(new Vector3d()));
        assertEquals(new Vec2(1, 0.5625), Renderable.Picture.of("").size(Page.of(1920, 1080, new int[1920 * 1080])));
    }

    @Test
    void camerasSeeAsThePageSays() {
        assertEquals(0, pixel(1, 1, 0).minus(new Vec2(544.85, 155.15)).length(), 0.01);
        assertAt(0, 0, 4.9, FRONT.ray(new Vec2(400, 300), SCREEN).at(0));
        assertAt(0, 0, -95, FRONT.ray(new Vec2(400, 300), SCREEN).at(1));
        assertEquals(
                0,
                new SceneCamera(FRONT.position(), FRONT.yaw(), 0, new CameraLens(45, 0.1, 100, 6, true))
                        .project(new Vector3d(1, 1, -20), SCREEN)
                        .orElseThrow()
                        .minus(new Vec2(500, 200))
                        .length(),
                1e-6);
        assertAt(0, 2.052, 5.638, OrbitCamera.DEFAULT.camera().position());
        OrbitCamera moved = OrbitCamera.DEFAULT.dragged(new Vec2(100, 1000)).zoomedBy(3);
        assertArrayEquals(
                new double[] {0.5 - Math.PI / 2, -1.5, 4.5, 0.5},
                new double[] {
                    moved.yaw(),
                    moved.pitch(),
                    moved.distance(),
                    moved.zoomedBy(99).distance()
                },
                1e-9);
        assertAt(2, 0, -4, OrbitCamera.DEFAULT.panned(0, 1, 1).panned(1, 0, 0.5).target());
    }

    @Test
    void pickingIsByTriangleAndByTexelAndTheNearestWins() {
        World world = new World();
        world.add(
                SceneDef.EMPTY
                        .withAdded(EntityDef.withName("model")
                                .withRenderable(new Renderable.Model(""))
                                .with(Transform.IDENTITY.withPosition(new Vector3d(0, 0, -0.01))))
                        .withAdded(EntityDef.withName("sprite").withRenderable(Renderable.Picture.of("")))
                        .withAdded(EntityDef.withName("camera")
                                .withCamera(CameraLens.DEFAULT)
                                .with(Transform.IDENTITY.withPosition(new Vector3d(-1, 0, 0)))),
                PROPS);
        PlacedEntities placed = new PlacedEntities(world, PROPS, entity -> WorldPicture.Highlight.NONE);
        assertEquals(
                List.of("sprite", "model", "", "camera", ""),
                Stream.of(
                                pixel(0.6, 0.1, 0),
                                pixel(0.2, 0.1, 0),
                                pixel(0.6, 0.6, 0),
                                pixel(-1, 0.25, 0),
                                pixel(-1, 0.35, 0))
                        .map(at -> placed.pick(FRONT.ray(at, SCREEN))
                                .map(world.names::get)
                                .orElse(""))
                        .toList());
        List<WorldPicture.Line> pyramid = placed.cameraOutlines(entity -> 0, 1);
        assertEquals(8, pyramid.size());
        assertAt(-1 + 0.4418, 0.2485, -0.6, pyramid.get(0).to());
    }

    @Test
    void handlesMoveTurnAndScaleWithSnapping() {
        Function<TransformHandles.Tool, TransformHandles> handles =
                tool -> new TransformHandles(tool, Transform.IDENTITY, FRONT, SCREEN);
        assertEquals(
                OptionalInt.of(1), handles.apply(TransformHandles.Tool.MOVE).findHandleAt(pixel(0, 0.5, 0), 8));
        assertAt(
                0.6,
                0,
                0,
                handles.apply(TransformHandles.Tool.MOVE)
                        .transformAfterDrag(0, pixel(0.5, 0, 0), pixel(1.1, 0.4, 0), false)
                        .position());
        assertAt(
                0.5,
                0,
                0,
                handles.apply(TransformHandles.Tool.MOVE)
                        .transformAfterDrag(0, pixel(0.5, 0, 0), pixel(1.1, 0.4, 0), true)
                        .position());
        assertAt(
                0,
                0,
                45,
                handles.apply(TransformHandles.Tool.TURN)
                        .transformAfterDrag(2, pixel(1, 0, 0), pixel(1, 0.9, 0), true)
                        .degrees());
        assertAt(
                1,
                2,
                1,
                handles.apply(TransformHandles.Tool.SCALE)
                        .transformAfterDrag(1, new Vec2(400, 204), new Vec2(400, 108), true)
                        .scale());
    }

    @Test
    void screenShapesFollowTheirRules() {
        ScriptDrawing drawing = new ScriptDrawing();
        drawing.rect(new Rect(0, 0, 6, 6), 2, 0x80FF0000);
        drawing.ellipse(new Vec2(20, 20), new Vec2(10, 10), 64, 4, Argb.WHITE);
        drawing.ellipse(new Vec2(20, 20), new Vec2(5, 5), 2, 0, Argb.WHITE);
        drawing.line(new Vec2(20, 20), new Vec2(20, 20), 9, Argb.WHITE);
        drawing.line(new Vec2(30, 20), new Vec2(36, 20), 2, Argb.BLACK);
        Page page = new Painter(new CpuRenderer()).picture(40, 40, 0, drawing.drawing());
        assertEquals(List.of(0x80FF0000, 0, 0), List.of(page.pixel(1, 3), page.pixel(2, 3), page.pixel(6, 3)));
        assertEquals(
                "..####................##@@@@@@..",
                IntStream.range(6, 38)
                        .mapToObj(x -> page.pixel(x, 20) == 0 ? "." : page.pixel(x, 20) == Argb.WHITE ? "#" : "@")
                        .collect(Collectors.joining()));
    }
}
