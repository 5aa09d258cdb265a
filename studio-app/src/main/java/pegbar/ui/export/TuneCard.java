package pegbar.ui.export;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import pegbar.io.format.Document;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.ops.create.PlaytestCharacterBuilder;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.Clip;
import pegbar.model.clip.Facing;
import pegbar.model.field.FieldRole;
import pegbar.model.playtest.PlayerAction;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/**
 * The card that makes a Pegbar character from the active atlas. The user chooses an animation for each action and
 * facing.
 */
public final class TuneCard {
    public final Action tune;

    private static final String NONE = "";

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final ActiveWorkspace activeWorkspace;
    private final Notices notices;
    private final PlanWriter writer;
    private final PlanCard card;
    private final TextField output;
    private final Map<PlaytestCharacterBuilder.ActionFacing, ChoiceBox<String>> slots = new LinkedHashMap<>();

    public TuneCard(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            ActiveWorkspace activeWorkspace,
            Notices notices,
            PlanWriter writer,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.opener = opener;
        this.activeWorkspace = activeWorkspace;
        this.notices = notices;
        this.writer = writer;
        card = cards.create("mapping", this::replan);
        card.addRow(
                "",
                Stream.of(Facing.values())
                        .map(facing -> {
                            Label label = Nodes.growing(Nodes.label(facing.name(), StyleClass.HEADING));
                            label.setMaxWidth(Double.MAX_VALUE);
                            label.setPrefWidth(40);
                            return label;
                        })
                        .toArray(Node[]::new));
        for (PlayerAction move : PlayerAction.values()) {
            card.addRow(
                    move.title(),
                    Stream.of(Facing.values())
                            .map(facing -> new PlaytestCharacterBuilder.ActionFacing(move, facing))
                            .map(actionFacing -> slots.computeIfAbsent(
                                    actionFacing,
                                    key -> card.choiceBox(
                                            actionFacing.clipName(),
                                            actionFacing.clipName(),
                                            List.of(NONE),
                                            name -> name.isEmpty() ? "–" : name)))
                            .toArray(Node[]::new));
        }
        output = card.textField("output", "Output", "");
        card.addRow(
                "Output",
                output,
                card.browseButton(
                        output,
                        () -> prompts.fileToSave(
                                "Save the character as",
                                NewCharacter.nativeFilePath(tabs.active().get().path()))));
        card.replanOnChange(tabs.snapshot().map(TabSnapshot::playable));
        tune = new Action("Tune This Atlas…", this::show)
                .withShortcut(KeyCode.T, SHORTCUT_DOWN)
                .enabledWhen(
                        tabs.snapshot()
                                .map(shown -> shown.document().format().isAtlas()
                                        && shown.clip().isPresent()),
                        "Open an atlas that has an animation.");
    }

    public Region node() {
        return card.node();
    }

    private void show() {
        TabSnapshot shown = tabs.current().orElseThrow();
        List<Clip> clips = shown.character().clips();
        Map<PlaytestCharacterBuilder.ActionFacing, String> guessed = PlaytestCharacterBuilder.guessClips(clips);
        slots.forEach((actionFacing, box) -> {
            box.getItems()
                    .setAll(Stream.concat(
                                    Stream.of(NONE),
                                    clips.stream().map(Clip::name).distinct())
                            .toList());
            box.setValue(guessed.getOrDefault(actionFacing, NONE));
        });
        output.setText(String.valueOf(
                NewCharacter.nativeFilePath(shown.editor().path()).getFileName()));
        card.show("Tune " + shown.editor().name(), "Create", 640, 470);
    }

    private void replan() {
        TabSnapshot shown = tabs.current().orElseThrow();
        Map<PlaytestCharacterBuilder.ActionFacing, String> chosen = new HashMap<>();
        slots.forEach((actionFacing, box) -> {
            if (!box.getValue().isEmpty()) chosen.put(actionFacing, box.getValue());
        });
        Path atlas = shown.editor().path();
        if (!Files.exists(atlas)) {
            card.showError("The character needs this atlas, which is not on the disk yet; save it first.");
            return;
        }
        String typed = output.getText().strip();
        card.<Runnable>runInBackground(
                progress -> {
                    Path file = atlas.resolveSibling(
                                    typed.endsWith(".character.json")
                                            ? typed
                                            : typed.replaceFirst("\\.json$", "") + ".character.json")
                            .normalize();
                    Document made = PlaytestCharacterBuilder.character(file, atlas, shown.playable(), chosen);
                    List<Path> clashes = Files.exists(file) ? List.of(file) : List.of();
                    return () -> showPlan(file, made, clashes, atlas);
                },
                Runnable::run);
    }

    private void showPlan(Path file, Document made, List<Path> clashes, Path atlas) {
        List<Clip> clips = made.characters().get(0).clips();
        String mirrored = clips.stream()
                .filter(clip -> clip.fields().flag(FieldRole.FLIP))
                .map(Clip::name)
                .collect(Collectors.joining(", "));
        card.showPlan(
                List.of(
                        PlanLines.successLine(Nodes.count(clips.size(), "animation") + ", with the atlas's own timing."
                                + (mirrored.isEmpty() ? "" : " Mirrored: " + mirrored + ".")),
                        PlanLines.fileList(List.of(file), clashes, atlas.resolveSibling(""))),
                clashes.size(),
                () -> card.runAndClose(
                        progress -> writer.write(new WritePlan().put(file, made.bytes()), true, progress),
                        notes -> opener.open(file, tab -> {
                            activeWorkspace.name().set("Tune");
                            notices.sayNotes(notes);
                        })));
    }
}
