package pegbar.model.atlas;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;

/**
 * A named area of the canvas, as Aseprite has them.
 *
 * @param userData as for a {@link Tag}
 */
public record Slice(String name, List<Key> keys, Map<String, String> userData) {
    public Slice(String name, List<Key> keys) {
        this(name, keys, Map.of());
    }

    /**
     * The slice's area from one frame until the frame of the next key.
     *
     * @param centre the middle of a nine-slice, from the corner of the bounds
     * @param pivot from the same corner
     */
    public record Key(
            int frame,
            IntRect bounds,
            @Nullable IntRect centre,
            @Nullable Vec2 pivot) {}

    /** This slice on a scaled canvas. */
    public Slice scaledBy(double factor) {
        UnaryOperator<IntRect> scaled = rect -> rect.toRect().times(factor).outer();
        return new Slice(
                name,
                keys.stream()
                        .map(key -> new Key(
                                key.frame,
                                scaled.apply(key.bounds),
                                key.centre == null ? null : scaled.apply(key.centre),
                                key.pivot == null
                                        ? null
                                        : key.pivot.times(factor).rint()))
                        .toList(),
                userData);
    }

    /** The slice's area in a frame. Empty if the slice is hidden in that frame. */
    public Optional<IntRect> boundsAt(int frame) {
        return keyAt(frame).map(Key::bounds);
    }

    /** The key that applies to a frame. Empty if the slice is hidden in that frame. */
    public Optional<Key> keyAt(int frame) {
        return keys.stream()
                .filter(key -> key.frame <= frame)
                // Removing frames can leave two keys on one frame, and then the later key counts.
                .reduce((earlier, later) -> later.frame >= earlier.frame ? later : earlier)
                .filter(key -> !key.bounds.isEmpty());
    }
}
