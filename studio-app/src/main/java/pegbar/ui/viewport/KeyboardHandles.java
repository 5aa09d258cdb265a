package pegbar.ui.viewport;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import pegbar.model.geom.Vec2;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Does with keys what a drag does in the viewport. K chooses one {@link ViewportHandle} after another, and the arrow keys move it. */
public final class KeyboardHandles {
    /** Moves that are closer together than this are one step to undo. */
    private static final long GESTURE_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private static final String INVITATION = "K chooses a handle to move with the arrow keys";
    private static final String NO_HANDLES = "Open a file first. A view in which you play has no handles.";
    private static final List<KeyCode> ARROWS = List.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN);
    private static final List<Vec2> DIRECTIONS =
            List.of(new Vec2(-1, 0), new Vec2(1, 0), new Vec2(0, -1), new Vec2(0, 1));

    private final Node canvas;
    private final Supplier<List<ViewportHandle>> handles;
    private final Runnable onChange;
    private final ReadOnlyStringWrapper chosenId = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper hint = new ReadOnlyStringWrapper("");
    private final Action next;
    private final ObservableValue<Boolean> isUsable;
    private Object gesture = new Object();
    private long lastMove;

    /** {@code onChange} runs after a handle has been chosen, moved or let go. */
    KeyboardHandles(
            Node canvas, Supplier<List<ViewportHandle>> handles, ObservableValue<Boolean> isUsable, Runnable onChange) {
        this.isUsable = isUsable;
        next = new Action("Next Handle", () -> choose(1))
                .withShortcut(KeyCode.K)
                .withKeyPriority()
                .enabledWhen(isUsable, NO_HANDLES);
        this.canvas = canvas;
        this.handles = handles;
        this.onChange = onChange;
        canvas.setAccessibleHelp(INVITATION);
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> release());
        canvas.focusVisibleProperty().subscribe(onChange);
    }

    /** The id of the chosen handle; empty if there is none. */
    public ReadOnlyStringProperty chosenId() {
        return chosenId.getReadOnlyProperty();
    }

    /** Says what the keys do to the chosen handle. For a user who came with Tab, it says how to choose one. */
    public ReadOnlyStringProperty hint() {
        return hint.getReadOnlyProperty();
    }

    /** A button for the status bar, which tells everyone that the keys exist. It is hidden where they do nothing. */
    public Node button() {
        ButtonBase button = Nodes.withIdAndName(next.toolButton("Handles  K"), "handles", INVITATION);
        button.setTooltip(new Tooltip(INVITATION));
        isUsable.subscribe(usable -> Nodes.setShown(button, usable));
        return button;
    }

    /** Lets go of the chosen handle, so that the arrow keys have their usual jobs again. */
    public void release() {
        if (chosenId.get().isEmpty()) return;
        chosenId.set("");
        onChange.run();
    }

    /** Returns the chosen handle as it is now, and updates the hint. A handle that no longer exists is let go. */
    Optional<ViewportHandle> refresh() {
        List<ViewportHandle> all = chosenId.get().isEmpty() && !canvas.isFocusVisible() ? List.of() : handles.get();
        int index = indexIn(all);
        if (index < 0) {
            chosenId.set("");
            hint.set(all.isEmpty() ? "" : INVITATION);
            return Optional.empty();
        }
        ViewportHandle handle = all.get(index);
        hint.set("Arrows move " + handle.name() + ". "
                + (handle.enterEffect().isEmpty() ? "" : "Enter " + handle.enterEffect() + ". ")
                + "K: next handle (" + (index + 1) + " of " + all.size() + "). Esc: done.");
        return Optional.of(handle);
    }

    /** The actions. While a handle is chosen, their keys win over the usual ones. */
    MenuModel menu() {
        MenuModel menu = new MenuModel("Handles")
                .group(
                        next,
                        new Action("Previous Handle", () -> choose(-1))
                                .withShortcut(KeyCode.K, SHIFT_DOWN)
                                .enabledWhen(isUsable, NO_HANDLES))
                .separator();
        for (int i = 0; i < ARROWS.size(); i++) {
            Vec2 direction = DIRECTIONS.get(i);
            String name = "Move the Handle " + ARROWS.get(i).getName();
            menu.add(List.of(
                    whileChosen(name, () -> move(direction)).withShortcut(ARROWS.get(i)),
                    whileChosen(name + " by 10", () -> move(direction.times(10)))
                            .withShortcut(ARROWS.get(i), SHIFT_DOWN)));
        }
        return menu.group(
                whileChosen("Use the Handle", this::enter).withShortcut(KeyCode.ENTER),
                whileChosen("Let Go of the Handle", this::leave).withShortcut(KeyCode.ESCAPE));
    }

    private Action whileChosen(String name, Runnable work) {
        return new Action(name, work)
                .withKeyPriority()
                .enabledWhen(chosenId.isNotEmpty(), "Choose a handle with K first.");
    }

    private int indexIn(List<ViewportHandle> all) {
        return all.stream().map(ViewportHandle::id).toList().indexOf(chosenId.get());
    }

    private void choose(int step) {
        List<ViewportHandle> all = handles.get();
        if (all.isEmpty()) return;
        int index = indexIn(all);
        ViewportHandle next = all.get(Math.floorMod(index < 0 ? Math.min(0, step) : index + step, all.size()));
        chosenId.set(next.id());
        gesture = new Object();
        canvas.requestFocus();
        next.onChosen().run();
        onChange.run();
    }

    private void move(Vec2 steps) {
        if (System.nanoTime() - lastMove > GESTURE_NANOS) gesture = new Object();
        refresh().ifPresent(handle -> handle.mover().moveBy(steps, gesture));
        lastMove = System.nanoTime();
        onChange.run();
    }

    private void leave() {
        refresh().ifPresent(handle -> handle.onLeft().run());
        release();
    }

    private void enter() {
        refresh()
                .filter(handle -> !handle.enterEffect().isEmpty())
                .ifPresentOrElse(handle -> handle.onEnter().run(), this::leave);
        onChange.run();
    }
}
