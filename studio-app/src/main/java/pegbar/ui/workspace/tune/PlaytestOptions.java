package pegbar.ui.workspace.tune;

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
import pegbar.model.grid.LpcLayout;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.PlayerAction;
import pegbar.model.playtest.PlaytestRules;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The playtest's options. */
final class PlaytestOptions {
    final BooleanProperty walking = new SimpleBooleanProperty();
    final BooleanProperty screen = new SimpleBooleanProperty();
    final BooleanProperty log = new SimpleBooleanProperty();
    final BooleanProperty footprints = new SimpleBooleanProperty(true);
    final ObjectProperty<Set<PlaytestRules>> variants = new SimpleObjectProperty<>(Set.of());
    final Action keepWalking = Action.toggle("Keep Walking", walking).withShortcut(KeyCode.K);
    final Action wholeScreen = Action.toggle("Whole Game Screen", screen).withShortcut(KeyCode.V);

    private final TuneViewModel model;
    private final List<Action> all = new ArrayList<>();

    PlaytestOptions(TuneViewModel model) {
        this.model = model;
        for (PlaytestRules rules : PlaytestRules.values()) {
            all.add(new Action(rules.title(), () -> toggle(rules)).checkedWhen(variants.map(on -> on.contains(rules))));
        }
        all.add(Action.toggle("Log of animation changes", log));
        all.add(Action.toggle("Footprints", footprints));
    }

    List<Action> all() {
        return all;
    }

    Node menuButton() {
        MenuButton button = Nodes.withIdAndName(
                StyleClass.styled(new MenuButton(), StyleClass.TOOL), "game-options", "Game options");
        button.textProperty()
                .bind(variants.map(
                        on -> (on.contains(PlaytestRules.STATES) ? "Rules: state machine" : "Rules: original")
                                + (Set.of(PlaytestRules.STATES).containsAll(on) ? "" : ", with options")));
        all.forEach(action -> button.getItems().add(action.menuItem()));
        return button;
    }

    private void toggle(PlaytestRules rules) {
        Set<PlaytestRules> next = new HashSet<>(variants.get());
        if (!next.remove(rules)) next.add(rules);
        variants.set(Set.copyOf(next));
        if (next.contains(rules) && (rules == PlaytestRules.IDLE || rules == PlaytestRules.ATTACK)) {
            model.current()
                    .ifPresent(shown ->
                            offerClip(shown, rules == PlaytestRules.IDLE ? PlayerAction.IDLE : PlayerAction.ATTACK));
        }
    }

    private void offerClip(TabSnapshot shown, PlayerAction move) {
        if (ActionFrames.of(shown.playable(), move, Facing.DOWN).isPresent()) return;
        String lacks = shown.character().name() + " has no " + move.title() + " animation";
        if (!model.isGrid.getValue()) {
            model.showNotice(new Notice(Severity.NOTE, lacks + "; add one of that name in Animate."));
            return;
        }
        Optional<LpcLayout> layout =
                shown.sheets().image(0).flatMap(image -> LpcLayout.of(image.width(), image.height()));
        model.showNotice(new Notice(
                Severity.NOTE,
                lacks + ". If the game's code does not list that name, the game will not load a file that has it.",
                new Notice.Offer(
                        "Add " + move.title(),
                        () -> model.current()
                                .filter(now -> now.editor().equals(shown.editor()))
                                .ifPresent(now -> now.editor().edit(GridEdits.addMove(move.title(), layout), null)))));
    }
}
