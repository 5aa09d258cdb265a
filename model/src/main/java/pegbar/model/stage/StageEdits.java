package pegbar.model.stage;

import java.util.ArrayList;
import java.util.List;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;

/** The edits of a stage. Each is a pure function, and leaves the props that a script made as they are. */
public final class StageEdits {
    /** A drag gives long fractions, which nobody wants in a file. */
    private static final int PLACES = 4;

    private StageEdits() {}

    /** Sets the position of a prop, or the point of a slot. */
    public static StageDef move(StageDef stage, String id, Vec2 position) {
        return stage.withItem(id, item -> isEditable(item) ? item.withPosition(tidy(position, item.position())) : item);
    }

    /** Sets the scale of a prop. */
    public static StageDef scale(StageDef stage, String id, Vec2 scale) {
        return stage.withItem(
                id,
                item -> item instanceof StageProp prop && isEditable(prop)
                        ? prop.withScale(tidy(scale, prop.scale()))
                        : item);
    }

    /** Sets the camera offset of a slot. */
    public static StageDef cameraOffset(StageDef stage, String id, Vec2 offset) {
        return stage.withItem(
                id,
                item -> item instanceof StageSlot slot
                        ? slot.withCameraOffset(tidy(offset, slot.cameraOffset()))
                        : item);
    }

    /** Moves a prop to a position in the list of items, where 0 is the back. */
    public static StageDef reorder(StageDef stage, String id, int position) {
        List<StageItem> items = new ArrayList<>(stage.items());
        stage.item(id)
                .filter(item -> item instanceof StageProp && isEditable(item))
                .ifPresent(item -> {
                    items.remove(item);
                    items.add(Math.max(0, Math.min(position, items.size())), item);
                });
        return stage.withItems(items);
    }

    public static boolean isEditable(StageItem item) {
        return !(item instanceof StageProp prop && prop.scripted());
    }

    /** Rounds the coordinates that change, and keeps the others exactly. */
    private static Vec2 tidy(Vec2 wanted, Vec2 old) {
        return new Vec2(tidy(wanted.x(), old.x()), tidy(wanted.y(), old.y()));
    }

    private static double tidy(double wanted, double old) {
        return wanted == old || !Double.isFinite(wanted) ? old : DecimalText.round(wanted, PLACES) + 0.0;
    }
}
