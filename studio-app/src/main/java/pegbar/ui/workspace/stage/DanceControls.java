package pegbar.ui.workspace.stage;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import pegbar.io.stageview.CastMember;
import pegbar.model.character.ClipNames;
import pegbar.model.character.StageSide;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The controls while no song is chosen: pausing the dance, and singing with the arrow keys. */
final class DanceControls {
    private static final List<KeyCode> ARROWS = List.of(KeyCode.LEFT, KeyCode.DOWN, KeyCode.UP, KeyCode.RIGHT);

    /** Whether the arrow keys make the selected character sing. */
    final BooleanProperty singing = new SimpleBooleanProperty();

    final HBox bar;
    private final StageViewModel model;
    private final StageAnimator animator;
    private final Node viewport;
    private final Action dance;
    private final Action sing;

    DanceControls(StageViewModel model, StageAnimator animator, Node viewport) {
        this.model = model;
        this.animator = animator;
        this.viewport = viewport;
        ObservableValue<Boolean> withoutSong =
                model.shown.map(shown -> shown.chart() == null).orElse(false);
        dance = new Action("Dance or Pause", () -> animator.dancing.set(!animator.dancing.get()))
                .withShortcut(KeyCode.SPACE)
                .enabledWhen(withoutSong, "The song moves the characters. Choose no song first.");
        sing = Action.toggle("Sing with the Arrow Keys", singing)
                .withShortcut(KeyCode.S)
                .enabledWhen(withoutSong, "The song moves the characters. Choose no song first.");
        withoutSong.subscribe(any -> singing.set(false));
        singing.subscribe((before, on) -> {
            if (!on) return;
            if (model.selectedMember().isEmpty()) {
                model.selection.set(new StageSelection.OfSide(model.cameraSide.get()));
            }
            viewport.requestFocus();
        });
        viewport.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (ARROWS.contains(event.getCode())) release(poseOf(event.getCode()));
        });
        viewport.focusedProperty().subscribe(focused -> ClipNames.SING.forEach(this::release));

        ButtonBase danceButton = Nodes.withIdAndName(
                StyleClass.styled(dance.toolButton(Icon.PAUSE), StyleClass.PRIMARY_TOOL),
                "stage-dance",
                "Dance or Pause");
        animator.dancing.subscribe(on -> danceButton.setGraphic((on ? Icon.PAUSE : Icon.PLAY).node()));
        ButtonBase singButton = sing.toolButton("Sing");
        singButton.setGraphic(Icon.SING.node());
        Label help = Nodes.label("", StyleClass.MUTED);
        help.setPadding(new Insets(0, 0, 0, 6));
        help.textProperty()
                .bind(singing.map(on -> on
                        ? "Arrows sing, and Shift misses. Escape stops."
                        : "Choose a song at the right to hear it performed."));
        bar = StyleClass.styled(Nodes.bar(danceButton, Nodes.divider(), singButton, help), StyleClass.TRANSPORT);
    }

    void addTo(MenuModel menu) {
        MenuModel notes = new MenuModel("Sing a Note");
        for (boolean miss : List.of(false, true)) {
            for (KeyCode arrow : ARROWS) {
                Action note = new Action((miss ? "Miss " : "Sing ") + arrow.getName(), () -> press(poseOf(arrow), miss))
                        .enabledWhen(singing, "Turn on singing first.")
                        .withKeyPriority();
                notes.add(
                        List.of(miss ? note.withShortcut(arrow, KeyCombination.SHIFT_DOWN) : note.withShortcut(arrow)));
            }
        }
        menu.group(
                        dance,
                        sing,
                        new Action("Stop Singing", () -> singing.set(false))
                                .withShortcut(KeyCode.ESCAPE)
                                .enabledWhen(singing, "Turn on singing first."))
                .submenu(notes);
    }

    private static String poseOf(KeyCode arrow) {
        return ClipNames.SING.get(ARROWS.indexOf(arrow));
    }

    private void press(String pose, boolean miss) {
        animator.dancing.set(true);
        StageSide side = model.selectedMember().map(CastMember::side).orElse(model.cameraSide.get());
        animator.dancer(side).ifPresent(dancer -> dancer.press(pose, miss));
        // A note that was chosen from a menu gets no key release, so it is released at once.
        if (!viewport.isFocused()) release(pose);
        viewport.requestFocus();
    }

    private void release(String pose) {
        for (StageSide side : StageSide.values()) animator.dancer(side).ifPresent(dancer -> dancer.release(pose));
    }
}
