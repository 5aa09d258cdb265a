package pegbar.ui.workspace.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.review.ApprovedPictures;
import pegbar.io.review.BoardRow;
import pegbar.io.review.CharacterReview;
import pegbar.io.review.ReviewPass;
import pegbar.io.review.ReviewRecord;
import pegbar.io.review.ReviewState;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.image.Page;
import pegbar.model.look.CharacterLook;
import pegbar.model.look.ClipChange;
import pegbar.model.look.ClipKey;
import pegbar.model.work.Progress;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.board.ReviewBoardViewModel;
import pegbar.ui.board.ReviewQueue;

/** The review state of the character in front, its comparison with the approved look, and the tester's decisions. */
public final class ApprovalViewModel {
    private record Outcome(CharacterReview review, ComparisonViewModel.@Nullable ApprovedLook approvedLook) {}

    /** The character in front, as its tab shows it; null if it is not one of the game's cast. */
    final ObjectProperty<BoardRow> row = new SimpleObjectProperty<>();

    /** Why the character in front cannot be approved; empty if it can. */
    final StringProperty whyNotApprovable = new SimpleStringProperty("");

    final ReviewBoardViewModel board;
    final ReviewQueue queue;

    private final ReviewViewModel model;
    private final ComparisonViewModel comparison;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final Notices notices;
    private volatile Object inputs = "";

    /** The tab and character that have already been moved to their first changed clip. */
    private Object opened = "";

    public ApprovalViewModel(
            ReviewViewModel model,
            ComparisonViewModel comparison,
            ReviewBoardViewModel board,
            ReviewQueue queue,
            BackgroundJobs jobs,
            ImageLoader images,
            Notices notices) {
        this.model = model;
        this.comparison = comparison;
        this.board = board;
        this.queue = queue;
        this.jobs = jobs;
        this.images = images;
        this.notices = notices;
        // The tab must have finished changing before another clip is selected in it.
        Stream.<ObservableValue<?>>of(model.shown, board.rows())
                .forEach(value -> value.subscribe(any -> Platform.runLater(this::refresh)));
        model.shown
                .map(shown -> List.of(shown.editor(), shown.character().id()))
                .subscribe(any -> {
                    comparison.showApproved(null);
                    inputs = "";
                });
    }

    private void refresh() {
        TabSnapshot shown = model.shown.get();
        BoardRow listed = shown == null ? null : queue.current().orElse(null);
        if (shown == null || listed == null) {
            row.set(null);
            return;
        }
        ReviewRecord record = listed.review().record();
        List<Object> now = List.of(
                shown.editor(),
                shown.character(),
                shown.sheets(),
                record,
                Optional.ofNullable(listed.review().problem()));
        if (now.equals(inputs)) {
            show(requireNonNullElse(row.get(), listed));
            return;
        }
        inputs = now;
        show(listed);
        if (record.state() == ReviewState.UNCHECKED) {
            comparison.showApproved(null);
            return;
        }
        ReviewPass pass = board.pass().withPages(images::await);
        OpenFile file = shown.editor().snapshotOfWholeFile();
        Progress untilOutdated = (done, total) -> {
            if (!now.equals(inputs)) throw new CancellationException();
        };
        jobs.runLongTask(
                "Comparing with the approved look",
                () -> compare(pass, file, shown.character(), untilOutdated),
                outcome -> {
                    if (!now.equals(inputs)) return;
                    comparison.showApproved(outcome.approvedLook);
                    show(new BoardRow(outcome.review, true, listed.suspects(), listed.openNotes(), true));
                    // A change that the user makes from here on must not move the selection.
                    opened = List.of(shown.editor(), shown.character().id());
                });
    }

    private static Outcome compare(ReviewPass pass, OpenFile file, CharacterDef character, Progress progress) {
        CharacterReview review = pass.of(file, character);
        if (review.changes().isEmpty()) return new Outcome(review, null);
        Optional<ApprovedPictures.Recording> recording = pass.approvedLook(review);
        ComparisonViewModel.OldVersion old = recording
                .map(found -> {
                    Map<Integer, Clip> oldClips = new HashMap<>();
                    character
                            .clips()
                            .forEach(clip -> found.playable()
                                    .character()
                                    .clipNamed(clip.name())
                                    .ifPresent(was -> oldClips.put(clip.id(), was)));
                    return new ComparisonViewModel.OldVersion(found.playable(), found.sheets(), oldClips);
                })
                .orElse(null);
        return new Outcome(
                review,
                new ComparisonViewModel.ApprovedLook(
                        file.path(),
                        old,
                        pass.frameChanges(file, character, review, recording.orElse(null), progress)));
    }

    private void show(BoardRow now) {
        TabSnapshot shown = model.shown.get();
        row.set(now);
        Optional<Problem> problem = Optional.ofNullable(now.review().problem())
                .filter(any -> !now.review().stateFile().isConflict(any))
                .or(() -> images.problems(shown.sheets()).findFirst());
        if (problem.isPresent()) {
            whyNotApprovable.set(
                    "Cannot be approved: " + problem.get().message().replaceFirst(";.*", ""));
        } else {
            whyNotApprovable.set(shown.editor().isUnsaved() ? "Save or undo your edits before you approve" : "");
        }
        if (!now.review().changes().isEmpty()) openOnFirstChange(shown, now.review());
    }

    /** A tab that the user has already paused, or moved to another clip, stays where it is. */
    private void openOnFirstChange(TabSnapshot shown, CharacterReview review) {
        Object subject = List.of(shown.editor(), shown.character().id());
        if (subject.equals(opened)) return;
        opened = subject;
        boolean untouched = model.playback.playing().get()
                && shown.clip().equals(shown.playable().firstClip());
        if (!untouched && !queue.playsAll().get()) return;
        CharacterLook look = review.look();
        review.changes().stream()
                .map(ClipChange::key)
                .filter(key -> shown.character().clipNamed(key.clip()).isPresent())
                .findFirst()
                .ifPresent(key -> {
                    shown.editor()
                            .setSideAndFacing(
                                    requireNonNull(look).side(),
                                    requireNonNullElse(
                                            key.facing(), shown.playable().facing()));
                    shown.editor()
                            .selectClip(shown.character()
                                    .clipNamed(key.clip())
                                    .orElseThrow()
                                    .id());
                });
    }

    /** The clips of the character in front that differ from their approved look. */
    List<ClipKey> changedClips() {
        return row.get() == null
                ? List.of()
                : row.get().review().changes().stream().map(ClipChange::key).toList();
    }

    /** Saves a decision about the character in front. The next character opens meanwhile, unless this one was unchecked. */
    void decide(ReviewState state) {
        TabSnapshot shown = model.shown.get();
        BoardRow now = row.get();
        // A key that is pressed twice must not decide about a character that nobody has seen.
        if (shown == null
                || now == null
                || queue.isOpening()
                || !queue.current()
                        .map(BoardRow::key)
                        .map(BoardRow.Key::file)
                        .equals(Optional.of(now.review().file()))) {
            return;
        }
        if (state == ReviewState.APPROVED && !whyNotApprovable.get().isEmpty()) {
            notices.say(Severity.WARNING, whyNotApprovable.get() + ".");
            return;
        }
        Map<ImageFile, Page> decoded = new HashMap<>();
        shown.sheets().images().forEach(image -> images.finished(image).ifPresent(page -> decoded.put(image, page)));
        BoardRow.Key key = queue.current().orElseThrow().key();
        queue.setDone(key, state != ReviewState.UNCHECKED);
        Runnable putBack = () -> queue.setDone(key, false);
        if (shown.editor().isUnsaved()) {
            // The decision is about the saved file, which would otherwise count as reworked at once.
            board.decide(List.of(now), state, putBack);
        } else {
            board.decide(
                    new ReviewPass.Decision(shown.editor().snapshotOfWholeFile(), shown.character(), state),
                    decoded,
                    putBack);
        }
        if (state != ReviewState.UNCHECKED) queue.goToNext();
    }
}
