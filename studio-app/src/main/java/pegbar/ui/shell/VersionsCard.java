package pegbar.ui.shell;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.Document;
import pegbar.io.store.PreviousVersions;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Lists the saves and jobs that changed the active tab's files, or any files, and restores the versions from before them. */
public final class VersionsCard {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private static final int LISTED = 4;
    private static final String IN_FRONT = "The files of this tab";
    private static final String ALL = "All files, with exports and reports";

    private final PlanWriter writer;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final OpenTabs tabs;
    private final PlanCard card;
    private final ChoiceBox<String> scope;
    private final ChoiceBox<PreviousVersions.Version> choice;
    private List<Path> inFront = List.of();
    private List<PreviousVersions.Version> everyVersion = List.of();

    /** The entry to select when the list is next filled; null for the newest. */
    private PreviousVersions.@Nullable Version wanted;

    public VersionsCard(PlanWriter writer, BackgroundJobs jobs, Notices notices, OpenTabs tabs, PlanCardFactory cards) {
        this.tabs = tabs;
        this.writer = writer;
        this.jobs = jobs;
        this.notices = notices;
        card = cards.create("versions", this::plan);
        scope = card.choiceBox("scope", "Files", List.of(IN_FRONT, ALL), title -> title);
        scope.valueProperty().subscribe((before, now) -> list());
        choice = card.choiceBox(
                "save", "Save or job", List.of(), save -> TIME.format(save.time()) + ", " + nameOf(save));
        card.addRow("Changes to", scope);
        card.addRow("Before", choice);
        card.node().getStyleClass().add(StyleClass.FLOATING);
    }

    public Node node() {
        return card.node();
    }

    /** Opens the card with a job selected, ready to take it back. */
    public void showJob(PreviousVersions.Version job) {
        show(List.of(), job);
    }

    void show(Stream<Path> files) {
        show(files.toList(), null);
    }

    private void show(List<Path> files, PreviousVersions.@Nullable Version selected) {
        inFront = files;
        wanted = selected;
        String title = inFront.isEmpty() ? ALL : IN_FRONT;
        if (title.equals(scope.getValue())) list();
        scope.setValue(title);
    }

    private static String nameOf(PreviousVersions.Version save) {
        if (save.jobTitle() != null) return save.jobTitle();
        return save.files().get(0).getFileName()
                + (save.files().size() > 1 ? " and " + (save.files().size() - 1) + " more" : "");
    }

    private void list() {
        List<Path> own = inFront;
        boolean all = ALL.equals(scope.getValue());
        jobs.runShortTask(
                "Looking for versions",
                () -> {
                    List<PreviousVersions.Version> every = writer.allVersions();
                    return List.of(every, all ? every : writer.versionsOf(own));
                },
                found -> {
                    everyVersion = found.get(0);
                    choice.getItems().setAll(found.get(1));
                    choice.getSelectionModel()
                            .select(wanted == null ? 0 : choice.getItems().indexOf(wanted));
                    wanted = null;
                    card.show("Previous versions", "Restore", 520, 400);
                });
    }

    private void plan() {
        // A job also changes files of other tabs, so later saves are looked for among all versions.
        List<PreviousVersions.Version> undone = PreviousVersions.savesToRestoreWith(
                everyVersion.subList(0, everyVersion.indexOf(choice.getValue()) + 1),
                ALL.equals(scope.getValue())
                        ? List.of()
                        : inFront.stream().map(FileCache::realPath).toList());
        if (undone.isEmpty()) {
            String reason = choice.getItems().isEmpty()
                    ? "Pegbar has not replaced these files yet; each save will keep the version before it"
                    : "That job is no longer kept; choose another entry";
            card.showPlan(List.of(PlanLines.line(Severity.NOTE, reason)), 0, null);
            return;
        }
        card.runInBackground(progress -> PlanWriter.planRestore(undone), plan -> showPlan(undone, plan));
    }

    private void showPlan(List<PreviousVersions.Version> undone, WritePlan plan) {
        List<Path> restored = plan.files();
        List<Path> deleted = plan.deletedFiles();
        List<Path> files = Stream.concat(restored.stream(), deleted.stream()).toList();
        if (files.isEmpty()) {
            card.showPlan(List.of(PlanLines.line(Severity.NOTE, "The files that it added are gone already")), 0, null);
            return;
        }
        boolean anyJob = undone.stream().anyMatch(version -> version.jobTitle() != null);
        List<Node> lines = new ArrayList<>(anyJob ? jobLines(undone, plan) : List.of(saveLine(undone.size())));
        lines.add(PlanLines.fileList(files, List.of(), FolderListing.folderToShowFor(files.get(0))));
        // A job may have changed a character's scale, and then edits that were made after it no longer fit.
        List<DocumentTab> unsaved = anyJob ? card.unsavedTabsUsing(files) : List.of();
        if (!unsaved.isEmpty()) {
            String names = unsaved.stream().map(DocumentTab::name).collect(Collectors.joining(", "));
            lines.add(0, PlanLines.line(Severity.ERROR, "Save or revert " + names + " first, and then come back here"));
            card.showPlan(lines, 0, null);
            return;
        }
        card.showPlan(lines, 0, () -> {
            if (anyJob && !card.unsavedTabsUsing(files).isEmpty()) {
                showPlan(undone, plan);
                return;
            }
            Map<DocumentTab, Document> ofDeleted = tabs.all().stream()
                    .filter(tab -> deleted.contains(tab.path()) && !tab.isUnsaved())
                    .collect(Collectors.toMap(tab -> tab, DocumentTab::document));
            card.runAndClose(
                    progress -> {
                        writer.restore(undone);
                        return outcome(restored.size(), deleted.size());
                    },
                    message -> {
                        // A tab that stayed open would count as unsaved, and Save All would write its file again.
                        ofDeleted.forEach((tab, document) -> {
                            if (tab.document().equals(document)) tabs.discard(tab);
                        });
                        notices.say(Severity.NOTE, message);
                    });
        });
    }

    private static Node saveLine(int saves) {
        return PlanLines.successLine("This takes back " + Nodes.count(saves, "save")
                + ". What the files hold now is kept as a version too, and unsaved edits stay.");
    }

    private static List<Node> jobLines(List<PreviousVersions.Version> undone, WritePlan plan) {
        List<Node> lines = new ArrayList<>();
        lines.add(PlanLines.successLine("This takes back “" + nameOf(undone.get(undone.size() - 1))
                + "” as a whole. What the files hold now is kept as a version too."));
        if (undone.size() > 1) {
            lines.add(PlanLines.line(
                    Severity.WARNING,
                    "It also takes back " + Nodes.count(undone.size() - 1, "later change") + " to the same files: "
                            + undone.stream()
                                    .limit(Math.min(LISTED, undone.size() - 1))
                                    .map(VersionsCard::nameOf)
                                    .collect(Collectors.joining("; "))
                            + (undone.size() - 1 > LISTED ? " and more" : "")));
        }
        if (!plan.deletedFiles().isEmpty()) {
            lines.add(PlanLines.line(
                    Severity.WARNING,
                    "It deletes " + Nodes.count(plan.deletedFiles().size(), "file") + " that did not exist before"));
        }
        return lines;
    }

    private static String outcome(int restored, int deleted) {
        if (restored == 0) return "Deleted " + Nodes.count(deleted, "file") + ".";
        return "Restored " + Nodes.count(restored, "file") + (deleted == 0 ? "." : ", and deleted " + deleted + ".");
    }
}
