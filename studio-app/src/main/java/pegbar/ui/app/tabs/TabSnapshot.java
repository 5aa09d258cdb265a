package pegbar.ui.app.tabs;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.Document;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.ClipNames;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;

/** A snapshot of what a tab shows. Every change makes a new one, so views compare by identity. */
public final class TabSnapshot {
    private final DocumentTab editor;
    private final Document document;
    private final PlayableCharacter playable;
    private final CharacterSheets sheets;
    private final @Nullable Clip clip;
    private final Timeline timeline;
    private final List<Pose> poses;
    private final TabProblemFilter.Result problems;

    TabSnapshot(
            DocumentTab editor,
            Document document,
            PlayableCharacter playable,
            CharacterSheets sheets,
            @Nullable Clip clip,
            TabProblemFilter.Result problems) {
        this.editor = editor;
        this.document = document;
        this.playable = playable;
        this.sheets = sheets;
        this.clip = clip;
        this.timeline = clip == null ? Timeline.EMPTY : playable.timeline(clip);
        this.poses = clip == null ? List.of() : playable.poses(clip);
        this.problems = problems;
    }

    public DocumentTab editor() {
        return editor;
    }

    public Document document() {
        return document;
    }

    public PlayableCharacter playable() {
        return playable;
    }

    public CharacterDef character() {
        return playable.character();
    }

    public CharacterSheets sheets() {
        return sheets;
    }

    /** The selected clip; empty only if the character has none. */
    public Optional<Clip> clip() {
        return Optional.ofNullable(clip);
    }

    public Timeline timeline() {
        return timeline;
    }

    /** The whole file's problems, worst first. Those that a user has accepted are left out. */
    public List<Problem> problems() {
        return problems.reported();
    }

    public List<Problem> acceptedProblems() {
        return problems.accepted();
    }

    /** The problems of one of this character's clips. */
    public List<Problem> problemsOf(Clip which) {
        return ofClip(problems().stream(), which);
    }

    /** The same with the accepted problems too, which still explain why a clip shows nothing. */
    public List<Problem> problemsWithAcceptedOf(Clip which) {
        return ofClip(Stream.concat(problems().stream(), acceptedProblems().stream()), which);
    }

    private List<Problem> ofClip(Stream<Problem> some, Clip which) {
        return some.filter(problem -> problem.subject() != null
                        && problem.subject().character() == character().id()
                        && Objects.equals(problem.subject().clip(), which.id()))
                .toList();
    }

    /** A frame of the selected clip, where the game puts it. */
    public Optional<Pose> pose(int index) {
        return index < 0 || index >= poses.size() ? Optional.empty() : Optional.of(poses.get(index));
    }

    /** The ids of the selected clip, and of those selected with it. */
    public List<Integer> selection() {
        return character().clips().stream()
                .map(Clip::id)
                .filter(id -> (clip != null && id == clip.id())
                        || editor.viewOptions().alsoSelected().contains(id))
                .toList();
    }

    /** The clip that others are set against. */
    public Optional<Clip> referenceClip() {
        return editor.viewOptions().reference().flatMap(character()::clip).or(playable::referenceClip);
    }

    /** Whether the selected clip can have durations, offsets, events and boxes for single frames. */
    public boolean canHoldMarks() {
        return clip != null && clip.fields().has(FieldRole.FRAME_TWEAKS);
    }

    /** Which of the frames that the selected clip finds is at a position of its timeline. */
    public int matchedFrameIndex(int index) {
        return clip == null || index >= poses.size()
                ? 0
                : playable.playOrder(clip).get(index);
    }

    /** Whether the selected clip lists its frames one by one. */
    public boolean listsFrames() {
        return clip != null && character().engine() instanceof FrameListEngine;
    }

    /** For each position of the timeline, the position in the selected clip's list of frames. Empty if it has no list. */
    public List<Integer> listedOrder() {
        return clip != null && character().engine() instanceof FrameListEngine engine
                ? engine.playOrder(character(), clip, ListedFrame.of(clip).size())
                : List.of();
    }

    /** The position in the selected clip's list of the frame at a position of its timeline. */
    public int listedPosition(int index) {
        List<Integer> order = listedOrder();
        return index < order.size() ? order.get(index) : 0;
    }

    /** The selected event, box or point, as it is now. */
    public Optional<ClipMarker> selectedMark() {
        return editor.viewOptions()
                .mark()
                .flatMap(chosen -> clip().stream()
                        .flatMap(own -> ClipMarker.of(own).stream())
                        .filter(chosen::isSameEntry)
                        .findFirst());
    }

    /** Whether sides, singing, the camera target and the health bar mean anything for this character. */
    public boolean isFunkinCharacter() {
        return ClipNames.isFunkinCharacter(character());
    }

    /** Whether the selected clip has an offset to move. */
    public boolean canMove() {
        return clip != null && clip.fields().has(FieldRole.OFFSET);
    }
}
