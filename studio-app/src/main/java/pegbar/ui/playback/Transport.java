package pegbar.ui.playback;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import pegbar.model.clip.Playhead;
import pegbar.model.field.DecimalText;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The actions and buttons that play, step and change the speed. A workspace adds its own actions and controls to them. */
public final class Transport {
    private static final List<Double> RATES = List.of(0.1, 0.25, 0.5, 1.0, 2.0);

    public final Action play;
    public final Action first;
    public final Action previous;
    public final Action next;
    public final Action last;
    public final MenuModel speed = new MenuModel("Speed");

    private final ObservableValue<Playback> playback;
    private final ObservableValue<Number> rate;

    /** The value of {@code playback} is null while there is nothing to play. */
    public Transport(ObservableValue<Playback> playback) {
        this.playback = playback;
        rate = playback.flatMap(Playback::rate).orElse(1.0);
        play = action(
                        "Play or Pause",
                        now -> now.togglePlaying(
                                now.playing().get() && now.backwards().get()))
                .withShortcut(KeyCode.SPACE)
                .withShortcut(KeyCode.ENTER);
        first = action("First Frame", now -> now.seek(now.playedRange().from())).withShortcut(KeyCode.HOME);
        previous = action("Previous Frame", now -> now.stepBy(-1)).withShortcut(KeyCode.COMMA);
        next = action("Next Frame", now -> now.stepBy(1)).withShortcut(KeyCode.PERIOD);
        last = action("Last Frame", now -> now.seek(now.playedRange().to())).withShortcut(KeyCode.END);
        speed.add(RATES.stream()
                .map(factor -> action(rateText(factor), now -> now.rate().set(factor))
                        .checkedWhen(rate.map(now -> now.doubleValue() == factor)))
                .toList());
    }

    /** Makes an action that is available while there is something to play. */
    public Action action(String name, Consumer<Playback> work) {
        return new Action(name, () -> work.accept(playback.getValue()))
                .enabledWhen(playback.map(any -> true), "Open a file first.");
    }

    /** Makes the actions that set and clear the range of frames that is played. */
    public List<Action> rangeActions() {
        return List.of(
                action(
                                "Start the Range Here",
                                now -> now.range()
                                        .set(Playhead.Range.between(
                                                now.frame().get(),
                                                now.playedRange().to())))
                        .withShortcut(KeyCode.I),
                action(
                                "End the Range Here",
                                now -> now.range()
                                        .set(Playhead.Range.between(
                                                now.playedRange().from(),
                                                now.frame().get())))
                        .withShortcut(KeyCode.I, KeyCombination.SHIFT_DOWN),
                action("Clear the Range", now -> now.range().set(null))
                        .withShortcut(KeyCode.X)
                        .enabledWhen(
                                playback.flatMap(Playback::range).map(range -> true), "No range of frames is set."));
    }

    /** A button that drops down the speeds, and shows the chosen one. */
    public MenuButton speedButton(String id) {
        MenuButton button = speed.button(id);
        button.textProperty().bind(rate.map(now -> rateText(now.doubleValue())));
        return button;
    }

    /** The bar of buttons, with the workspace's own controls to the left of Play and at the end. */
    public HBox bar(List<Node> beforePlay, List<Node> atEnd) {
        ButtonBase playButton = StyleClass.styled(play.toolButton(Icon.PLAY), StyleClass.PRIMARY_TOOL);
        playButton.setId("play");
        playback.flatMap(Playback::playing)
                .orElse(false)
                .subscribe(on -> playButton.setGraphic((on ? Icon.PAUSE : Icon.PLAY).node()));
        HBox bar = Nodes.bar(first.toolButton(Icon.FIRST), previous.toolButton(Icon.PREVIOUS));
        bar.getChildren().addAll(beforePlay);
        bar.getChildren().addAll(playButton, next.toolButton(Icon.NEXT), last.toolButton(Icon.LAST), Nodes.divider());
        bar.getChildren().addAll(atEnd);
        return StyleClass.styled(bar, StyleClass.TRANSPORT);
    }

    private static String rateText(double factor) {
        return DecimalText.format(factor) + "×";
    }
}
