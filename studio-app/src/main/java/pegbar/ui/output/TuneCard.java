package pegbar.ui.output;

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
import pegbar.io.ops.DiskCopy;
import pegbar.io.ops.NewCharacter;
import pegbar.io.ops.Tuning;
import pegbar.model.character.Clip;
import pegbar.model.clip.Facing;
import pegbar.model.field.Role;
import pegbar.model.playtest.Move;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Card;
import pegbar.ui.widgets.Nodes;

/** Makes our own character over the atlas in front, with its animations given to actions and facings. */
public final class TuneCard {
    public final Action tune;

    private static final String NONE = "";

    private final Studio studio;
    private final Card card;
    private final TextField output;
    private final Map<Tuning.Slot, ChoiceBox<String>> slots = new LinkedHashMap<>();

    public TuneCard(Studio studio) {
        this.studio = studio;
        card = new Card(studio, "mapping", this::replan);
        card.row(
                "",
                Stream.of(Facing.values())
                        .map(facing -> {
                            Label label = Nodes.growing(Nodes.label(facing.name(), StyleClass.HEADING));
                            label.setMaxWidth(Double.MAX_VALUE);
                            label.setPrefWidth(40);
                            return label;
                        })
                        .toArray(Node[]::new));
        for (Move move : Move.values()) {
            card.row(
                    move.title(),
                    Stream.of(Facing.values())
                            .map(facing -> new Tuning.Slot(move, facing))
                            .map(slot -> slots.computeIfAbsent(
                                    slot,
                                    key -> card.choice(
                                            slot.clipName(),
                                            slot.clipName(),
                                            List.of(NONE),
                                            name -> name.isEmpty() ? "–" : name)))
                            .toArray(Node[]::new));
        }
        output = card.text("output", "Output", "");
        card.row(
                "Output",
                output,
                card.browse(
                        output,
                        () -> studio.prompts()
                                .fileToSave(
                                        "Save the character as",
                                        NewCharacter.ownFile(
                                                studio.active().get().path()))));
        card.watch(studio.shown().map(Shown::figure));
        tune = new Action("Tune This Atlas…", this::show)
                .key(KeyCode.T, SHORTCUT_DOWN)
                .when(studio.shown()
                        .map(shown -> shown.document().format().isAtlas()
                                && shown.clip().isPresent()));
    }

    public Region node() {
        return card.node();
    }

    private void show() {
        Shown shown = studio.current().orElseThrow();
        List<Clip> clips = shown.character().clips();
        Map<Tuning.Slot, String> guessed = Tuning.guess(clips);
        slots.forEach((slot, box) -> {
            box.getItems()
                    .setAll(Stream.concat(
                                    Stream.of(NONE),
                                    clips.stream().map(Clip::name).distinct())
                            .toList());
            box.setValue(guessed.getOrDefault(slot, NONE));
        });
        output.setText(
                String.valueOf(NewCharacter.ownFile(shown.editor().path()).getFileName()));
        card.show("Tune " + shown.editor().name(), "Create", 640, 470);
    }

    private void replan() {
        Shown shown = studio.current().orElseThrow();
        Map<Tuning.Slot, String> chosen = new HashMap<>();
        slots.forEach((slot, box) -> {
            if (!box.getValue().isEmpty()) chosen.put(slot, box.getValue());
        });
        Path atlas = shown.editor().path();
        if (!Files.exists(atlas)) {
            card.refuse("The character needs this atlas, which is not on the disk yet; save it first.");
            return;
        }
        String typed = output.getText().strip();
        card.<Runnable>work(
                progress -> {
                    Path file = atlas.resolveSibling(
                                    typed.endsWith(".character.json")
                                            ? typed
                                            : typed.replaceFirst("\\.json$", "") + ".character.json")
                            .normalize();
                    Document made = Tuning.character(file, atlas, shown.figure(), chosen);
                    List<Path> clashes = Files.exists(file) ? List.of(file) : List.of();
                    return () -> offer(file, made, clashes, atlas);
                },
                Runnable::run);
    }

    private void offer(Path file, Document made, List<Path> clashes, Path atlas) {
        List<Clip> clips = made.characters().get(0).clips();
        String mirrored = clips.stream()
                .filter(clip -> clip.fields().flag(Role.FLIP))
                .map(Clip::name)
                .collect(Collectors.joining(", "));
        card.offer(
                List.of(
                        Card.good(Nodes.count(clips.size(), "clip") + ", with the atlas's own timing."
                                + (mirrored.isEmpty() ? "" : " Mirrored: " + mirrored + ".")),
                        Card.files(List.of(file), clashes, atlas.resolveSibling(""))),
                clashes.size(),
                () -> card.carryOut(
                        progress -> DiskCopy.write(file, made),
                        saved -> studio.open(file, editor -> studio.workspace().set("Tune"))));
    }
}
