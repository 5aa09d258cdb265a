package pegbar.model.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import pegbar.model.draw.Filter;
import pegbar.model.draw.WorldPicture;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** The renderables of a world at their current positions, for drawing and picking. Later changes to the world do not affect it. */
public final class PlacedEntities {
    /** A texture up to this size is pixel art, and is magnified without smoothing. */
    private static final int PIXEL_ART = 128;

    private static final double CAMERA_RADIUS = 0.3;
    private static final double PYRAMID = 0.6;
    private static final double EPSILON = 1e-6;

    private final Map<World.Entity, WorldPicture.Solid> solids = new LinkedHashMap<>();
    private final Map<World.Entity, WorldPicture.Card> cards = new LinkedHashMap<>();
    private final Map<World.Entity, SceneCamera> cameras = new LinkedHashMap<>();

    public PlacedEntities(World world, SceneAssets assets, Function<World.Entity, WorldPicture.Highlight> highlights) {
        for (World.Entity entity : world.entities()) {
            Transform transform = requireNonNull(world.transforms.get(entity));
            Renderable renderable = world.renderables.get(entity);
            EntityAnimator animator = world.animators.get(entity);
            CameraLens lens = world.cameras.get(entity);
            WorldPicture.Highlight highlight = highlights.apply(entity);
            if (lens != null) cameras.put(entity, SceneCamera.of(transform, lens));
            if (renderable instanceof Renderable.Model model) {
                assets.mesh(model)
                        .ifPresent(mesh ->
                                solids.put(entity, new WorldPicture.Solid(mesh, transform.matrix(), highlight)));
            } else if (renderable instanceof Renderable.Picture picture) {
                assets.picture(picture).ifPresent(page -> {
                    Vec2 size = picture.size(page);
                    Matrix4d matrix = new MatrixChain(new Vector3d(0.5, 0.5, 0))
                            .setTransform(transform.matrix().scale(size.x(), size.y(), 1))
                            .flipY()
                            .matrix();
                    cards.put(
                            entity,
                            new WorldPicture.Card(
                                    page, matrix, Argb.premultiply(picture.tint()), filter(page), 0, highlight));
                });
            } else if (animator != null) {
                animator.pose()
                        .flatMap(animator.sceneCharacter()::spriteQuad)
                        .ifPresent(card -> cards.put(
                                entity,
                                new WorldPicture.Card(
                                        card.getKey(),
                                        transform.matrix().mul(card.getValue()),
                                        Argb.WHITE,
                                        animator.sceneCharacter().filter(),
                                        0,
                                        highlight)));
            }
        }
    }

    public static Filter filter(Page texture) {
        return Math.max(texture.width(), texture.height()) <= PIXEL_ART ? Filter.NEAREST : Filter.LINEAR;
    }

    /** Cards are blended from far to near. Those in one plane keep their entities' order, the later in front. */
    public WorldPicture picture(SceneCamera view, Vec2 screen, List<WorldPicture.Line> lines) {
        Vector3d forward = view.forward();
        Map<List<Long>, List<WorldPicture.Card>> planes = new LinkedHashMap<>();
        cards.values()
                .forEach(card -> planes.computeIfAbsent(plane(card.matrix()), key -> new ArrayList<>())
                        .add(card));
        List<WorldPicture.Card> sorted = planes.values().stream()
                .sorted(Comparator.comparingDouble(plane -> -plane.get(0)
                        .matrix()
                        .transformPosition(new Vector3d(0.5, 0.5, 0))
                        .dot(forward)))
                .flatMap(plane -> IntStream.range(0, plane.size()).mapToObj(i -> {
                    WorldPicture.Card card = plane.get(i);
                    return new WorldPicture.Card(
                            card.page(), card.matrix(), card.tint(), card.filter(), i, card.highlight());
                }))
                .toList();
        return new WorldPicture(view.toClip(screen), List.copyOf(solids.values()), sorted, lines);
    }

    private static List<Long> plane(Matrix4dc m) {
        Vector3d normal = new Vector3d(m.m00(), m.m01(), m.m02())
                .cross(m.m10(), m.m11(), m.m12())
                .normalize();
        if (normal.get(normal.maxComponent()) < 0) normal.negate();
        return DoubleStream.of(normal.x, normal.y, normal.z, normal.dot(m.m30(), m.m31(), m.m32()))
                .mapToObj(term -> Math.round(term * 1e4))
                .toList();
    }

    /** The outline of each camera, as a pyramid of eight lines. */
    public List<WorldPicture.Line> cameraOutlines(ToIntFunction<World.Entity> colour, double width) {
        List<WorldPicture.Line> lines = new ArrayList<>();
        cameras.forEach((entity, view) -> {
            double up = PYRAMID * Math.tan(Math.toRadians(view.lens().fov() / 2));
            Matrix4d matrix = view.transform().matrix();
            IntFunction<Vector3d> corner = i -> matrix.transformPosition(
                    new Vector3d((i % 4 < 2 ? 16 : -16) * up / 9, (i + 1) % 4 < 2 ? up : -up, -PYRAMID));
            for (int i = 0; i < 4; i++) {
                lines.add(new WorldPicture.Line(view.position(), corner.apply(i), width, colour.applyAsInt(entity)));
                lines.add(
                        new WorldPicture.Line(corner.apply(i), corner.apply(i + 1), width, colour.applyAsInt(entity)));
            }
        });
        return lines;
    }

    /** The nearest entity on a ray: a model by its triangles, a picture by its visible texels, and a camera by a sphere. */
    public Optional<World.Entity> pick(SceneCamera.Ray ray) {
        NavigableMap<Double, World.Entity> hits = new TreeMap<>();
        solids.forEach((entity, solid) -> hits.put(distanceAlong(ray, solid), entity));
        cards.forEach((entity, card) -> hits.put(Math.rint(distanceAlong(ray, card) * 1e9) / 1e9, entity));
        cameras.forEach((entity, view) -> {
            Vector2d through = new Vector2d();
            double length = ray.direction().length();
            if (Intersectiond.intersectRaySphere(
                    ray.start(),
                    ray.direction().normalize(new Vector3d()),
                    view.position(),
                    CAMERA_RADIUS * CAMERA_RADIUS,
                    through)) {
                hits.put(Math.max(0, through.x) / length, entity);
            }
        });
        return hits.subMap(0.0, true, 1.0, true).values().stream().findFirst();
    }

    private static double distanceAlong(SceneCamera.Ray ray, WorldPicture.Solid solid) {
        Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
        double nearest = Double.NaN;
        for (int first = 0; first < solid.mesh().cornerCount(); first += 3) {
            for (int i = 0; i < 3; i++) {
                solid.matrix().transformPosition(solid.mesh().position(first + i, corners[i]));
            }
            double share = Intersectiond.intersectRayTriangle(
                    ray.start(), ray.direction(), corners[0], corners[1], corners[2], EPSILON);
            if (share >= 0 && !(share >= nearest)) nearest = share;
        }
        return nearest;
    }

    private static double distanceAlong(SceneCamera.Ray ray, WorldPicture.Card card) {
        Matrix4dc m = card.matrix();
        Matrix4d back = new Matrix4d(m)
                .setColumn(2, new Vector4d(new Vector3d(m.m00(), m.m01(), m.m02()).cross(m.m10(), m.m11(), m.m12()), 0))
                .invert();
        SceneCamera.Ray local = new SceneCamera.Ray(
                back.transformPosition(new Vector3d(ray.start())),
                back.transformDirection(new Vector3d(ray.direction())));
        double share = -local.start().z() / local.direction().z();
        Vector3d at = local.at(share);
        Page page = card.page();
        return at.x >= 0
                        && at.x < 1
                        && at.y >= 0
                        && at.y < 1
                        && page.pixel((int) (at.x * page.width()), (int) (at.y * page.height())) >>> 24 > 0
                ? share
                : Double.NaN;
    }
}
