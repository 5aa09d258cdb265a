package pegbar.ui.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.render.ExportFolder;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.ops.render.ShowcaseOptions;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Severity;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.image.Argb;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;
import pegbar.ui.widgets.SettingsPerFile;

/** Writes one looping GIF or APNG of several clips, and plays it in a preview first. */
public final class ShowcaseCard {
    public final Action export;

    /** When the card opens for a character with no clips selected, this many of its first clips are ticked. */
    private static final int USUAL_CLIPS = 5;

    private final OpenTabs tabs;
    private final ImageLoader images;
    private final Notices notices;
    private final PlanWriter writer;
    private final PlanCard card;
    private final FlowPane clipPane = Nodes.withIdAndName(new FlowPane(12, 6), "showcase-clips", "Animations");
    private final List<CheckBox> clipBoxes = new ArrayList<>();
    private final ChoiceBox<ShowcaseOptions.Layout> layout;
    private final ChoiceBox<OutputKind> kind;
    private final CheckBox labelled;
    private final CheckBox solid;
    private final ColorPicker colour = Nodes.withIdAndName(new ColorPicker(Color.WHITE), "showcase-colour", "Colour");
    private final TextField hold;
    private final TextField scale;
    private final TextField output;
    private final SettingsPerFile settings;
    private final ShowcasePlayer player;
    private Object listedCharacter = "";

    public ShowcaseCard(
            OpenTabs tabs,
            Prompts prompts,
            ImageLoader images,
            BackgroundJobs jobs,
            FrameClock clock,
            Notices notices,
            PlanWriter writer,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.images = images;
        this.notices = notices;
        this.writer = writer;
        card = cards.create("showcase", this::replan);
        PicturePreview preview = new PicturePreview("showcase-picture", 640, 200);
        player = new ShowcasePlayer(preview, jobs, clock);
        layout = card.choiceBox(
                "layout",
                "Layout",
                List.of(ShowcaseOptions.Layout.values()),
                one -> one == ShowcaseOptions.Layout.GRID ? "Side by side" : "One after another");
        labelled = card.checkBox("labels", "Names", true);
        hold = card.textField("hold", "Shortest time for each animation, in seconds", "1");
        kind = card.choiceBox("kind", "Kind", List.of(OutputKind.GIF, OutputKind.APNG), OutputKind::title);
        scale = card.scaleField("scale");
        solid = card.checkBox("solid", "Background", false);
        output = card.textField("output", "Output", "");
        Stream.of(hold, scale).forEach(field -> field.setMaxWidth(56));
        DisabledReasons.disableWhile(colour, solid.selectedProperty().not(), "Tick Background to choose its colour.");
        colour.setMinWidth(Region.USE_PREF_SIZE);

        card.add(preview.node());
        addClipRow();
        card.addRow(
                "Layout",
                layout,
                labelled,
                PlanCard.inlineLabel("Show each for at least"),
                hold,
                PlanCard.inlineLabel("s"));
        card.addRow("Kind", kind, PlanCard.inlineLabel("Scale"), scale, solid, colour);
        card.addRow(
                "Output",
                output,
                card.browseButton(
                        output,
                        () -> prompts.fileToSave("Export to", exportFolder().resolve(suggestedName()))));
        card.replanOnChange(colour.valueProperty());
        card.replanOnChange(tabs.snapshot().map(shown -> List.of(shown.playable(), shown.sheets())));
        card.node().visibleProperty().subscribe((before, visible) -> player.stop());
        kind.valueProperty()
                .subscribe((before, now) ->
                        output.setText(output.getText().replaceFirst("(?i)\\.(gif|apng)$", now.fileEnding())));
        settings = new SettingsPerFile(
                layout.valueProperty(),
                kind.valueProperty(),
                labelled.selectedProperty(),
                solid.selectedProperty(),
                colour.valueProperty(),
                hold.textProperty(),
                scale.textProperty());
        export = new Action("Export Several Animations…", this::show)
                .enabledWhen(
                        tabs.snapshot().map(shown -> shown.clip().isPresent()), "Open a file that has an animation.");
    }

    public Region node() {
        return card.node();
    }

    private void addClipRow() {
        ScrollPane scroll = Nodes.growing(new ScrollPane(clipPane));
        scroll.setFitToWidth(true);
        scroll.setMinHeight(50);
        scroll.setPrefSize(40, 96);
        clipPane.setPadding(new Insets(4, 2, 4, 2));
        Button all = Nodes.button("All", () -> clipBoxes.forEach(box -> box.setSelected(true)));
        Button none = Nodes.button("None", () -> clipBoxes.forEach(box -> box.setSelected(false)));
        Stream.of(all, none).forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        card.addRow("Animations", scroll, all, none).setAlignment(Pos.TOP_LEFT);
    }

    private void show() {
        TabSnapshot shown = tabs.current().orElseThrow();
        settings.switchTo(shown.editor().path());
        listClips(shown);
        output.setText(suggestedName());
        card.show("Export several animations of " + shown.editor().name(), "Export", 680, 620);
    }

    /** Lists the clips that have frames. The ticks of the last time stay, unless several clips are selected in the tab. */
    private void listClips(TabSnapshot shown) {
        PlayableCharacter playable = shown.playable();
        List<Clip> playing = shown.character().clips().stream()
                .filter(clip -> !playable.timeline(clip).isEmpty())
                .toList();
        List<String> names = playing.stream()
                .map(clip -> playable.nameOnThisSide(clip.name()))
                .distinct()
                .toList();

        List<String> selected = playing.stream()
                .filter(clip -> shown.selection().contains(clip.id()))
                .map(clip -> playable.nameOnThisSide(clip.name()))
                .toList();
        Object character = List.of(shown.editor().path(), shown.character().name(), names);
        List<String> ticked = selected.size() > 1
                ? selected
                : character.equals(listedCharacter)
                        ? tickedClips()
                        : names.stream().limit(USUAL_CLIPS).toList();
        listedCharacter = character;
        clipBoxes.clear();
        for (String name : names) {
            CheckBox box = card.checkBox("clip-" + clipBoxes.size(), name, ticked.contains(name));
            box.setMnemonicParsing(false);
            clipBoxes.add(box);
        }
        clipPane.getChildren().setAll(clipBoxes);
    }

    private List<String> tickedClips() {
        return clipBoxes.stream()
                .filter(CheckBox::isSelected)
                .map(CheckBox::getText)
                .toList();
    }

    private Path exportFolder() {
        return ExportFolder.of(tabs.active().get().path());
    }

    private String suggestedName() {
        return SafeFileNames.sanitise(tabs.current().orElseThrow().character().name() + "-animations")
                + kind.getValue().fileEnding();
    }

    private void replan() {
        TabSnapshot shown = tabs.current().orElseThrow();
        String typed = output.getText().strip();
        player.stop();
        if (tickedClips().isEmpty()) {
            card.showError("Tick at least one animation.");
            return;
        }
        if (!(PlanCard.parseScale(scale) > 0) || typed.isEmpty()) {
            card.showError("Give an output, and a scale above 0.");
            return;
        }
        RenderOptions options = new RenderOptions(
                null,
                null,
                null,
                shown.playable().facing(),
                shown.playable().side(),
                PlanCard.parseScale(scale),
                null,
                solid.isSelected() ? Nodes.argb(colour.getValue()) : Argb.CLEAR,
                List.of(),
                null);
        ShowcaseOptions arrangement = new ShowcaseOptions(
                tickedClips(), layout.getValue(), labelled.isSelected(), PlanCard.parseNumber(hold));
        ExportOptions how = ExportOptions.of(kind.getValue());
        String ending = how.kind().fileEnding();
        OpenFile file = shown.editor().snapshot();
        card.<Runnable>runInBackground(
                progress -> {
                    Path out = ExportFolder.of(file.path())
                            .resolve(typed.toLowerCase(Locale.ROOT).endsWith(ending) ? typed : typed + ending)
                            .normalize();
                    RenderJob job = new RenderJob(file, options, arrangement, out, how, images::await);
                    WritePlan plan = job.planOnCpu();
                    writer.check(plan);
                    List<Path> clashes = plan.conflictingFiles();
                    return () -> showPlan(job, clashes);
                },
                Runnable::run);
    }

    private void showPlan(RenderJob job, List<Path> clashes) {
        player.play(job.showcase());
        double seconds = Ticks.toSeconds(job.showcase().timeline().duration());
        List<Node> lines = new ArrayList<>(List.of(PlanLines.successLine(
                "The animation is " + job.size().width() + " × " + job.size().height() + ", and repeats every "
                        + DecimalText.formatRounded(seconds, 2) + " s.")));
        job.notes().forEach(note -> lines.add(PlanLines.line(Severity.WARNING, note)));
        lines.add(PlanLines.fileListWithFolder(job.files(), clashes));
        card.showPlan(
                lines,
                clashes.size(),
                () -> card.runAndClose(
                        progress -> writer.write(job.planOnCpu(), true, progress),
                        notes -> notices.say(
                                Severity.NOTE,
                                PlanLines.withNotes("Exported " + job.files().get(0) + ".", notes))));
    }
}
