package pegbar.ui.export;

import static java.util.Objects.requireNonNull;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.ops.build.ExportRecording;
import pegbar.io.ops.build.ExportRequest;
import pegbar.io.ops.build.PackSettings;
import pegbar.io.ops.convert.CharacterPack;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.create.OwnCharacterOver;
import pegbar.io.ops.pack.LayerBake;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.pack.RepackEdit;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.model.gameplay.Gameplay;
import pegbar.model.pack.PackOptions;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.model.work.Progress;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OwnCharacterOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** The card that packs the active tab's frames, or a folder of images, into an atlas. */
public final class PackCard {
    public final Action pack;
    public final Action repack;
    public final Action packFolder;

    private static final int LISTED = 200;

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final ImageLoader imageLoader;
    private final UserSettings userSettings;
    private final Notices notices;
    private final PlanWriter writer;
    private final PlanCard card;
    private final ChoiceBox<PackDestination> to;
    private final TextField output;
    private final PackOptionsForm form;
    private final LastPackDestinations last;
    private final Node outputRow;
    private final RememberChoice remember;

    private Runnable shrink = () -> {};

    /** The folder of images to pack; null if the active tab is packed. */
    private @Nullable Path folder;

    public PackCard(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            ImageLoader imageLoader,
            UserSettings userSettings,
            Notices notices,
            PlanWriter writer,
            RememberedExports remembered,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        this.imageLoader = imageLoader;
        this.userSettings = userSettings;
        this.notices = notices;
        this.writer = writer;
        last = new LastPackDestinations(userSettings);
        card = cards.create("pack", this::replan);
        to = card.choiceBox("to", "Pack to", List.of(), PackDestination::title);
        output = card.textField("output", "Output", "");
        card.addRow("To", to);
        outputRow = card.addRow("Output", output, card.browseButton(output, this::chooseOutput));
        form = new PackOptionsForm(card, this::openShrink);
        remember = new RememberChoice(card, remembered);
        to.valueProperty().subscribe((before, now) -> updateFormFor(now));
        card.replanOnChange(tabs.snapshot().map(shown -> List.of(shown.document(), shown.sheets())));
        // The title changes when the tab is saved.
        card.replanOnChange(tabs.active().flatMap(DocumentTab::title));
        pack = new Action("Pack or Export Atlas…", () -> show(null))
                .withShortcut(KeyCode.K, SHORTCUT_DOWN)
                .enabledWhen(
                        tabs.snapshot().map(shown -> !shown.sheets().pages().isEmpty()),
                        "Open a file whose sheet can be found.");
        repack = new Action("Repack This Sheet…", this::showRepack)
                .enabledWhen(
                        tabs.snapshot().map(shown -> !shown.sheets().pages().isEmpty()),
                        "Open a file whose sheet can be found.");
        packFolder = new Action(
                        "Pack a Folder of Images…",
                        () -> prompts.folder(
                                        "Choose the folder of frames",
                                        opener.folder().get())
                                .ifPresent(this::show))
                .withShortcut(KeyCode.K, SHORTCUT_DOWN, SHIFT_DOWN);
    }

    /** Sets what opens the job that shrinks the active tab's sheet where it is. */
    public void onShrink(Runnable action) {
        shrink = action;
    }

    private void openShrink() {
        card.hide();
        shrink.run();
    }

    public Region node() {
        return card.node();
    }

    private void show(@Nullable Path images) {
        folder = images;
        form.switchTo(source(), images != null);
        to.setValue(null);
        to.getItems()
                .setAll(images == null ? PackDestination.of(tabs.current().orElseThrow()) : PackDestination.ofImages());
        to.setValue(
                images == null
                        ? last.likeliest(tabs.current().orElseThrow())
                        : to.getItems().get(0));
        String character = characterName();
        remember.restore(
                        source(),
                        kind -> kind instanceof PackSettings saved && Objects.equals(saved.character(), character))
                .ifPresent(export -> showRemembered((PackSettings) export.settings(), export.output()));
        last.of(source(), to.getItems()).ifPresent(to::setValue);
        card.show("Pack " + source().getFileName(), "Pack", 580, 500);
    }

    /** Gives the character the numbers of its playtest. A game's file cannot hold them, so the card moves to a character over it. */
    private void makeHero() {
        TabSnapshot shown = tabs.current().orElseThrow();
        if (!OwnCharacterOver.isNeededBy(shown.document(), shown.character())) {
            output.requestFocus();
            shown.editor().edit(PlatformerSettings.keepInFile(), null);
            return;
        }
        PackDestination scene = to.getValue();
        String typed = output.getText();
        new OwnCharacterOpener(opener, imageLoader, userSettings).open(shown, tab -> {
            if (!PlatformerSettings.areStatedBy(tab.shown().get().character())) {
                tab.edit(PlatformerSettings.keepInFile(), null);
            }
            show(null);
            to.setValue(scene);
            output.setText(typed);
        });
    }

    private void showRepack() {
        show(null);
        to.getItems().filtered(PackDestination::isInPlace).forEach(to::setValue);
    }

    private @Nullable String characterName() {
        return folder == null ? RememberChoice.characterOf(tabs.current().orElseThrow()) : null;
    }

    private void showRemembered(PackSettings saved, Path out) {
        List<OpenFile> files = folder == null ? List.of(tabs.active().get().snapshot()) : List.of();
        AtlasOutput format = saved.format() != null
                ? saved.format()
                : PackJob.defaultFormat(files, out).orElse(null);
        to.getItems().stream()
                .filter(one -> PackSettings.isCharacterList(out)
                        ? one.equals(PackDestination.GRID)
                        : (AtlasOutput.of(out).isEmpty() && one.engine() != null)
                                || (format != null && format.equals(one.format())))
                .findFirst()
                .ifPresent(to::setValue);
        output.setText(SlashPaths.relativePath(source(), out));
        form.show(saved);
    }

    private Path source() {
        return folder != null ? folder : tabs.active().get().path();
    }

    private void updateFormFor(@Nullable PackDestination now) {
        if (now == null) return;
        AtlasOutput format = now.format();
        Stream.of(outputRow, remember.row()).forEach(row -> Nodes.setShown(row, !now.isInPlace()));
        form.adaptTo(now);
        String stem = Document.baseNameOf(source()).replaceFirst("\\.character$", "");
        output.setText(
                now.equals(PackDestination.GRID)
                        ? "assets/characters/characters.ron"
                        : format == null
                                ? (folder == null ? "packed" : "mod")
                                : (folder == null ? "packed/" : "") + stem + format.fileEnding());
    }

    private Optional<Path> chooseOutput() {
        if (to.getValue().equals(PackDestination.GRID)) {
            return prompts.characterListToAddTo(source().getParent());
        }
        return to.getValue().format() == null
                ? prompts.folder("Choose the mod's folder", opener.folder().get())
                : prompts.fileToSave(
                        "Choose the atlas's file",
                        source().resolveSibling(Document.baseNameOf(source())
                                + to.getValue().format().fileEnding()));
    }

    private void replan() {
        PackDestination destination = to.getValue();
        PackOptions options = form.options(destination);
        if (options.validate().isPresent()) {
            card.showError(Nodes.sentence(options.validate().orElseThrow()));
            return;
        }
        List<Path> roots = userSettings.roots();
        Path images = folder;
        PackRequest request = new PackRequest(
                options,
                form.dropsUnused() && images == null,
                form.anchor(),
                imageLoader::await,
                () -> roots,
                tabs.editedFiles());
        if (destination.isInPlace()) {
            planInPlace(request);
            return;
        }
        OpenFile file = images == null ? tabs.active().get().snapshot() : null;
        Path source = source();
        String typed = output.getText().strip();
        String character = characterName();
        Function<ExportRequest, Optional<ExportRecording>> recorder = remember.recorder();
        BiFunction<@Nullable AtlasOutput, Path, Optional<ExportRecording>> startRecording =
                (format, out) -> recorder.apply(new ExportRequest(
                        List.of(source),
                        out,
                        new PackSettings(
                                format,
                                options,
                                request.dropUnused(),
                                request.anchor(),
                                character,
                                LayerOverrides.NONE)));
        card.<Runnable>runInBackground(
                progress -> {
                    Path out = source.resolveSibling(typed).normalize();
                    AtlasOutput format = destination.format();
                    boolean newCharacter = file == null && format == null;
                    Optional<ExportRecording> ofAll =
                            newCharacter ? Optional.empty() : startRecording.apply(format, out);
                    PackPlan plan = plan(destination, file, source, request, out, progress);
                    List<Path> own = newCharacter ? sheetFiles(plan) : ExportRecording.outputsOf(plan.outputs());
                    ExportRecording recording = (newCharacter
                                    ? startRecording.apply(Formats.sheetOutput(), firstAtlas(own))
                                    : ofAll)
                            .orElse(null);
                    if (recording != null) recording.checkRepeatable(plan.outputs());
                    writer.check(plan.outputs());
                    List<Path> clashes = plan.outputs().replacedFiles();
                    // Boxes and numbers are edited in the source, so the export must not take its place in front.
                    boolean keepsSource = file != null && format != null && Gameplay.isStatedBy(file.character(null));
                    Optional<SceneContents> scene = SceneContents.of(file, format, out);
                    return () -> showPlan(
                            plan,
                            clashes,
                            source.resolveSibling(""),
                            !keepsSource && (format == null || format.canBeOpened()),
                            recording,
                            own,
                            scene);
                },
                Runnable::run);
    }

    /** {@code file} is null if {@code source} is a folder of images. */
    private static PackPlan plan(
            PackDestination destination,
            @Nullable OpenFile file,
            Path source,
            PackRequest request,
            Path out,
            Progress progress) {
        AtlasOutput format = destination.format();
        if (format != null) {
            return PackJob.plan(
                    Stream.ofNullable(file).toList(),
                    file == null ? List.of(source) : List.of(),
                    request,
                    format,
                    out,
                    progress);
        }
        if (file == null) {
            return Conversion.ofImages(
                    source,
                    request,
                    null,
                    requireNonNull(destination.engine()),
                    String.valueOf(source.getFileName()),
                    out,
                    progress);
        }
        return destination.equals(PackDestination.GRID)
                ? LayerBake.toGrid(file, request.pages(), out, progress)
                : CharacterPack.plan(file, request, out, progress);
    }

    /** Only the sheet of a new character is remembered, so that new art never replaces the offsets that the user sets. */
    private static List<Path> sheetFiles(PackPlan plan) {
        return plan.outputs().files().stream()
                .filter(file -> !FileCache.realPath(file).equals(FileCache.realPath(plan.file())))
                .toList();
    }

    private static Path firstAtlas(List<Path> sheetFiles) {
        return sheetFiles.stream()
                .filter(Formats.sheetOutput()::matchesFileName)
                .findFirst()
                .orElseThrow();
    }

    /** {@code recording} is null if the export is not remembered, and {@code own} are the files that it records. */
    private void showPlan(
            PackPlan plan,
            List<Path> clashes,
            Path near,
            boolean opens,
            @Nullable ExportRecording recording,
            List<Path> own,
            Optional<SceneContents> scene) {
        List<Node> lines = lines(plan.summary(), plan.droppedFrames());
        plan.losses().forEach(loss -> lines.add(1, PlanLines.line(Severity.WARNING, loss)));
        if (!plan.outputs().updatedDependents().isEmpty()) {
            lines.add(
                    1,
                    PlanLines.line(
                            Severity.NOTE,
                            "These characters use the sheet, and are rewritten so that they still look the same: "
                                    + fileNames(plan.outputs().updatedDependents())));
        }
        if (!form.canRotate()) {
            lines.add(
                    1,
                    Nodes.wrapped(
                            "No frame is rotated, because the games that read this format cannot show that.",
                            StyleClass.MUTED));
        }
        scene.ifPresent(contents -> lines.addAll(0, contents.lines(this::makeHero)));
        if (recording != null) lines.add(RememberChoice.describe(recording));
        lines.add(PlanLines.fileListFrom(plan.outputs().files(), clashes, near));
        List<Path> unsaved = card.unsavedTabsUsing(plan.outputs().files()).stream()
                .map(DocumentTab::path)
                .toList();
        if (!unsaved.isEmpty()) {
            // The edits must be a save of their own. Otherwise, taking the pack back would lose them too.
            lines.add(
                    0,
                    PlanLines.line(
                            Severity.ERROR,
                            "Save " + fileNames(unsaved)
                                    + " first, so that your edits stay if you take this pack back"));
            card.showPlan(lines, 0, null);
            return;
        }
        card.showPlan(lines, clashes.size(), () -> {
            boolean replacing = card.isReplaceConfirmed();
            last.record(source(), to.getValue());
            Function<Progress, List<String>> write = progress -> {
                List<String> notes = writer.write(plan.outputs(), replacing, progress);
                if (recording != null) remember.save(recording, own);
                return notes;
            };
            card.runAndClose(write, notes -> {
                Path file = plan.file();
                // An export often has the name of its source, so only its folder shows that the source is untouched.
                String name = String.valueOf(
                        file.startsWith(near) ? SlashPaths.of(near.relativize(file)) : file.getFileName());
                Runnable report = () -> notices.say(
                        Severity.NOTE, PlanLines.withNotes("Packed to " + name + ": " + plan.summary() + ".", notes));
                if (opens) {
                    opener.open(file, editor -> report.run());
                } else {
                    report.run();
                }
            });
        });
    }

    private void planInPlace(PackRequest request) {
        DocumentTab editor = tabs.active().get();
        OpenFile file = editor.snapshot();
        card.runInBackground(progress -> RepackEdit.of(file, request, progress), repack -> {
            List<Node> lines = lines(repack.summary(), repack.droppedFrames());
            repack.losses().forEach(loss -> lines.add(1, PlanLines.line(Severity.WARNING, loss)));
            lines.add(
                    1,
                    Nodes.wrapped(
                            "Now: " + PackPlan.summary(file.sheets(file.character(null))) + ".", StyleClass.MUTED));
            card.showPlan(lines, 0, () -> {
                card.hide();
                editor.apply("Repack", repack.change());
            });
        });
    }

    private static List<Node> lines(String summary, List<String> dropped) {
        List<Node> lines = new ArrayList<>(List.of(PlanLines.successLine(summary + ".")));
        if (!dropped.isEmpty()) {
            lines.add(PlanLines.line(
                    Severity.WARNING,
                    Nodes.count(dropped.size(), "frame") + " will be left out: "
                            + String.join(", ", dropped.subList(0, Math.min(LISTED, dropped.size())))
                            + (dropped.size() > LISTED ? " and " + (dropped.size() - LISTED) + " more" : "")));
        }
        return lines;
    }

    private static String fileNames(List<Path> files) {
        return files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", "));
    }
}
