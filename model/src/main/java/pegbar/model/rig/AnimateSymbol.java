package pegbar.model.rig;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Blend;

/** A timeline of an Adobe Animate atlas. Its first layer is on top. */
public record AnimateSymbol(String name, List<Track> tracks) {
    /**
     * A layer.
     *
     * @param clippedBy the name of its mask layer; empty if it has none
     */
    public record Track(String name, boolean mask, String clippedBy, List<Key> keys) {
        Optional<Key> at(int frame) {
            return keys.stream()
                    .filter(key -> key.index <= frame && frame - key.index < key.duration)
                    .findFirst();
        }
    }

    /** A keyframe. Its elements are drawn from first to last. */
    public record Key(int index, int duration, String label, Blend blend, List<Element> elements) {}

    /**
     * A sprite, or an instance of the symbol with this name.
     *
     * @param last the last frame that the instance plays; negative if it plays to the symbol's end
     */
    public record Element(
            String name,
            NodeAppearance appearance,
            @Nullable SpritePart part,
            boolean movieClip,
            Loop loop,
            int first,
            int last) {
        /**
         * Returns the frame that shows {@code elapsed} frames after the keyframe began, for a symbol with
         * {@code length} frames.
         */
        int frame(int elapsed, int length, boolean clipsPlay) {
            if (length == 0 || (movieClip && !clipsPlay)) return 0;
            if (loop == Loop.SINGLE_FRAME) return first;
            if (last < 0) return loop == Loop.ONCE ? Math.min(first + elapsed, length - 1) : (first + elapsed) % length;
            int run = Math.floorMod(Math.min(last, length - 1) - first, length) + 1;
            return (first + (loop == Loop.ONCE ? Math.min(elapsed, run - 1) : elapsed % run)) % length;
        }
    }

    /** How an instance plays its symbol's frames. */
    public enum Loop {
        LOOP,
        ONCE,
        SINGLE_FRAME
    }

    public long length() {
        return tracks.stream()
                .mapToLong(track -> track.keys.stream().mapToLong(Key::duration).sum())
                .max()
                .orElse(0);
    }

    /** Returns each label with the frames of its keyframes. Only the first layer that has a label counts. */
    public Map<String, List<Integer>> labels() {
        Map<String, List<Integer>> labels = new LinkedHashMap<>();
        long length = length();
        for (Track track : tracks) {
            Map<String, List<Integer>> own = new LinkedHashMap<>();
            for (Key key : track.keys) {
                if (key.label.isBlank()) continue;
                IntStream.range(key.index, (int) Math.min(length, (long) key.index + key.duration))
                        .forEach(own.computeIfAbsent(key.label.stripTrailing(), label -> new ArrayList<>())::add);
            }
            own.forEach(labels::putIfAbsent);
        }
        return labels;
    }
}
