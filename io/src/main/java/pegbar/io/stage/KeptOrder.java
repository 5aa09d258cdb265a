package pegbar.io.stage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageSlot;

/** Finds the items that can stay where they are when a stage is reordered, so that a save changes little. */
final class KeptOrder {
    private KeptOrder() {}

    /**
     * Returns the ids of as many items as possible that are in the same order in both stages. The slots are always
     * among them, because no edit reorders slots.
     */
    static Set<String> of(StageDef before, StageDef after) {
        Map<String, Integer> oldPositions = new HashMap<>();
        before.items().forEach(item -> oldPositions.put(item.id(), oldPositions.size()));
        List<StageItem> items = after.items();
        int[] old = items.stream()
                .mapToInt(item -> oldPositions.getOrDefault(item.id(), -1))
                .toArray();
        long[] weights = new long[old.length];
        int[] previous = new int[old.length];
        int best = -1;
        for (int i = 0; i < old.length; i++) {
            previous[i] = -1;
            for (int j = 0; j < i; j++) {
                if (old[j] < old[i] && (previous[i] < 0 || weights[j] > weights[previous[i]])) previous[i] = j;
            }
            weights[i] =
                    (previous[i] < 0 ? 0 : weights[previous[i]]) + (items.get(i) instanceof StageSlot ? old.length : 1);
            if (best < 0 || weights[i] > weights[best]) best = i;
        }
        Set<String> kept = new HashSet<>();
        for (int i = best; i >= 0; i = previous[i]) kept.add(items.get(i).id());
        return kept;
    }
}
