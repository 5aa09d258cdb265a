package pegbar.ui.workspace.tune;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.gamepad.GamepadReader;
import pegbar.model.playtest.PlatformerGame;
import pegbar.model.playtest.PlatformerMotion;
import pegbar.model.playtest.PlatformerSession;
import pegbar.model.playtest.PlatformerVariants;
import pegbar.model.playtest.Playtest;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.inspector.FieldBinding;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The side-view playtest as one view of the Tune workspace: its parts, its actions, and its keyboard and gamepad input. */
final class SideView {
    final SideViewContent content;
    final SideViewPanels panels;
    final SideViewFooter footer;
    final Label status = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "side-state", "The hero's state");

    private final SideViewModel model;
    private final Action boxes;
    private final Action arc;
    private final Action nextVariant;
    private final Action ghost;
    private final List<Action> menuOnly;

    SideView(SideViewModel model, Function<FieldBinding, FieldRow> fieldRows, Runnable showExport, Runnable focusGame) {
        this.model = model;
        ObservableValue<Boolean> playing = model.subject.map(any -> true);
        ObservableValue<Boolean> canSwitch = model.subject.map(now -> now.editable() && now.hasVariants());
        boxes = Action.toggle("Show Boxes", model.showsBoxes)
                .withShortcut(KeyCode.B)
                .enabledWhen(playing, "Show the side view first.");
        arc = Action.toggle("Show the Jump's Arc", model.showsArc)
                .withShortcut(KeyCode.J)
                .enabledWhen(playing, "Show the side view first.");
        nextVariant = new Action("Next Variant", model::switchToNextVariant)
                .withShortcut(KeyCode.C)
                .enabledWhen(canSwitch, "Add a second variant first.");
        ghost = new Action(
                        "Replay the Last Run with a Ghost",
                        () -> model.session().ifPresent(PlatformerSession::replay))
                .withShortcut(KeyCode.G)
                .enabledWhen(
                        model.hasVariants.flatMap(several -> model.hasRun.map(run -> several && run)),
                        "Add a second variant, and play one run first.");
        Action add = new Action("Add Variant", () -> model.edit("Add variant", PlatformerVariants::addCopy, null))
                .enabledWhen(model.isEditable, "Choose Tune This Hero first, to give the hero numbers of its own.");
        Action delete = new Action(
                        "Delete Variant", () -> model.edit("Delete variant", PlatformerVariants::delete, null))
                .enabledWhen(canSwitch, "Add a second variant first.");
        Action openOwnFile = new Action("Tune This Hero", model::openOwnFile)
                .enabledWhen(model.subject.map(now -> !now.editable()), "This hero already has numbers of its own.");
        Action export = new Action("Export the Hero to Your Game…", () -> {
                    model.keepNumbers();
                    showExport.run();
                })
                .enabledWhen(model.isEditable, "Choose Tune This Hero first, to give the hero numbers of its own.");
        menuOnly = List.of(
                add,
                delete,
                new Action("Fit the Numbers to the Hero's Size", model::fitNumbersToHero)
                        .enabledWhen(
                                model.isEditable, "Choose Tune This Hero first, to give the hero numbers of its own."),
                openOwnFile,
                export);
        content = new SideViewContent(model);
        footer = new SideViewFooter(model);
        panels = new SideViewPanels(model, fieldRows, List.of(add, delete), openOwnFile, export, focusGame);
    }

    void setShowing(boolean showing) {
        model.setInUse(showing);
        GamepadReader.SHARED.setListening(showing);
        status.setText("");
    }

    /** The tools that belong above the viewport. Those that compare variants appear once there are two. */
    Node tools(Action restart) {
        HBox comparing =
                new HBox(2, nextVariant.toolButton("Next variant"), ghost.toolButton("Ghost replay"), Nodes.divider());
        Tooltip.install(comparing, new Tooltip("Play first. The ghost repeats what you did since the last restart."));
        model.hasVariants.subscribe(several -> Nodes.setShown(comparing, several));
        HBox tools = new HBox(
                2, comparing, boxes.toolButton(Icon.BOX), arc.toolButton(Icon.TRAIL), restart.toolButton(Icon.REVERT));
        Stream.of(comparing, tools).forEach(box -> box.setAlignment(Pos.CENTER_RIGHT));
        return tools;
    }

    MenuModel menu() {
        return new MenuModel("_Side View")
                .group(boxes, arc)
                .group(nextVariant, ghost)
                .separator()
                .add(menuOnly);
    }

    void restart() {
        model.session().ifPresent(PlatformerSession::restart);
    }

    /** Runs one step. The gamepad counts only while the window has the focus, so that it can play the real game meanwhile. */
    void step(Playtest.Input keys, boolean windowFocused) {
        GamepadReader.State polled = GamepadReader.SHARED.poll();
        GamepadReader.State pad = windowFocused ? polled : GamepadReader.State.NONE;
        footer.showGamepad(polled.name());
        if (pad.pressed().contains(GamepadReader.Button.START)) restart();
        if (pad.pressed().contains(GamepadReader.Button.NORTH) && nextVariant.isEnabled()) nextVariant.run();
        if (pad.pressed().contains(GamepadReader.Button.BACK) && ghost.isEnabled()) ghost.run();
        PlatformerMotion.Input typed = PlatformerMotion.Input.ofKeys(keys.held(), keys.pressed());
        model.step(new PlatformerMotion.Input(
                typed.axis() != 0 ? typed.axis() : pad.axis(),
                typed.jumpHeld() || pad.held().contains(GamepadReader.Button.SOUTH),
                typed.jumpPressed() || pad.pressed().contains(GamepadReader.Button.SOUTH),
                typed.attackPressed()
                        || pad.pressed().contains(GamepadReader.Button.WEST)
                        || pad.pressed().contains(GamepadReader.Button.EAST)));
        model.session().ifPresent(content::follow);
    }

    /** Shows the state after the steps of one display frame. */
    void refresh() {
        model.session().ifPresent(session -> {
            PlatformerGame game = session.game();
            if (game.steps() == 0) content.follow(session);
            footer.refresh(session);
            status.setText(
                    game.role().title() + "   x " + Math.round(game.feet().x()) + "   y "
                            + Math.round(-game.feet().y()) + "   " + Nodes.count(session.hits(), "hit"));
        });
    }
}
