package pegbar.ui.workspace.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.look.ClipKey;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.SteadyWidthLabel;

/** The right panel: the facts of the frame at the playhead, the suspects, and the notes. */
final class FindingsPanel {
    private static final List<String> FACTS =
            List.of("Animation", "Position", "Name", "Source", "Offset", "Duration", "Pointer");

    /** A suspect frame of one facing of a clip. */
    record Place(Clip clip, Facing facing, int frame) {}

    final NavigationList<Place> suspects;

    private final ReviewViewModel model;
    private final List<Label> values = new ArrayList<>();
    private final VBox panel;

    FindingsPanel(ReviewViewModel model, ReviewNotesPanel notes, Action copyReport) {
        this.model = model;

        suspects = new NavigationList<>("suspects", "Suspects", "", this::goTo);
        model.analyses.subscribe(analyses -> suspects.show(model.current().stream()
                .flatMap(shown -> shown.character().clips().stream())
                .flatMap(clip -> analyses.entrySet().stream()
                        .filter(facing -> clip.isDirectional() || facing.getKey() == Facing.DOWN)
                        .flatMap(facing -> facing.getValue().in(clip).stream()
                                .map(suspect -> row(clip, facing.getKey(), suspect))))
                .toList()));
        Label unchecked = Nodes.withIdAndName(Nodes.wrapped(""), "suspects-not-checked", "What was not checked");
        unchecked.setMinHeight(Region.USE_PREF_SIZE);
        unchecked.setMaxHeight(Region.USE_PREF_SIZE);
        VBox.setMargin(unchecked, new Insets(0, 12, 6, 12));
        model.analysis.subscribe(clipAnalysis -> {
            String why = clipAnalysis.notChecked();
            boolean some = !suspects.node().getItems().isEmpty();
            suspects.setEmptyText(why.isEmpty() ? "No frame looks wrong" : why);
            unchecked.setText(some ? why : "");
            Nodes.setShown(unchecked, some && !why.isEmpty());
        });
        panel = new VBox(
                Nodes.header("Frame", copyReport.toolButton("Copy Report")),
                facts(),
                Nodes.header(
                        "Suspects",
                        new Action("Previous Suspect", () -> suspects.step(-1)).toolButton(Icon.PREVIOUS),
                        new Action("Next Suspect", () -> suspects.step(1)).toolButton(Icon.NEXT)),
                unchecked,
                suspects.node());
        panel.getChildren().addAll(notes.nodes());
    }

    Region node() {
        return panel;
    }

    private static NavigationList.Row<Place> row(Clip clip, Facing facing, SuspectFrame suspect) {
        return new NavigationList.Row<>(
                new Place(clip, facing, suspect.frame()),
                MarkColours.SUSPECT,
                titleOf(clip, facing) + ", frame " + suspect.frame(),
                Nodes.sentence(suspect.message()));
    }

    private static String titleOf(Clip clip, Facing facing) {
        return new ClipKey(clip.name(), clip.isDirectional() ? facing : null).title();
    }

    private void goTo(Place place) {
        model.current()
                .filter(shown -> place.clip().isDirectional())
                .ifPresent(shown ->
                        shown.editor().setSideAndFacing(shown.playable().side(), place.facing()));
        model.goToFrame(place.clip(), place.frame());
    }

    private GridPane facts() {
        GridPane facts = StyleClass.styled(new GridPane(12, 4), StyleClass.FORM);
        for (String fact : FACTS) {
            Label name = Nodes.label(fact, StyleClass.MUTED);
            name.setMinWidth(Region.USE_PREF_SIZE);
            values.add(Nodes.withIdAndName(Nodes.label(""), "fact-" + fact.toLowerCase(Locale.ROOT), fact));
            facts.addRow(facts.getRowCount(), name, new SteadyWidthLabel(values.get(values.size() - 1)));
        }
        Stream.of(model.sequence, model.playback.frame(), model.pointer)
                .forEach(value -> value.subscribe(any -> showFacts()));
        return facts;
    }

    private void showFacts() {
        List<String> now = model.current()
                .flatMap(shown -> model.currentFrame().map(sequenceFrame -> facts(shown, sequenceFrame)))
                .orElse(List.of());
        for (int i = 0; i < values.size(); i++) values.get(i).setText(now.isEmpty() ? "" : now.get(i));
    }

    private List<String> facts(TabSnapshot shown, ReviewedClips.SequenceFrame sequenceFrame) {
        Frame frame = sequenceFrame.pose().frame();
        Timeline timeline = model.sequence.get().timeline();
        double seconds = timeline.secondsOf(Math.floorMod(model.playback.frame().get(), timeline.size()));
        Vec2 pointer = model.pointer.get();
        int colour = pointer == null ? 0 : model.colourAt(shown, sequenceFrame.pose(), pointer);
        return List.of(
                titleOf(sequenceFrame.clip(), shown.playable().facing()),
                "frame " + sequenceFrame.index() + ", at "
                        + DecimalText.formatRounded(Ticks.toSeconds(sequenceFrame.start()), 3) + " s",
                frame.name(),
                frame.rig().isPresent()
                        ? "composed of parts"
                        : pair(frame.rect().x(), frame.rect().y()) + "; "
                                + pair(frame.rect().width(), frame.rect().height())
                                        .replace(", ", " × ") + (frame.isRotated() ? ", turned" : ""),
                (sequenceFrame.clip().fields().has(FieldRole.OFFSET)
                                ? FieldValue.of(sequenceFrame.clip().fields().pair(FieldRole.OFFSET))
                                                .display() + "; "
                                : "")
                        + "trim "
                        + pair(frame.drawnBounds().x(), frame.drawnBounds().y()),
                DecimalText.formatRounded(1000 * seconds, 1) + " ms",
                pointer == null
                        ? ""
                        : pair(Math.floor(pointer.x()), Math.floor(pointer.y())) + "; "
                                + (colour >>> 24 == 0 ? "clear" : Argb.toHex(colour)));
    }

    private static String pair(double a, double b) {
        return DecimalText.formatRounded(a + 0.0, 2) + ", " + DecimalText.formatRounded(b + 0.0, 2);
    }
}
