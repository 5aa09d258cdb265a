package pegbar.model.layer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Page;
import pegbar.model.rig.SpritePart;
import pegbar.model.rig.SpriteTree;

/**
 * Records which slots of a layered character have pixels in which animations.
 *
 * @param actions the animations' names without their facings
 */
public record LayerCoverage(List<String> slots, List<String> actions, Map<List<String>, Cell> cells) {
    /**
     * One slot in one action.
     *
     * @param frames the number of frames in which any slot has pixels
     * @param missing the names of those frames in which this slot has no pixels
     */
    public record Cell(int frames, List<String> missing) {
        public boolean isAbsent() {
            return frames > 0 && missing.size() == frames;
        }
    }

    /** Measures the coverage, leaving out hidden layers. {@code pages} returns the pages of the atlas. */
    public static LayerCoverage of(List<Layer> layers, Atlas atlas, IntFunction<Page> pages) {
        List<String> slots = layers.stream()
                .filter(layer -> !layer.isHidden())
                .map(Layer::slot)
                .distinct()
                .toList();
        Map<SpritePart, Boolean> drawn = new HashMap<>();
        Map<String, List<Frame>> actions = new LinkedHashMap<>();
        atlas.animations()
                .forEach(animation -> actions.computeIfAbsent(
                                LayerComposition.actionName(animation.name()), name -> new ArrayList<>())
                        .addAll(animation.members()));
        Map<List<String>, Cell> cells = new HashMap<>();
        actions.forEach((action, frames) -> {
            Map<String, Set<String>> present = new LinkedHashMap<>();
            for (Frame frame : frames) {
                List<SpriteTree> children = frame.rig().orElseThrow().tree().children();
                IntStream.range(0, Math.min(layers.size(), children.size()))
                        .filter(i -> children.get(i)
                                .part()
                                .filter(part -> drawn.computeIfAbsent(
                                        part,
                                        same -> !CellLayout.isTransparent(pages.apply(part.page()), part.source())))
                                .isPresent())
                        .forEach(i -> present.computeIfAbsent(frame.name(), name -> new HashSet<>())
                                .add(layers.get(i).slot()));
            }
            slots.forEach(slot -> cells.put(
                    List.of(slot, action),
                    new Cell(
                            present.size(),
                            present.entrySet().stream()
                                    .filter(entry -> !entry.getValue().contains(slot))
                                    .map(Map.Entry::getKey)
                                    .toList())));
        });
        return new LayerCoverage(slots, List.copyOf(actions.keySet()), cells);
    }

    public Cell cell(String slot, String action) {
        return requireNonNull(cells.get(List.of(slot, action)));
    }

    /** Returns messages that describe the gaps of each slot. */
    public List<String> gaps() {
        return List.copyOf(gapsByValue().values());
    }

    /** The same messages. The key of each is its slot, with the animations or the first frame that the slot lacks. */
    public Map<String, String> gapsByValue() {
        Map<String, String> lines = new LinkedHashMap<>();
        for (String slot : slots) {
            List<String> absent = actions.stream()
                    .filter(action -> cell(slot, action).isAbsent())
                    .toList();
            List<String> partial = actions.stream()
                    .map(action -> cell(slot, action))
                    .filter(cell -> !cell.isAbsent())
                    .flatMap(cell -> cell.missing.stream())
                    .toList();
            if (!absent.isEmpty()) {
                lines.put(
                        slot + ": " + String.join(", ", absent),
                        "\"" + slot + "\" vanishes in " + String.join(", ", absent));
            }
            if (!partial.isEmpty()) {
                lines.put(
                        slot + ": " + partial.get(0) + " +" + (partial.size() - 1),
                        "\"" + slot + "\" has no pixels in " + partial.get(0)
                                + (partial.size() > 1 ? " and " + (partial.size() - 1) + " more frames" : ""));
            }
        }
        return lines;
    }
}
