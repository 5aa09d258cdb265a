package pegbar.ui.jobs;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import pegbar.io.ops.batch.BatchJob;
import pegbar.io.ops.render.OutputKind;
import pegbar.ui.app.Prompts;
import pegbar.ui.widgets.PlanCard;

/** Asks which clips to export as pictures, in which kind of file, and where. */
final class ExportForm implements JobForm {
    private final ChoiceBox<OutputKind> kind;
    private final TextField clip;
    private final TextField scale;
    private final FolderField folder;
    private final Node rows;

    ExportForm(PlanCard card, Prompts prompts) {
        kind = card.choiceBox(
                "kind",
                "Kind",
                List.of(OutputKind.GIF, OutputKind.APNG, OutputKind.STRIP, OutputKind.NUMBERED),
                OutputKind::title);
        clip = card.textField("export-clip", "Animation", "");
        clip.setPromptText("Every animation");
        scale = card.scaleField("export-scale");
        folder = new FolderField(card, "exports", prompts);
        rows = card.group(
                card.addRow(
                        "Kind", kind, PlanCard.inlineLabel("Animation"), clip, PlanCard.inlineLabel("Scale"), scale),
                folder.row());
    }

    @Override
    public String title() {
        return "Export Animations";
    }

    @Override
    public String verb() {
        return "Export";
    }

    @Override
    public String participle() {
        return "exported";
    }

    @Override
    public String explanation() {
        return "Each character gets a folder of pictures. The game stays as it is.";
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public boolean isInPlace() {
        return false;
    }

    @Override
    public boolean changesMemory() {
        return false;
    }

    @Override
    public void prepare(JobScope scope) {
        folder.suggest(scope.folderBesideGame("exports"));
    }

    @Override
    public Optional<String> objection() {
        return PlanCard.parseScale(scale) > 0
                ? folder.objection()
                : Optional.of("Type a scale above 0, such as 1 or 50%.");
    }

    @Override
    public Request read(JobScope scope) {
        OutputKind output = kind.getValue();
        String only = clip.getText().isBlank() ? null : clip.getText().strip();
        double factor = PlanCard.parseScale(scale);
        String typed = folder.text();
        return (replace, roots) -> BatchJob.export(scope.paths(), output, only, factor, scope.resolve(typed), roots);
    }
}
