package pegbar.model.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Facing;
import pegbar.model.geom.Vec2;

/**
 * A tester's remark on one frame.
 *
 * @param facing matters only in a directional clip
 * @param frame the frame's position in the clip when the note was made
 * @param pixelHash the hash of the frame's pixels at that time
 * @param point the marked point, in the frame's box
 */
public record ReviewNote(
        String id,
        String character,
        String clip,
        Facing facing,
        int frame,
        long pixelHash,
        Vec2 point,
        String text,
        boolean resolved) {
    /**
     * Where a note belongs now.
     *
     * @param clip null if its clip is gone, and no other clip shows its picture
     * @param isStale whether its frame's pixels have changed
     * @param wasChecked false if the clip's pixels could not be read, so that the note may or may not be stale
     */
    public record Location(ReviewNote note, @Nullable Clip clip, int frame, boolean isStale, boolean wasChecked) {
        /** Returns true if the character shows exactly the pixels that the note was written on. */
        public boolean hasSamePixels() {
            return wasChecked && !isStale;
        }
    }

    public ReviewNote with(String otherText, boolean isResolved) {
        return new ReviewNote(id, character, clip, facing, frame, pixelHash, point, otherText, isResolved);
    }

    /**
     * Finds where this note belongs now. It stays on its frame if that frame is unchanged, and follows its picture if
     * frames were added or removed. Otherwise it is stale.
     */
    public Location locate(CharacterPixels characterPixels) {
        PlayableCharacter playable = characterPixels.playable().withFacing(facing);
        Clip own = playable.character().clipNamed(clip).orElse(null);
        if (own != null && !characterPixels.canReadPixels(playable.poses(own))) {
            return new Location(this, own, frame, false, false);
        }
        for (Clip other : own == null ? playable.character().clips() : List.of(own)) {
            List<Frame> frames = playable.timeline(other).frames();
            Optional<Integer> nearest = IntStream.range(0, frames.size())
                    .boxed()
                    .sorted(Comparator.comparingInt(i -> Math.abs(i - frame)))
                    // A note that was written while the image was missing holds the hash of the frame's name.
                    .filter(i -> characterPixels.pixelHash(frames.get(i)) == pixelHash
                            || frames.get(i).name().hashCode() == pixelHash)
                    .findFirst();
            if (nearest.isPresent()) return new Location(this, other, nearest.orElseThrow(), false, true);
        }
        return new Location(
                this,
                own,
                own == null
                        ? frame
                        : Math.max(0, Math.min(frame, playable.timeline(own).size() - 1)),
                true,
                true);
    }
}
