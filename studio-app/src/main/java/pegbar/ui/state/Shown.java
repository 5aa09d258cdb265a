package pegbar.ui.state;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Mark;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.clip.Timeline;
import pegbar.model.field.Role;

/** A snapshot of what a tab shows. Every change makes a new one, so views compare by identity. */
public final class Shown {
    private final Editor editor;
    private final Document document;
    private final Figure figure;
    private final Sheets sheets;
    private final @Nullable Clip clip;
    private final Timeline timeline;
    private final List<Pose> poses;
    private final List<Problem> problems;

    Shown(Editor editor, Document document, Figure figure, Sheets sheets, @Nullable Clip clip, List<Problem> problems) {
        this.editor = editor;
        this.document = document;
        this.figure = figure;
        this.sheets = sheets;
        this.clip = clip;
        this.timeline = clip == null ? Timeline.EMPTY : figure.timeline(clip);
        this.poses = clip == null ? List.of() : figure.poses(clip);
        this.problems = problems;
    }

    public Editor editor() {
        return editor;
    }

    public Document document() {
        return document;
    }

    public Figure figure() {
        return figure;
    }

    public CharacterDef character() {
        return figure.character();
    }

    public Sheets sheets() {
        return sheets;
    }

    /** The selected clip; empty only if the character has none. */
    public Optional<Clip> clip() {
        return Optional.ofNullable(clip);
    }

    public Timeline timeline() {
        return timeline;
    }

    /** The whole file's problems, worst first. */
    public List<Problem> problems() {
        return problems;
    }

    /** The problems of one of this character's clips. */
    public List<Problem> problemsOf(Clip which) {
        return problems.stream()
                .filter(problem -> problem.subject() != null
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
                        || editor.aids().alsoSelected().contains(id))
                .toList();
    }

    /** The clip that others are set against. */
    public Optional<Clip> reference() {
        return editor.aids().reference().flatMap(character()::clip).or(figure::reference);
    }

    /** Whether the selected clip can have durations, offsets, events and boxes for single frames. */
    public boolean holdsMarks() {
        return clip != null && clip.fields().has(Role.FRAME_TWEAKS);
    }

    /** Which of the frames that the selected clip finds is at a position of its timeline. */
    public int foundIndex(int index) {
        return clip == null || index >= poses.size() ? 0 : figure.order(clip).get(index);
    }

    /** The selected event, box or point, as it is now. */
    public Optional<Mark> mark() {
        return editor.aids()
                .mark()
                .flatMap(chosen -> clip().stream()
                        .flatMap(own -> Mark.of(own).stream())
                        .filter(chosen::isSameEntry)
                        .findFirst());
    }

    /** Whether the selected clip has an offset to move. */
    public boolean canMove() {
        return clip != null && clip.fields().has(Role.OFFSET);
    }
}
