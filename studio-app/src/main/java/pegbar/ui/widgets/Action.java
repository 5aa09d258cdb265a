package pegbar.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;

/** Something that the user can do. Menus, buttons, keys and the command palette all share it. */
public final class Action {
    private final String name;
    private final Runnable work;
    private final List<KeyCombination> keys = new ArrayList<>();
    private ObservableValue<String> text;
    private boolean withKeyPriority;
    private ObservableValue<String> whyDisabled = new SimpleStringProperty("");
    private @Nullable ObservableValue<Boolean> selected;

    public Action(String name, Runnable work) {
        this.name = name;
        this.work = work;
        this.text = new SimpleStringProperty(name);
    }

    /** An action that switches a property. */
    public static Action toggle(String name, BooleanProperty property) {
        return new Action(name, () -> property.set(!property.get())).checkedWhen(property);
    }

    /** An action that chooses one value of a property. */
    public static <T> Action choice(String name, Property<T> property, T value) {
        return new Action(name, () -> property.setValue(value)).checkedWhen(property.map(value::equals));
    }

    /** Adds a shortcut; the first is the one that is shown. */
    public Action withShortcut(KeyCode code, KeyCombination.Modifier... modifiers) {
        keys.add(new KeyCodeCombination(code, modifiers));
        return this;
    }

    /** Adds a shortcut, and makes it the one that is shown. */
    public Action withMainShortcut(KeyCode code) {
        keys.add(0, new KeyCodeCombination(code));
        return this;
    }

    /** While this action is enabled, it wins over other actions that have the same shortcut. */
    public Action withKeyPriority() {
        withKeyPriority = true;
        return this;
    }

    public boolean hasKeyPriority() {
        return withKeyPriority;
    }

    /**
     * Enables the action only while a value is true; null counts as false. {@code whyNot} is a sentence that tells the user
     * what is missing, or what to do first.
     */
    public Action enabledWhen(ObservableValue<Boolean> condition, String whyNot) {
        whyDisabled = condition.map(on -> on ? "" : whyNot).orElse(whyNot);
        return this;
    }

    /** The same with a reason that changes. */
    public Action enabledWhen(ObservableValue<Boolean> condition, ObservableValue<String> whyNot) {
        whyDisabled = condition.orElse(false).flatMap(on -> on ? null : whyNot).orElse("");
        return this;
    }

    public Action checkedWhen(ObservableValue<Boolean> condition) {
        selected = condition.orElse(false);
        return this;
    }

    /** Gives the action a text that changes, such as "Undo Move offset". */
    public Action withText(ObservableValue<String> changing) {
        text = changing.orElse(name);
        return this;
    }

    public String text() {
        return text.getValue();
    }

    public boolean isEnabled() {
        return whyDisabled().isEmpty();
    }

    /** A sentence that says why the action is disabled; empty while it is enabled. */
    public String whyDisabled() {
        return whyDisabled.getValue();
    }

    public boolean matchesKey(KeyEvent event) {
        return keys.stream().anyMatch(key -> key.match(event));
    }

    /** The first shortcut as the platform writes it; empty if there is none. */
    public String shortcut() {
        return keys.isEmpty() ? "" : keys.get(0).getDisplayText();
    }

    public void run() {
        if (isEnabled()) work.run();
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem();
        if (selected != null) {
            CheckMenuItem check = new CheckMenuItem();
            syncCheckMark(check.selectedProperty(), selected, check.onActionProperty());
            item = check;
        } else {
            item.setOnAction(event -> run());
        }
        item.setMnemonicParsing(false);
        item.textProperty().bind(text);
        DisabledReasons.follow(item, whyDisabled);
        if (!keys.isEmpty()) item.setAccelerator(keys.get(0));
        return item;
    }

    /** A flat button that shows an icon. */
    public ButtonBase toolButton(Icon icon) {
        ButtonBase button = toolButton("");
        button.setGraphic(icon.node());
        return button;
    }

    /** A flat button that shows an icon, for an action that only some files have. It is hidden while it is disabled. */
    public ButtonBase toolButtonWhileEnabled(Icon icon) {
        ButtonBase button = toolButton(icon);
        button.visibleProperty().bind(button.disableProperty().not());
        button.managedProperty().bind(button.visibleProperty());
        return button;
    }

    /** A flat button that shows a word. */
    public ButtonBase toolButton(String caption) {
        ButtonBase button = new Button(caption);
        if (selected != null) {
            ToggleButton toggle = new ToggleButton(caption);
            syncCheckMark(toggle.selectedProperty(), selected, toggle.onActionProperty());
            button = toggle;
        } else {
            button.setOnAction(event -> run());
        }
        DisabledReasons.follow(button, whyDisabled);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleText(name);
        addTooltipLater(button);
        return StyleClass.styled(button, StyleClass.TOOL);
    }

    /** A tooltip is a window with a scene of its own, so it is made only when the pointer first arrives. */
    private void addTooltipLater(ButtonBase button) {
        button.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (button.getTooltip() == null) {
                button.setTooltip(new Tooltip(keys.isEmpty() ? name : name + "  (" + shortcut() + ")"));
            }
        });
    }

    /**
     * Keeps a control's check mark equal to the action's state. A control toggles itself when it is clicked, so the
     * mark is set again after each click.
     */
    private void syncCheckMark(
            BooleanProperty shown, ObservableValue<Boolean> truth, ObjectProperty<EventHandler<ActionEvent>> onAction) {
        truth.subscribe(shown::set);
        onAction.set(event -> {
            run();
            shown.set(truth.getValue());
        });
    }
}
