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
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.hud.BarColour;
import pegbar.model.hud.HealthBar;
import pegbar.model.image.Argb;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;

/** A field's label and editor, with its problems beneath. */
public final class FieldRow {
    private static final double LABEL_WIDTH = 92;

    private final FieldBinding binding;
    private final ProblemActions problemActions;
    private final VBox row = new VBox(4);
    private final VBox notes = new VBox(4);
    private final Label errorLabel = Nodes.wrapped("", StyleClass.ERROR);
    private final List<Consumer<TabSnapshot>> refreshers = new ArrayList<>();
    private List<String> shownProblems = List.of();

    public FieldRow(FieldBinding binding, ThumbnailCache thumbnails, ProblemActions problemActions) {
        this.problemActions = problemActions;
        this.binding = binding;
        FieldSpec spec = binding.spec();
        Label label =
                Nodes.withIdAndName(Nodes.label(spec.label(), StyleClass.MUTED), binding.id() + "-label", spec.label());
        label.setMinWidth(LABEL_WIDTH);
        label.setPrefWidth(LABEL_WIDTH);
        label.setTooltip(new Tooltip(spec.help()));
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
        if (spec.role() == FieldRole.FRAME_TIME) addTiming();
        if (spec.role() == FieldRole.BAR_COLOUR) addColourTools(line);
        if (spec.role() == FieldRole.ICON) {
            line.getChildren()
                    .addAll(
                            Nodes.withIdAndName(
                                    problemActions.icons().choose().toolButton(Icon.CHARACTER),
                                    "choose-icon",
                                    "Choose health icon"),
                            Nodes.withIdAndName(
                                    problemActions.icons().make().toolButton(Icon.ADD),
                                    "make-icon",
                                    "Make health icon from a frame"));
        }
        row.getChildren().addAll(indented(errorLabel), notes);
        showError("");
        Nodes.setShown(notes, false);
    }

    /** A row with a label and a control, aligned with the field rows. */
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

    public void refresh(TabSnapshot shown) {
        refreshers.forEach(refresher -> refresher.accept(shown));
        FieldReference subject = binding.subject(shown);
        List<Problem> problems = shown.problems().stream()
                .filter(problem -> subject.equals(problem.subject()))
                .limit(1)
                .toList();
        List<String> messages = problems.stream().map(Problem::message).toList();
        if (messages.equals(shownProblems)) return;
        shownProblems = messages;
        notes.getChildren()
                .setAll(problems.stream().map(problemActions::problemWithFix).toList());
        Nodes.setShown(notes, !problems.isEmpty());
    }

    private CheckBox checkBox() {
        CheckBox box =
                Nodes.withIdAndName(new CheckBox(), binding.id(), binding.spec().label());
        box.setOnAction(event -> binding.beginGesture().applyText(Boolean.toString(box.isSelected())));
        refreshers.add(shown -> box.setSelected(binding.value().equals(FieldValue.of(true))));
        return box;
    }

    private ChoiceBox<String> choiceBox() {
        ChoiceBox<String> box = Nodes.withIdAndName(
                Nodes.growing(new ChoiceBox<>(
                        FXCollections.observableArrayList(binding.spec().choices()))),
                binding.id(),
                binding.spec().label());
        box.setMaxWidth(Double.MAX_VALUE);
        box.setConverter(new ChoiceWords());
        box.valueProperty().subscribe((before, now) -> {
            if (now != null && !now.equals(binding.spec().choiceOf(binding.value()))) {
                binding.beginGesture().applyText(binding.spec().textOf(now));
            }
        });
        refreshers.add(shown -> box.setValue(binding.spec().choiceOf(binding.value())));
        return box;
    }

    private void addHelpers(HBox line, ValueField field, ThumbnailCache thumbnails) {
        if (binding.spec().role() == FieldRole.PREFIX) {
            PrefixMatchesPanel matches = new PrefixMatchesPanel(binding.tabs());
            PrefixCompletions completions = new PrefixCompletions(binding.tabs(), field);
            line.getChildren().add(matches.chooser());
            row.getChildren().addAll(indented(completions.node()), indented(matches.node()));
            refreshers.addAll(List.of(matches::refresh, shown -> completions.refresh()));
        } else if (binding.spec().role() == FieldRole.INDICES) {
            IndexPicker picker = new IndexPicker(binding.tabs(), thumbnails);
            line.getChildren().add(picker.toggle());
            row.getChildren().add(picker.node());
            refreshers.add(shown -> picker.refresh());
        }
    }

    private ValueField addField(HBox line, Label label) {
        ValueField field = new ValueField(binding, this::showError);
        if (binding.value() instanceof FieldValue.NumberValue) field.enableDragOn(label);
        if (binding.spec().kind() == FieldKind.INDICES) field.node().setPromptText("All frames");
        label.setLabelFor(field.node());
        line.getChildren().add(field.node());
        refreshers.add(shown -> field.refresh());
        return field;
    }

    private void addParts(HBox line, String... names) {
        for (int i = 0; i < names.length; i++) {
            ValueField field = new ValueField(binding, i, names[i], this::showError);
            Label name = Nodes.label(names[i], StyleClass.MUTED);
            name.setMinWidth(Region.USE_PREF_SIZE);
            name.setPadding(new Insets(0, 0, 0, i == 0 ? 0 : 4));
            field.enableDragOn(name);
            line.getChildren().addAll(name, field.node());
            refreshers.add(shown -> field.refresh());
        }
    }

    /** Adds a picker and a button that asks the icon. Three numbers also get a field for the colour as text. */
    private void addColourTools(HBox first) {
        HBox line = first;
        if (binding.spec().kind() == FieldKind.COLOUR) {
            FieldSpec text =
                    FieldSpec.text(binding.spec().key() + ".hex", FieldRole.OTHER, "", "Bar colour as text", "");
            ValueField hex = new ValueField(
                    new FieldBinding(
                            binding.tabs(),
                            binding.scope(),
                            text,
                            shown -> binding.reader()
                                    .apply(shown)
                                    .flatMap(BarColour::of)
                                    .map(colour -> FieldValue.of(BarColour.toHex(colour))),
                            binding.writer()),
                    this::showError);
            hex.node().setTooltip(new Tooltip("The colour as text, such as #ff8844"));
            refreshers.add(shown -> hex.refresh());
            line = new HBox(4, hex.node());
            line.setAlignment(Pos.CENTER_LEFT);
            row.getChildren().add(indented(line));
        }
        ColorPicker picker = Nodes.withIdAndName(new ColorPicker(), binding.id() + "-picker", "Pick the bar colour");
        picker.setTooltip(new Tooltip("Pick the bar colour"));
        picker.getStyleClass().add(ColorPicker.STYLE_CLASS_BUTTON);
        picker.setStyle("-fx-color-label-visible: false;");
        picker.setMinWidth(Region.USE_PREF_SIZE);
        picker.setOnAction(event -> {
            int colour = Nodes.argb(picker.getValue()) | Argb.BLACK;
            // The picker also reports a value that it was only told to show.
            if (colour != shownColour()) binding.beginGesture().applyText(BarColour.toHex(colour));
        });
        refreshers.add(shown -> picker.setValue(Nodes.colour(shownColour())));
        line.getChildren()
                .addAll(
                        picker,
                        Nodes.withIdAndName(
                                problemActions.icons().takeColour().toolButton(Icon.MATCH),
                                "colour-from-icon",
                                "Take bar colour from icon"));
    }

    private int shownColour() {
        return BarColour.of(binding.value()).orElse(HealthBar.OPPONENT_COLOUR);
    }

    private void addTiming() {
        Label timing = Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "timing", "Timing");
        row.getChildren().add(indented(timing));
        refreshers.add(shown -> {
            Timeline timeline = shown.timeline();
            timing.setText(
                    timeline.isEmpty()
                            ? ""
                            : DecimalText.formatRounded(1 / timeline.secondsOf(0), 1) + " FPS, "
                                    + DecimalText.formatRounded(Ticks.toSeconds(timeline.duration()), 3) + " s in all"
                                    + (timeline.loops()
                                            ? ""
                                            : ". Shown with its last frame in full; the game cuts that frame to one tick."));
        });
    }

    private void showError(String why) {
        errorLabel.setText(why);
        Nodes.setShown(errorLabel, !why.isEmpty());
    }

    private static Node indented(Node node) {
        VBox.setMargin(node, new Insets(0, 0, 0, LABEL_WIDTH + 4));
        return node;
    }
}
