package pegbar.io.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.ReviewNote;
import pegbar.model.look.ClipKey;

/**
 * All that a report says about one character.
 *
 * @param path the file's path in its game
 * @param now null if the character is gone, or cannot be opened
 */
public record ReportedCharacter(
        String name,
        String path,
        Status status,
        @Nullable ReportedArt now,
        List<ReviewNote.Location> notes,
        Changes changes) {

    /**
     * The label on a character, by which the report can be filtered.
     *
     * @param id a review state, or {@code unchanged} or {@code none}
     * @param decision who decided, and when
     * @param problem why the character cannot be shown or approved; empty if it can
     */
    public record Status(String id, String title, String decision, String problem) {
        public static final Status NONE = new Status("none", "Not in the pass", "", "");
    }

    /**
     * How a character differs from an earlier version.
     *
     * @param before null if the pictures of that version are not known
     * @param earlierNames for a clip that was renamed, its earlier name, by its present name
     */
    public record Changes(
            List<CharacterChange> list, @Nullable ReportedArt before, Map<String, String> earlierNames) {
        public static final Changes NONE = new Changes(List.of(), null, Map.of());
    }

    public ReportedCharacter with(Status other) {
        return new ReportedCharacter(name, path, other, now, notes, changes);
    }

    /** Returns the clip that a note is on now. */
    static ClipKey clipOf(ReviewNote.Location note) {
        return new ClipKey(
                note.clipName(),
                note.clip() != null && note.clip().isDirectional() ? note.note().facing() : null);
    }

    /** Returns the clip that shows a change. For a change to the whole character, that is its reference clip. */
    ClipKey clipOf(CharacterChange change) {
        String clip = change.location().clip();
        if (clip != null) return new ClipKey(clip, change.location().facing());
        return new ClipKey(
                Optional.ofNullable(now == null ? changes.before : now)
                        .flatMap(art -> art.playable().referenceClip())
                        .map(Clip::name)
                        .orElse(""),
                null);
    }

    Optional<ReportedArt.PlayedClip> presentClip(ClipKey key) {
        return Optional.ofNullable(now).flatMap(art -> art.clip(key));
    }

    Optional<ReportedArt.PlayedClip> earlierClip(ClipKey key) {
        ClipKey earlier = new ClipKey(changes.earlierNames.getOrDefault(key.clip(), key.clip()), key.facing());
        return Optional.ofNullable(changes.before).flatMap(art -> art.clip(earlier));
    }
}
