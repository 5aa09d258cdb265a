package pegbar.ui.shell;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.session.CrashRecovery;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.RecoveryOffers;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Lists the work that a crash left or that was discarded in the last week, and brings it back. */
public final class RecoverCard {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("EEE d MMM, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private record Row(String what, String when, List<Path> paths, Runnable recover) {}

    private final RecoveryOffers recovery;
    private final BackgroundJobs jobs;
    private final PlanCard card;
    private final ListView<Row> list = Nodes.withIdAndName(new ListView<>(), "recovery-list", "Work to recover");

    public RecoverCard(RecoveryOffers recovery, BackgroundJobs jobs, PlanCardFactory cards) {
        this.recovery = recovery;
        this.jobs = jobs;
        card = cards.create("recovery", this::plan);
        card.node().getStyleClass().add(StyleClass.FLOATING);
        card.add(list);
        card.replanOnChange(list.getSelectionModel().selectedItemProperty());
        list.setFixedCellSize(44);
        list.setPrefHeight(4.5 * 44);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setAccessibleText(row == null ? null : row.what + ", " + row.when);
                setGraphic(row == null ? null : lines(row));
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) recoverSelected();
        });
    }

    public Node node() {
        return card.node();
    }

    void show() {

        jobs.runShortTask("Looking for discarded work", recovery.discarded()::list, copies -> {
            List<Row> rows = new ArrayList<>();
            for (CrashRecovery.Offer offer : recovery.offers()) {
                rows.add(new Row(String.join(", ", offer.work().names()), "Left by a crash", List.of(), () -> {
                    if (recovery.offers().contains(offer)) recovery.recover(offer);
                }));
            }
            for (DiscardedWork.Copy copy : copies) {
                rows.add(new Row(
                        names(copy.paths()),
                        TIME.format(copy.time()) + ", " + copy.reason().words(),
                        copy.paths(),
                        () -> recovery.recover(copy)));
            }
            list.getItems().setAll(rows);
            list.getSelectionModel().selectFirst();
            Nodes.setShown(list, !rows.isEmpty());
            card.show("Recover", "Recover", 520, rows.isEmpty() ? 160 : 400);
            list.requestFocus();
        });
    }

    private static Node lines(Row row) {
        VBox lines = new VBox(Nodes.label(row.what), Nodes.label(row.when, StyleClass.MUTED));
        lines.setAlignment(Pos.CENTER_LEFT);
        return lines;
    }

    private static String names(List<Path> paths) {
        return paths.isEmpty()
                ? "A damaged copy"
                : paths.stream().map(path -> String.valueOf(path.getFileName())).collect(Collectors.joining(", "));
    }

    private void plan() {
        Row row = list.getSelectionModel().getSelectedItem();
        if (row == null) {
            card.showPlan(
                    List.of(PlanLines.line(Severity.NOTE, "Changes that you discard are listed here for a week")),
                    0,
                    null);
            return;
        }
        List<Node> lines = new ArrayList<>();
        lines.add(PlanLines.successLine("It opens as unsaved edits, merged with what the files hold now."));
        row.paths.forEach(path -> lines.add(Nodes.wrapped(path.toString(), StyleClass.MUTED)));
        card.showPlan(lines, 0, this::recoverSelected);
    }

    private void recoverSelected() {
        Row row = list.getSelectionModel().getSelectedItem();
        card.hide();
        if (row != null) row.recover.run();
    }
}
