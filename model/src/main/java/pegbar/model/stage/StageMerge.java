package pegbar.model.stage;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Combines the edits of a stage with the changes that another program, or a script, made to it. Items match by id. */
public final class StageMerge {
    private final boolean keepMine;
    private final List<String> conflicts = new ArrayList<>();

    /** {@code keepMine} says which side wins where both changed the same value. */
    public StageMerge(boolean keepMine) {
        this.keepMine = keepMine;
    }

    /** The values that both sides changed, in words. */
    public List<String> conflicts() {
        return List.copyOf(conflicts);
    }

    /** Returns {@code theirs} with the edits that lead from {@code base} to {@code mine}. */
    public StageDef of(StageDef base, StageDef mine, StageDef theirs) {
        Map<String, StageItem> before = byId(base);
        Map<String, StageItem> edited = byId(mine);
        Map<String, StageItem> merged = byId(theirs);
        edited.forEach((id, item) -> {
            StageItem old = before.get(id);
            StageItem other = merged.get(id);
            if (old == null || old.equals(item)) return;
            if (other == null) conflicts.add("\"" + item.name() + "\", which the file no longer has");
            if (other != null) merged.put(id, merge(old, item, other));
        });
        Predicate<String> shared = id -> before.containsKey(id) && edited.containsKey(id) && merged.containsKey(id);
        Iterator<String> order = choose(
                        "the order of the props",
                        before.keySet().stream().filter(shared).toList(),
                        edited.keySet().stream().filter(shared).toList(),
                        merged.keySet().stream().filter(shared).toList())
                .iterator();
        List<StageItem> items = new ArrayList<>();
        for (String id : merged.keySet()) {
            items.add(Objects.requireNonNull(merged.get(shared.test(id) ? order.next() : id)));
        }
        return theirs.withItems(items).withZoom(choose("the zoom", base.zoom(), mine.zoom(), theirs.zoom()));
    }

    private StageItem merge(StageItem base, StageItem mine, StageItem theirs) {
        String name = " of \"" + mine.name() + "\"";
        StageItem moved =
                theirs.withPosition(choose("the position" + name, base.position(), mine.position(), theirs.position()));
        if (base instanceof StageProp old && mine instanceof StageProp own && moved instanceof StageProp other) {
            return other.withScale(choose("the scale" + name, old.scale(), own.scale(), other.scale()));
        }
        if (base instanceof StageSlot old && mine instanceof StageSlot own && moved instanceof StageSlot other) {
            return other.withCameraOffset(
                    choose("the camera offset" + name, old.cameraOffset(), own.cameraOffset(), other.cameraOffset()));
        }
        return moved;
    }

    private <T> T choose(String what, T base, T mine, T theirs) {
        if (mine.equals(base) || mine.equals(theirs)) return theirs;
        if (theirs.equals(base)) return mine;
        conflicts.add(what);
        return keepMine ? mine : theirs;
    }

    private static Map<String, StageItem> byId(StageDef stage) {
        Map<String, StageItem> items = new LinkedHashMap<>();
        stage.items().forEach(item -> items.put(item.id(), item));
        return items;
    }
}
