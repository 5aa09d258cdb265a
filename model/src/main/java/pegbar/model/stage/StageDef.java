package pegbar.model.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;

/**
 * A Funkin' stage. It always has one slot for each side. A slot whose look is not visible shows no character.
 *
 * @param id the name of its file without the ending, by which charts name it
 * @param cameraSpeed multiplies the rate at which the camera follows
 * @param startCamera where the camera starts, if the stage says so
 * @param items the props and slots, from back to front
 * @param leftOut what the game draws or does here and Pegbar does not, each as a sentence for the user
 */
public record StageDef(
        String id,
        StageEngine engine,
        double zoom,
        double cameraSpeed,
        @Nullable Vec2 startCamera,
        List<StageItem> items,
        List<String> leftOut) {
    /** The sides from back to front, on a stage that does not order them. */
    public static final List<StageSide> USUAL_ORDER =
            List.of(StageSide.GIRLFRIEND, StageSide.OPPONENT, StageSide.PLAYER);

    private static final Vec2 GIRLFRIEND_SCROLL = new Vec2(0.95, 0.95);

    public StageDef {
        items = List.copyOf(items);
        leftOut = List.copyOf(leftOut);
    }

    /** The stage without scenery that stands in when a game has no file for an id. */
    public static StageDef empty(String id, StageEngine engine) {
        double zoom =
                switch (engine) {
                    case PSYCH -> 0.9;
                    case V_SLICE -> 1;
                    case CODENAME -> 1.05;
                };
        List<StageItem> slots = USUAL_ORDER.stream()
                .<StageItem>map(side -> defaultSlot(engine, side))
                .toList();
        return new StageDef(id, engine, zoom, 1, null, slots, List.of());
    }

    /** The slot that a game uses where the stage's file says nothing. */
    public static StageSlot defaultSlot(StageEngine engine, StageSide side) {
        StageSlot slot = StageSlot.of(side, engine.characters().stagePoint(side));
        if (engine == StageEngine.V_SLICE) {
            return slot.withCameraOffset(
                    side == StageSide.GIRLFRIEND ? Vec2.ZERO : new Vec2(side == StageSide.PLAYER ? -100 : 100, -100));
        }
        return new StageSlot(
                slot.name(),
                side,
                slot.position(),
                Vec2.ZERO,
                slot.scale(),
                slot.flipped(),
                engine == StageEngine.CODENAME ? new Vec2(20, 0) : Vec2.ZERO,
                side == StageSide.GIRLFRIEND ? StageLook.PLAIN.withScroll(GIRLFRIEND_SCROLL) : StageLook.PLAIN,
                ScriptedPlacement.NONE);
    }

    public List<StageProp> props() {
        return items.stream()
                .filter(StageProp.class::isInstance)
                .map(StageProp.class::cast)
                .toList();
    }

    public List<StageSlot> slots() {
        return items.stream()
                .filter(StageSlot.class::isInstance)
                .map(StageSlot.class::cast)
                .toList();
    }

    public Optional<StageItem> item(String itemId) {
        return items.stream().filter(item -> item.id().equals(itemId)).findFirst();
    }

    public StageSlot slot(StageSide side) {
        return slots().stream()
                .filter(slot -> slot.side() == side)
                .findFirst()
                .orElseGet(() -> defaultSlot(engine, side));
    }

    /**
     * The slot whose point a character stands on. A slot that is named after the character wins over that of its side.
     * In Psych, an opponent whose id starts with "gf" takes the girlfriend's point.
     */
    public StageSlot slotFor(StageSide side, String characterId) {
        if (takesGirlfriendsPlace(side, characterId)) return slot(StageSide.GIRLFRIEND);
        return slots().stream()
                .filter(slot -> slot.side() == null && slot.name().equals(characterId))
                .findFirst()
                .orElseGet(() -> slot(side));
    }

    /** Whether a character on this side stands on the girlfriend's point, and hides her. */
    public boolean takesGirlfriendsPlace(StageSide side, String characterId) {
        return engine == StageEngine.PSYCH && side == StageSide.OPPONENT && characterId.startsWith("gf");
    }

    public StageDef withItems(List<StageItem> other) {
        return new StageDef(id, engine, zoom, cameraSpeed, startCamera, other, leftOut);
    }

    public StageDef withItem(String itemId, UnaryOperator<StageItem> change) {
        return withItems(items.stream()
                .map(item -> item.id().equals(itemId) ? change.apply(item) : item)
                .toList());
    }

    public StageDef withZoom(double other) {
        return new StageDef(id, engine, other, cameraSpeed, startCamera, items, leftOut);
    }

    /** Adds to the list of what is left out. */
    public StageDef withLeftOut(List<String> more) {
        List<String> all =
                Stream.concat(leftOut.stream(), more.stream()).distinct().toList();
        return new StageDef(id, engine, zoom, cameraSpeed, startCamera, items, all);
    }
}
