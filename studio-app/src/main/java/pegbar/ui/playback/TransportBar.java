package pegbar.ui.playback;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.model.atlas.Frame;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Playback;
import pegbar.ui.state.Studio;
import pegbar.ui.state.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Play, step and speed, and where the playhead is. */
public final class TransportBar {
    private static final List<Double> RATES = List.of(0.1, 0.25, 0.5, 1.0, 2.0);

    private final Studio studio;
    private final ObservableValue<Boolean> playing;
    private final ObservableValue<Number> rate;
    private final Action play;
    private final Action first;
    private final Action previous;
    private final Action next;
    private final Action last;
    private final Action loop;
    private final MenuModel speed = new MenuModel("Speed");

    public TransportBar(Studio studio) {
        this.studio = studio;
        playing = studio.tabs()
                .active()
                .flatMap(editor -> editor.playback().playing())
                .orElse(false);
        rate = studio.tabs()
                .active()
                .flatMap(editor -> editor.playback().rate())
                .orElse(1.0);
        play = action(
                        "Play or Pause",
                        playback -> playback.playing().set(!playback.playing().get()))
                .withShortcut(KeyCode.SPACE)
                .withShortcut(KeyCode.ENTER);
        first = action("First Frame", playback -> playback.seek(0)).withShortcut(KeyCode.HOME);
        previous = action("Previous Frame", playback -> playback.stepBy(-1)).withShortcut(KeyCode.COMMA);
        next = action("Next Frame", playback -> playback.stepBy(1)).withShortcut(KeyCode.PERIOD);
        last = action("Last Frame", playback -> playback.seek(-1)).withShortcut(KeyCode.END);
        loop = action(
                        "Repeat Clips That Play Once",
                        playback -> playback.repeat().set(!playback.repeat().get()))
                .withShortcut(KeyCode.L)
                .checkedWhen(studio.tabs()
                        .active()
                        .flatMap(editor -> editor.playback().repeat()));
        speed.add(RATES.stream()
                .map(factor -> action(times(factor), playback -> playback.rate().set(factor))
                        .checkedWhen(rate.map(now -> now.doubleValue() == factor)))
                .toList());
    }

    public void addTo(MenuModel menu) {
        menu.group(play, first, previous, next, last).group(loop).submenu(speed);
    }

    public HBox bar() {
        ButtonBase playButton = StyleClass.styled(play.toolButton(Icon.PLAY), StyleClass.PRIMARY_TOOL);
        playButton.setId("play");
        playing.subscribe(on -> playButton.setGraphic((on ? Icon.PAUSE : Icon.PLAY).node()));
        MenuButton rates = speed.button("speed");
        rates.textProperty().bind(rate.map(now -> times(now.doubleValue())));
        Label name = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "frame-name", "Frame name");
        Label position = Nodes.withIdAndName(Nodes.label(""), "position", "Playhead position");
        position.setAlignment(Pos.CENTER_RIGHT);
        position.setMinWidth(150);
        Runnable update = () -> studio.tabs().current().ifPresent(shown -> {
            int index = studio.tabs().frame().getValue();
            name.setText(
                    shown.pose(index).map(pose -> describe(shown, pose.frame())).orElse(""));
            position.setText(
                    shown.pose(index).isEmpty()
                            ? ""
                            : String.format(
                                    Locale.ROOT,
                                    "frame %d / %d    %.3f s",
                                    index,
                                    shown.timeline().size() - 1,
                                    Ticks.toSeconds(shown.timeline().startOf(index))));
        });
        studio.tabs().snapshot().subscribe(now -> update.run());
        studio.tabs().frame().subscribe(now -> update.run());
        return StyleClass.styled(
                Nodes.bar(
                        first.toolButton(Icon.FIRST),
                        previous.toolButton(Icon.PREVIOUS),
                        playButton,
                        next.toolButton(Icon.NEXT),
                        last.toolButton(Icon.LAST),
                        Nodes.divider(),
                        loop.toolButton(Icon.LOOP),
                        rates,
                        Nodes.spacer(),
                        name,
                        position),
                StyleClass.TRANSPORT);
    }

    private static String describe(TabSnapshot shown, Frame frame) {
        return shown.character()
                .engine()
                .grid(shown.character())
                .map(grid -> "row " + grid.row(frame.id()) + ", column " + grid.column(frame.id()) + ", index "
                        + frame.name())
                .orElse(frame.name());
    }

    private static String times(double factor) {
        return DecimalText.format(factor) + "×";
    }

    private Action action(String name, Consumer<Playback> work) {
        return new Action(name, () -> work.accept(studio.tabs().active().get().playback()))
                .enabledWhen(studio.tabs().snapshot().map(shown -> true));
    }
}
