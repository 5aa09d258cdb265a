package pegbar.ui.workspace.atlas;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.render.ExportFolder;
import pegbar.io.ops.unpack.UnpackJob;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.Notices;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Writes the selected frames as upright, untrimmed PNGs. */
public final class SaveFramesCard {
    final Action save;

    private final AtlasViewModel model;
    private final PlanWriter writer;
    private final Notices notices;
    private final PlanCard card;
    private final TextField folder;

    public SaveFramesCard(
            AtlasViewModel model, Prompts prompts, PlanWriter writer, Notices notices, PlanCardFactory cards) {
        this.model = model;
        this.writer = writer;
        this.notices = notices;
        card = cards.create("save-frames", this::replan);
        card.node().getStyleClass().add(StyleClass.FLOATING);
        folder = card.textField("folder", "Folder", "");
        card.addRow(
                "Folder",
                folder,
                card.browseButton(
                        folder,
                        () -> prompts.folder(
                                "Choose the folder for the frames",
                                ExportFolder.of(
                                        model.shown().orElseThrow().editor().path()))));
        card.replanOnChange(model.derivedValue(model::selected));
        save = new Action("Save Frames as PNGs…", this::show)
                .enabledWhen(model.derivedValue(() -> !model.selected().isEmpty()), "Select frames first.");
    }

    Region node() {
        return card.node();
    }

    void hide() {
        card.hide();
    }

    private void show() {
        folder.setText(
                SafeFileNames.sanitise(model.shown().orElseThrow().character().name() + "-frames"));
        card.show("Save the selected frames", "Save", 480, 380);
    }

    private void replan() {
        Set<Frame> frames =
                model.selected().stream().map(FrameEntry::combinedFrame).collect(Collectors.toSet());
        String typed = folder.getText().strip();
        if (frames.isEmpty() || typed.isEmpty()) {
            card.showError("Select some frames, and give a folder.");
            return;
        }
        OpenFile file = model.shown().orElseThrow().editor().snapshot();
        card.<Runnable>runInBackground(
                progress -> {
                    Path into = ExportFolder.of(file.path()).resolve(typed).normalize();
                    WritePlan plan = UnpackJob.planSelected(file, frames, into, model::pixelsOf, progress);
                    writer.check(plan);
                    List<Path> clashes = plan.conflictingFiles();
                    return () -> showPlan(plan, into, clashes);
                },
                Runnable::run);
    }

    private void showPlan(WritePlan plan, Path into, List<Path> clashes) {
        String count = Nodes.count(plan.files().size(), "PNG");
        card.showPlan(
                List.of(
                        PlanLines.successLine(count + ". Each shows its frame's whole box, upright."),
                        PlanLines.fileListWithFolder(plan.files(), clashes)),
                clashes.size(),
                () -> card.runAndClose(
                        progress -> writer.write(plan, true, progress),
                        notes -> notices.say(
                                Severity.NOTE, PlanLines.withNotes("Saved " + count + " in " + into + ".", notes))));
    }
}
