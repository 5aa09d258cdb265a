package pegbar.ui.shell;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import pegbar.io.image.ImageFile;
import pegbar.io.rules.Finding;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.pack.PageUsage;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.problems.ProblemsViewModel;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemViews;

/**
 * The bar at the bottom of the window. It shows the number of problems, the sheet, work in progress, and the
 * workspace's own items. A message takes the place of the sheet and of those items.
 */
public final class StatusBar {
    private final BackgroundJobs jobs;
    private final ImageLoader imageLoader;
    private final HBox bar;
    private final Label task = Nodes.label("", StyleClass.MUTED);
    private final ProgressBar progress = Nodes.withIdAndName(new ProgressBar(), "progress", "Loading");

    public StatusBar(
            OpenTabs tabs,
            ActiveWorkspace activeWorkspace,
            BackgroundJobs jobs,
            ImageLoader imageLoader,
            ProblemsViewModel problemsModel,
            WorkspaceSwitcher workspaces,
            List<Node> messages,
            Node handles) {
        this.jobs = jobs;
        this.imageLoader = imageLoader;
        ButtonBase problems = new Action("Show or Hide Problems", () -> problemsModel.toggle(false)).toolButton("");
        problems.setId("problem-count");
        Label sheet = Nodes.label("", StyleClass.MUTED);
        activeWorkspace
                .name()
                .flatMap(name -> tabs.snapshot().map(own -> activeWorkspace.isScene() ? null : own))
                .subscribe(shown -> {
                    Nodes.setShown(problems, shown != null);
                    sheet.setText(shown == null ? "" : describe(shown));
                    if (shown == null) return;
                    showCount(problems, shown.problems(), "");
                });
        ButtonBase gameProblems = new Action(
                        "Show or Hide the Problems of the Whole Game", () -> problemsModel.toggle(true))
                .toolButton("");
        gameProblems.setId("game-problem-count");
        activeWorkspace
                .name()
                .flatMap(name -> problemsModel.inGame().map(found -> activeWorkspace.isScene() ? null : found))
                .subscribe(found -> {
                    Nodes.setShown(gameProblems, found != null);
                    if (found != null) {
                        showCount(
                                gameProblems,
                                found.reported().stream().map(Finding::problem).toList(),
                                " in the game");
                    }
                });
        progress.setPrefSize(120, 8);
        jobs.tasks().addListener((ListChangeListener<String>) change -> showProgress());
        imageLoader.progress().subscribe(now -> showProgress());
        Node spacer = Nodes.spacer();
        bar = StyleClass.styled(
                Nodes.bar(problems, gameProblems, sheet, task, progress, spacer, workspaces.status),
                StyleClass.STATUS_BAR);
        bar.getChildren().addAll(messages);
        bar.getChildren().add(handles);
        messages.forEach(message -> message.visibleProperty().subscribe(any -> {
            boolean quiet = messages.stream().noneMatch(Node::isVisible);
            Stream.of(sheet, spacer, workspaces.status).forEach(node -> Nodes.setShown(node, quiet));
        }));
    }

    public Node node() {
        return bar;
    }

    /** Minor problems are counted only when there is nothing worse. */
    private static void showCount(ButtonBase button, List<Problem> all, String where) {
        long serious = all.stream()
                .filter(problem -> problem.severity() != Severity.NOTE)
                .count();
        button.setText((all.isEmpty()
                        ? "No problems"
                        : serious > 0 ? Nodes.count(serious, "problem") : Nodes.count(all.size(), "minor problem"))
                + where);
        button.setGraphic(all.stream()
                .map(Problem::severity)
                .sorted()
                .findFirst()
                .map(ProblemViews::icon)
                .orElseGet(Icon.OK::node));
    }

    private void showProgress() {
        double decoded = imageLoader.progress().get();
        boolean reading = !jobs.tasks().isEmpty();
        Nodes.setShown(task, reading || decoded < 1);
        Nodes.setShown(progress, reading || decoded < 1);
        task.setText(reading ? jobs.tasks().get(0) : "Loading images");
        progress.setProgress(reading ? ProgressBar.INDETERMINATE_PROGRESS : decoded);
    }

    private static String describe(TabSnapshot shown) {
        List<ImageFile> images = shown.sheets().images();
        String engine = shown.document().format().title()
                + Optional.ofNullable(shown.playable().profile())
                        .map(profile -> ", played as " + profile.title())
                        .orElse("");
        if (images.isEmpty()) return engine;
        ImageFile first = images.get(0);
        String what = images.size() > 1
                ? images.size() + " sheets"
                : first.path().getFileName() + "  " + first.width() + " × " + first.height();
        return engine + "   ·   " + what + ", "
                + PageUsage.memoryText(
                        images.stream().mapToLong(ImageFile::memoryBytes).sum());
    }
}
