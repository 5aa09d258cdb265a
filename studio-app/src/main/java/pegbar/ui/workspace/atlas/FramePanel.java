package pegbar.ui.workspace.atlas;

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
import pegbar.io.format.AtlasAbility;
import pegbar.model.atlas.Frame;
import pegbar.model.edit.FrameEdits;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Turn;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.inspector.FieldBinding;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;

/** The preview, and the names and numbers of the selected frames. A number that is typed goes to all of them. */
final class FramePanel {
    private final AtlasViewModel model;
    private final Function<FieldBinding, FieldRow> newRow;
    private final TextField sequence =
            Nodes.withIdAndName(Nodes.growing(new TextField()), "atlas-sequence", "Name of the sequence");
    private final TextField name =
            Nodes.withIdAndName(Nodes.growing(new TextField()), "atlas-name", "Name of the frame");
    private final Label heading = Nodes.label("", StyleClass.HEADING);
    private final Label note =
            Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "atlas-note", "About the frame");
    private final Map<FieldRow, AtlasAbility> rows = new LinkedHashMap<>();
    private final VBox form = StyleClass.styled(new VBox(), StyleClass.FORM);
    private final VBox about;
    private final ScrollPane pane;

    FramePanel(
            AtlasViewModel model,
            Function<FieldBinding, FieldRow> newRow,
            SequencePreview preview,
            Action play,
            FrameActions actions) {
        this.model = model;
        this.newRow = newRow;
        sequence.setOnAction(event -> actions.renameSequence(sequence.getText()));
        name.setOnAction(event -> actions.renameFrame(name.getText()));
        Stream.of(sequence, name).forEach(field -> {
            field.setTooltip(new Tooltip("Press Enter to rename. Every character that uses it follows."));
            field.focusedProperty().subscribe((before, now) -> refresh());
        });
        form.getChildren().add(FieldRow.line("Name", name));
        addRectangle();
        addBox();
        VBox.setMargin(note, new Insets(0, 12, 12, 12));
        HBox header = Nodes.header("");
        header.getChildren().set(0, heading);
        about = new VBox(
                Nodes.header("Sequence", actions.renumber.toolButton("Renumber")),
                StyleClass.styled(new VBox(FieldRow.line("Name", sequence)), StyleClass.FORM),
                header,
                form,
                note);
        // The preview pauses while a frame's values are edited, so that it keeps showing that frame.
        form.focusWithinProperty().subscribe(inside -> {
            if (inside) preview.playing.set(false);
        });
        pane = new ScrollPane(new VBox(Nodes.header("Preview", play.toolButton(Icon.PLAY)), preview.node(), about));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        model.version.subscribe(any -> refresh());
    }

    Region node() {
        return pane;
    }

    /** Puts the cursor in the frame's name, or in the sequence's if several frames are selected. */
    void editName() {
        TextField field = model.selected().size() > 1 ? sequence : name;
        field.requestFocus();
        field.selectAll();
    }

    private void addRectangle() {
        pair(
                "place",
                "Position",
                "The rectangle's corner in the page.",
                AtlasAbility.EDITS,
                frame -> new Vec2(frame.rect().x(), frame.rect().y()),
                (frame, to) -> FrameEdits.moved(
                        frame,
                        to.minus(model.firstSelected()
                                .map(firstFrame -> new Vec2(
                                        firstFrame.frame().rect().x(),
                                        firstFrame.frame().rect().y()))
                                .orElse(to))));
        pair(
                "size",
                "Size",
                "The rectangle's size as it lies in the page.",
                AtlasAbility.EDITS,
                frame -> new Vec2(frame.rect().width(), frame.rect().height()),
                (frame, to) -> FrameEdits.resized(
                        frame, new Rect(frame.rect().x(), frame.rect().y(), Math.max(0, to.x()), Math.max(0, to.y()))));
        add(
                FieldSpec.flag(
                        "rotated",
                        FieldRole.OTHER,
                        false,
                        "Rotated",
                        "Whether the page holds its pixels turned a quarter."),
                AtlasAbility.TURNS,
                frame -> FieldValue.of(frame.isRotated()),
                (entry, value) -> entry.combinedFrame()
                        .withRect(
                                entry.frame().rect(),
                                value.equals(FieldValue.of(true))
                                        ? entry.document().turn()
                                        : Turn.NONE));
    }

    private void addBox() {
        pair(
                "trim",
                "Trim",
                "Where the pixels' corner lies in the box.",
                AtlasAbility.TRIM,
                frame -> new Vec2(-frame.trim().x(), -frame.trim().y()),
                FrameEdits::withPositionInBox);
        pair(
                "box-size",
                "Box",
                "The frame's size before trimming.",
                AtlasAbility.TRIM,
                frame -> new Vec2(frame.trim().width(), frame.trim().height()),
                FrameEdits::withBox);
        pair(
                "pivot",
                "Pivot",
                "The origin, in pixels of the box. Flixel ignores it.",
                AtlasAbility.PIVOTS,
                frame -> OffsetEdits.roundOffNoise(
                        requireNonNullElse(frame.attributes().pivot(), Vec2.ZERO)),
                (frame, to) -> frame.with(frame.attributes().withPivot(to)));
        add(
                FieldSpec.of(
                                "millis",
                                FieldRole.OTHER,
                                FieldKind.UNSIGNED,
                                FieldValue.of(0),
                                "Duration, ms",
                                "How long the frame lasts.")
                        .withStep(10),
                AtlasAbility.DURATIONS,
                frame -> FieldValue.of(frame.attributes().millis()),
                (entry, value) -> entry.combinedFrame()
                        .with(entry.frame().attributes().withDuration((int)
                                Math.max(1, ((FieldValue.NumberValue) value).number()))));
    }

    /** Of a pair, only the number that was changed goes to the other selected frames. */
    private void pair(
            String key,
            String label,
            String help,
            AtlasAbility needed,
            Function<Frame, Vec2> read,
            BiFunction<Frame, Vec2, Frame> write) {
        add(
                FieldSpec.pair(key, FieldRole.OTHER, label, help),
                needed,
                frame -> FieldValue.of(read.apply(frame)),
                (entry, value) -> {
                    List<Double> typed = ((FieldValue.NumberList) value).numbers();
                    Vec2 firstFrame =
                            read.apply(model.firstSelected().orElseThrow().frame());
                    Vec2 own = key.equals("place") ? firstFrame : read.apply(entry.frame());
                    Vec2 wanted = new Vec2(
                            typed.get(0) == firstFrame.x() ? own.x() : typed.get(0),
                            typed.get(1) == firstFrame.y() ? own.y() : typed.get(1));
                    return wanted.equals(own) ? entry.combinedFrame() : write.apply(entry.combinedFrame(), wanted);
                });
    }

    private void add(
            FieldSpec spec,
            AtlasAbility needed,
            Function<Frame, FieldValue> read,
            BiFunction<FrameEntry, FieldValue, Frame> write) {
        FieldRow row = newRow.apply(model.selectionField(spec, read, write));
        rows.put(row, needed);
        form.getChildren().add(row.node());
    }

    private void refresh() {
        FrameEntry firstFrame = model.firstSelected().orElse(null);
        Nodes.setShown(about, firstFrame != null);
        if (firstFrame == null) return;
        int count = model.selected().size();
        boolean editable = model.canSelectionStore(AtlasAbility.EDITS);
        heading.setText(count == 1 ? "FRAME" : count + " FRAMES");
        if (!sequence.isFocused()) {
            sequence.setText(model.row().map(row -> row.group().name()).orElse(""));
        }
        if (!name.isFocused()) name.setText(firstFrame.frame().name());
        String readOnly = "Pegbar cannot edit this kind of atlas.";
        DisabledReasons.set(sequence, !editable, readOnly);
        DisabledReasons.set(name, !editable || count > 1, editable ? "Select one frame to rename it." : readOnly);
        rows.forEach((row, needed) -> {
            Nodes.setShown(
                    row.node(),
                    needed == AtlasAbility.EDITS || firstFrame.document().can(needed));
            DisabledReasons.set(
                    row.node(),
                    !model.canSelectionStore(needed),
                    editable ? "The atlas of a selected frame cannot hold this." : readOnly);
            model.shown().ifPresent(row::refresh);
        });
        int others = model.listing().framesSharingRect(firstFrame).size() - 1;
        note.setText(((editable ? "" : "An Aseprite file is only read. To change its frames, pack it to an atlas. ")
                        + (others == 0 || count > 1
                                ? ""
                                : "Its rectangle is shared with " + Nodes.count(others, "other frame") + ". ")
                        + (model.selected().stream().allMatch(model::isUnused)
                                ? "No character or tag plays " + (count == 1 ? "it." : "them.")
                                : ""))
                .strip());
    }
}
