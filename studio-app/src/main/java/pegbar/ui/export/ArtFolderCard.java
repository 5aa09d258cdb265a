package pegbar.ui.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.create.ArtFolder;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.StripOptions;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.model.field.DecimalText;
import pegbar.model.grid.CellLayout;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notices;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** The card that makes a character of a folder of strips or frames, or of the rows of one sheet. It shows where each image will be cut. */
public final class ArtFolderCard {
    private static final int LIST_HEIGHT = 270;
    private static final int SHEET_LIST_HEIGHT = 370;

    public final Action newCharacter;

    private final FileOpener opener;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final PlanWriter writer;
    private final PlanCard card;
    private final ChoiceBox<EngineLayout> to;
    private final TextField output;
    private final TextField rate;
    private final Node rateLabel = PlanCard.inlineLabel("FPS");
    private final VBox list = new VBox(8);
    private final ScrollPane scroll = new ScrollPane(list);
    private List<StripRow> rows = List.of();
    /** Null unless a single image was chosen. */
    private @Nullable SheetRowsForm sheet;

    private List<Path> inputs = List.of();
    private Path folder = Path.of("");
    private String name = "";

    public ArtFolderCard(
            FileOpener opener,
            Prompts prompts,
            BackgroundJobs jobs,
            Notices notices,
            PlanWriter writer,
            PlanCardFactory cards) {
        this.opener = opener;
        this.jobs = jobs;
        this.notices = notices;
        this.writer = writer;
        card = cards.create("strips", this::replan);
        to = card.choiceBox(
                "to",
                "Engine",
                Formats.layouts().stream()
                        .sorted(Comparator.comparing(layout -> !layout.format().has(FormatTrait.SUGGESTED_TAG_CLIPS)))
                        .toList(),
                layout -> layout.title() + " character");
        output = card.textField("output", "The folder for the new character", "");
        rate = card.textField("fps", "FPS of the strips", DecimalText.format(StripOptions.DEFAULT.fps()));
        rate.setMaxWidth(60);
        card.addRow("Make a", to, rateLabel, rate);
        card.addRow(
                "In the folder",
                output,
                card.browseButton(output, () -> prompts.folder("Choose the character's folder", folder.getParent())));
        scroll.setFitToWidth(true);

        card.add(scroll);
        newCharacter = new Action(
                "New Character from a Folder of Images…",
                () -> prompts.folder(
                                "Choose the folder of strips or frames",
                                opener.folder().get())
                        .map(List::of)
                        .ifPresent(this::show));
        opener.art().subscribe((before, chosen) -> {
            if (chosen == null) return;
            opener.art().set(null);
            show(chosen);
        });
    }

    public Region node() {
        return card.node();
    }

    /** Several images and folders are named after the folder that they are in. */
    private void show(List<Path> paths) {
        Path chosen = paths.size() == 1 ? paths.get(0) : paths.get(0).resolveSibling("");
        jobs.runShortTask("Looking for the cells", () -> ArtFolder.strips(paths, Progress.NONE), strips -> {
            if (card.isWorking()) return;
            card.hide();
            folder = chosen;
            inputs = paths;
            boolean isOneImage = strips.size() == 1 && strips.get(0).file().equals(chosen);
            name = isOneImage ? Document.baseNameOf(chosen) : String.valueOf(chosen.getFileName());
            rows = strips.stream()
                    .map(strip -> new StripRow(strip, isOneImage ? chosen.resolveSibling("") : chosen, card))
                    .toList();
            list.getChildren().setAll(rows.stream().map(StripRow::node).toList());
            sheet = isOneImage ? new SheetRowsForm(strips.get(0).page(), card) : null;
            if (sheet != null) list.getChildren().add(sheet.node());
            scroll.setPrefHeight(isOneImage ? SHEET_LIST_HEIGHT : Math.min(LIST_HEIGHT, StripRow.HEIGHT * rows.size()));
            scroll.setMaxHeight(Region.USE_PREF_SIZE);
            scroll.setMinHeight(Region.USE_PREF_SIZE);
            List.of(scroll, rateLabel, rate).forEach(node -> Nodes.setShown(node, !rows.isEmpty()));
            output.setText(name + "-character");
            card.show(
                    "New character from " + (paths.size() == 1 ? "" : paths.size() + " items of ")
                            + chosen.getFileName(),
                    "Create",
                    720,
                    rows.isEmpty() ? 320 : isOneImage ? 650 : 600);
        });
    }

    private void replan() {
        Map<Path, CellLayout> cells = new HashMap<>();
        Set<Path> leftOut = new HashSet<>();
        for (StripRow row : rows) {
            Optional<CellLayout> typed = row.cells();
            if (!row.isUsed()) {
                leftOut.add(row.file());
            } else if (typed.isEmpty()) {
                card.showError("Give a cell size that fits " + row.file().getFileName() + ", such as 32x48.");
                return;
            } else {
                cells.put(row.file(), typed.get());
                if (sheet != null) sheet.showRowsOf(typed.get());
            }
        }
        double fps = PlanCard.parseNumber(rate);
        if (!(fps > 0)) {
            card.showError("Give an FPS above 0.");
            return;
        }
        List<Path> used =
                inputs.stream().filter(input -> !leftOut.contains(input)).toList();
        if (used.isEmpty()) {
            card.showError("Tick at least one image.");
            return;
        }
        Optional<String> fault = Optional.ofNullable(sheet).flatMap(SheetRowsForm::fault);
        if (fault.isPresent()) {
            card.showError(fault.get());
            return;
        }
        PackRequest request = PackRequest.of(PackOptions.DEFAULT, List::of)
                .with(new StripOptions(false, null, cells, leftOut, fps, sheet == null ? List.of() : sheet.uses()));
        Path source = folder;
        String id = name;
        EngineLayout target = to.getValue();
        String typed = output.getText().strip();
        card.<Runnable>runInBackground(
                progress -> {
                    PackPlan plan = Conversion.ofImages(
                            source,
                            used,
                            request,
                            null,
                            target,
                            id,
                            source.resolveSibling(typed).normalize(),
                            progress);
                    writer.check(plan.outputs());
                    List<Path> clashes = plan.outputs().conflictingFiles();
                    return () -> showPlan(plan, clashes);
                },
                Runnable::run);
    }

    private void showPlan(PackPlan plan, List<Path> clashes) {
        if (!card.unsavedTabsUsing(plan.outputs().files()).isEmpty()) {
            card.showError("A character of this name is open with unsaved edits. Save it, or choose another folder.");
            return;
        }
        List<Node> lines = new ArrayList<>(List.of(PlanLines.successLine(plan.summary() + ".")));
        plan.losses().forEach(loss -> lines.add(PlanLines.line(Severity.NOTE, loss)));
        lines.add(PlanLines.fileList(plan.outputs().files(), clashes, folder.resolveSibling("")));
        card.showPlan(lines, clashes.size(), () -> {
            boolean replacing = card.isReplaceConfirmed();
            card.runAndClose(
                    progress -> writer.write(plan.outputs(), replacing, progress),
                    notes -> opener.open(
                            plan.file(),
                            tab -> notices.say(
                                    Severity.NOTE, PlanLines.withNotes("Created " + plan.file() + ".", notes))));
        });
    }
}
