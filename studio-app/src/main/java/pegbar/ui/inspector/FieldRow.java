package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.check.Problem;
import pegbar.model.check.Subject;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.field.Decimals;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Problems;
import pegbar.ui.widgets.Thumbnails;

/** A field's label and editor, with its problems beneath. */
public final class FieldRow {
    private static final double LABEL_WIDTH = 92;

    private final Slot slot;
    private final VBox row = new VBox(4);
    private final VBox notes = new VBox(4);
    private final Label complaint = Nodes.wrapped("", StyleClass.ERROR);
    private final List<Consumer<Shown>> refreshers = new ArrayList<>();
    private List<String> shownProblems = List.of();

    public FieldRow(Slot slot, Thumbnails thumbnails) {
        this.slot = slot;
        FieldSpec spec = slot.spec();
        Label label = Nodes.named(Nodes.label(spec.label(), StyleClass.MUTED), slot.id() + "-label", spec.label());
        label.setMinWidth(LABEL_WIDTH);
        label.setPrefWidth(LABEL_WIDTH);
        label.setTooltip(new Tooltip(spec.key() + "\n" + spec.help()));
        HBox line = new HBox(4, label);
        line.setAlignment(Pos.CENTER_LEFT);
        line.setMinHeight(24);
        row.getChildren().add(line);
        switch (spec.kind()) {
            case FLAG -> line.getChildren().add(checkBox());
            case PAIR, INTEGER_PAIR ->
                addParts(line, spec.key().endsWith("size") ? new String[] {"W", "H"} : new String[] {"X", "Y"});
            case COLOUR -> addParts(line, "R", "G", "B");
            default -> {
                if (spec.choices().isEmpty()) {
                    addHelpers(line, addField(line, label), thumbnails);
                } else {
                    line.getChildren().add(choiceBox());
                }
            }
        }
        if (spec.role() == Role.FRAME_TIME) addTiming();
        row.getChildren().addAll(indented(complaint), notes);
        complain("");
        Nodes.show(notes, false);
    }

    /** A label and a control, in line with the fields. */
    public static Node line(String text, Control control) {
        Label label = Nodes.label(text, StyleClass.MUTED);
        label.setMinWidth(LABEL_WIDTH);
        label.setLabelFor(control);
        control.setPrefWidth(40);
        HBox line = new HBox(4, label, control);
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }

    public Node node() {
        return row;
    }

    public void refresh(Shown shown) {
        refreshers.forEach(refresher -> refresher.accept(shown));
        Subject subject = slot.subject(shown);
        List<Problem> problems = shown.problems().stream()
                .filter(problem -> subject.equals(problem.subject()))
                .limit(1)
                .toList();
        List<String> messages = problems.stream().map(Problem::message).toList();
        if (messages.equals(shownProblems)) return;
        shownProblems = messages;
        notes.getChildren()
                .setAll(problems.stream()
                        .map(problem -> Problems.note(slot.studio(), problem))
                        .toList());
        Nodes.show(notes, !problems.isEmpty());
    }

    private CheckBox checkBox() {
        CheckBox box = Nodes.named(new CheckBox(), slot.id(), slot.spec().label());
        box.setOnAction(event -> slot.begin().type(Boolean.toString(box.isSelected())));
        refreshers.add(shown -> box.setSelected(slot.value().equals(Value.of(true))));
        return box;
    }

    private ChoiceBox<String> choiceBox() {
        ChoiceBox<String> box = Nodes.named(
                Nodes.growing(new ChoiceBox<>(
                        FXCollections.observableArrayList(slot.spec().choices()))),
                slot.id(),
                slot.spec().label());
        box.setMaxWidth(Double.MAX_VALUE);
        box.valueProperty().subscribe((before, now) -> {
            if (now != null && !now.equals(slot.value().display())) slot.begin().type(now);
        });
        refreshers.add(shown -> box.setValue(slot.value().display()));
        return box;
    }

    private void addHelpers(HBox line, ValueField field, Thumbnails thumbnails) {
        if (slot.spec().role() == Role.PREFIX) {
            PrefixMatches matches = new PrefixMatches(slot.studio());
            Completions completions = new Completions(slot.studio(), field);
            line.getChildren().add(matches.chooser());
            row.getChildren().addAll(indented(completions.node()), indented(matches.node()));
            refreshers.addAll(List.of(matches::refresh, shown -> completions.refresh()));
        } else if (slot.spec().role() == Role.INDICES) {
            IndexPicker picker = new IndexPicker(slot.studio(), thumbnails);
            line.getChildren().add(picker.toggle());
            row.getChildren().add(picker.node());
            refreshers.add(shown -> picker.refresh());
        }
    }

    private ValueField addField(HBox line, Label label) {
        ValueField field = new ValueField(slot, this::complain);
        if (slot.value() instanceof Value.Num) field.scrubBy(label);
        if (slot.spec().kind() == Kind.INDICES) field.node().setPromptText("All frames");
        label.setLabelFor(field.node());
        line.getChildren().add(field.node());
        refreshers.add(shown -> field.refresh());
        return field;
    }

    private void addParts(HBox line, String... names) {
        for (int i = 0; i < names.length; i++) {
            ValueField field = new ValueField(slot, i, names[i], this::complain);
            Label name = Nodes.label(names[i], StyleClass.MUTED);
            name.setMinWidth(Region.USE_PREF_SIZE);
            name.setPadding(new Insets(0, 0, 0, i == 0 ? 0 : 4));
            field.scrubBy(name);
            line.getChildren().addAll(name, field.node());
            refreshers.add(shown -> field.refresh());
        }
    }

    private void addTiming() {
        Label timing = Nodes.named(Nodes.wrapped("", StyleClass.MUTED), "timing", "Timing");
        row.getChildren().add(indented(timing));
        refreshers.add(shown -> {
            Timeline timeline = shown.timeline();
            timing.setText(
                    timeline.isEmpty()
                            ? ""
                            : Decimals.rounded(1 / timeline.secondsOf(0), 1) + " fps, "
                                    + Decimals.rounded(Ticks.toSeconds(timeline.duration()), 3) + " s in all"
                                    + (timeline.loops()
                                            ? ""
                                            : ". Shown with its last frame in full; the game cuts that frame to one tick."));
        });
    }

    private void complain(String why) {
        complaint.setText(why);
        Nodes.show(complaint, !why.isEmpty());
    }

    private static Node indented(Node node) {
        VBox.setMargin(node, new Insets(0, 0, 0, LABEL_WIDTH + 4));
        return node;
    }
}
