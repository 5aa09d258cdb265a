package pegbar.ui.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.model.atlas.Frame;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.SteadyWidthLabel;
import pegbar.ui.widgets.ThumbnailCache;

/** The transport and the timeline for the selected clip of the active tab, as Animate and Layers show them. */
public final class ClipPlaybackControls {
    private final OpenTabs tabs;
    private final ObservableValue<Playback> playback;
    private final Transport transport;
    private final Action repeat;

    public ClipPlaybackControls(OpenTabs tabs) {
        this.tabs = tabs;
        playback = tabs.snapshot().map(shown -> shown.editor().playback());
        transport = new Transport(playback);
        repeat = transport
                .action(
                        "Repeat Animations That Play Once",
                        now -> now.repeat().set(!now.repeat().get()))
                .withShortcut(KeyCode.L)
                .checkedWhen(playback.flatMap(Playback::repeat));
    }

    public void addTo(MenuModel menu) {
        menu.group(transport.play, transport.first, transport.previous, transport.next, transport.last)
                .group(repeat)
                .submenu(transport.speed);
    }

    /** The transport's buttons, with the name and the position of the frame at the playhead. */
    public HBox bar() {
        Label name = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "frame-name", "Frame name");
        Label position = Nodes.withIdAndName(Nodes.label(""), "position", "Playhead position");
        name.setAlignment(Pos.CENTER_RIGHT);
        position.setAlignment(Pos.CENTER_RIGHT);
        position.setMinWidth(190);
        Runnable update = () -> tabs.current().ifPresent(shown -> {
            int index = tabs.frame().getValue();
            name.setText(shown.pose(index)
                    .map(pose -> frameName(shown, pose.frame()))
                    .orElse(""));
            position.setText(shown.pose(index).isEmpty() ? "" : positionText(shown.timeline(), index));
        });
        tabs.snapshot().subscribe(now -> update.run());
        tabs.frame().subscribe(now -> update.run());
        return transport.bar(
                List.of(),
                List.of(
                        repeat.toolButton(Icon.LOOP),
                        transport.speedButton("speed"),
                        Nodes.spacer(),
                        new SteadyWidthLabel(name),
                        new SteadyWidthLabel(position)));
    }

    /** A timeline with the frames' numbers and pictures, and the markers of a clip that can have them. */
    public TimelineView timeline(ThumbnailCache thumbnails, TimelineLane... underPictures) {
        return timeline(thumbnails, () -> {}, underPictures);
    }

    /** {@code nameEvent} lets the user type the name of an event that a click has added. */
    public TimelineView timeline(ThumbnailCache thumbnails, Runnable nameEvent, TimelineLane... underPictures) {
        ObservableValue<Rect> clipBounds = tabs.snapshot()
                .map(shown -> shown.clip().map(shown.playable()::bounds).orElse(Rect.EMPTY));
        FramePictureLane pictures = new FramePictureLane(
                60,
                thumbnails.version(),
                (index, side) -> tabs.current()
                        .flatMap(shown -> shown.pose(index)
                                .map(pose -> thumbnails.of(shown.sheets(), pose, clipBounds.getValue(), side)))
                        .orElse(null));
        pictures.redrawOn(tabs.snapshot(), clipBounds);
        List<TimelineLane> lanes =
                new ArrayList<>(List.of(new FrameNumberLane(18, 7, index -> index), pictures.withOutline()));
        lanes.addAll(List.of(underPictures));
        lanes.add(new MarkerLanes(tabs.snapshot(), nameEvent));
        return new TimelineView("timeline", TimelineView.Mode.SCROLLING, playback, lanes);
    }

    private static String positionText(Timeline timeline, int index) {
        return String.format(
                Locale.ROOT,
                "%s    %.3f s",
                FrameCounterText.of(index, timeline.size()),
                Ticks.toSeconds(timeline.startOf(index)));
    }

    private static String frameName(TabSnapshot shown, Frame frame) {
        return shown.character()
                .engine()
                .grid(shown.character())
                .map(grid -> "row " + grid.row(frame.id()) + ", column " + grid.column(frame.id()) + ", index "
                        + frame.name())
                .orElse(frame.name());
    }
}
