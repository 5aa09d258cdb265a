package pegbar.ui.shell;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import pegbar.io.store.Home;
import pegbar.io.store.Versions;
import pegbar.io.workspace.FolderListing;
import pegbar.io.workspace.Shelf;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Card;
import pegbar.ui.widgets.Nodes;

/** Lists the saves that replaced the files in front, and takes them back. */
final class VersionsCard {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Studio studio;
    private final Card card;
    private final ChoiceBox<Versions.Version> choice;

    VersionsCard(Studio studio) {
        this.studio = studio;
        card = new Card(studio, "versions", this::plan);
        choice = card.choice("save", "Save", List.of(), save -> "the save of " + TIME.format(save.time()));
        card.row("Before", choice);
        card.node().getStyleClass().add(StyleClass.FLOATING);
    }

    Node node() {
        return card.node();
    }

    void show(Stream<Path> files) {
        List<Path> own = files.toList();
        studio.jobs()
                .inBackground(
                        "Looking for versions",
                        () -> new Versions(Home.standard())
                                .of(own.stream().map(Shelf::realPath).collect(Collectors.toSet())),
                        found -> {
                            choice.getItems().setAll(found);
                            choice.getSelectionModel().selectFirst();
                            card.show("Previous versions", "Restore", 420, 300);
                        });
    }

    private void plan() {
        List<Versions.Version> undone = List.copyOf(
                choice.getItems().subList(0, choice.getSelectionModel().getSelectedIndex() + 1));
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
                            Versions.restore(undone);
                            return files;
                        },
                        done -> studio.say(Severity.NOTE, "Restored " + Nodes.count(done.size(), "file") + ".")));
    }
}
