package pegbar.model.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/**
 * A stage at one moment. It depends only on that moment, so playing to it and jumping to it give the same picture.
 *
 * @param layers from back to front
 */
public record StagePicture(StageCamera camera, List<StageLayer> layers) {
    private static final Page WHITE_PIXEL = Page.of(1, 1, new int[] {Argb.WHITE});
    private static final Frame ONE_PIXEL = PropSheet.wholeImage(1, 1).frames().get(0);

    public StagePicture {
        layers = List.copyOf(layers);
    }

    /** Lays out a stage. {@code sheets} gives the frames of each prop; a prop without them is left out. */
    public static StagePicture of(StageDef stage, Function<StageProp, Optional<PropSheet>> sheets, StageMoment moment) {
        List<StageLayer> layers = new ArrayList<>();
        for (StageItem item : stage.items()) {
            if (!item.look().visible()) continue;
            if (item instanceof StageProp prop) {
                propLayer(stage, prop, sheets, moment).ifPresent(layers::add);
                continue;
            }
            for (StageActor actor : moment.actors()) {
                if (StageActor.cameraSlot(stage, actor.character()).id().equals(item.id())
                        && !isReplaced(stage, actor, moment)) {
                    actorLayer(stage, actor, moment.camera()).ifPresent(layers::add);
                }
            }
        }
        return new StagePicture(moment.camera(), layers);
    }

    private static boolean isReplaced(StageDef stage, StageActor actor, StageMoment moment) {
        return actor.character().side() == StageSide.GIRLFRIEND
                && moment.actors().stream()
                        .map(StageActor::character)
                        .anyMatch(other -> stage.takesGirlfriendsPlace(
                                other.side(), other.character().fileName()));
    }

    private static Optional<StageLayer> actorLayer(StageDef stage, StageActor actor, StageCamera camera) {
        StageSlot slot = actor.slot(stage);
        return actor.pose(stage)
                .map(pose -> new StageLayer(
                        slot,
                        actor,
                        pose.transformedBy(camera.parallax(slot.look())),
                        actor.pages(),
                        slot.look().smooth() ? actor.character().filter() : Filter.NEAREST,
                        slot.look().premultipliedTint()));
    }

    private static Optional<StageLayer> propLayer(
            StageDef stage, StageProp prop, Function<StageProp, Optional<PropSheet>> sheets, StageMoment moment) {
        Matrix3x2dc parallax = moment.camera().parallax(prop.look());
        int tint = prop.look().premultipliedTint();
        if (prop.art() instanceof PropArt.Solid solid) {
            Vec2 size = solid.size();
            Matrix3x2d matrix = new Matrix3x2d(parallax)
                    .mul(PropPoses.matrix(prop, size, new Rect(0, 0, size.x(), size.y()), Vec2.ZERO))
                    .scale(size.x(), size.y());
            return Optional.of(new StageLayer(
                    prop,
                    null,
                    new Pose(ONE_PIXEL, matrix),
                    page -> Optional.of(WHITE_PIXEL),
                    Filter.NEAREST,
                    Argb.multiply(Argb.premultiply(solid.colour()), tint)));
        }
        Filter filter = prop.look().smooth() ? Filter.LINEAR : Filter.NEAREST;
        return sheets.apply(prop)
                .flatMap(sheet -> PropPoses.pose(stage.engine(), prop, sheet.atlas(), moment)
                        .map(pose ->
                                new StageLayer(prop, null, pose.transformedBy(parallax), sheet.pages(), filter, tint)));
    }

    /** Draws what the game shows, in the coordinates of its 1280 x 720 screen. */
    public DrawList onScreen() {
        return under(camera.toScreen());
    }

    /** Draws in world coordinates, for a view that is panned and zoomed freely. */
    public DrawList inWorld() {
        return under(new Matrix3x2d());
    }

    private DrawList under(Matrix3x2dc outer) {
        List<DrawList> drawings =
                layers.stream().map(layer -> layer.drawing(outer)).toList();
        return painter -> {
            drawings.forEach(drawing -> drawing.paint(painter));
            painter.setFilter(Filter.NEAREST);
        };
    }

    /** The frontmost layer that has a pixel at a world point. */
    public Optional<StageLayer> layerAt(Vec2 world) {
        return layers.stream().filter(layer -> layer.covers(world)).reduce((behind, front) -> front);
    }

    /** The bounds of all layers in the world. */
    public Rect bounds() {
        return layers.stream().map(StageLayer::bounds).reduce(Rect.EMPTY, Rect::union);
    }
}
