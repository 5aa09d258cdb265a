package pegbar.model.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.clip.Facing;
import pegbar.model.geom.Vec2;

/**
 * A tester's remark on one frame.
 *
 * @param facing counts only in a directional clip
 * @param frame its position in the clip when the note was made
 * @param print of the frame's pixels then
 * @param point in the frame's box
 */
public record Note(
        String id,
        String character,
        String clip,
        Facing facing,
        int frame,
        long print,
        Vec2 point,
        String text,
        boolean resolved) {
    /**
     * Where a note belongs now.
     *
     * @param clip null if its clip is gone, and no other shows its picture
     * @param stale whether its frame's pixels have changed
     * @param checked false if the clip's pixels could not be read, so that the note may or may not be stale
     */
    public record Pin(Note note, @Nullable Clip clip, int frame, boolean stale, boolean checked) {
        /** Whether the character shows the very pixels that the note was written on. */
        public boolean matches() {
            return checked && !stale;
        }
    }

    public Note with(String otherText, boolean isResolved) {
        return new Note(id, character, clip, facing, frame, print, point, otherText, isResolved);
    }

    /** It stays where it is if that frame is unchanged, follows its picture if frames have come or gone, and else is stale. */
    public Pin pin(Footage footage) {
        Figure figure = footage.figure().turned(facing);
        Clip own = figure.character().clipNamed(clip).orElse(null);
        if (own != null && !footage.canSee(figure.poses(own))) return new Pin(this, own, frame, false, false);
        for (Clip other : own == null ? figure.character().clips() : List.of(own)) {
            List<Frame> frames = figure.timeline(other).frames();
            Optional<Integer> nearest = IntStream.range(0, frames.size())
                    .boxed()
                    .sorted(Comparator.comparingInt(i -> Math.abs(i - frame)))
                    // A note that was written while the image was missing holds the hash of the frame's name.
                    .filter(i -> footage.print(frames.get(i)) == print
                            || frames.get(i).name().hashCode() == print)
                    .findFirst();
            if (nearest.isPresent()) return new Pin(this, other, nearest.orElseThrow(), false, true);
        }
        return new Pin(
                this,
                own,
                own == null
                        ? frame
                        : Math.max(0, Math.min(frame, figure.timeline(own).size() - 1)),
                true,
                true);
    }
}
