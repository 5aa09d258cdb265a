package pegbar.ui.export;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.build.AnimationSettings;
import pegbar.io.ops.build.ExportRecording;
import pegbar.io.ops.build.ExportRequest;
import pegbar.io.ops.render.ExportFolder;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.LoopChoice;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.paths.SlashPaths;
import pegbar.io.settings.Settings;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.field.DecimalText;
import pegbar.model.image.Argb;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;
import pegbar.ui.widgets.SettingsPerFile;

/** Writes the selected clip, or all of them, as a GIF, an APNG, a strip or numbered PNGs. */
public final class ExportCard {
    public final Action export;

    private static final double MILLION = 1e6;

    private final OpenTabs tabs;
    private final ImageLoader imageLoader;
    private final Notices notices;
    private final UserSettings userSettings;
    private final PlanWriter writer;
    private final PlanCard card;
    private final ChoiceBox<OutputKind> outputKind;
    private final ChoiceBox<Boolean> all;
    private final ChoiceBox<LoopChoice> looping;
    private final SettingsPerFile settings;
    private final RememberChoice remember;
    private final TextField output;
    private final TextField scale;
    private final TextField budget;
    private final ChoiceBox<BackgroundChoice> background;
    private final ColorPicker colour = Nodes.withIdAndName(new ColorPicker(Color.WHITE), "export-colour", "Colour");

    private enum BackgroundChoice {
        CLEAR("Transparent"),
        MATTE("Transparent, soft edges blended with"),
        SOLID("A solid colour");

        private final String title;

        BackgroundChoice(String title) {
            this.title = title;
        }
    }

    public ExportCard(
            OpenTabs tabs,
            Prompts prompts,
            ImageLoader imageLoader,
            Notices notices,
            UserSettings userSettings,
            PlanWriter writer,
            RememberedExports remembered,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.imageLoader = imageLoader;
        this.notices = notices;
        this.userSettings = userSettings;
        this.writer = writer;
        card = cards.create("export", this::replan);
        outputKind = card.choiceBox(
                "medium",
                "Kind",
                List.of(OutputKind.GIF, OutputKind.APNG, OutputKind.STRIP, OutputKind.NUMBERED),
                OutputKind::title);
        all = card.choiceBox(
                "clips",
                "Animations",
                List.of(false, true),
                every -> every ? "Every animation" : "The selected animation");
        looping = card.choiceBox("loop", "Loop", List.of(LoopChoice.values()), ExportCard::titleOf);
        DisabledReasons.disableWhile(
                looping,
                outputKind.valueProperty().map(kind -> kind != OutputKind.GIF && kind != OutputKind.APNG),
                "Only a GIF or an animated PNG can loop.");
        output = card.textField("output", "Output", "");
        scale = card.scaleField("scale");
        budget = card.textField(
                "budget",
                "Largest picture, in millions of pixels",
                DecimalText.formatRounded(ExportOptions.DEFAULT_BUDGET / MILLION, 1));
        background = card.choiceBox("ground", "Background", List.of(BackgroundChoice.values()), one -> one.title);
        DisabledReasons.disableWhile(
                colour,
                background.valueProperty().isEqualTo(BackgroundChoice.CLEAR),
                "A transparent background has no colour.");
        colour.setMinWidth(Region.USE_PREF_SIZE);
        DisabledReasons.disableWhile(
                budget, outputKind.valueProperty().isEqualTo(OutputKind.NUMBERED), "Numbered images are never shrunk.");
        card.addRow("Kind", outputKind, all);
        card.addRow(
                "Output",
                output,
                card.browseButton(
                        output,
                        () -> outputKind.getValue() == OutputKind.NUMBERED
                                ? prompts.folder("Choose the folder for the frames", exportFolder())
                                : prompts.fileToSave("Export to", exportFolder().resolve(suggestedName()))));
        card.addRow("Scale", scale);
        card.addRow("Shrink above", budget, PlanCard.inlineLabel("million pixels in one picture"));
        card.addRow("Loop", looping);
        card.addRow("Background", background, colour);
        remember = new RememberChoice(card, remembered);
        card.replanOnChange(colour.valueProperty());
        card.replanOnChange(tabs.snapshot().map(shown -> List.of(shown.playable(), shown.sheets(), shown.clip())));
        settings = new SettingsPerFile(
                outputKind.valueProperty(),
                all.valueProperty(),
                scale.textProperty(),
                budget.textProperty(),
                background.valueProperty(),
                colour.valueProperty());
        Stream.of(outputKind, all)
                .forEach(choice -> choice.valueProperty().subscribe((before, now) -> output.setText(suggestedName())));
        export = new Action("Export Animation…", this::show)
                .withShortcut(KeyCode.E, SHORTCUT_DOWN, SHIFT_DOWN)
                .enabledWhen(
                        tabs.snapshot().map(shown -> shown.clip().isPresent()), "Open a file that has an animation.");
    }

    public Region node() {
        return card.node();
    }

    private static String titleOf(LoopChoice choice) {
        return switch (choice) {
            case AS_IN_THE_GAME -> "Only if the game repeats the animation";
            case ALWAYS -> "Repeat forever";
            case NEVER -> "Play once";
        };
    }

    private void show() {
        DocumentTab editor = tabs.active().get();
        if (!settings.switchTo(editor.path())) {
            userSettings
                    .lastChoice(Settings.LAST_ANIMATION_EXPORT, outputKind.getItems(), OutputKind::name)
                    .ifPresent(outputKind::setValue);
        }
        looping.setValue(editor.playback().repeat().get() ? LoopChoice.ALWAYS : LoopChoice.AS_IN_THE_GAME);
        output.setText(suggestedName());
        TabSnapshot shown = tabs.current().orElseThrow();
        remember.restore(
                        editor.path(),
                        kind -> kind instanceof AnimationSettings saved
                                && outputKind.getItems().contains(saved.file().kind())
                                && Objects.equals(saved.picture().character(), RememberChoice.characterOf(shown))
                                && (saved.file().allClips()
                                        || Objects.equals(saved.picture().clip(), clipName(shown))))
                .ifPresent(found -> showRemembered((AnimationSettings) found.settings(), found.output()));
        card.show("Export from " + editor.name(), "Export", 520, 530);
    }

    private static @Nullable String clipName(TabSnapshot shown) {
        return shown.clip()
                .map(clip -> shown.playable().nameOnThisSide(clip.name()))
                .orElse(null);
    }

    private void showRemembered(AnimationSettings saved, Path out) {
        outputKind.setValue(saved.file().kind());
        all.setValue(saved.file().allClips());
        looping.setValue(saved.file().looping());
        scale.setText(DecimalText.formatScale(saved.picture().scale()));
        budget.setText(DecimalText.formatRounded(saved.file().budget() / MILLION, 6));
        boolean solid = saved.picture().background() != Argb.CLEAR;
        int argb = solid ? saved.picture().background() : saved.file().matte();
        background.setValue(
                solid ? BackgroundChoice.SOLID : argb == Argb.CLEAR ? BackgroundChoice.CLEAR : BackgroundChoice.MATTE);
        if (argb != Argb.CLEAR) colour.setValue(Color.web(Argb.toHex(argb)));
        output.setText(SlashPaths.relativePath(exportFolder().resolve(suggestedName()), out));
    }

    /** The file in front. Games play the last clip of a name, so the others of the selected clip's name are left out. */
    private static OpenFile withSelectedClip(TabSnapshot shown) {
        OpenFile file = shown.editor().snapshot();
        Clip selected = shown.clip().orElse(null);
        if (selected == null) return file;
        List<Clip> clips = shown.character().clips().stream()
                .filter(clip -> clip.id() == selected.id() || !clip.name().equals(selected.name()))
                .toList();
        return file.with(file.document().with(shown.character().withClips(clips)));
    }

    private Path exportFolder() {
        return ExportFolder.of(tabs.active().get().path());
    }

    private String suggestedName() {
        TabSnapshot shown = tabs.current().orElseThrow();
        OutputKind kind = outputKind.getValue();
        return SafeFileNames.sanitise(shown.character().name()
                        + (kind == OutputKind.NUMBERED
                                ? "-frames"
                                : all.getValue()
                                        ? ""
                                        : "-" + shown.clip().map(Clip::name).orElse("")))
                + kind.fileEnding();
    }

    private void replan() {
        TabSnapshot shown = tabs.current().orElseThrow();
        String typed = output.getText().strip();
        if (!(PlanCard.parseScale(scale) > 0 && PlanCard.parseNumber(budget) * MILLION >= 1) || typed.isEmpty()) {
            card.showError("Give a file name, and numbers above 0 for Scale and Shrink above.");
            return;
        }
        int rgb = Nodes.argb(colour.getValue());
        PlayableCharacter playable = shown.playable();
        RenderOptions options = new RenderOptions(
                RememberChoice.characterOf(shown),
                clipName(shown),
                null,
                playable.facing(),
                playable.side(),
                PlanCard.parseScale(scale),
                null,
                background.getValue() == BackgroundChoice.SOLID ? rgb : Argb.CLEAR,
                List.of(),
                null);
        ExportOptions how = new ExportOptions(
                outputKind.getValue(),
                all.getValue(),
                (long) (PlanCard.parseNumber(budget) * MILLION),
                background.getValue() == BackgroundChoice.MATTE ? rgb : Argb.CLEAR,
                looping.getValue());
        OpenFile file = all.getValue() ? shown.editor().snapshot() : withSelectedClip(shown);
        Function<ExportRequest, Optional<ExportRecording>> recorder = remember.recorder();
        card.<Runnable>runInBackground(
                progress -> {
                    Path out = ExportFolder.of(file.path())
                            .resolve(
                                    typed.toLowerCase(Locale.ROOT)
                                                    .endsWith(how.kind().fileEnding())
                                            ? typed
                                            : typed + how.kind().fileEnding())
                            .normalize();
                    ExportRecording recording = recorder.apply(
                                    new ExportRequest(List.of(file.path()), out, new AnimationSettings(options, how)))
                            .orElse(null);
                    RenderJob job = new RenderJob(file, options, out, how, imageLoader::await);
                    WritePlan plan = job.planOnCpu();
                    writer.check(plan);
                    List<Path> clashes = plan.conflictingFiles();
                    List<String> warnings = Stream.concat(
                                    job.notes().stream(),
                                    job.problems().stream()
                                            .filter(problem -> problem.severity() != Severity.NOTE)
                                            .map(Problem::message))
                            .toList();
                    return () -> showPlan(job, warnings, clashes, recording);
                },
                Runnable::run);
    }

    private void showPlan(
            RenderJob job, List<String> warnings, List<Path> clashes, @Nullable ExportRecording recording) {
        List<Node> lines = new ArrayList<>(
                List.of(PlanLines.successLine((all.getValue() ? "The first animation's frames are " : "Each frame is ")
                        + job.size().width() + " × " + job.size().height() + ".")));
        warnings.forEach(note -> lines.add(PlanLines.line(Severity.WARNING, note)));
        if (recording != null) lines.add(RememberChoice.describe(recording));
        lines.add(PlanLines.fileListWithFolder(job.files(), clashes));
        card.showPlan(
                lines,
                clashes.size(),
                () -> card.runAndClose(
                        progress -> {
                            WritePlan plan = job.planOnCpu();
                            List<String> notes = writer.write(plan, true, progress);
                            if (recording != null) remember.save(recording, plan.files());
                            return notes;
                        },
                        notes -> reportExport(job.files(), notes)));
    }

    private void reportExport(List<Path> files, List<String> notes) {
        userSettings.rememberChoice(
                Settings.LAST_ANIMATION_EXPORT, outputKind.getValue().name());
        String where = files.size() == 1
                ? files.get(0).toString()
                : files.size() + " files to " + files.get(0).getParent();
        notices.say(Severity.NOTE, PlanLines.withNotes("Exported " + where + ".", notes));
    }
}
