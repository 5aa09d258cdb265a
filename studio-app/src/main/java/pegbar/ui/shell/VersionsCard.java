package pegbar.ui.shell;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.store.PreviousVersions;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notices;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;

/** Lists the saves that replaced the active tab's files, or any files, and restores the versions from before them. */
public final class VersionsCard {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private static final String IN_FRONT = "The files of this tab";
    private static final String ALL = "All files, with exports and reports";

    private final PlanWriter writer;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final PlanCard card;
    private final ChoiceBox<String> scope;
    private final ChoiceBox<PreviousVersions.Version> choice;
    private List<Path> inFront = List.of();

    public VersionsCard(PlanWriter writer, BackgroundJobs jobs, Notices notices, PlanCardFactory cards) {
        this.writer = writer;
        this.jobs = jobs;
        this.notices = notices;
        card = cards.create("versions", this::plan);
        scope = card.choiceBox("scope", "Files", List.of(IN_FRONT, ALL), title -> title);
        scope.valueProperty().subscribe((before, now) -> list());
        choice = card.choiceBox(
                "save",
                "Save",
                List.of(),
                save -> TIME.format(save.time()) + ", " + save.files().get(0).getFileName()
                        + (save.files().size() > 1 ? " and " + (save.files().size() - 1) + " more" : ""));
        card.addRow("Saves of", scope);
        card.addRow("Before", choice);
        card.node().getStyleClass().add(StyleClass.FLOATING);
    }

    public Node node() {
        return card.node();
    }

    void show(Stream<Path> files) {
        inFront = files.toList();
        String wanted = inFront.isEmpty() ? ALL : IN_FRONT;
        if (wanted.equals(scope.getValue())) list();
        scope.setValue(wanted);
    }

    private void list() {
        List<Path> own = inFront;
        boolean all = ALL.equals(scope.getValue());
        jobs.runShortTask("Looking for versions", () -> all ? writer.allVersions() : writer.versionsOf(own), found -> {
            choice.getItems().setAll(found);
            choice.getSelectionModel().selectFirst();
            card.show("Previous versions", "Restore", 420, 300);
        });
    }

    private void plan() {
        List<PreviousVersions.Version> undone = PreviousVersions.savesToRestoreWith(
                List.copyOf(
                        choice.getItems().subList(0, choice.getSelectionModel().getSelectedIndex() + 1)),
                ALL.equals(scope.getValue())
                        ? List.of()
                        : inFront.stream().map(FileCache::realPath).toList());
        if (undone.isEmpty()) {
            card.showPlan(
                    List.of(PlanCard.line(
                            Severity.NOTE,
                            "Pegbar has not replaced these files yet; each save will keep the version before it")),
                    0,
                    null);
            return;
        }
        List<Path> files = undone.stream()
                .flatMap(save -> save.files().stream())
                .distinct()
                .toList();
        card.showPlan(
                List.of(
                        PlanCard.successLine("This takes back " + Nodes.count(undone.size(), "save")
                                + ". What the files hold now is kept as a version too, and unsaved edits stay."),
                        PlanCard.fileList(files, List.of(), FolderListing.folderToShowFor(files.get(0)))),
                0,
                () -> card.runAndClose(
                        progress -> {
                            writer.restore(undone);
                            return files;
                        },
                        done -> notices.say(Severity.NOTE, "Restored " + Nodes.count(done.size(), "file") + ".")));
    }
}
