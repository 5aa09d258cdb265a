package pegbar.ui.welcome;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.board.ReviewBoardViewModel;
import pegbar.ui.board.ReviewQueue;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** Opens the user's copy of a job's sample, and follows the user through the job's steps. */
public final class GuideViewModel {
    /** The step that the guide shows, counted from 0. */
    record Position(GuidedJob job, int index, boolean isDone) {
        GuidedJob.Step step() {
            return job.steps().get(index);
        }

        boolean isLast() {
            return index == job.steps().size() - 1;
        }
    }

    private record RunningJob(GuidedJob job, Path folder, Subscription following) {}

    private static final String NO_GUIDE = "Choose a job in Help > Try a Job first.";

    final Action next;
    final Action previous;
    final Action close;

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final ActiveWorkspace workspace;
    private final ReviewBoardViewModel board;
    private final ReviewQueue queue;
    private final ObjectProperty<Position> position = new SimpleObjectProperty<>();
    private final Map<GuidedJob, Integer> reached = new EnumMap<>(GuidedJob.class);
    private @Nullable RunningJob running;

    public GuideViewModel(
            OpenTabs tabs,
            FileOpener opener,
            ActiveWorkspace workspace,
            ReviewBoardViewModel board,
            ReviewQueue queue) {
        this.tabs = tabs;
        this.opener = opener;
        this.workspace = workspace;
        this.board = board;
        this.queue = queue;
        ObservableValue<Boolean> shown = position.map(any -> true);
        next = new Action("Next Step of the Guide", () -> move(1))
                .withShortcut(KeyCode.F3)
                .enabledWhen(shown, NO_GUIDE);
        previous = new Action("Previous Step of the Guide", () -> move(-1))
                .withShortcut(KeyCode.F3, KeyCombination.SHIFT_DOWN)
                .enabledWhen(
                        position.map(now -> now.index() > 0),
                        shown.map(any -> "This is the first step.").orElse(NO_GUIDE));
        close = new Action("Close the Guide", this::stop).enabledWhen(shown, NO_GUIDE);
    }

    /** The submenu of Help. */
    public MenuModel menu() {
        return new MenuModel("Try a Job")
                .add(Stream.of(GuidedJob.values())
                        .map(job -> new Action("Try: " + job.title, () -> start(job)))
                        .toList())
                .group(next, previous, close);
    }

    /** The step to show. It is null without a guide, and while something other than the job's sample is in front. */
    ObservableValue<Position> position() {
        return position;
    }

    void start(GuidedJob job) {
        opener.prepare(job.sample, (folder, file) -> {
            if (job == GuidedJob.REVIEW) {
                follow(job, folder);
                if (workspace.isScene()) workspace.name().set("Animate");
                queue.showBoard();
            } else {
                opener.open(file, tab -> {
                    follow(job, folder);
                    workspace.name().set(job == GuidedJob.FUNKIN ? ActiveWorkspace.STAGE : "Tune");
                });
            }
        });
    }

    private void follow(GuidedJob job, Path folder) {
        stop();
        opener.folder().set(folder);
        running = new RunningJob(
                job,
                folder,
                Subscription.combine(Stream.<ObservableValue<?>>of(
                                tabs.snapshot(),
                                tabs.active().flatMap(DocumentTab::title),
                                opener.folder(),
                                workspace.name(),
                                board.rows())
                        .map(value -> value.subscribe((before, now) -> update()))
                        .toArray(Subscription[]::new)));
        update();
    }

    private void stop() {
        if (running != null) running.following().unsubscribe();
        running = null;
        position.set(null);
    }

    private void move(int steps) {
        Position now = position.get();
        if (steps > 0 && now.isLast()) {
            reached.remove(now.job());
            stop();
        } else {
            reached.put(now.job(), now.index() + steps);
            update();
        }
    }

    private void update() {
        RunningJob now = running;
        if (now == null) return;
        DocumentTab front = tabs.active().get();
        boolean inSample = front == null
                ? now.folder().equals(opener.folder().get())
                : front.path().startsWith(now.folder());
        if (!inSample || workspace.isScene()) {
            position.set(null);
            return;
        }
        int index = reached.getOrDefault(now.job(), 0);
        boolean isDone = now.job().steps().get(index).isDone().test(progressIn(now.folder()));
        Position changed = new Position(now.job(), index, isDone);
        if (!changed.equals(position.get())) position.set(changed);
    }

    private GuidedJob.Progress progressIn(Path folder) {
        List<DocumentTab> own =
                tabs.all().stream().filter(tab -> tab.path().startsWith(folder)).toList();
        return new GuidedJob.Progress(
                own.stream()
                        .flatMap(tab -> tab.document().characters().stream())
                        .toList(),
                own.stream()
                        .flatMap(tab -> tab.savedCharacters().values().stream())
                        .toList(),
                board.listedRows().stream()
                        .filter(row -> row.key().file().startsWith(folder))
                        .toList());
    }
}
