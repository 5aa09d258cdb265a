package pegbar.ui.review;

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
import pegbar.model.character.Side;
import pegbar.model.clip.Facing;
import pegbar.model.field.Decimals;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The reviewer's transport: playing either way, stepping, the range, the speed and the transition. */
final class Deck {
    private static final String ALONE = "Then itself";

    final MenuModel menu = new MenuModel("_Play");
    final HBox bar;

    Deck(Lightbox box, Scrubber scrubber) {
        Head head = box.head;
        Action play = new Action("Play or Pause", () -> head.play(head.playing.get() && head.backwards.get()))
                .key(KeyCode.SPACE)
                .key(KeyCode.ENTER);
        Action back = new Action("Play Backwards", () -> head.play(true))
                .key(KeyCode.SPACE, SHIFT_DOWN)
                .key(KeyCode.J)
                .checkedWhen(head.playing.and(head.backwards));
        Action first = new Action("First Frame", () -> head.seek(head.span().from())).key(KeyCode.HOME);
        Action last = new Action("Last Frame", () -> head.seek(head.span().to())).key(KeyCode.END);
        Action previous = new Action("Previous Frame", () -> head.step(-1))
                .key(KeyCode.LEFT)
                .key(KeyCode.COMMA);
        Action next =
                new Action("Next Frame", () -> head.step(1)).key(KeyCode.RIGHT).key(KeyCode.PERIOD);
        Action in = new Action("Zoom the Timeline In", () -> scrubber.zoomBy(2))
                .key(KeyCode.EQUALS)
                .key(KeyCode.ADD);
        Action out = new Action("Zoom the Timeline Out", () -> scrubber.zoomBy(0.5))
                .key(KeyCode.MINUS)
                .key(KeyCode.SUBTRACT);
        IntFunction<Runnable> turn =
                by -> () -> box.current().ifPresent(shown -> shown.editor().selectClipBy(by));
        MenuModel speed = new MenuModel("Speed")
                .add(Stream.of(0.1, 0.25, 0.5, 1.0, 2.0)
                        .map(rate -> Action.choice(Decimals.plain(rate) + "×", head.rate, rate))
                        .toList());
        menu.group(
                        play,
                        back,
                        first,
                        previous,
                        next,
                        last,
                        new Action("Ten Frames Back", () -> head.step(-10)).key(KeyCode.LEFT, SHIFT_DOWN),
                        new Action("Ten Frames On", () -> head.step(10)).key(KeyCode.RIGHT, SHIFT_DOWN))
                .group(
                        new Action(
                                        "Start the Range Here",
                                        () -> head.range.set(Head.Range.between(
                                                head.index.get(), head.span().to())))
                                .key(KeyCode.I),
                        new Action(
                                        "End the Range Here",
                                        () -> head.range.set(
                                                Head.Range.between(head.span().from(), head.index.get())))
                                .key(KeyCode.I, SHIFT_DOWN),
                        new Action("Clear the Range", () -> head.range.set(null))
                                .key(KeyCode.X)
                                .when(head.range.isNotNull()))
                .submenu(speed)
                .group(in, out)
                .group(
                        new Action("Previous Clip", turn.apply(-1))
                                .key(KeyCode.PAGE_UP)
                                .key(KeyCode.UP),
                        new Action("Next Clip", turn.apply(1))
                                .key(KeyCode.PAGE_DOWN)
                                .key(KeyCode.DOWN));
        addStances(box);
        ButtonBase playButton = StyleClass.styled(play.tool(Icon.PLAY), StyleClass.PRIMARY_TOOL);
        head.playing.subscribe(on -> playButton.setGraphic((on ? Icon.PAUSE : Icon.PLAY).node()));
        MenuButton rates = speed.button("review-speed");
        rates.textProperty().bind(head.rate.map(rate -> Decimals.plain(rate) + "×"));
        Label pop = Nodes.named(Nodes.label("", StyleClass.MUTED), "pop", "The step between the two clips");
        Stream.of(box.roll, box.survey).forEach(value -> value.subscribe(any -> pop.setText(pop(box))));
        bar = StyleClass.styled(
                Nodes.bar(
                        first.tool(Icon.FIRST),
                        previous.tool(Icon.PREVIOUS),
                        back.tool(Icon.BACKWARDS),
                        playButton,
                        next.tool(Icon.NEXT),
                        last.tool(Icon.LAST),
                        Nodes.divider(),
                        rates,
                        transition(box),
                        pop,
                        Nodes.spring(),
                        out.tool(Icon.ZOOM_OUT),
                        in.tool(Icon.ZOOM_IN)),
                StyleClass.TRANSPORT);
    }

    private void addStances(Lightbox box) {
        menu.submenu(new MenuModel("Facing")
                        .add(Stream.of(Facing.values())
                                .map(facing -> new Action(
                                                "Face " + Nodes.title(facing),
                                                () -> box.shown
                                                        .get()
                                                        .editor()
                                                        .stand(
                                                                box.shown
                                                                        .get()
                                                                        .figure()
                                                                        .side(),
                                                                facing))
                                        .when(box.shown.map(shown -> shown.clip()
                                                .filter(Clip::isDirectional)
                                                .isPresent()))
                                        .checkedWhen(box.shown.map(
                                                shown -> shown.figure().facing() == facing)))
                                .toList()))
                .submenu(new MenuModel("Side")
                        .add(Stream.of(Side.values())
                                .map(side -> new Action(
                                                "Stand as " + Nodes.title(side),
                                                () -> box.shown
                                                        .get()
                                                        .editor()
                                                        .stand(
                                                                side,
                                                                box.shown
                                                                        .get()
                                                                        .figure()
                                                                        .facing()))
                                        .when(box.shown.map(
                                                shown -> shown.figure().engine().hasSides()))
                                        .checkedWhen(box.shown.map(
                                                shown -> shown.figure().side() == side)))
                                .toList()));
    }

    private static ChoiceBox<String> transition(Lightbox box) {
        ChoiceBox<String> then =
                Nodes.named(new ChoiceBox<>(), "transition", "The clip that follows, for a transition");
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
                .subscribe(index -> box.follower.set(
                        index.intValue() < 1
                                ? null
                                : then.getItems().get(index.intValue()).substring("Then ".length())));
        return then;
    }

    private static String pop(Lightbox box) {
        Roll roll = box.roll.get();
        int second = roll.at(-1).map(cut -> roll.size() - 1 - cut.index()).orElse(0);
        if (second == 0) return "";
        return roll.at(second - 1)
                .flatMap(box.survey.get()::of)
                .flatMap(before -> roll.at(second)
                        .flatMap(box.survey.get()::of)
                        .map(after -> after.feet().minus(before.feet())))
                .map(by -> "  the feet move " + Decimals.rounded(by.x(), 1) + ", " + Decimals.rounded(by.y(), 1))
                .orElse("");
    }
}
