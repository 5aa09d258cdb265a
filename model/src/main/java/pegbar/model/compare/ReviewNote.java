package pegbar.model.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.geom.Vec2;

/**
 * A tester's remark on one frame, or on a range of frames around that frame.
 *
 * @param facing matters only in a directional clip
 * @param frame the frame's position in the clip when the note was made
 * @param pixelHash the hash of the frame's pixels at that time
 * @param point the marked point, in the frame's box
 * @param resolution who resolved the note; null while it is open
 * @param drawings in the frame's box
 * @param replies oldest first
 */
public record ReviewNote(
        String id,
        String character,
        String clip,
        Facing facing,
        int frame,
        long pixelHash,
        Signature written,
        Vec2 point,
        String text,
        NoteSeverity severity,
        Reach reach,
        @Nullable Signature resolution,
        List<NoteDrawing> drawings,
        List<NoteReply> replies) {
    private static final int RESOLVED_COLOUR = 0xFFC4C9D2;

    /** How many frames before and after its own frame a note is also about. */
    public record Reach(int before, int after) {
        public static final Reach ONE_FRAME = new Reach(0, 0);
    }

    /**
     * Where a note belongs now.
     *
     * @param clip null if its clip is gone, and no other clip shows its picture
     * @param clipFrames the number of frames in that clip, or 0 if it is not known
     * @param isStale whether its frame's pixels have changed
     * @param wasChecked false if the clip's pixels could not be read, so that the note may or may not be stale
     */
    public record Location(
            ReviewNote note, @Nullable Clip clip, int frame, int clipFrames, boolean isStale, boolean wasChecked) {
        /** The place where a note was written, for a character that cannot be opened. */
        public static Location asWritten(ReviewNote note) {
            return new Location(note, null, note.frame, 0, false, false);
        }

        /** Returns true if the character shows exactly the pixels that the note was written on. */
        public boolean hasSamePixels() {
            return wasChecked && !isStale;
        }

        public String clipName() {
            return clip == null ? note.clip : clip.name();
        }

        public int firstFrame() {
            return Math.max(0, frame - note.reach.before);
        }

        public int lastFrame() {
            int last = frame + note.reach.after;
            return clipFrames == 0 ? last : Math.max(frame, Math.min(last, clipFrames - 1));
        }

        public boolean containsFrame(int index) {
            return index >= firstFrame() && index <= lastFrame();
        }

        /** Returns a text such as "walk (left), frames 2–3". */
        public String title() {
            return new CharacterChange.Location(
                            note.character,
                            clipName(),
                            clip != null && clip.isDirectional() ? note.facing : null,
                            firstFrame(),
                            lastFrame() - firstFrame() + 1)
                    .title();
        }

        /** Says why the note may no longer fit its frame. It is empty if the note fits. */
        public String caution() {
            if (!wasChecked) {
                return clip == null
                        ? "not checked: its character cannot be opened"
                        : "not checked: its image is missing";
            }
            if (clip == null) return "its animation is gone";
            return isStale ? "stale: its pixels changed" : "";
        }
    }

    public ReviewNote {
        drawings = List.copyOf(drawings);
        replies = List.copyOf(replies);
    }

    /** Makes an open note of normal severity on one frame. */
    public ReviewNote(
            String id,
            String character,
            String clip,
            Facing facing,
            int frame,
            long pixelHash,
            Signature written,
            Vec2 point,
            String text) {
        this(
                id,
                character,
                clip,
                facing,
                frame,
                pixelHash,
                written,
                point,
                text,
                NoteSeverity.NORMAL,
                Reach.ONE_FRAME,
                null,
                List.of(),
                List.of());
    }

    public boolean resolved() {
        return resolution != null;
    }

    /** The colour of the note's marks. */
    public int colour() {
        return resolved() ? RESOLVED_COLOUR : severity.colour();
    }

    /** Returns what to paint, in the frame's box: the drawings, or a ring if there are none. */
    public List<NoteDrawing> marks() {
        return drawings.isEmpty() ? List.of(NoteDrawing.pin(point)) : drawings;
    }

    /** Returns the marks on a pose, in world coordinates. */
    public List<NoteDrawing> marksOn(Pose pose) {
        return marks().stream()
                .map(mark -> mark.mapped(inBox -> inBox.under(pose.matrix())))
                .toList();
    }

    public ReviewNote withPoint(Vec2 other) {
        return new ReviewNote(
                id,
                character,
                clip,
                facing,
                frame,
                pixelHash,
                written,
                other,
                text,
                severity,
                reach,
                resolution,
                drawings,
                replies);
    }

    public ReviewNote withText(String other) {
        return new ReviewNote(
                id,
                character,
                clip,
                facing,
                frame,
                pixelHash,
                written,
                point,
                other,
                severity,
                reach,
                resolution,
                drawings,
                replies);
    }

    public ReviewNote withSeverity(NoteSeverity other) {
        return new ReviewNote(
                id,
                character,
                clip,
                facing,
                frame,
                pixelHash,
                written,
                point,
                text,
                other,
                reach,
                resolution,
                drawings,
                replies);
    }

    public ReviewNote withReach(Reach other) {
        return new ReviewNote(
                id,
                character,
                clip,
                facing,
                frame,
                pixelHash,
                written,
                point,
                text,
                severity,
                other,
                resolution,
                drawings,
                replies);
    }

    public ReviewNote withResolution(@Nullable Signature other) {
        return new ReviewNote(
                id, character, clip, facing, frame, pixelHash, written, point, text, severity, reach, other, drawings,
                replies);
    }

    public ReviewNote withDrawings(List<NoteDrawing> other) {
        return new ReviewNote(
                id,
                character,
                clip,
                facing,
                frame,
                pixelHash,
                written,
                point,
                text,
                severity,
                reach,
                resolution,
                other,
                replies);
    }

    public ReviewNote withReplies(List<NoteReply> other) {
        return new ReviewNote(
                id,
                character,
                clip,
                facing,
                frame,
                pixelHash,
                written,
                point,
                text,
                severity,
                reach,
                resolution,
                drawings,
                other);
    }

    public ReviewNote plus(NoteDrawing drawing) {
        return withDrawings(Stream.concat(drawings.stream(), Stream.of(drawing)).toList());
    }

    public ReviewNote plus(NoteReply reply) {
        return withReplies(Stream.concat(replies.stream(), Stream.of(reply)).toList());
    }

    /** Returns some notes at their present places, in the order of the clips and their frames. */
    public static List<Location> locateAll(List<ReviewNote> notes, CharacterPixels pixels) {
        List<Clip> clips = pixels.playable().character().clips();
        return notes.stream()
                .map(note -> note.locate(pixels))
                .sorted(Comparator.comparingInt((Location location) ->
                                location.clip == null ? clips.size() : clips.indexOf(location.clip))
                        .thenComparingInt(Location::frame))
                .toList();
    }

    /**
     * Finds where this note belongs now. It stays on its frame if that frame is unchanged, and follows its picture if
     * frames were added or removed. Otherwise it is stale.
     */
    public Location locate(CharacterPixels characterPixels) {
        PlayableCharacter playable = characterPixels.playable().withFacing(facing);
        Clip own = playable.character().clipNamed(clip).orElse(null);
        if (own != null && !characterPixels.canReadPixels(playable.poses(own))) {
            return new Location(this, own, frame, playable.timeline(own).size(), false, false);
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
            if (nearest.isPresent()) {
                return new Location(this, other, nearest.orElseThrow(), frames.size(), false, true);
            }
        }
        if (own == null) return new Location(this, null, frame, 0, true, true);
        int size = playable.timeline(own).size();
        return new Location(this, own, Math.max(0, Math.min(frame, size - 1)), size, true, true);
    }
}
