package pegbar.ui.shell;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import pegbar.io.store.Versions;
import pegbar.io.workspace.FolderListing;
import pegbar.io.workspace.Shelf;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Card;
import pegbar.ui.widgets.Nodes;

/** Lists the saves that replaced the files in front, or any files, and takes them back. */
final class VersionsCard {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private static final String IN_FRONT = "The files of this tab";
    private static final String ALL = "All files, with exports and reports";

    private final Studio studio;
    private final Card card;
    private final ChoiceBox<String> scope;
    private final ChoiceBox<Versions.Version> choice;
    private List<Path> inFront = List.of();

    VersionsCard(Studio studio) {
        this.studio = studio;
        card = new Card(studio, "versions", this::plan);
        scope = card.choice("scope", "Files", List.of(IN_FRONT, ALL), title -> title);
        scope.valueProperty().subscribe((before, now) -> list());
        choice = card.choice(
                "save",
                "Save",
                List.of(),
                save -> TIME.format(save.time()) + ", " + save.files().get(0).getFileName()
                        + (save.files().size() > 1 ? " and " + (save.files().size() - 1) + " more" : ""));
        card.row("Saves of", scope);
        card.row("Before", choice);
        card.node().getStyleClass().add(StyleClass.FLOATING);
    }

    Node node() {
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
        studio.jobs()
                .inBackground(
                        "Looking for versions",
                        () -> all
                                ? PlanWriter.standard().allVersions()
                                : PlanWriter.standard().versionsOf(own),
                        found -> {
                            choice.getItems().setAll(found);
                            choice.getSelectionModel().selectFirst();
                            card.show("Previous versions", "Restore", 420, 300);
                        });
    }

    private void plan() {
        List<Versions.Version> undone = Versions.takenBackWith(
                List.copyOf(
                        choice.getItems().subList(0, choice.getSelectionModel().getSelectedIndex() + 1)),
                ALL.equals(scope.getValue())
                        ? List.of()
                        : inFront.stream().map(Shelf::realPath).toList());
        if (undone.isEmpty()) {
            card.offer(
                    List.of(Card.line(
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
        card.offer(
                List.of(
                        Card.good("This takes back " + Nodes.count(undone.size(), "save")
                                + ". What the files hold now is kept as a version too, and unsaved edits stay."),
                        Card.files(files, List.of(), FolderListing.homeOf(files.get(0)))),
                0,
                () -> card.carryOut(
                        progress -> {
                            PlanWriter.standard().restore(undone);
                            return files;
                        },
                        done -> studio.say(Severity.NOTE, "Restored " + Nodes.count(done.size(), "file") + ".")));
    }
}
