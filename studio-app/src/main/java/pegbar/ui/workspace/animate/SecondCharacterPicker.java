package pegbar.ui.workspace.animate;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Chooses a second character that is shown on the opposite side, so that sizes can be compared. */
public final class SecondCharacterPicker {
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final MenuButton button = Nodes.withIdAndName(
            StyleClass.styled(new MenuButton("", Icon.SECOND.node()), StyleClass.TOOL), "second", "Second character");
    private final Action open;
    private final Action none;

    public SecondCharacterPicker(OpenTabs tabs, FileOpener opener, Prompts prompts) {
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        ObservableValue<Boolean> hasSides =
                tabs.snapshot().map(TabSnapshot::isFunkinCharacter).orElse(false);
        open = new Action("Second Character…", this::open)
                .enabledWhen(hasSides, "This is only for Friday Night Funkin' characters.");
        none = new Action(
                        "No Second Character",
                        () -> tabs.active().get().viewOptions().setSecond(null))
                .enabledWhen(
                        tabs.snapshot()
                                .map(shown ->
                                        shown.editor().viewOptions().second().isPresent()),
                        "No second character is shown.");
        hasSides.subscribe(on -> Nodes.setShown(button, on));
        button.setTooltip(new Tooltip("Show a second character for size"));
        tabs.active().subscribe(editor -> fillMenu());
        tabs.all().subscribe(() -> {
            tabs.all().stream()
                    .map(DocumentTab::viewOptions)
                    .filter(viewOptions -> viewOptions
                            .second()
                            .filter(other -> !tabs.all().contains(other))
                            .isPresent())
                    .forEach(viewOptions -> viewOptions.setSecond(null));
            fillMenu();
        });
    }

    Node button() {
        return button;
    }

    void addTo(MenuModel view) {
        view.add(List.of(open, none));
    }

    private void fillMenu() {
        button.getItems()
                .setAll(tabs.all().stream()
                        .filter(editor ->
                                editor.document().characters().get(0).engine().hasSides())
                        .map(editor -> new Action(
                                        editor.name(),
                                        () -> tabs.active().get().viewOptions().setSecond(editor))
                                .menuItem())
                        .toList());
        button.getItems().addAll(new SeparatorMenuItem(), open.menuItem(), none.menuItem());
    }

    /** Asks for a file and opens it in a tab of its own, but keeps the current tab active. */
    private void open() {
        DocumentTab front = tabs.active().get();
        prompts.filesToOpen(front.path().getParent()).stream()
                .findFirst()
                .ifPresent(file -> opener.open(file, other -> {
                    if (!tabs.all().contains(front)) return;
                    tabs.active().set(front);
                    front.viewOptions().setSecond(other);
                }));
    }
}
