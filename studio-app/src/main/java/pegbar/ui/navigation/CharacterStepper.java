package pegbar.ui.navigation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.model.character.CharacterDef;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;

/**
 * Goes to the next or the previous character of the open game. A tab that one step opened is closed by the next step,
 * unless the user has edited it, so looking through a whole cast does not fill the row of tabs.
 */
public final class CharacterStepper {
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final OpenGame game;
    private final ActiveWorkspace workspace;
    /** The file that the last step asked for, until it opens. The next step starts there, so no key press is lost. */
    private @Nullable Path requested;

    /** The files that steps have asked for, and that have not opened yet. */
    private final List<Path> asked = new ArrayList<>();

    private @Nullable DocumentTab openedByStep;

    public CharacterStepper(OpenTabs tabs, FileOpener opener, OpenGame game, ActiveWorkspace workspace) {
        this.tabs = tabs;
        this.opener = opener;
        this.game = game;
        this.workspace = workspace;
        tabs.active().subscribe((before, now) -> {
            // After a file failed to open, the user may have gone elsewhere.
            if (now == null || !asked.contains(now.path())) requested = null;
        });
    }

    public List<Action> actions() {
        return List.of(
                action("Next Character", 1, KeyCode.PAGE_DOWN), action("Previous Character", -1, KeyCode.PAGE_UP));
    }

    private Action action(String name, int step, KeyCode key) {
        return new Action(name, () -> go(step))
                .withShortcut(key, KeyCombination.SHORTCUT_DOWN)
                .enabledWhen(
                        Bindings.createBooleanBinding(
                                () -> !workspace.isScene() && !files().isEmpty(), game.catalogue(), workspace.name()),
                        "Open a game's folder that has characters.");
    }

    /** The game's readable character files in the order of their paths or, if it has none, its atlases. */
    private List<Path> files() {
        GameCatalogue catalogue = game.catalogue().getValue();
        if (catalogue == null) return List.of();
        return (catalogue.characters().isEmpty() ? catalogue.ofKind(CatalogueItem.Kind.ATLAS) : catalogue.characters())
                .stream()
                        .filter(item -> item.format() != null)
                        .map(CatalogueItem::file)
                        .sorted()
                        .toList();
    }

    private void go(int step) {
        DocumentTab front = tabs.active().get();
        if (front != null && requested == null && stepWithinFile(front, step)) return;
        Path from = requested != null ? requested : front == null ? null : front.path();
        goTo(neighbour(files(), from, step), tab -> {
            List<CharacterDef> cast = tab.document().characters();
            if (cast.size() > 1) {
                tab.selectCharacter(cast.get(step > 0 ? 0 : cast.size() - 1).id());
            }
        });
    }

    /** Whether a step has asked for a file that is still being read. */
    public boolean isOpening() {
        return requested != null && opener.isOpening();
    }

    /** Closes the tab that the last step opened, unless the user has edited it. */
    public void closeSteppedTab() {
        Optional.ofNullable(openedByStep).filter(this::isUntouched).ifPresent(tabs::discard);
        openedByStep = null;
    }

    /** Makes a step to any file, and then does something with its tab. */
    public void goTo(Path target, Consumer<DocumentTab> then) {
        boolean wasOpen = tabs.tabOf(target).isPresent();
        requested = target;
        asked.add(target);
        opener.open(target, tab -> {
            asked.remove(target);
            if (target.equals(requested)) requested = null;
            then.accept(tab);
            if (tab.equals(openedByStep)) return;
            closeSteppedTab();
            openedByStep = wasOpen ? null : tab;
        });
    }

    /** Selects another character of the same file. Returns false if the file has no more in that direction. */
    private static boolean stepWithinFile(DocumentTab tab, int step) {
        List<CharacterDef> cast = tab.document().characters();
        int next = cast.indexOf(tab.shown().get().character()) + step;
        if (next < 0 || next >= cast.size()) return false;
        tab.selectCharacter(cast.get(next).id());
        return true;
    }

    private boolean isUntouched(DocumentTab tab) {
        return tabs.all().contains(tab)
                && !tab.isUnsaved()
                && tab.undoLabel().isEmpty()
                && tab.redoLabel().isEmpty();
    }

    /** The file after or before {@code from}, wrapping round. From a file that is not listed, it is the first or the last. */
    private static Path neighbour(List<Path> files, @Nullable Path from, int step) {
        int at = from == null ? -1 : files.indexOf(from);
        return files.get(Math.floorMod(at < 0 ? Math.min(step, 0) : at + step, files.size()));
    }
}
