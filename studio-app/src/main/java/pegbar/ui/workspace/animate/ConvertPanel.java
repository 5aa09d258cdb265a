package pegbar.ui.workspace.animate;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.settings.Settings;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.ClipNames;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.convert.PoseChoices;
import pegbar.model.field.FieldRole;
import pegbar.model.work.Progress;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;
import pegbar.ui.widgets.SettingsPerFile;
import pegbar.ui.widgets.ThumbnailCache;

/** Converts the character in front, or makes a new one of an atlas. It shows what it will write and lose before it does. */
public final class ConvertPanel {
    final Action convert;
    final Action create;

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final PlanWriter writer;
    private final PlanCard card;
    private final ChoiceBox<EngineLayout> target;
    private final ChoiceBox<StageSide> side;
    private final Node sideRow;
    private final TextField name;
    private final TextField folder;
    private final PosePicker poses;
    private final SettingsPerFile settings;
    private final UserSettings userSettings;

    public ConvertPanel(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            BackgroundJobs jobs,
            Notices notices,
            UserSettings userSettings,
            PlanWriter writer,
            ThumbnailCache thumbnails,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        this.jobs = jobs;
        this.notices = notices;
        this.userSettings = userSettings;
        this.writer = writer;
        card = cards.create("convert", this::replan);
        target = card.choiceBox("engine", "Engine", Formats.layouts(), EngineLayout::title);
        side = card.choiceBox(
                "side",
                "Side",
                List.of(StageSide.values()),
                one -> one.name().charAt(0) + one.id().substring(1));
        name = card.textField("name", "Name", "");
        folder = card.textField("folder", "Mod folder", "");
        folder.setPromptText("The folder to write into");
        card.addRow("Engine", target);
        sideRow = card.addRow("Side", side);
        card.addRow("Name", name);
        card.addRow(
                "Mod folder",
                folder,
                card.browseButton(
                        folder,
                        () -> prompts.folder(
                                "Choose the mod's folder", opener.folder().get())));
        poses = new PosePicker(thumbnails, card::replanSoon);
        card.add(poses.node());
        card.replanOnChange(tabs.snapshot().map(shown -> List.of(shown.character(), shown.sheets())));
        settings = new SettingsPerFile(target.valueProperty(), folder.textProperty());
        convert = new Action("Convert to Another Engine…", this::show)
                .withShortcut(KeyCode.E, SHORTCUT_DOWN)
                .enabledWhen(
                        tabs.snapshot().map(shown -> shown.playable().engine().hasSides()),
                        "This kind of file cannot be converted. Use Pack or Export Atlas instead.");
        create = new Action("New Character from This Atlas…", this::show)
                .withShortcut(KeyCode.N, SHORTCUT_DOWN, SHIFT_DOWN)
                .enabledWhen(
                        tabs.snapshot().map(shown -> shown.document().format().isAtlas()),
                        "Open an atlas first. This file is already a character.");
    }

    Node node() {
        return card.node();
    }

    /**
     * Asks for a sheet, opens it, and offers to make a character of it.
     *
     * @param showWorkspace brings the workspace that holds this card to the front
     */
    public void askForSheet(Runnable showWorkspace) {
        prompts.filesToOpen(opener.folder().get()).stream()
                .findFirst()
                .ifPresent(file -> opener.openWithItsAtlas(file, tab -> {
                    if (tab.document().format().isAtlas()) {
                        showWorkspace.run();
                        show();
                    } else {
                        notices.say(
                                Severity.NOTE,
                                tab.name() + " is not a sheet. Choose the sheet's image, or the atlas file beside it.");
                    }
                }));
    }

    void show() {
        TabSnapshot shown = tabs.current().orElseThrow();
        boolean atlas = shown.document().format().isAtlas();
        if (!settings.switchTo(shown.editor().path())) {
            target.setValue(firstTarget(shown));
            if (atlas) proposeEngineOfMod(shown.editor().path());
        }
        Nodes.setShown(sideRow, atlas || shown.isFunkinCharacter());
        side.setValue(
                atlas
                        ? Conversion.likelySide(shown.document(), shown.playable())
                        : shown.playable().side());
        name.setText(shown.character().name());
        if (folder.getText().isEmpty() && atlas) {
            folder.setText(FolderListing.folderToShowFor(shown.editor().path()).toString());
        }
        Nodes.setShown(poses.node(), atlas);
        card.show(
                (atlas ? "New character from " : "Convert ") + shown.editor().name(),
                atlas ? "Create" : "Convert",
                atlas ? 600 : 480,
                atlas ? 620 : 440);
    }

    /** The engine that was last converted to, or else the first. It is never the one that the file has already. */
    private EngineLayout firstTarget(TabSnapshot shown) {
        return Stream.concat(
                        userSettings
                                .lastChoice(Settings.LAST_CONVERT_ENGINE, Formats.layouts(), EngineLayout::title)
                                .stream(),
                        Formats.layouts().stream())
                .filter(layout -> layout.format() != shown.document().format())
                .findFirst()
                .orElseThrow();
    }

    /** A new character is for the engine that its mod already uses, unless the user has chosen another in the meantime. */
    private void proposeEngineOfMod(Path atlas) {
        EngineLayout before = target.getValue();
        jobs.runWithoutProgress(
                () -> NewCharacter.engineOf(FolderListing.folderToShowFor(atlas)),
                found -> found.filter(any -> before.equals(target.getValue()))
                        .filter(any -> tabs.current()
                                .filter(now -> now.editor().path().equals(atlas))
                                .isPresent())
                        .ifPresent(target::setValue));
    }

    private void replan() {
        TabSnapshot shown = tabs.current().orElseThrow();
        PlayableCharacter onSide = shown.playable().withSide(side.getValue()).withProfile(null);
        Optional<PoseChoices> choices =
                shown.document().format().isAtlas() ? Optional.of(poses.show(onSide, shown)) : Optional.empty();
        PlayableCharacter playable = choices.map(PoseChoices::apply).orElse(onSide);
        List<String> missing = choices.map(PoseChoices::missing).orElse(List.of()).stream()
                .filter(pose -> onSide.side() != StageSide.GIRLFRIEND || pose.equals(ClipNames.IDLE))
                .toList();
        EngineLayout engine = target.getValue();
        String id = name.getText().strip();
        String typed = folder.getText().strip();
        Path from = shown.editor().path();
        card.<Runnable>runInBackground(
                progress -> {
                    Path mod = from.resolveSibling(typed).normalize();
                    Conversion planned =
                            new Conversion(from, shown.document(), playable, shown.sheets(), engine, id, mod);
                    if (!typed.isEmpty()) writer.check(planned.plan());
                    List<Path> clashes = typed.isEmpty() ? List.of() : planned.conflictingFiles();
                    return () -> showPlan(shown, planned, mod, clashes, missing);
                },
                Runnable::run);
    }

    private void showPlan(TabSnapshot shown, Conversion planned, Path mod, List<Path> clashes, List<String> missing) {
        List<Node> lines = new ArrayList<>();
        if (!missing.isEmpty()) {
            lines.add(PlanLines.line(
                    Severity.WARNING,
                    "no animation was found for " + String.join(", ", missing)
                            + "; choose from the pictures above, or add the pose later"));
        }
        if (folder.getText().isBlank()) lines.add(PlanLines.line(Severity.NOTE, "choose the mod folder to write into"));
        boolean isAtlas = shown.document().format().isAtlas();
        if (!isAtlas && planned.losses().isEmpty()) {
            lines.add(PlanLines.successLine("Nothing is lost. Every frame and the camera stay where they are."));
        }
        planned.losses().forEach(loss -> lines.add(PlanLines.line(Severity.WARNING, loss)));
        // A sheet that is already in its place is not written, so it is not listed.
        lines.add(PlanLines.fileList(planned.plan().targets(), clashes, mod));
        if (isAtlas) {
            Label heading = Nodes.label("ANIMATIONS", StyleClass.HEADING);
            heading.setPadding(new Insets(8, 0, 0, 0));
            lines.add(heading);
            lines.add(Nodes.wrapped(planned.character().clips().stream()
                    .map(clip -> clip.name() + "  ←  " + clip.fields().text(FieldRole.PREFIX))
                    .limit(40)
                    .collect(Collectors.joining("\n"))));
        }
        card.showPlan(lines, clashes.size(), folder.getText().isBlank() ? null : () -> write(planned));
    }

    private void write(Conversion conversion) {
        boolean replacing = card.isReplaceConfirmed();
        StageSide chosenSide = side.getValue();
        userSettings.rememberChoice(
                Settings.LAST_CONVERT_ENGINE, target.getValue().title());
        card.runAndClose(
                progress -> writer.write(conversion.plan(), replacing, Progress.NONE),
                notes -> opener.open(conversion.file(), tab -> {
                    tab.setSideAndFacing(chosenSide, Facing.DOWN);
                    notices.say(Severity.NOTE, PlanLines.withNotes("Created " + conversion.file() + ".", notes));
                }));
    }
}
