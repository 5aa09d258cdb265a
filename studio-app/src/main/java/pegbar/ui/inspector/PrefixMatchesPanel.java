package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.edit.CharacterEdits;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;

/** The frames that a prefix finds, in playing order, and a menu of the atlas's sequences to choose from. */
final class PrefixMatchesPanel {
    private static final int LISTED = 4;
    private static final int OFFERED = 300;

    private final OpenTabs tabs;
    private final VBox list = Nodes.withIdAndName(new VBox(1), "matches", "Matching frames");
    private final MenuButton chooser = Nodes.withIdAndName(
            StyleClass.styled(new MenuButton(), StyleClass.TOOL), "sequences", "Choose a sequence of the atlas");
    private @Nullable Atlas offered;

    PrefixMatchesPanel(OpenTabs tabs) {
        this.tabs = tabs;
        chooser.setTooltip(new Tooltip(chooser.getAccessibleText()));
    }

    Node node() {
        return list;
    }

    Node chooser() {
        return chooser;
    }

    void refresh(TabSnapshot shown) {
        List<Frame> frames = shown.timeline().frames();
        List<List<Frame>> runs = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            if (i == 0
                    || !FrameSequence.stemOf(frames.get(i).name())
                            .equals(FrameSequence.stemOf(frames.get(i - 1).name()))) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(frames.get(i));
        }
        list.getChildren()
                .setAll(Nodes.label(
                        frames.isEmpty()
                                ? "No frames match"
                                : frames.size() == 1 ? "1 frame matches" : frames.size() + " frames match"));
        String meant = frames.stream()
                .map(frame -> FrameSequence.stemOf(frame.name()))
                .min(Comparator.comparingInt(String::length))
                .orElse("");
        for (List<Frame> run : runs.subList(0, Math.min(LISTED, runs.size()))) {
            Label label = describe(run);
            if (!FrameSequence.stemOf(run.get(0).name()).equals(meant)) {
                label.getStyleClass().add(StyleClass.WARNING);
                label.setGraphic(Icon.WARNING.node());
                label.setTooltip(new Tooltip("These frames belong to another sequence"));
            }
            list.getChildren().add(label);
        }
        if (runs.size() > LISTED) list.getChildren().add(Nodes.label("and more", StyleClass.MUTED));
        offer(shown.playable().atlas());
    }

    private static Label describe(List<Frame> run) {
        String last = run.get(run.size() - 1).name();
        Label label = Nodes.label(
                run.get(0).name()
                        + (run.size() == 1
                                ? ""
                                : " – "
                                        + last.substring(
                                                FrameSequence.stemOf(last).length())),
                StyleClass.MUTED);
        label.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return label;
    }

    private void offer(Atlas atlas) {
        if (atlas.equals(offered)) return;
        offered = atlas;
        chooser.getItems()
                .setAll(FrameSequence.of(atlas).stream()
                        .limit(OFFERED)
                        .map(sequence -> new Action(
                                        sequence.stem() + "   ("
                                                + sequence.frames().size() + ")",
                                        () -> tabs.current()
                                                .ifPresent(shown -> shown.clip()
                                                        .ifPresent(clip -> shown.editor()
                                                                .edit(
                                                                        CharacterEdits.assignSequence(
                                                                                clip.id(), sequence, atlas),
                                                                        null))))
                                .menuItem())
                        .toList());
        DisabledReasons.set(chooser, chooser.getItems().isEmpty(), "The sheet has no frames to choose from.");
    }
}
