package pegbar.ui.workspace.animate;

import static java.util.Objects.requireNonNullElse;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import pegbar.model.character.Clip;
import pegbar.model.check.Severity;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** Adding, removing, choosing and nudging clips. */
final class ClipActions {
    /** Nudges closer together than this are one step to undo. */
    private static final long NUDGE_GESTURE_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    final Action add;
    final Action duplicate;
    final Action rename;
    final Action delete;

    private final OpenTabs tabs;
    private final Notices notices;
    private final BiConsumer<TabSnapshot, Nudge> nudger;
    private Object nudgeGesture = new Object();
    private long lastNudge;

    /** One press of an arrow key. Nudges with an equal gesture are one undo step. */
    record Nudge(Vec2 steps, Object gesture) {}

    ClipActions(OpenTabs tabs, Notices notices, Runnable editName, BiConsumer<TabSnapshot, Nudge> nudger) {
        this.tabs = tabs;
        this.notices = notices;
        this.nudger = nudger;
        add = new Action(
                        "Add Animation",
                        () -> tabs.current().ifPresent(shown -> {
                            shown.editor()
                                    .edit(
                                            CharacterEdits.addClip(
                                                    shown.playable().atlas()),
                                            null);
                            selectAdded(shown.editor(), shown.character().nextClipId());
                            if (tabs.current()
                                    .filter(now ->
                                            now.listsFrames() && now.timeline().isEmpty())
                                    .isPresent()) {
                                notices.say(
                                        Severity.NOTE,
                                        "Name the animation, then click + beside Frames to pick its frames.");
                            }
                            editName.run();
                        }))
                .withShortcut(KeyCode.N, SHORTCUT_DOWN)
                .enabledWhen(tabs.snapshot().map(shown -> true), "Open a file first.");
        duplicate = onClip("Duplicate Animation", (editor, clip) -> {
                    int copy = editor.shown().get().character().nextClipId();
                    editor.edit(CharacterEdits.duplicateClip(clip.id()), null);
                    selectAdded(editor, copy);
                    editName.run();
                })
                .withShortcut(KeyCode.D, SHORTCUT_DOWN);
        rename = onClip("Rename Animation", (editor, clip) -> editName.run()).withShortcut(KeyCode.F2);
        delete = onClip("Delete Animation", (editor, clip) -> {
                    List<Integer> selectedIds = editor.shown().get().selection();
                    editor.edit(
                            selectedIds.size() == 1
                                    ? CharacterEdits.deleteClip(clip.id())
                                    : new Edit<>(
                                            "Delete animations",
                                            character -> character.withClips(character.clips().stream()
                                                    .filter(one -> !selectedIds.contains(one.id()))
                                                    .toList())),
                            null);
                })
                .withShortcut(KeyCode.DELETE);
    }

    MenuModel menu() {
        return new MenuModel("_Animation")
                .group(
                        add,
                        duplicate,
                        rename,
                        delete,
                        onClip(
                                        "Move Animation Up",
                                        (editor, clip) -> editor.edit(CharacterEdits.moveClip(clip.id(), -1), null))
                                .withShortcut(KeyCode.PAGE_UP, SHIFT_DOWN),
                        onClip(
                                        "Move Animation Down",
                                        (editor, clip) -> editor.edit(CharacterEdits.moveClip(clip.id(), 1), null))
                                .withShortcut(KeyCode.PAGE_DOWN, SHIFT_DOWN))
                .group(
                        onClip("Previous Animation", (editor, clip) -> editor.selectClipBy(-1))
                                .withShortcut(KeyCode.PAGE_UP),
                        onClip("Next Animation", (editor, clip) -> editor.selectClipBy(1))
                                .withShortcut(KeyCode.PAGE_DOWN),
                        onClip(
                                        "Select All Animations",
                                        (editor, clip) -> editor.select(
                                                editor.shown().get().character().id(),
                                                clip.id(),
                                                editor.shown().get().character().clips().stream()
                                                        .map(Clip::id)
                                                        .collect(Collectors.toSet())))
                                .withShortcut(KeyCode.A, SHORTCUT_DOWN))
                .group(
                        onClip(
                                        "Copy Offset",
                                        (editor, clip) -> Clipboard.getSystemClipboard()
                                                .setContent(Map.of(
                                                        DataFormat.PLAIN_TEXT,
                                                        FieldValue.of(clip.fields()
                                                                        .pair(FieldRole.OFFSET))
                                                                .display())))
                                .withShortcut(KeyCode.C, SHORTCUT_DOWN)
                                .enabledWhen(
                                        tabs.snapshot().map(TabSnapshot::canMove),
                                        "Select an animation that has an offset. Plain sheets and grids have none."),
                        onClip("Paste Offset", (editor, clip) -> paste(editor))
                                .withShortcut(KeyCode.V, SHORTCUT_DOWN)
                                .enabledWhen(
                                        tabs.snapshot().map(TabSnapshot::canMove),
                                        "Select an animation that has an offset. Plain sheets and grids have none."))
                .separator()
                .submenu(
                        new MenuModel("Nudge Offset").add(nudges(1)).separator().add(nudges(10, SHIFT_DOWN)));
    }

    private void paste(DocumentTab editor) {
        if (FieldKind.PAIR
                        .parse(requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""))
                        .orElse(null)
                instanceof FieldValue.NumberList pair) {
            editor.edit(
                    OffsetEdits.paste(
                            editor.shown().get().selection(),
                            new Vec2(pair.numbers().get(0), pair.numbers().get(1))),
                    null);
        } else {
            notices.say(
                    Severity.NOTE,
                    "The clipboard holds no offset; copy one from an animation, or two numbers such as 5, -6.");
        }
    }

    private List<Action> nudges(int pixels, KeyCombination.Modifier... modifiers) {
        String by = " by " + pixels;
        return List.of(
                nudge("Left" + by, new Vec2(-pixels, 0)).withShortcut(KeyCode.LEFT, modifiers),
                nudge("Right" + by, new Vec2(pixels, 0)).withShortcut(KeyCode.RIGHT, modifiers),
                nudge("Up" + by, new Vec2(0, -pixels)).withShortcut(KeyCode.UP, modifiers),
                nudge("Down" + by, new Vec2(0, pixels)).withShortcut(KeyCode.DOWN, modifiers));
    }

    private Action nudge(String name, Vec2 pixels) {
        return onClip(name, (editor, clip) -> {
                    if (System.nanoTime() - lastNudge > NUDGE_GESTURE_NANOS) nudgeGesture = new Object();
                    lastNudge = System.nanoTime();
                    nudger.accept(editor.shown().get(), new Nudge(pixels, List.of(nudgeGesture, editor)));
                })
                .enabledWhen(
                        tabs.snapshot().map(TabSnapshot::canMove),
                        "Select an animation that has an offset. Plain sheets and grids have none.");
    }

    private Action onClip(String name, BiConsumer<DocumentTab, Clip> work) {
        return new Action(
                        name,
                        () -> tabs.current()
                                .ifPresent(shown ->
                                        work.accept(shown.editor(), shown.clip().orElseThrow())))
                .enabledWhen(tabs.snapshot().map(shown -> shown.clip().isPresent()), "Select an animation first.");
    }

    /** With several clips selected, an edit leaves the selection alone, and the typed name would go to the wrong clip. */
    private static void selectAdded(DocumentTab editor, int id) {
        if (editor.shown().get().character().clip(id).isPresent()) editor.selectClip(id);
    }
}
