package pegbar.ui.workspace.animate;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.edit.Edit;
import pegbar.model.edit.MarkerCopies;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;

/** Copies the selected box or point to a range of frames, of its own animation or of another. */
final class CopyBoxCard {
    private final OpenTabs tabs;
    private final PlanCard card;
    private final ChoiceBox<String> animation;
    private final TextField first;
    private final TextField last;
    private final CheckBox separate;
    private @Nullable ClipMarker marker;

    CopyBoxCard(OpenTabs tabs, PlanCardFactory cards) {
        this.tabs = tabs;
        card = cards.create("copybox", this::replan);
        first = card.textField("first", "The first frame that gets the box, counted from 0", "");
        last = card.textField("last", "The last frame that gets the box", "");
        animation = card.choiceBox("animation", "The animation that gets the box", List.<String>of(), name -> name);
        separate = card.checkBox("separate", "A copy on each frame, to adjust by itself", false);
        card.addRow("Frames", first, PlanCard.inlineLabel("to"), last);
        card.addRow("Animation", animation);
        card.addRow("", separate);
        animation.valueProperty().subscribe((before, now) -> {
            first.setText("0");
            last.setText(Integer.toString(Math.max(0, frameCount() - 1)));
        });
        for (TextField field : List.of(first, last)) {
            field.setOnAction(event -> {
                replan();
                card.confirm();
            });
        }
        StackPane.setAlignment(card.node(), Pos.TOP_RIGHT);
    }

    Node node() {
        return card.node();
    }

    void hide() {
        card.hide();
    }

    void show(TabSnapshot shown, ClipMarker chosen) {
        marker = chosen;
        animation
                .getItems()
                .setAll(shown.character().clips().stream()
                        .map(Clip::name)
                        .distinct()
                        .toList());
        animation.setValue(shown.clip().orElseThrow().name());
        first.setText(Integer.toString(chosen.from()));
        last.setText(Integer.toString(frameCount() - 1));
        card.show("Copy \"" + chosen.name() + "\" over frames", "Copy", 420, 250);
    }

    private Optional<Clip> target() {
        return tabs.current()
                .flatMap(shown -> Optional.ofNullable(animation.getValue()).flatMap(shown.character()::clipNamed));
    }

    private int frameCount() {
        return target().flatMap(clip -> tabs.current()
                        .map(shown -> shown.playable().matchedFrames(clip).size()))
                .orElse(0);
    }

    private void replan() {
        ClipMarker copied = marker;
        int from = PlanCard.parseInteger(first);
        int to = PlanCard.parseInteger(last);
        int count = frameCount();
        if (copied == null || count == 0) {
            card.showError("That animation has no frames; choose another.");
        } else if (from < 0 || to < from || to >= count) {
            card.showError("Give two frames from 0 to " + (count - 1) + ", with the earlier one first.");
        } else {
            int clip = target().orElseThrow().id();
            boolean each = separate.isSelected();
            card.showPlan(
                    List.of(Nodes.wrapped("It goes on " + Nodes.count(to - from + 1, "frame") + ", in place of any \""
                            + copied.name() + "\" there.")),
                    0,
                    () -> {
                        card.hide();
                        tabs.active().get().viewOptions().selectMark(null);
                        tabs.active()
                                .get()
                                .edit(
                                        new Edit<>(
                                                "Copy " + copied.name(),
                                                character -> character.withClip(
                                                        clip,
                                                        old -> MarkerCopies.copyOver(old, copied, from, to, each))),
                                        null);
                    });
        }
    }
}
