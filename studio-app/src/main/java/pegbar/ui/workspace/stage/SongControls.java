package pegbar.ui.workspace.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Playhead;
import pegbar.model.clip.Ticks;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.styles.Theme;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.playback.SecondsLane;
import pegbar.ui.playback.TimelineLane;
import pegbar.ui.playback.TimelineView;
import pegbar.ui.playback.Transport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.SteadyWidthLabel;

/** The song's transport and timeline. */
final class SongControls {
    /** A new song shows this many of its frames, which is 20 seconds. */
    private static final int FRAMES_IN_SIGHT = 1200;

    final HBox bar;
    final TimelineView timeline;
    private final SongPlayback song;
    private final Transport transport;
    private final List<Action> rangeActions;
    private final List<Action> viewActions;

    SongControls(SongPlayback song, ObservableValue<Theme> theme) {
        this.song = song;
        Playback playback = song.playback;
        ObservableValue<Playback> withSong = song.chart.map(any -> playback);
        transport = new Transport(withSong);
        List<TimelineLane> lanes = new ArrayList<>(List.of(new SecondsLane(playback.timeline(), theme)));
        for (StageSide side : StageSide.values()) lanes.add(new NoteLane(song, side, theme));
        lanes.add(new WaveformLane(song.mix, theme));
        timeline = new TimelineView("song-timeline", TimelineView.Mode.ZOOMING, withSong, lanes);
        playback.timeline().subscribe((before, now) -> timeline.zoomToFrames(FRAMES_IN_SIGHT));

        Action loop = transport
                .action("Loop This Measure, or Stop Looping", now -> toggleLoop())
                .withShortcut(KeyCode.L)
                .checkedWhen(playback.range().isNotNull());
        rangeActions = new ArrayList<>(List.of(loop));
        rangeActions.addAll(transport.rangeActions());
        Action in = transport
                .action("Zoom the Timeline In", now -> timeline.zoomBy(2))
                .withShortcut(KeyCode.EQUALS)
                .withShortcut(KeyCode.ADD);
        Action out = transport
                .action("Zoom the Timeline Out", now -> timeline.zoomBy(0.5))
                .withShortcut(KeyCode.MINUS)
                .withShortcut(KeyCode.SUBTRACT);
        Action mute = Action.toggle("Mute", song.muted)
                .withShortcut(KeyCode.M)
                .enabledWhen(song.chart.isNotNull(), "Choose a song first.");
        viewActions = List.of(mute, in, out);

        Label time = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "song-time", "Time in the song");
        time.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> clockText(playback.frame().get()) + " / "
                                + clockText(playback.timeline().get().size()),
                        playback.frame(),
                        playback.timeline()));
        time.setPadding(new Insets(0, 6, 0, 6));
        bar = transport.bar(
                List.of(),
                List.of(
                        transport.speedButton("song-speed"),
                        loop.toolButton(Icon.LOOP),
                        mute.toolButton(Icon.MUTE),
                        new SteadyWidthLabel(time),
                        out.toolButton(Icon.ZOOM_OUT),
                        in.toolButton(Icon.ZOOM_IN)));
    }

    void addTo(MenuModel menu) {
        menu.group(transport.play, transport.first, transport.previous, transport.next, transport.last)
                .separator()
                .add(rangeActions)
                .submenu(transport.speed)
                .separator()
                .add(viewActions);
    }

    private void toggleLoop() {
        Playback playback = song.playback;
        if (playback.range().get() != null) {
            playback.range().set(null);
            return;
        }
        long end = playback.timeline().get().duration();
        NavigableSet<Long> measures =
                new TreeSet<>(song.chart.get().chart().tempo().measureStarts(end));
        long from = Objects.requireNonNullElse(measures.floor(song.time()), 0L);
        long to = Objects.requireNonNullElse(measures.higher(song.time()), end);
        playback.range()
                .set(Playhead.Range.between(
                        (int) (from / SongPlayback.FRAME_TICKS), (int) (to / SongPlayback.FRAME_TICKS) - 1));
    }

    private static String clockText(int frames) {
        long seconds = frames * SongPlayback.FRAME_TICKS / Ticks.PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
