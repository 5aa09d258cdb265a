package pegbar.ui.workspace.review;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.model.character.Clip;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.field.MovementText;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.playback.TimelineView;
import pegbar.ui.playback.Transport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Review's additions to the {@link Transport}: playing backwards, the range, zooming, and the clip that follows. */
final class ReviewPlaybackControls {
    private static final String NO_NEXT_CLIP = "Play alone";

    private static final String NEXT_CLIP = "Follow with ";

    final MenuModel menu = new MenuModel("_Play");
    final HBox bar;

    ReviewPlaybackControls(ReviewViewModel model, TimelineView timeline) {
        Playback playback = model.playback;
        Transport transport = new Transport(new SimpleObjectProperty<>(playback));
        transport.previous.withMainShortcut(KeyCode.LEFT);
        transport.next.withMainShortcut(KeyCode.RIGHT);
        Action back = new Action("Play Backwards", () -> playback.togglePlaying(true))
                .withShortcut(KeyCode.SPACE, SHIFT_DOWN)
                .withShortcut(KeyCode.J)
                .checkedWhen(playback.playing().and(playback.backwards()));
        Action in = new Action("Zoom the Timeline In", () -> timeline.zoomBy(2))
                .withShortcut(KeyCode.EQUALS)
                .withShortcut(KeyCode.ADD);
        Action out = new Action("Zoom the Timeline Out", () -> timeline.zoomBy(0.5))
                .withShortcut(KeyCode.MINUS)
                .withShortcut(KeyCode.SUBTRACT);
        IntFunction<Runnable> selectClipBy =
                by -> () -> model.current().ifPresent(shown -> shown.editor().selectClipBy(by));
        menu.group(
                        transport.play,
                        back,
                        transport.first,
                        transport.previous,
                        transport.next,
                        transport.last,
                        new Action("Ten Frames Back", () -> playback.stepBy(-10))
                                .withShortcut(KeyCode.LEFT, SHIFT_DOWN),
                        new Action("Ten Frames On", () -> playback.stepBy(10)).withShortcut(KeyCode.RIGHT, SHIFT_DOWN))
                .separator()
                .add(transport.rangeActions())
                .submenu(transport.speed)
                .group(in, out)
                .group(
                        new Action("Previous Animation", selectClipBy.apply(-1))
                                .withShortcut(KeyCode.PAGE_UP)
                                .withShortcut(KeyCode.UP),
                        new Action("Next Animation", selectClipBy.apply(1))
                                .withShortcut(KeyCode.PAGE_DOWN)
                                .withShortcut(KeyCode.DOWN));
        addFacingAndSideMenus(model);
        Label feetMovement =
                Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "pop", "The step between the two animations");
        Stream.of(model.sequence, model.analysis)
                .forEach(value -> value.subscribe(any -> feetMovement.setText(feetMovementText(model))));
        bar = transport.bar(
                List.of(back.toolButton(Icon.BACKWARDS)),
                List.of(
                        transport.speedButton("review-speed"),
                        nextClipChoice(model),
                        feetMovement,
                        Nodes.spacer(),
                        out.toolButton(Icon.ZOOM_OUT),
                        in.toolButton(Icon.ZOOM_IN)));
    }

    private void addFacingAndSideMenus(ReviewViewModel model) {
        menu.submenu(new MenuModel("Facing")
                        .add(Stream.of(Facing.values())
                                .map(facing -> new Action(
                                                "Face " + Nodes.title(facing),
                                                () -> model.shown
                                                        .get()
                                                        .editor()
                                                        .setSideAndFacing(
                                                                model.shown
                                                                        .get()
                                                                        .playable()
                                                                        .side(),
                                                                facing))
                                        .enabledWhen(
                                                model.shown.map(shown -> shown.clip()
                                                        .filter(Clip::isDirectional)
                                                        .isPresent()),
                                                "This animation is the same in every direction.")
                                        .checkedWhen(model.shown.map(
                                                shown -> shown.playable().facing() == facing)))
                                .toList()))
                .submenu(new MenuModel("Side")
                        .add(Stream.of(StageSide.values())
                                .map(side -> new Action(
                                                "Stand as " + Nodes.title(side),
                                                () -> model.shown
                                                        .get()
                                                        .editor()
                                                        .setSideAndFacing(
                                                                side,
                                                                model.shown
                                                                        .get()
                                                                        .playable()
                                                                        .facing()))
                                        .enabledWhen(
                                                model.shown.map(shown -> shown.isFunkinCharacter()),
                                                "This is only for Friday Night Funkin' characters.")
                                        .checkedWhen(model.shown.map(
                                                shown -> shown.playable().side() == side)))
                                .toList())
                        .shownWhen(model.shown.map(shown -> shown.isFunkinCharacter())));
    }

    private static ChoiceBox<String> nextClipChoice(ReviewViewModel model) {
        ChoiceBox<String> then =
                Nodes.withIdAndName(new ChoiceBox<>(), "transition", "The animation that follows, for a transition");
        then.setPrefWidth(150);
        ObservableValue<List<String>> names = model.shown.map(shown -> Stream.concat(
                        Stream.of(NO_NEXT_CLIP),
                        shown.character().clips().stream()
                                .map(clip -> NEXT_CLIP + clip.name())
                                .distinct())
                .toList());
        then.getItems().add(NO_NEXT_CLIP);
        names.subscribe(any -> then.setValue(NO_NEXT_CLIP));
        // Building the menu slows every step to another character, so it waits until it is opened.
        then.setOnShowing(event -> {
            List<String> now = names.orElse(List.of(NO_NEXT_CLIP)).getValue();
            if (now.equals(then.getItems())) return;
            String chosen = then.getValue();
            then.getItems().setAll(now);
            then.setValue(chosen);
        });
        then.valueProperty()
                .subscribe(name -> model.nextClipName.set(
                        name == null || name.equals(NO_NEXT_CLIP) ? null : name.substring(NEXT_CLIP.length())));
        return then;
    }

    private static String feetMovementText(ReviewViewModel model) {
        ReviewedClips reviewed = model.sequence.get();
        int second = reviewed.at(-1)
                .map(sequenceFrame -> reviewed.size() - 1 - sequenceFrame.index())
                .orElse(0);
        if (second == 0) return "";
        return reviewed.at(second - 1)
                .flatMap(model.analysis.get()::of)
                .flatMap(before -> reviewed.at(second)
                        .flatMap(model.analysis.get()::of)
                        .map(after -> after.feet().minus(before.feet())))
                .map(by -> "  the feet move " + MovementText.of(by, 1))
                .orElse("");
    }
}
