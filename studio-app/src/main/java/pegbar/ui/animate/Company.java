package pegbar.ui.animate;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Chooses a second character to stand opposite, for size. */
final class Company {
    private final Studio studio;
    private final MenuButton button = Nodes.named(
            StyleClass.styled(new MenuButton("", Icon.SECOND.node()), StyleClass.TOOL), "second", "Second character");
    private final Action open;
    private final Action none;

    Company(Studio studio) {
        this.studio = studio;
        ObservableValue<Boolean> staged =
                studio.shown().map(shown -> shown.figure().engine().hasSides()).orElse(false);
        open = new Action("Second Character…", this::open).when(staged);
        none = new Action(
                        "No Second Character",
                        () -> studio.active().get().aids().setSecond(null))
                .when(studio.shown().map(shown -> shown.editor().aids().second().isPresent()));
        staged.subscribe(on -> Nodes.show(button, on));
        button.setTooltip(new Tooltip("Show a second character for size"));
        studio.active().subscribe(editor -> offer());
        studio.editors().subscribe(() -> {
            studio.editors().stream()
                    .map(Editor::aids)
                    .filter(aids -> aids.second()
                            .filter(other -> !studio.editors().contains(other))
                            .isPresent())
                    .forEach(aids -> aids.setSecond(null));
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
                .setAll(studio.editors().stream()
                        .filter(editor ->
                                editor.document().characters().get(0).engine().hasSides())
                        .map(editor -> new Action(
                                        editor.name(),
                                        () -> studio.active().get().aids().setSecond(editor))
                                .menuItem())
                        .toList());
        button.getItems().addAll(new SeparatorMenuItem(), open.menuItem(), none.menuItem());
    }

    /** The other character gets a tab of its own, behind this one. */
    private void open() {
        Editor front = studio.active().get();
        studio.prompts().filesToOpen(front.path().getParent()).stream()
                .findFirst()
                .ifPresent(file -> studio.open(file, other -> {
                    if (!studio.editors().contains(front)) return;
                    studio.active().set(front);
                    front.aids().setSecond(other);
                }));
    }
}
