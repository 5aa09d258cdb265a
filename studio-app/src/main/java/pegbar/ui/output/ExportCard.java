package pegbar.ui.output;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import pegbar.io.ops.ExportOptions;
import pegbar.io.ops.Looping;
import pegbar.io.ops.Medium;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.RenderJob;
import pegbar.io.ops.RenderOptions;
import pegbar.io.store.FileNames;
import pegbar.io.write.Outputs;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.field.Decimals;
import pegbar.model.image.Argb;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Card;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.SettingsPerFile;

/** Writes the selected clip, or all of them, as a GIF, an APNG, a strip or numbered PNGs. */
public final class ExportCard {
    public final Action export;

    private static final double MILLION = 1e6;

    private final Studio studio;
    private final Card card;
    private final ChoiceBox<Medium> medium;
    private final ChoiceBox<Boolean> all;
    private final ChoiceBox<Looping> looping;
    private final SettingsPerFile settings;
    private final TextField output;
    private final TextField scale;
    private final TextField budget;
    private final ChoiceBox<Ground> ground;
    private final ColorPicker colour = Nodes.named(new ColorPicker(Color.WHITE), "export-colour", "Colour");

    private enum Ground {
        CLEAR("Transparent"),
        MATTE("Transparent, soft edges blended with"),
        SOLID("A solid colour");

        private final String title;

        Ground(String title) {
            this.title = title;
        }
    }

    public ExportCard(Studio studio) {
        this.studio = studio;
        card = new Card(studio, "export", this::replan);
        medium = card.choice(
                "medium", "Kind", List.of(Medium.GIF, Medium.APNG, Medium.STRIP, Medium.NUMBERED), Medium::title);
        all = card.choice("clips", "Clips", List.of(false, true), every -> every ? "Every clip" : "The selected clip");
        looping = card.choice("loop", "Loop", List.of(Looping.values()), ExportCard::titleOf);
        looping.disableProperty().bind(medium.valueProperty().map(kind -> kind != Medium.GIF && kind != Medium.APNG));
        output = card.text("output", "Output", "");
        scale = card.text("scale", "Scale", "1");
        budget = card.text("budget", "Budget in megapixels", Decimals.rounded(ExportOptions.USUAL_BUDGET / MILLION, 1));
        ground = card.choice("ground", "Background", List.of(Ground.values()), one -> one.title);
        colour.disableProperty().bind(ground.valueProperty().isEqualTo(Ground.CLEAR));
        colour.setMinWidth(Region.USE_PREF_SIZE);
        budget.disableProperty().bind(medium.valueProperty().isEqualTo(Medium.NUMBERED));
        card.row("Kind", medium, all);
        card.row(
                "Output",
                output,
                card.browse(
                        output,
                        () -> medium.getValue() == Medium.NUMBERED
                                ? studio.prompts()
                                        .folder(
                                                "Choose the folder for the frames",
                                                studio.folder().get())
                                : studio.prompts()
                                        .fileToSave(
                                                "Export to",
                                                studio.active().get().path().resolveSibling(name()))));
        card.row("Scale", scale, Card.word("Canvas budget, megapixels"), budget);
        card.row("Loop", looping);
        card.row("Background", ground, colour);
        card.watch(colour.valueProperty());
        card.watch(studio.shown().map(shown -> List.of(shown.figure(), shown.sheets(), shown.clip())));
        settings = new SettingsPerFile(
                medium.valueProperty(),
                all.valueProperty(),
                scale.textProperty(),
                budget.textProperty(),
                ground.valueProperty(),
                colour.valueProperty());
        Stream.of(medium, all)
                .forEach(choice -> choice.valueProperty().subscribe((before, now) -> output.setText(name())));
        export = new Action("Export Animation…", this::show)
                .key(KeyCode.E, SHORTCUT_DOWN, SHIFT_DOWN)
                .when(studio.shown().map(shown -> shown.clip().isPresent()));
    }

    public Region node() {
        return card.node();
    }

    private static String titleOf(Looping choice) {
        return switch (choice) {
            case AS_IN_THE_GAME -> "Only if the game repeats the clip";
            case ALWAYS -> "Repeat forever";
            case NEVER -> "Play once";
        };
    }

    private void show() {
        Editor editor = studio.active().get();
        settings.switchTo(editor.path());
        looping.setValue(editor.playback().repeat().get() ? Looping.ALWAYS : Looping.AS_IN_THE_GAME);
        output.setText(name());
        card.show("Export from " + editor.name(), "Export", 520, 460);
    }

    /** The file in front. Games play the last clip of a name, so the others of the selected clip's name are left out. */
    private static OpenFile withSelectedClip(Shown shown) {
        OpenFile file = shown.editor().snapshot();
        Clip selected = shown.clip().orElse(null);
        if (selected == null) return file;
        List<Clip> clips = shown.character().clips().stream()
                .filter(clip -> clip.id() == selected.id() || !clip.name().equals(selected.name()))
                .toList();
        return file.with(file.document().with(shown.character().withClips(clips)));
    }

    private String name() {
        Shown shown = studio.current().orElseThrow();
        Medium kind = medium.getValue();
        return FileNames.safe(shown.character().name()
                        + (kind == Medium.NUMBERED
                                ? "-frames"
                                : all.getValue()
                                        ? ""
                                        : "-" + shown.clip().map(Clip::name).orElse("")))
                + kind.ending();
    }

    private void replan() {
        Shown shown = studio.current().orElseThrow();
        String typed = output.getText().strip();
        if (!(Card.number(scale) > 0 && Card.number(budget) * MILLION >= 1) || typed.isEmpty()) {
            card.refuse("Give an output, and a scale and a budget above 0.");
            return;
        }
        int rgb = Nodes.argb(colour.getValue());
        Figure figure = shown.figure();
        RenderOptions options = new RenderOptions(
                null,
                shown.clip().map(clip -> figure.playedAs(clip.name())).orElse(null),
                null,
                figure.facing(),
                figure.side(),
                Card.number(scale),
                null,
                ground.getValue() == Ground.SOLID ? rgb : Argb.CLEAR,
                List.of(),
                null);
        ExportOptions how = new ExportOptions(
                medium.getValue(),
                all.getValue(),
                (long) (Card.number(budget) * MILLION),
                ground.getValue() == Ground.MATTE ? rgb : Argb.CLEAR,
                looping.getValue());
        OpenFile file = all.getValue() ? shown.editor().snapshot() : withSelectedClip(shown);
        card.<Runnable>work(
                progress -> {
                    Path out = file.path()
                            .resolveSibling(
                                    typed.toLowerCase(Locale.ROOT)
                                                    .endsWith(how.medium().ending())
                                            ? typed
                                            : typed + how.medium().ending())
                            .normalize();
                    RenderJob job = new RenderJob(file, options, out, how, studio.images()::await);
                    Outputs plan = job.planOnCpu();
                    PlanWriter.standard().check(plan);
                    List<Path> clashes = plan.clashes();
                    List<String> warnings = Stream.concat(
                                    job.notes().stream(),
                                    job.problems().stream()
                                            .filter(problem -> problem.severity() != Severity.NOTE)
                                            .map(Problem::message))
                            .toList();
                    return () -> offer(job, warnings, clashes, file.path().resolveSibling(""));
                },
                Runnable::run);
    }

    private void offer(RenderJob job, List<String> warnings, List<Path> clashes, Path near) {
        List<Node> lines =
                new ArrayList<>(List.of(Card.good((all.getValue() ? "The first clip's frames are " : "Each frame is ")
                        + job.size().width() + " × " + job.size().height() + ".")));
        warnings.forEach(note -> lines.add(Card.line(Severity.WARNING, note)));
        lines.add(Card.files(job.files(), clashes, near));
        card.offer(
                lines,
                clashes.size(),
                () -> card.carryOut(
                        progress -> {
                            PlanWriter.standard().write(job.planOnCpu(), true, progress);
                            return job.files();
                        },
                        files -> studio.say(
                                Severity.NOTE,
                                "Exported "
                                        + (files.size() == 1
                                                ? files.get(0)
                                                : files.size() + " files to "
                                                        + files.get(0).getParent())
                                        + ".")));
    }
}
