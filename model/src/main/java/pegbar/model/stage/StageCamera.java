package pegbar.model.stage;

import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * The game's camera. The screen is 1280 x 720. "World" coordinates are those of the things whose scroll factor is 1.
 *
 * @param centre the world point in the middle of the screen
 */
public record StageCamera(Vec2 centre, double zoom) {
    public static final int WIDTH = 1280;
    public static final int HEIGHT = 720;
    public static final Vec2 SCREEN_MIDDLE = new Vec2(WIDTH / 2.0, HEIGHT / 2.0);

    /** The matrix from the world to the screen. */
    public Matrix3x2dc toScreen() {
        return new Matrix3x2d()
                .translate(SCREEN_MIDDLE.x(), SCREEN_MIDDLE.y())
                .scale(zoom)
                .translate(-centre.x(), -centre.y());
    }

    public Vec2 toScreen(Vec2 world) {
        return world.minus(centre).times(zoom).plus(SCREEN_MIDDLE);
    }

    public Vec2 toWorld(Vec2 screen) {
        return screen.minus(SCREEN_MIDDLE).times(1 / zoom).plus(centre);
    }

    /** The part of the world that the screen shows. */
    public Rect visibleArea() {
        Vec2 corner = toWorld(Vec2.ZERO);
        return new Rect(corner.x(), corner.y(), WIDTH / zoom, HEIGHT / zoom);
    }

    /** The matrix from an item's own coordinates to the place in the world where this camera sees it. */
    public Matrix3x2dc parallax(StageLook look) {
        Vec2 scrolled = centre.minus(SCREEN_MIDDLE).times(look.scroll()).plus(SCREEN_MIDDLE);
        double ownZoom = Math.max(0, 1 + (zoom - 1) * look.zoomFactor());
        return new Matrix3x2d()
                .translate(centre.x(), centre.y())
                .scale(look.zoomFactor() == 1 ? 1 : ownZoom / zoom)
                .translate(-scrolled.x(), -scrolled.y());
    }

    /** The view in which a stage is first shown: between the two singers. */
    public static StageCamera opening(StageDef stage, List<StageActor> actors) {
        Vec2 between = target(stage, actors, StageSide.OPPONENT)
                .plus(target(stage, actors, StageSide.PLAYER))
                .times(0.5);
        return new StageCamera(between, stage.zoom());
    }

    /** An empty slot counts as holding a character of the usual size. */
    private static Vec2 target(StageDef stage, List<StageActor> actors, StageSide side) {
        StageSlot slot = stage.slot(side);
        Vec2 toMiddle = stage.engine() == StageEngine.V_SLICE ? new Vec2(0, -290) : new Vec2(230, 400);
        return actors.stream()
                .filter(actor -> actor.character().side() == side)
                .findFirst()
                .map(actor -> actor.cameraTarget(stage))
                .orElse(slot.position().plus(toMiddle).plus(slot.cameraOffset()));
    }
}
