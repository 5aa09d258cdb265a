package pegbar.ui.workspace.animate;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.DocumentTab;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Chooses a second character to stand opposite, for size. */
final class SecondCharacterPicker {
    private final Studio studio;
    private final MenuButton button = Nodes.withIdAndName(
            StyleClass.styled(new MenuButton("", Icon.SECOND.node()), StyleClass.TOOL), "second", "Second character");
    private final Action open;
    private final Action none;

    SecondCharacterPicker(Studio studio) {
        this.studio = studio;
        ObservableValue<Boolean> staged = studio.tabs()
                .snapshot()
                .map(shown -> shown.playable().engine().hasSides())
                .orElse(false);
        open = new Action("Second Character…", this::open).enabledWhen(staged);
        none = new Action(
                        "No Second Character",
                        () -> studio.tabs().active().get().viewOptions().setSecond(null))
                .enabledWhen(studio.tabs()
                        .snapshot()
                        .map(shown -> shown.editor().viewOptions().second().isPresent()));
        staged.subscribe(on -> Nodes.setShown(button, on));
        button.setTooltip(new Tooltip("Show a second character for size"));
        studio.tabs().active().subscribe(editor -> offer());
        studio.tabs().all().subscribe(() -> {
            studio.tabs().all().stream()
                    .map(DocumentTab::viewOptions)
                    .filter(viewOptions -> viewOptions
                            .second()
                            .filter(other -> !studio.tabs().all().contains(other))
                            .isPresent())
                    .forEach(viewOptions -> viewOptions.setSecond(null));
            offer();
        });
    }

    Node button() {
        return button;
    }

    void addTo(MenuModel view) {
        view.add(List.of(open, none));
    }

    private void offer() {
        button.getItems()
                .setAll(studio.tabs().all().stream()
                        .filter(editor ->
                                editor.document().characters().get(0).engine().hasSides())
                        .map(editor -> new Action(
                                        editor.name(),
                                        () -> studio.tabs()
                                                .active()
                                                .get()
                                                .viewOptions()
                                                .setSecond(editor))
                                .menuItem())
                        .toList());
        button.getItems().addAll(new SeparatorMenuItem(), open.menuItem(), none.menuItem());
    }

    /** The other character gets a tab of its own, behind this one. */
    private void open() {
        DocumentTab front = studio.tabs().active().get();
        studio.prompts().filesToOpen(front.path().getParent()).stream()
                .findFirst()
                .ifPresent(file -> studio.opener().open(file, other -> {
                    if (!studio.tabs().all().contains(front)) return;
                    studio.tabs().active().set(front);
                    front.viewOptions().setSecond(other);
                }));
    }
}
