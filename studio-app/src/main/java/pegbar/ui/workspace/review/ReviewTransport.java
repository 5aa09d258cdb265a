package pegbar.ui.workspace.review;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;

import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.model.character.Clip;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.field.DecimalText;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The reviewer's transport: playing either way, stepping, the range, the speed and the transition. */
final class ReviewTransport {
    private static final String ALONE = "Then itself";

    final MenuModel menu = new MenuModel("_Play");
    final HBox bar;

    ReviewTransport(ReviewViewModel box, ReviewTimeline scrubber) {
        ReviewPlayhead playhead = box.playhead;
        Action play = new Action(
                        "Play or Pause", () -> playhead.play(playhead.playing.get() && playhead.backwards.get()))
                .withShortcut(KeyCode.SPACE)
                .withShortcut(KeyCode.ENTER);
        Action back = new Action("Play Backwards", () -> playhead.play(true))
                .withShortcut(KeyCode.SPACE, SHIFT_DOWN)
                .withShortcut(KeyCode.J)
                .checkedWhen(playhead.playing.and(playhead.backwards));
        Action first = new Action(
                        "First Frame",
                        () -> playhead.seek(playhead.effectiveRange().from()))
                .withShortcut(KeyCode.HOME);
        Action last = new Action(
                        "Last Frame",
                        () -> playhead.seek(playhead.effectiveRange().to()))
                .withShortcut(KeyCode.END);
        Action previous = new Action("Previous Frame", () -> playhead.step(-1))
                .withShortcut(KeyCode.LEFT)
                .withShortcut(KeyCode.COMMA);
        Action next = new Action("Next Frame", () -> playhead.step(1))
                .withShortcut(KeyCode.RIGHT)
                .withShortcut(KeyCode.PERIOD);
        Action in = new Action("Zoom the Timeline In", () -> scrubber.zoomBy(2))
                .withShortcut(KeyCode.EQUALS)
                .withShortcut(KeyCode.ADD);
        Action out = new Action("Zoom the Timeline Out", () -> scrubber.zoomBy(0.5))
                .withShortcut(KeyCode.MINUS)
                .withShortcut(KeyCode.SUBTRACT);
        IntFunction<Runnable> turn =
                by -> () -> box.current().ifPresent(shown -> shown.editor().selectClipBy(by));
        MenuModel speed = new MenuModel("Speed")
                .add(Stream.of(0.1, 0.25, 0.5, 1.0, 2.0)
                        .map(rate -> Action.choice(DecimalText.format(rate) + "×", playhead.rate, rate))
                        .toList());
        menu.group(
                        play,
                        back,
                        first,
                        previous,
                        next,
                        last,
                        new Action("Ten Frames Back", () -> playhead.step(-10)).withShortcut(KeyCode.LEFT, SHIFT_DOWN),
                        new Action("Ten Frames On", () -> playhead.step(10)).withShortcut(KeyCode.RIGHT, SHIFT_DOWN))
                .group(
                        new Action(
                                        "Start the Range Here",
                                        () -> playhead.range.set(ReviewPlayhead.Range.between(
                                                playhead.index.get(),
                                                playhead.effectiveRange().to())))
                                .withShortcut(KeyCode.I),
                        new Action(
                                        "End the Range Here",
                                        () -> playhead.range.set(ReviewPlayhead.Range.between(
                                                playhead.effectiveRange().from(), playhead.index.get())))
                                .withShortcut(KeyCode.I, SHIFT_DOWN),
                        new Action("Clear the Range", () -> playhead.range.set(null))
                                .withShortcut(KeyCode.X)
                                .enabledWhen(playhead.range.isNotNull()))
                .submenu(speed)
                .group(in, out)
                .group(
                        new Action("Previous Clip", turn.apply(-1))
                                .withShortcut(KeyCode.PAGE_UP)
                                .withShortcut(KeyCode.UP),
                        new Action("Next Clip", turn.apply(1))
                                .withShortcut(KeyCode.PAGE_DOWN)
                                .withShortcut(KeyCode.DOWN));
        addStances(box);
        ButtonBase playButton = StyleClass.styled(play.toolButton(Icon.PLAY), StyleClass.PRIMARY_TOOL);
        playhead.playing.subscribe(on -> playButton.setGraphic((on ? Icon.PAUSE : Icon.PLAY).node()));
        MenuButton rates = speed.button("review-speed");
        rates.textProperty().bind(playhead.rate.map(rate -> DecimalText.format(rate) + "×"));
        Label pop = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "pop", "The step between the two clips");
        Stream.of(box.sequence, box.analysis).forEach(value -> value.subscribe(any -> pop.setText(pop(box))));
        bar = StyleClass.styled(
                Nodes.bar(
                        first.toolButton(Icon.FIRST),
                        previous.toolButton(Icon.PREVIOUS),
                        back.toolButton(Icon.BACKWARDS),
                        playButton,
                        next.toolButton(Icon.NEXT),
                        last.toolButton(Icon.LAST),
                        Nodes.divider(),
                        rates,
                        transition(box),
                        pop,
                        Nodes.spacer(),
                        out.toolButton(Icon.ZOOM_OUT),
                        in.toolButton(Icon.ZOOM_IN)),
                StyleClass.TRANSPORT);
    }

    private void addStances(ReviewViewModel box) {
        menu.submenu(new MenuModel("Facing")
                        .add(Stream.of(Facing.values())
                                .map(facing -> new Action(
                                                "Face " + Nodes.title(facing),
                                                () -> box.shown
                                                        .get()
                                                        .editor()
                                                        .setSideAndFacing(
                                                                box.shown
                                                                        .get()
                                                                        .playable()
                                                                        .side(),
                                                                facing))
                                        .enabledWhen(box.shown.map(shown -> shown.clip()
                                                .filter(Clip::isDirectional)
                                                .isPresent()))
                                        .checkedWhen(box.shown.map(
                                                shown -> shown.playable().facing() == facing)))
                                .toList()))
                .submenu(new MenuModel("Side")
                        .add(Stream.of(StageSide.values())
                                .map(side -> new Action(
                                                "Stand as " + Nodes.title(side),
                                                () -> box.shown
                                                        .get()
                                                        .editor()
                                                        .setSideAndFacing(
                                                                side,
                                                                box.shown
                                                                        .get()
                                                                        .playable()
                                                                        .facing()))
                                        .enabledWhen(box.shown.map(shown ->
                                                shown.playable().engine().hasSides()))
                                        .checkedWhen(box.shown.map(
                                                shown -> shown.playable().side() == side)))
                                .toList()));
    }

    private static ChoiceBox<String> transition(ReviewViewModel box) {
        ChoiceBox<String> then =
                Nodes.withIdAndName(new ChoiceBox<>(), "transition", "The clip that follows, for a transition");
        then.setPrefWidth(150);
        box.shown
                .map(shown -> Stream.concat(
                                Stream.of(ALONE),
                                shown.character().clips().stream()
                                        .map(clip -> "Then " + clip.name())
                                        .distinct())
                        .toList())
                .subscribe(names -> {
                    if (names != null) then.getItems().setAll(names);
                    then.getSelectionModel().selectFirst();
                });
        then.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> box.nextClipName.set(
                        index.intValue() < 1
                                ? null
                                : then.getItems().get(index.intValue()).substring("Then ".length())));
        return then;
    }

    private static String pop(ReviewViewModel box) {
        ReviewedClips reviewed = box.sequence.get();
        int second = reviewed.at(-1)
                .map(sequenceFrame -> reviewed.size() - 1 - sequenceFrame.index())
                .orElse(0);
        if (second == 0) return "";
        return reviewed.at(second - 1)
                .flatMap(box.analysis.get()::of)
                .flatMap(before -> reviewed.at(second)
                        .flatMap(box.analysis.get()::of)
                        .map(after -> after.feet().minus(before.feet())))
                .map(by -> "  the feet move " + DecimalText.formatRounded(by.x(), 1) + ", "
                        + DecimalText.formatRounded(by.y(), 1))
                .orElse("");
    }
}
