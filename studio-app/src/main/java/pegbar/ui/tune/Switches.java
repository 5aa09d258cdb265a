package pegbar.ui.tune;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.grid.GridEdits;
import pegbar.model.grid.Lpc;
import pegbar.model.playtest.Move;
import pegbar.model.playtest.Reel;
import pegbar.model.playtest.Variant;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Notice;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The playtest's options. */
final class Switches {
    final BooleanProperty walking = new SimpleBooleanProperty();
    final BooleanProperty screen = new SimpleBooleanProperty();
    final BooleanProperty log = new SimpleBooleanProperty();
    final BooleanProperty footprints = new SimpleBooleanProperty(true);
    final ObjectProperty<Set<Variant>> variants = new SimpleObjectProperty<>(Set.of());
    final Action keepWalking = Action.toggle("Keep Walking", walking).key(KeyCode.K);
    final Action wholeScreen = Action.toggle("Whole Game Screen", screen).key(KeyCode.V);

    private final Bench bench;
    private final List<Action> all = new ArrayList<>();

    Switches(Bench bench) {
        this.bench = bench;
        for (Variant variant : Variant.values()) {
            all.add(new Action(variant.title(), () -> toggle(variant))
                    .checkedWhen(variants.map(on -> on.contains(variant))));
        }
        all.add(Action.toggle("Log of animation changes", log));
        all.add(Action.toggle("Footprints", footprints));
    }

    List<Action> all() {
        return all;
    }

    Node menuButton() {
        MenuButton button =
                Nodes.named(StyleClass.styled(new MenuButton(), StyleClass.TOOL), "game-options", "Game options");
        button.textProperty()
                .bind(variants.map(on -> (on.contains(Variant.STATES) ? "State machine" : "Flags")
                        + (Set.of(Variant.STATES).containsAll(on) ? "" : ", with options")));
        all.forEach(action -> button.getItems().add(action.menuItem()));
        return button;
    }

    private void toggle(Variant variant) {
        Set<Variant> next = new HashSet<>(variants.get());
        if (!next.remove(variant)) next.add(variant);
        variants.set(Set.copyOf(next));
        if (next.contains(variant) && (variant == Variant.IDLE || variant == Variant.ATTACK)) {
            bench.current().ifPresent(shown -> offerClip(shown, variant == Variant.IDLE ? Move.IDLE : Move.ATTACK));
        }
    }

    private void offerClip(Shown shown, Move move) {
        if (Reel.of(shown.figure(), move, Facing.DOWN).isPresent()) return;
        String lacks = shown.character().name() + " has no " + move.title() + " clip";
        if (!bench.isGrid.getValue()) {
            bench.studio.say(Severity.NOTE, lacks + "; add one of that name in Animate.");
            return;
        }
        Optional<Lpc> layout = shown.sheets().image(0).flatMap(image -> Lpc.of(image.width(), image.height()));
        bench.studio
                .notice()
                .set(new Notice(
                        Severity.NOTE,
                        lacks + ". A game whose animation enum lacks that name will not load a file that has it.",
                        new Notice.Offer(
                                "Add " + move.title(),
                                () -> bench.current()
                                        .filter(now -> now.editor().equals(shown.editor()))
                                        .ifPresent(now ->
                                                now.editor().edit(GridEdits.addMove(move.title(), layout), null)))));
    }
}
