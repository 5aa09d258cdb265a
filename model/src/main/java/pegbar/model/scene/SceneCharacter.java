package pegbar.model.scene;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.layer.LayerComposition;

/** A character in a scene, shared by every entity that shows it. Its feet are at 0, 0, and the longer side of its idle clip is 1 unit. Any thread. */
public final class SceneCharacter {
    private final PlayableCharacter playable;
    private final Function<Frame, Page> pages;
    private final Matrix3x2dc toUnits;
    private final Map<String, Map<Facing, Optional<FacingClip>>> clipsByName = new HashMap<>();
    private final Map<Frame, Page> cutouts = new HashMap<>();

    /**
     * One clip in one facing.
     *
     * @param poses with y up
     * @param events the names of those at each position
     */
    record FacingClip(Timeline timeline, List<Pose> poses, List<List<String>> events) {}

    /** {@code pages} gives the page that {@link Frame#sprite} needs for a frame. */
    public SceneCharacter(PlayableCharacter playable, Function<Frame, Page> pages) {
        this.playable = playable;
        this.pages = pages;
        Rect box = playable.referenceClip()
                .map(playable::bounds)
                .filter(own -> !own.isEmpty())
                .orElse(new Rect(0, 0, 1, 1));
        Vec2 feet = playable.character().fields().has(FieldRole.FEET)
                ? playable.origin()
                : new Vec2(box.centre().x(), box.bottom());
        double unit = 1 / Math.max(box.width(), box.height());
        toUnits = new Matrix3x2d().scale(unit, -unit).translate(-feet.x(), -feet.y());
    }

    /** The names of its clips, without their facings. */
    public List<String> clips() {
        return playable.character().clips().stream()
                .filter(clip -> !playable.timeline(clip).isEmpty())
                .map(clip -> LayerComposition.actionName(clip.name()))
                .distinct()
                .toList();
    }

    public Optional<Page> portrait() {
        return clips().stream()
                .findFirst()
                .flatMap(clip -> clipFor(clip, Facing.DOWN))
                .flatMap(facingClip -> spriteQuad(facingClip.poses.get(0)))
                .map(Map.Entry::getKey);
    }

    Filter filter() {
        return playable.filter();
    }

    synchronized Optional<FacingClip> clipFor(String name, Facing facing) {
        Map<Facing, Optional<FacingClip>> known = clipsByName.get(name);
        if (known == null) {
            known = Stream.of(Facing.values())
                    .collect(Collectors.toMap(
                            Function.identity(),
                            way -> find(name, way),
                            (a, b) -> a,
                            () -> new EnumMap<>(Facing.class)));
            if (known.values().stream().anyMatch(Optional::isPresent)) clipsByName.put(name, known);
        }
        return requireNonNull(known.get(facing));
    }

    /** Finds the clip for a facing. If there is none, it mirrors the opposite side's clip, or uses a clip without a facing, which is assumed to face right. */
    private Optional<FacingClip> find(String name, Facing facing) {
        String other = facing == Facing.LEFT ? "-right" : facing == Facing.RIGHT ? "-left" : "";
        for (String ending : List.of("-" + facing.id(), other, "", "-down", "-right", "-left", "-up")) {
            Clip clip = playable.character()
                    .clipNamed(name + ending)
                    .filter(found -> !playable.timeline(found).isEmpty())
                    .orElse(null);
            if (clip == null) continue;
            boolean mirrored = !clip.isDirectional()
                    && LayerComposition.actionName(name).equals(name)
                    && (facing == Facing.LEFT
                            ? !ending.equals("-left")
                            : facing == Facing.RIGHT && ending.equals("-left"));
            Matrix3x2d matrix = new Matrix3x2d().scale(mirrored ? -1 : 1, 1).mul(toUnits);
            PlayableCharacter turned = playable.withFacing(facing);
            Map<Integer, List<String>> events = ClipMarker.of(clip).stream()
                    .filter(marker -> marker.role() == FieldRole.EVENTS)
                    .collect(Collectors.groupingBy(
                            ClipMarker::from, Collectors.mapping(ClipMarker::name, Collectors.toList())));
            return Optional.of(new FacingClip(
                    turned.timeline(clip),
                    turned.poses(clip).stream()
                            .map(pose -> pose.transformedBy(matrix))
                            .toList(),
                    turned.playOrder(clip).stream()
                            .map(found -> events.getOrDefault(found, List.of()))
                            .toList()));
        }
        return Optional.empty();
    }

    /** A pose's upright pixels, with the matrix from their unit square to the entity. */
    synchronized Optional<Map.Entry<Page, Matrix4d>> spriteQuad(Pose pose) {
        Frame frame = pose.frame();
        if (frame.isBlank()) return Optional.empty();
        Page page = cutouts.computeIfAbsent(frame.withoutIdentity(), key -> {
            Sprite sprite = frame.sprite(pages.apply(frame));
            Rect drawn = frame.drawnBounds();
            int width = (int) Math.max(
                    1,
                    Math.min(
                            Page.MAX_SIDE,
                            Math.min(drawn.width(), sprite.drawn().width())));
            int[] pixels = new int
                    [width
                            * (int) Math.max(
                                    1, Math.min(drawn.height(), sprite.drawn().height()))];
            Arrays.setAll(
                    pixels,
                    i -> sprite.colourAt(
                            new Vec2(drawn.x() + i % width + 0.5, drawn.y() + Math.floorDiv(i, width) + 0.5)));
            return Page.of(width, pixels.length / width, pixels);
        });
        Matrix3x2d m = new Matrix3x2d(pose.matrix())
                .translate(frame.drawnBounds().x(), frame.drawnBounds().y())
                .scale(page.width(), page.height());
        return Optional.of(
                Map.entry(page, new Matrix4d(m.m00, m.m01, 0, 0, m.m10, m.m11, 0, 0, 0, 0, 1, 0, m.m20, m.m21, 0, 1)));
    }
}
