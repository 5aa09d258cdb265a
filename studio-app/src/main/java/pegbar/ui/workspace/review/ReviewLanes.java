package pegbar.ui.workspace.review;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import pegbar.styles.Theme;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.playback.FrameNumberLane;
import pegbar.ui.playback.FramePictureLane;
import pegbar.ui.playback.SecondsLane;
import pegbar.ui.playback.TimelineLane;
import pegbar.ui.playback.TimelineView;
import pegbar.ui.widgets.ThumbnailCache;

/** Chooses the lanes of Review's timeline. */
final class ReviewLanes {
    private static final double PICTURE_HEIGHT = 44;

    private ReviewLanes() {}

    static TimelineView timeline(
            ReviewViewModel model,
            ComparisonViewModel comparison,
            NotesViewModel notes,
            ThumbnailCache thumbnails,
            ObservableValue<Theme> theme) {
        TimelineLane numbers = new FrameNumberLane(
                16,
                2,
                position -> model.sequence
                        .get()
                        .at(position)
                        .map(ReviewedClips.SequenceFrame::index)
                        .orElse(0));
        numbers.addCaption("frames", 8, 1);
        // Pictures are always asked for at one size, so that zooming does not draw them again.
        TimelineLane pictures = new FramePictureLane(
                PICTURE_HEIGHT,
                thumbnails.version(),
                (position, side) -> model.current()
                        .flatMap(shown -> model.sequence
                                .get()
                                .at(position)
                                .map(frame -> thumbnails.of(
                                        shown.sheets(),
                                        frame.pose(),
                                        model.sequence.get().area(),
                                        PICTURE_HEIGHT)))
                        .orElse(null));
        TimelineLane seconds = new SecondsLane(model.playback.timeline(), theme);
        seconds.addCaption("seconds", 8, 1);
        return new TimelineView(
                "scrubber",
                TimelineView.Mode.ZOOMING,
                new SimpleObjectProperty<>(model.playback),
                List.of(
                        numbers,
                        new FindingsLane(model, comparison, notes),
                        pictures,
                        seconds,
                        new MotionPlotLane(model, theme)));
    }
}
