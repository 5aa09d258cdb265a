package pegbar.ui.shell;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.SceneTab;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;

/** Makes actions that apply to the document in front, which is a tab or a scene, and enables them when there is one. */
public final class DocumentActions {
    private final OpenTabs tabs;
    private final ActiveWorkspace activeWorkspace;
    private final ProjectSession projectSession;

    public DocumentActions(OpenTabs tabs, ActiveWorkspace activeWorkspace, ProjectSession projectSession) {
        this.tabs = tabs;
        this.activeWorkspace = activeWorkspace;
        this.projectSession = projectSession;
    }

    /** An action that moves {@code step} tabs along, wrapping round at the ends. */
    Action switchTab(String name, int step) {
        return onDocument(
                name,
                editor -> tabs.active().set(after(tabs.all(), editor, step)),
                scene -> projectSession.front().set(after(projectSession.tabs(), scene, step)));
    }

    private static <T> T after(List<T> all, T from, int step) {
        return all.get(Math.floorMod(all.indexOf(from) + step, all.size()));
    }

    /** Enables an Undo or Redo action only when there is a step, and puts the name of that step in its text. */
    Action historyStep(
            Action action, Function<DocumentTab, Optional<String>> ofEditor, Supplier<Optional<String>> ofScene) {
        String name = action.text();
        ObservableValue<Optional<String>> step = observed(() -> activeWorkspace.isScene()
                ? ofScene.get()
                : tabs.current().map(TabSnapshot::editor).flatMap(ofEditor));
        return action.enabledWhen(
                        step.map(Optional::isPresent), "There is nothing to " + name.toLowerCase(Locale.ROOT) + ".")
                .withText(step.map(what -> what.map(text -> name + " " + text).orElse(name)));
    }

    /** A value that is computed again whenever the active tab, the scene or the workspace changes. */
    private <T> ObservableValue<T> observed(Callable<T> value) {
        return Bindings.createObjectBinding(value, tabs.snapshot(), activeWorkspace.name(), projectSession.version());
    }

    /** An action on the active tab or, in the Scene workspace, on the active scene. */
    Action onDocument(String name, Consumer<DocumentTab> onEditor, Consumer<SceneTab> onScene) {
        return new Action(name, () -> {
                    if (activeWorkspace.isScene()) {
                        onScene.accept(projectSession.front().get());
                    } else {
                        onEditor.accept(tabs.active().get());
                    }
                })
                .enabledWhen(
                        observed(() -> activeWorkspace.isScene()
                                ? projectSession.front().get() != null
                                : tabs.active().get() != null),
                        activeWorkspace
                                .name()
                                .map(any -> activeWorkspace.isScene() ? "Open a scene first." : "Open a file first."));
    }

    /** An action on the active tab, which is disabled in the Scene workspace. */
    Action onTab(String name, Consumer<DocumentTab> work) {
        return new Action(name, () -> work.accept(tabs.active().get()))
                .enabledWhen(
                        observed(() -> tabs.active().get() != null && !activeWorkspace.isScene()),
                        "Open a character or a sheet first.");
    }

    /** An action on all tabs or, in the Scene workspace, on all scenes. It is enabled even if no tab is in front. */
    Action onAllTabs(String name, Runnable onTabs, Runnable onScenes) {
        return new Action(name, () -> (activeWorkspace.isScene() ? onScenes : onTabs).run())
                .enabledWhen(
                        Bindings.createBooleanBinding(
                                () -> !(activeWorkspace.isScene() ? projectSession.tabs() : tabs.all()).isEmpty(),
                                tabs.all(),
                                projectSession.tabs(),
                                activeWorkspace.name()),
                        "Open a file first.");
    }
}
