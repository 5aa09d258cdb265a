package pegbar.model.stage;

import java.util.List;
import pegbar.model.geom.Vec2;

/**
 * One animation of a prop.
 *
 * @param prefix the start of its frames' names; if it is empty, the indices are positions in the atlas, and no indices
 *     means every frame
 * @param offset subtracted from the prop's place, as a character's offset is
 */
public record PropAnimation(String name, String prefix, List<Integer> indices, double fps, boolean loops, Vec2 offset) {
    public PropAnimation {
        indices = List.copyOf(indices);
    }
}
