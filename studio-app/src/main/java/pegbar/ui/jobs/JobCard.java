package pegbar.ui.jobs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.io.ops.batch.BatchReport;
import pegbar.io.store.PreviousVersions;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.SaveActions;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** The card that shows the plan of a job on one character or on many, runs the job, and then shows its result. */
public final class JobCard {
    private static final double WIDTH = 660;
    private static final double HEIGHT = 600;

    private final OpenTabs tabs;
    private final ActiveWorkspace workspace;
    private final OpenGame game;
    private final FileOpener opener;
    private final SaveActions saving;
    private final UserSettings settings;
    private final PlanWriter writer;
    private final PlanCard card;
    private final ChoiceBox<JobScope> scope;
    private final List<JobForm> forms;
    private final Label explanation = Nodes.wrapped("", StyleClass.MUTED);
    private final ObjectProperty<Runnable> lastResult = new SimpleObjectProperty<>();
    private final JobForm shrinkForm;
    private JobForm form;
    private Consumer<PreviousVersions.Version> takeBack = version -> {};
    private Subscription waitForSaves = Subscription.EMPTY;

    public JobCard(
            OpenTabs tabs,
            ActiveWorkspace workspace,
            OpenGame game,
            FileOpener opener,
            SaveActions saving,
            Prompts prompts,
            UserSettings settings,
            BackgroundJobs jobs,
            PlanWriter writer,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.workspace = workspace;
        this.game = game;
        this.opener = opener;
        this.saving = saving;
        this.settings = settings;
        this.writer = writer;
        card = cards.create("job", this::replan);
        card.add(explanation);
        scope = card.choiceBox("scope", "Characters", List.of(), JobScope::title);
        card.addRow("Characters", scope);
        ConvertForm convertForm = new ConvertForm(card, prompts, game, settings);
        shrinkForm = new ShrinkForm(card);
        forms = List.of(
                convertForm,
                shrinkForm,
                new RepackForm(card),
                new ExportForm(card, prompts),
                new SetFieldForm(card, game, jobs));
        form = forms.get(0);
        scope.valueProperty().subscribe((before, now) -> prepareForm());
        game.catalogue().subscribe((before, now) -> {
            if (before == null && card.isPlanning()) prepareForm();
        });
        card.replanOnChange(tabs.editCount());
        card.letPreviewFillHeight();
        card.node().getStyleClass().add(StyleClass.FLOATING);
    }

    public Node node() {
        return card.node();
    }

    /** Sets what happens when the user asks to take a finished job back. */
    public void onTakeBack(Consumer<PreviousVersions.Version> action) {
        takeBack = action;
    }

    /** Opens the job that shrinks sheets. It starts on the file in front. */
    public void showShrink() {
        show(shrinkForm);
    }

    /** The jobs, for the menu bar or for a button. */
    public MenuModel menu() {
        ObservableValue<Boolean> anyCharacters = Bindings.createBooleanBinding(
                () -> game.folder().getValue() != null || frontTab() != null,
                game.folder(),
                tabs.active(),
                workspace.name());
        return new MenuModel("_Jobs")
                .add(forms.stream()
                        .map(one -> new Action(one.title() + "…", () -> show(one))
                                .enabledWhen(anyCharacters, "Open a character or a game's folder first."))
                        .toList())
                .group(new Action(
                                "Result of the Last Job…",
                                () -> lastResult.get().run())
                        .enabledWhen(lastResult.isNotNull(), "No job has run yet."));
    }

    private @Nullable DocumentTab frontTab() {
        return workspace.isScene() ? null : tabs.active().get();
    }

    private void show(JobForm wanted) {
        if (card.isWorking()) return;
        form = wanted;
        forms.forEach(one -> Nodes.setShown(one.node(), one.equals(wanted)));
        explanation.setText(wanted.explanation());
        scope.setValue(null);
        scope.getItems().setAll(JobScope.offered(frontTab(), game));
        scope.getSelectionModel().selectFirst();
        card.show(wanted.title(), wanted.verb(), WIDTH, HEIGHT);
    }

    private void prepareForm() {
        if (scope.getValue() != null) form.prepare(scope.getValue());
    }

    private void replan() {
        waitForSaves.unsubscribe();
        JobScope chosen = scope.getValue();
        Optional<String> objection = chosen.paths().isEmpty()
                ? Optional.of("Jobs act on characters, and no character uses what you chose.")
                : form.objection();
        if (objection.isPresent()) {
            card.showPlan(List.of(PlanLines.line(Severity.NOTE, objection.get())), 0, null);
            return;
        }
        JobRunner runner = new JobRunner(writer, form.read(chosen), settings.roots());
        card.showPlan(List.of(Nodes.label("Working out the plan. Nothing is written yet.", StyleClass.MUTED)), 0, null);
        card.runInBackground(runner::plan, plan -> showPlan(runner, plan, chosen));
    }

    private void showPlan(JobRunner runner, BatchReport plan, JobScope chosen) {
        JobReportText text = new JobReportText(plan, chosen, false);
        List<Node> lines = JobReportView.of(text.summary(form, plan.changedCharacters()), text.rows(), this::open);
        List<DocumentTab> unsaved = unsavedTabs(plan);
        if (!unsaved.isEmpty()) {
            lines.add(0, askToSave(unsaved));
            card.showPlan(lines, 0, null);
        } else if (plan.changes().isEmpty() || !plan.room().isEnough()) {
            card.showPlan(lines, 0, null);
        } else {
            card.showPlan(lines, form.isInPlace() ? 0 : plan.replacedFiles().size(), () -> run(runner, plan, chosen));
        }
    }

    /** A job reads and writes the disk, so it would leave out or overwrite the edits in these tabs. */
    private List<DocumentTab> unsavedTabs(BatchReport plan) {
        return card.unsavedTabsUsing(Stream.of(
                        plan.replacedFiles().stream(),
                        plan.changes().stream().flatMap(change -> change.characters().stream()),
                        plan.skipped().stream().map(BatchReport.Skipped::character),
                        plan.failures().stream().map(BatchReport.Failure::character))
                .flatMap(Function.identity())
                .toList());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
    private Node askToSave(List<DocumentTab> unsaved) {
        // A tab's title changes when the tab is saved.
        waitForSaves = Subscription.combine(unsaved.stream()
                .map(tab -> tab.title().subscribe((before, now) -> card.replanSoon()))
                .toArray(Subscription[]::new));
        Button save = Nodes.withIdAndName(
                Nodes.button("Save", () -> unsaved.forEach(saving::save)), "job-save", "Save these files");
        save.setMinWidth(Region.USE_PREF_SIZE);
        String names = unsaved.stream().map(DocumentTab::name).collect(Collectors.joining(", "));
        HBox row = new HBox(
                8,
                Nodes.growing(PlanLines.line(
                        Severity.ERROR,
                        "Save " + names + " first. A job works on the saved files, without your edits.")),
                save);
        row.setPadding(new Insets(0, 0, 6, 0));
        return row;
    }

    private void run(JobRunner runner, BatchReport plan, JobScope chosen) {
        if (!unsavedTabs(plan).isEmpty()) {
            showPlan(runner, plan, chosen);
            return;
        }
        boolean replace = card.isReplaceConfirmed();
        JobForm used = form;
        used.rememberChoices();
        card.runUntilStopped(form.title() + ": working…", progress -> runner.run(plan, replace, progress), result -> {
            game.refresh();
            lastResult.set(() -> showResult(result, used, chosen, plan.changedCharacters()));
            lastResult.get().run();
        });
    }

    private void showResult(JobRunner.Result result, JobForm used, JobScope chosen, int planned) {
        JobReportText text = new JobReportText(result.report(), chosen, true);
        PreviousVersions.Version version = result.version();
        card.showResult(
                used.resultTitle(result.report()),
                JobReportView.of(text.summary(used, planned), text.rows(), this::open),
                "Take Back…",
                version == null
                        ? null
                        : () -> {
                            card.hide();
                            takeBack.accept(version);
                        });
    }

    private void open(Path character) {
        if (card.isWorking()) return;
        card.hide();
        opener.open(character);
    }
}
