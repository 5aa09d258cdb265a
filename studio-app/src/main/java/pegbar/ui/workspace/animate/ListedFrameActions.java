package pegbar.ui.workspace.animate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import pegbar.model.character.ListedFrame;
import pegbar.styles.Icon;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Adds, replaces, moves and removes the frames of a clip that lists them one by one. They act on the frame at the playhead. */
final class ListedFrameActions {
    private final OpenTabs tabs;
    private final ListedFramePicker picker;
    private final Action add;
    private final Action replace;
    private final Action repeat;
    private final Action earlier;
    private final Action later;
    private final Action remove;

    ListedFrameActions(OpenTabs tabs, ListedFramePicker picker) {
        this.tabs = tabs;
        this.picker = picker;
        add = new Action("Add Frames…", () -> pick("Add Frames", "Add", false))
                .enabledWhen(
                        tabs.snapshot().map(ListedFrameActions::isEditable),
                        "This is only for an animation that is a list of frames, in a file that Pegbar can edit.");
        replace = onFrame("Replace This Frame…", () -> pick("Replace Frame", "Replace", true));
        repeat = onFrame(
                "Repeat This Frame",
                () -> change("Repeat frame", position(), 1, (entries, at) -> entries.add(at, entries.get(at))));
        earlier = onFrame("Move This Frame Earlier", () -> move(-1));
        later = onFrame("Move This Frame Later", () -> move(1));
        remove = onFrame(
                "Remove This Frame",
                () -> change("Remove frame", position(), 0, (entries, at) -> entries.remove(at.intValue())));
    }

    /** The buttons, which show only for a clip that lists its frames. */
    Node tools() {
        HBox tools = Nodes.header(
                "Frames",
                button(add, Icon.ADD, "add"),
                button(replace, Icon.ATLAS, "replace"),
                button(repeat, Icon.DUPLICATE, "repeat"),
                button(earlier, Icon.LEFT, "earlier"),
                button(later, Icon.RIGHT, "later"),
                button(remove, Icon.DELETE, "remove"));
        tabs.snapshot().subscribe(shown -> Nodes.setShown(tools, shown != null && isEditable(shown)));
        return tools;
    }

    Node card() {
        return picker.node();
    }

    void hideCard() {
        picker.hide();
    }

    void addTo(MenuModel menu) {
        menu.submenu(new MenuModel("Frames")
                .group(add, replace, repeat)
                .group(earlier, later)
                .group(remove));
    }

    private static Node button(Action action, Icon icon, String id) {
        return Nodes.withIdAndName(action.toolButton(icon), "frames-" + id, action.text());
    }

    private static boolean isEditable(TabSnapshot shown) {
        return shown.listsFrames()
                && shown.document().whyReadOnly(shown.character(), true).isEmpty();
    }

    private Action onFrame(String name, Runnable work) {
        return new Action(name, work)
                .enabledWhen(
                        tabs.snapshot()
                                .map(shown ->
                                        isEditable(shown) && !shown.timeline().isEmpty()),
                        "Select a frame of an animation that is a list of frames, in a file that Pegbar can edit.");
    }

    /** Pauses, so that the frame which the user sees is the one that changes, and returns its position in the list. */
    private int position() {
        int frame = tabs.frame().getValue();
        tabs.active().get().playback().seek(frame);
        return tabs.current().orElseThrow().listedPosition(frame);
    }

    private void move(int by) {
        change("Reorder frames", position(), by, (entries, at) -> {
            if (at + by >= 0 && at + by < entries.size()) Collections.swap(entries, at, at + by);
        });
    }

    /** New frames go to the end. A frame that takes the place of another keeps that one's duration. */
    private void pick(String heading, String verb, boolean replacing) {
        int chosen = position();
        picker.show(
                heading,
                verb,
                chosen,
                picked -> change(
                        replacing ? "Replace frame" : "Add frames",
                        replacing ? chosen : Integer.MAX_VALUE,
                        0,
                        (entries, at) -> {
                            ListedFrame model = replacing ? entries.remove(at.intValue()) : ListedFrame.BLANK;
                            entries.addAll(
                                    replacing ? at : entries.size(),
                                    picked.stream()
                                            .map(entry -> model.withFrame(entry.sheet(), entry.frame()))
                                            .toList());
                        }));
    }

    /** Changes the list at a position, and then shows the frame that is {@code shownAfter} places from there. */
    private void change(String label, int position, int shownAfter, BiConsumer<List<ListedFrame>, Integer> change) {
        DocumentTab editor = tabs.active().get();
        List<ListedFrame> entries =
                new ArrayList<>(ListedFrame.of(editor.shown().get().clip().orElseThrow()));
        int at = Math.min(position, entries.size());
        change.accept(entries, at);
        editor.editClip(label, clip -> ListedFrame.replaceAll(clip, entries), null);
        TabSnapshot now = editor.shown().get();
        int wanted = Math.max(0, Math.min(at + shownAfter, entries.size() - 1));
        editor.playback().moveTo(Math.max(0, now.listedOrder().indexOf(wanted)));
    }
}
