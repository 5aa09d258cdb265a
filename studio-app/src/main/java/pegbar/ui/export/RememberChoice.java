package pegbar.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.ops.build.BuildContext;
import pegbar.io.ops.build.ExportRecording;
import pegbar.io.ops.build.ExportRequest;
import pegbar.io.ops.build.ExportSettings;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanLines;

/** The box in a card that saves the card's export with the game. */
final class RememberChoice {
    private final RememberedExports exports;
    private final CheckBox box;
    private final Node row;

    /** Adds the box as the next row of a card. */
    RememberChoice(PlanCard card, RememberedExports exports) {
        this.exports = exports;
        box = card.checkBox("remember", "Remember this export", false);
        row = card.addRow("", box);
    }

    Node row() {
        return row;
    }

    /** Finds the first suitable export of a source, for the card to open on. The box is ticked if there is one. */
    Optional<ExportRequest> restore(Path source, Predicate<ExportSettings> suitable) {
        Optional<ExportRequest> found = exports.madeFrom(source).stream()
                .filter(export -> suitable.test(export.settings()))
                .findFirst();
        box.setSelected(found.isPresent());
        return found;
    }

    /** The name of a file's character as an export records it. It is null if the file has only one. */
    static @Nullable String characterOf(TabSnapshot shown) {
        return shown.document().characters().size() == 1
                ? null
                : shown.character().name();
    }

    /**
     * Returns a function that starts to record an export on a background thread. It gives nothing if the box is not
     * ticked now, and fails if a source has unsaved edits.
     */
    Function<ExportRequest, Optional<ExportRecording>> recorder() {
        if (!box.isSelected()) return export -> Optional.empty();
        BuildContext context = exports.context();
        return export -> {
            ExportRecording recording = ExportRecording.start(export, List.of(), context);
            context.unsavedFiles().stream().filter(recording::reads).findFirst().ifPresent(file -> {
                throw new InputException(
                        ProblemCode.USAGE,
                        file,
                        "save " + file.getFileName()
                                + " first, because a remembered export is made from the saved files");
            });
            return Optional.of(recording);
        };
    }

    /** The line of a card's preview that says where the export is remembered. */
    static Node describe(ExportRecording recording) {
        return PlanLines.line(
                Severity.NOTE, "The settings are saved in " + recording.file().path());
    }

    /** Saves an export whose files were written. Call it on the thread that wrote them. */
    void save(ExportRecording recording, List<Path> written) {
        recording.remember(written);
        Platform.runLater(() -> exports.addFile(recording.file()));
    }
}
