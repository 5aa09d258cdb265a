package pegbar.ui.review;

import static java.util.Objects.requireNonNullElse;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.Note;
import pegbar.model.compare.Suspect;
import pegbar.model.field.Decimals;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The right panel: the facts of the frame at the playhead, the suspects, and the notes. */
final class Findings {
    private static final List<String> FACTS =
            List.of("Clip", "Position", "Name", "Source", "Offset", "Duration", "Pointer");

    final Listing<Map.Entry<Clip, Suspect>> suspects;
    final Action addNote;
    final Action resolve;
    final Action delete;
    final Action reword;

    private final Lightbox box;
    private final List<Label> values = new ArrayList<>();
    private final VBox panel;
    private @Nullable Note rewording;

    Findings(Lightbox box, Notebook notebook, Action copyReport) {
        this.box = box;

        suspects = new Listing<>(
                "suspects",
                "Suspects",
                "",
                entry -> box.reveal(entry.getKey(), entry.getValue().frame()));
        box.survey.subscribe(survey -> suspects.show(box.current().stream()
                .flatMap(shown -> shown.character().clips().stream())
                .flatMap(clip -> survey.in(clip).stream()
                        .map(suspect -> new Listing.Row<>(
                                Map.entry(clip, suspect),
                                Marks.SUSPECT,
                                clip.name() + ", frame " + suspect.frame(),
                                Nodes.sentence(suspect.message()))))
                .toList()));
        Label unchecked = Nodes.named(Nodes.wrapped(""), "suspects-not-checked", "What was not checked");
        unchecked.setMinHeight(Region.USE_PREF_SIZE);
        unchecked.setMaxHeight(Region.USE_PREF_SIZE);
        VBox.setMargin(unchecked, new Insets(0, 12, 6, 12));
        box.survey.subscribe(survey -> {
            String why = survey.notChecked();
            boolean some = !suspects.node().getItems().isEmpty();
            suspects.sayWhenEmpty(why.isEmpty() ? "No frame looks wrong" : why);
            unchecked.setText(some ? why : "");
            Nodes.show(unchecked, some && !why.isEmpty());
        });
        Listing<Note.Pin> notes =
                new Listing<>("notes", "Notes", "Double-click the art to pin a note", notebook::reveal);
        notebook.pins.subscribe(pins -> notes.show(
                pins.stream().map(pin -> row(pin, notebook)).toList(),
                pin -> pin.note().id()));
        TextField words = Nodes.named(new TextField(), "note-text", "A note on this frame");
        words.setPromptText("Write a note on this frame, and press Enter");
        words.disableProperty().bind(box.roll.map(roll -> roll.size() == 0));
        VBox.setMargin(words, new Insets(4, 12, 12, 12));
        listenTo(words, notebook);
        addNote = new Action(
                        "Pin a Note",
                        () -> box.cut().ifPresent(cut -> {
                            rewording = null;
                            notebook.draft.set(new Notebook.Spot(
                                    cut,
                                    requireNonNullElse(
                                            box.pointer.get(),
                                            cut.pose().drawn().centre())));
                            // After the key that asked has been typed.
                            Platform.runLater(() -> Platform.runLater(words::requestFocus));
                        }))
                .key(KeyCode.N, SHORTCUT_DOWN);
        ObservableValue<Note> chosen = notes.chosen().map(Note.Pin::note);
        ObservableValue<Boolean> some = chosen.map(any -> true);
        resolve = new Action(
                        "Resolve or Reopen the Note",
                        () -> notebook.put(
                                chosen.getValue()
                                        .with(
                                                chosen.getValue().text(),
                                                !chosen.getValue().resolved()),
                                () -> {}))
                .key(KeyCode.R)
                .when(some);
        reword = new Action("Reword the Note", () -> {
                    rewording = chosen.getValue();
                    words.setText(chosen.getValue().text());
                    words.requestFocus();
                })
                .key(KeyCode.F2)
                .when(some);
        delete = new Action("Delete the Note", () -> notebook.remove(chosen.getValue()))
                .key(KeyCode.DELETE)
                .when(some);
        panel = new VBox(
                Nodes.header("Frame", copyReport.tool("Copy Report")),
                facts(),
                Nodes.header(
                        "Suspects",
                        new Action("Previous Suspect", () -> suspects.step(-1)).tool(Icon.PREVIOUS),
                        new Action("Next Suspect", () -> suspects.step(1)).tool(Icon.NEXT)),
                unchecked,
                suspects.node(),
                Nodes.header("Notes", addNote.tool(Icon.ADD), resolve.tool(Icon.OK), delete.tool(Icon.DELETE)),
                notes.node(),
                words);
    }

    Region node() {
        return panel;
    }

    private static Listing.Row<Note.Pin> row(Note.Pin pin, Notebook notebook) {
        Clip clip = pin.clip();
        return new Listing.Row<>(
                pin,
                Marks.of(pin),
                pin.note().text(),
                (clip == null ? pin.note().clip() : clip.name()) + ", frame " + pin.frame()
                        + (pin.note().resolved() ? " · resolved" : "")
                        + (notebook.isOfUnknownGame(pin.note()) ? " · may be another game's" : "")
                        + (pin.checked() ? "" : " · not checked: its image is missing")
                        + (clip == null ? " · its clip is gone" : pin.stale() ? " · stale: its pixels changed" : ""));
    }

    /** A rewording lasts only while the field has the focus, so that later words never replace an old note's. */
    private void listenTo(TextField words, Notebook notebook) {
        words.focusedProperty().subscribe(on -> {
            if (on) box.head.playing.set(false);
            if (!on && rewording != null && words.isEditable()) words.clear();
            if (!on) rewording = null;
        });
        words.setOnAction(event -> {
            String text = words.getText().strip();
            if (text.isEmpty() || !words.isEditable()) return;
            words.setEditable(false);
            if (rewording == null) {
                notebook.add(text, words::clear);
            } else {
                notebook.put(rewording.with(text, rewording.resolved()), words::clear);
            }
            box.studio.jobs().inBackground("Saving the note", () -> true, words::setEditable);
        });
    }

    private GridPane facts() {
        GridPane facts = StyleClass.styled(new GridPane(12, 4), StyleClass.FORM);
        for (String fact : FACTS) {
            Label name = Nodes.label(fact, StyleClass.MUTED);
            name.setMinWidth(Region.USE_PREF_SIZE);
            values.add(Nodes.named(Nodes.label(""), "fact-" + fact.toLowerCase(Locale.ROOT), fact));
            facts.addRow(facts.getRowCount(), name, values.get(values.size() - 1));
        }
        Stream.of(box.roll, box.head.index, box.pointer).forEach(value -> value.subscribe(any -> describe()));
        return facts;
    }

    private void describe() {
        List<String> now = box.current()
                .flatMap(shown -> box.cut().map(cut -> facts(shown, cut)))
                .orElse(List.of());
        for (int i = 0; i < values.size(); i++) values.get(i).setText(now.isEmpty() ? "" : now.get(i));
    }

    private List<String> facts(Shown shown, Roll.Cut cut) {
        Frame frame = cut.pose().frame();
        Timeline timeline = box.roll.get().timeline();
        double seconds = timeline.secondsOf(Math.floorMod(box.head.index.get(), timeline.size()));
        Vec2 pointer = box.pointer.get();
        int colour = pointer == null
                ? 0
                : box.studio
                        .images()
                        .pageOf(shown.sheets(), frame)
                        .map(page -> cut.pose().colourAt(page, pointer))
                        .orElse(0);
        return List.of(
                cut.clip().name()
                        + (cut.clip().isDirectional()
                                ? ", facing " + shown.figure().facing().id()
                                : ""),
                "frame " + cut.index() + ", at " + Decimals.rounded(Ticks.toSeconds(cut.start()), 3) + " s",
                frame.name(),
                frame.rig().isPresent()
                        ? "composed of parts"
                        : pair(frame.rect().x(), frame.rect().y()) + "; "
                                + pair(frame.rect().width(), frame.rect().height())
                                        .replace(", ", " × ") + (frame.rotated() ? ", turned" : ""),
                (cut.clip().fields().has(Role.OFFSET)
                                ? Value.of(cut.clip().fields().pair(Role.OFFSET))
                                                .display() + "; "
                                : "")
                        + "trim " + pair(frame.drawn().x(), frame.drawn().y()),
                Decimals.rounded(1000 * seconds, 1) + " ms",
                pointer == null
                        ? ""
                        : pair(Math.floor(pointer.x()), Math.floor(pointer.y())) + "; "
                                + (colour >>> 24 == 0 ? "clear" : Argb.toHex(colour)));
    }

    private static String pair(double a, double b) {
        return Decimals.rounded(a + 0.0, 2) + ", " + Decimals.rounded(b + 0.0, 2);
    }
}
