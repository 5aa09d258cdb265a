package pegbar.ui.atlas;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.io.format.Ability;
import pegbar.model.atlas.Frame;
import pegbar.model.edit.FrameEdits;
import pegbar.model.edit.Offsets;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Turn;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.inspector.Slot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Thumbnails;

/** The preview, and the names and numbers of the selected frames. A number that is typed goes to all of them. */
final class FramePanel {
    private final Desk desk;
    private final TextField sequence =
            Nodes.named(Nodes.growing(new TextField()), "atlas-sequence", "Name of the sequence");
    private final TextField name = Nodes.named(Nodes.growing(new TextField()), "atlas-name", "Name of the frame");
    private final Label heading = Nodes.label("", StyleClass.HEADING);
    private final Label note = Nodes.named(Nodes.wrapped("", StyleClass.MUTED), "atlas-note", "About the frame");
    private final Map<FieldRow, Ability> rows = new LinkedHashMap<>();
    private final VBox form = StyleClass.styled(new VBox(), StyleClass.FORM);
    private final VBox about;
    private final ScrollPane pane;

    FramePanel(Desk desk, Thumbnails thumbnails, Preview preview, Action play, FrameActions actions) {
        this.desk = desk;
        sequence.setOnAction(event -> actions.renameSequence(sequence.getText()));
        name.setOnAction(event -> actions.renameFrame(name.getText()));
        Stream.of(sequence, name).forEach(field -> {
            field.setTooltip(new Tooltip("Press Enter to rename. Every character that uses it follows."));
            field.focusedProperty().subscribe((before, now) -> refresh());
        });
        form.getChildren().add(FieldRow.line("Name", name));
        addRectangle(thumbnails);
        addBox(thumbnails);
        VBox.setMargin(note, new Insets(0, 12, 12, 12));
        HBox header = Nodes.header("");
        header.getChildren().set(0, heading);
        about = new VBox(
                Nodes.header("Sequence", actions.renumber.tool("Renumber")),
                StyleClass.styled(new VBox(FieldRow.line("Name", sequence)), StyleClass.FORM),
                header,
                form,
                note);
        // The frame whose values are being edited must not run away.
        form.focusWithinProperty().subscribe(inside -> {
            if (inside) preview.playing.set(false);
        });
        pane = new ScrollPane(new VBox(Nodes.header("Preview", play.tool(Icon.PLAY)), preview.node(), about));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        desk.version.subscribe(any -> refresh());
    }

    Region node() {
        return pane;
    }

    /** Puts the cursor in the frame's name, or in the sequence's if several frames are selected. */
    void editName() {
        TextField field = desk.selected().size() > 1 ? sequence : name;
        field.requestFocus();
        field.selectAll();
    }

    private void addRectangle(Thumbnails thumbnails) {
        pair(
                thumbnails,
                "place",
                "Position",
                "The rectangle's corner in the page.",
                Ability.EDITS,
                frame -> new Vec2(frame.rect().x(), frame.rect().y()),
                (frame, to) -> FrameEdits.moved(
                        frame,
                        to.minus(desk.lead()
                                .map(lead -> new Vec2(
                                        lead.frame().rect().x(),
                                        lead.frame().rect().y()))
                                .orElse(to))));
        pair(
                thumbnails,
                "size",
                "Size",
                "The rectangle's size as it lies in the page.",
                Ability.EDITS,
                frame -> new Vec2(frame.rect().width(), frame.rect().height()),
                (frame, to) -> FrameEdits.resized(
                        frame, new Rect(frame.rect().x(), frame.rect().y(), Math.max(0, to.x()), Math.max(0, to.y()))));
        add(
                thumbnails,
                FieldSpec.flag(
                        "rotated", Role.OTHER, false, "Rotated", "Whether the page holds its pixels turned a quarter."),
                Ability.TURNS,
                frame -> Value.of(frame.rotated()),
                (entry, value) -> entry.pooled()
                        .at(
                                entry.frame().rect(),
                                value.equals(Value.of(true)) ? entry.document().turn() : Turn.NONE));
    }

    private void addBox(Thumbnails thumbnails) {
        pair(
                thumbnails,
                "trim",
                "Trim",
                "Where the pixels' corner lies in the box.",
                Ability.TRIM,
                frame -> new Vec2(-frame.trim().x(), -frame.trim().y()),
                FrameEdits::placed);
        pair(
                thumbnails,
                "box-size",
                "Box",
                "The frame's size before trimming.",
                Ability.TRIM,
                frame -> new Vec2(frame.trim().width(), frame.trim().height()),
                FrameEdits::boxed);
        pair(
                thumbnails,
                "pivot",
                "Pivot",
                "The origin, in pixels of the box. Flixel ignores it.",
                Ability.PIVOTS,
                frame -> Offsets.tidy(requireNonNullElse(frame.traits().pivot(), Vec2.ZERO)),
                (frame, to) -> frame.with(frame.traits().withPivot(to)));
        add(
                thumbnails,
                FieldSpec.of(
                                "millis",
                                Role.OTHER,
                                Kind.UNSIGNED,
                                Value.of(0),
                                "Duration, ms",
                                "How long the frame lasts.")
                        .stepping(10),
                Ability.DURATIONS,
                frame -> Value.of(frame.traits().millis()),
                (entry, value) -> entry.pooled().with(entry.frame().traits().lasting((int)
                        Math.max(1, ((Value.Num) value).number()))));
    }

    /** Of a pair, only the number that was changed goes to the other selected frames. */
    private void pair(
            Thumbnails thumbnails,
            String key,
            String label,
            String help,
            Ability needed,
            Function<Frame, Vec2> read,
            BiFunction<Frame, Vec2, Frame> write) {
        add(
                thumbnails,
                FieldSpec.pair(key, Role.OTHER, label, help),
                needed,
                frame -> Value.of(read.apply(frame)),
                (entry, value) -> {
                    List<Double> typed = ((Value.Nums) value).numbers();
                    Vec2 lead = read.apply(desk.lead().orElseThrow().frame());
                    Vec2 own = key.equals("place") ? lead : read.apply(entry.frame());
                    Vec2 wanted = new Vec2(
                            typed.get(0) == lead.x() ? own.x() : typed.get(0),
                            typed.get(1) == lead.y() ? own.y() : typed.get(1));
                    return wanted.equals(own) ? entry.pooled() : write.apply(entry.pooled(), wanted);
                });
    }

    private void add(
            Thumbnails thumbnails,
            FieldSpec spec,
            Ability needed,
            Function<Frame, Value> read,
            BiFunction<Entry, Value, Frame> write) {
        FieldRow row = new FieldRow(
                Slot.ofFrames(
                        desk.studio,
                        spec,
                        shown -> desk.lead().map(lead -> read.apply(lead.frame())),
                        value -> desk.selected().stream()
                                .map(entry -> write.apply(entry, value))
                                .toList()),
                thumbnails);
        rows.put(row, needed);
        form.getChildren().add(row.node());
    }

    private void refresh() {
        Entry lead = desk.lead().orElse(null);
        Nodes.show(about, lead != null);
        if (lead == null) return;
        int count = desk.selected().size();
        boolean editable = desk.can(Ability.EDITS);
        heading.setText(count == 1 ? "FRAME" : count + " FRAMES");
        if (!sequence.isFocused()) {
            sequence.setText(desk.row().map(row -> row.group().name()).orElse(""));
        }
        if (!name.isFocused()) name.setText(lead.frame().name());
        sequence.setDisable(!editable);
        name.setDisable(!editable || count > 1);
        rows.forEach((row, needed) -> {
            Nodes.show(row.node(), needed == Ability.EDITS || lead.document().can(needed));
            row.node().setDisable(!desk.can(needed));
            desk.shown().ifPresent(row::refresh);
        });
        int others = desk.listing().sharing(lead).size() - 1;
        note.setText(((editable ? "" : "An Aseprite file is only read. To change its frames, pack it to an atlas. ")
                        + (others == 0 || count > 1
                                ? ""
                                : "Its rectangle is shared with " + Nodes.count(others, "other frame") + ". ")
                        + (desk.selected().stream().allMatch(desk::isUnused)
                                ? "No character or tag plays " + (count == 1 ? "it." : "them.")
                                : ""))
                .strip());
    }
}
