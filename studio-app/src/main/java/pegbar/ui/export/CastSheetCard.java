package pegbar.ui.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.format.Document;
import pegbar.io.ops.render.CastSheet;
import pegbar.io.ops.render.ExportFolder;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.StageSide;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Writes one picture of the open game's characters, or of the selected ones, at their true relative sizes. */
public final class CastSheetCard {
    public final Action export;

    private static final String ENDING = OutputKind.STILL.fileEnding();

    private final OpenGame game;
    private final OpenTabs tabs;
    private final UserSettings settings;
    private final Notices notices;
    private final PlanWriter writer;
    private final PlanCard card;
    private final PicturePreview preview = new PicturePreview("cast-picture", 640, 280);
    private final ChoiceBox<Boolean> onlySelected;
    private final TextField scale;
    private final CheckBox solid;
    private final ColorPicker colour = Nodes.withIdAndName(new ColorPicker(Color.WHITE), "cast-colour", "Colour");
    private final TextField output;

    /** The last picture, which is kept while the card is open so that typing a name does not draw it again. */
    private @Nullable Drawn drawn;

    private record Request(List<Path> files, double scale, int background) {}

    private record Drawn(Request request, CastSheet sheet, Page preview) {}

    public CastSheetCard(
            OpenGame game,
            OpenTabs tabs,
            Prompts prompts,
            UserSettings settings,
            Notices notices,
            PlanWriter writer,
            PlanCardFactory cards) {
        this.game = game;
        this.tabs = tabs;
        this.settings = settings;
        this.notices = notices;
        this.writer = writer;
        card = cards.create("cast", this::replan);
        onlySelected = card.choiceBox(
                "who", "Characters", List.of(false, true), only -> only ? "Those that are selected" : "The whole game");
        scale = card.scaleField("scale");
        solid = card.checkBox("solid", "Background", true);
        output = card.textField("output", "Output", "");
        scale.setMinWidth(60);
        scale.setMaxWidth(60);
        DisabledReasons.disableWhile(colour, solid.selectedProperty().not(), "Tick Background to choose its colour.");
        colour.setMinWidth(Region.USE_PREF_SIZE);
        card.add(preview.node());
        card.addRow("Characters", onlySelected, PlanCard.inlineLabel("Scale"), scale, solid, colour);
        card.addRow(
                "Output",
                output,
                card.browseButton(
                        output,
                        () -> prompts.fileToSave(
                                "Export to",
                                ExportFolder.of(game.folder().getValue()).resolve(suggestedName()))));
        card.replanOnChange(colour.valueProperty());
        card.node().visibleProperty().subscribe((before, visible) -> {
            drawn = null;
            preview.show(null);
        });
        game.folder().subscribe((before, now) -> card.hide());
        export = new Action("Export Contact Sheet…", this::show)
                .enabledWhen(
                        game.catalogue().map(catalogue -> !catalogue.items().isEmpty()),
                        "Open a game's folder that has characters.");
    }

    public Region node() {
        return card.node();
    }

    private void show() {
        onlySelected.getItems().setAll(game.selection().isEmpty() ? List.of(false) : List.of(false, true));
        onlySelected.setValue(!game.selection().isEmpty());
        output.setText(suggestedName());
        card.show("Export a contact sheet of " + game.folder().getValue().getFileName(), "Export", 680, 600);
    }

    private String suggestedName() {
        return SafeFileNames.sanitise(game.folder().getValue().getFileName() + "-cast") + ENDING;
    }

    private void replan() {
        GameCatalogue catalogue = game.catalogue().getValue();
        if (catalogue == null) return;
        String typed = output.getText().strip();
        List<Path> files = onlySelected.getValue()
                ? game.selectedItems().stream().map(CatalogueItem::file).toList()
                : catalogue.castFiles();
        if (!(PlanCard.parseScale(scale) > 0) || typed.isEmpty() || files.isEmpty()) {
            card.showError("Give an output, a scale above 0, and at least one character.");
            return;
        }
        Request request = new Request(
                files, PlanCard.parseScale(scale), solid.isSelected() ? Nodes.argb(colour.getValue()) : Argb.CLEAR);
        Drawn last = drawn;
        Function<Path, OpenFile> open = openWithUnsavedEdits();
        card.<Runnable>runInBackground(
                progress -> {
                    Path out = ExportFolder.of(catalogue.folder())
                            .resolve(typed.toLowerCase(Locale.ROOT).endsWith(ENDING) ? typed : typed + ENDING)
                            .normalize();
                    Drawn made = last != null && last.request.equals(request) ? last : draw(request, open, progress);
                    WritePlan plan = made.sheet.plan(out);
                    writer.check(plan);
                    List<Path> clashes = plan.conflictingFiles();
                    return () -> showPlan(made, out, clashes);
                },
                Runnable::run);
    }

    /** Returns a function that reads files as the window shows them. The function may be called on any thread. */
    private Function<Path, OpenFile> openWithUnsavedEdits() {
        List<Path> roots = settings.roots();
        Map<Path, Document> edited = tabs.documents();
        return path -> {
            Document document = edited.get(FileCache.realPath(path));
            OpenFile file =
                    document == null ? OpenFile.open(path, () -> roots) : OpenFile.resolve(path, document, () -> roots);
            Map<Integer, CharacterSheets> sheets = new HashMap<>(file.sheets());
            sheets.replaceAll((id, found) -> found.with(edited));
            return new OpenFile(file.path(), file.document(), sheets, null);
        };
    }

    private Drawn draw(Request request, Function<Path, OpenFile> open, Progress progress) {
        RenderOptions style = new RenderOptions(
                null,
                null,
                null,
                Facing.DOWN,
                StageSide.OPPONENT,
                request.scale,
                null,
                request.background,
                List.of(),
                null);
        CastSheet sheet = CastSheet.draw(request.files, open, style, ExportOptions.DEFAULT_BUDGET, progress);
        return new Drawn(
                request, sheet, sheet.preview(preview.zoomFor(sheet.picture().bounds())));
    }

    private void showPlan(Drawn made, Path out, List<Path> clashes) {
        drawn = made;
        preview.show(made.preview);
        CastSheet sheet = made.sheet;
        List<Node> lines = new ArrayList<>(List.of(PlanLines.successLine("The picture is "
                + sheet.picture().width() + " × " + sheet.picture().height() + ", and shows "
                + Nodes.count(sheet.names().size(), "character") + ".")));
        sheet.notes().forEach(note -> lines.add(PlanLines.line(Severity.WARNING, note)));
        lines.add(PlanLines.fileListWithFolder(List.of(out), clashes));
        card.showPlan(
                lines,
                clashes.size(),
                () -> card.runAndClose(
                        progress -> writer.write(sheet.plan(out), true, progress),
                        notes -> notices.say(Severity.NOTE, PlanLines.withNotes("Exported " + out + ".", notes))));
    }
}
