package pegbar.ui.workspace.atlas;

import static java.util.Objects.requireNonNull;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import pegbar.io.format.AtlasAbility;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.edit.FrameEdits;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.geom.Vec2;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** The actions on frames and sequences. */
final class FrameActions {
    final Action add;
    final Action duplicate;
    final Action moveEarlier;
    final Action moveLater;
    final Action delete;
    final Action renumber;
    final Action paint;
    private final Action paintAlone;

    private final AtlasViewModel model;
    private final Action insert;
    private final Action replace;

    FrameActions(AtlasViewModel model, PaintingSessions painting) {
        this.model = model;
        Consumer<Boolean> startPainting = withCopies ->
                painting.edit(model.shown().orElseThrow(), model.firstSelected().orElseThrow(), withCopies);
        paint = new Action("Edit in Painting Program…", () -> startPainting.accept(true))
                .enabledWhen(
                        model.derivedValue(() -> model.canSelectionStore(AtlasAbility.EDITS)),
                        "Select frames of an atlas that Pegbar can edit.");
        paintAlone = new Action("Edit Without Its Copies…", () -> startPainting.accept(false))
                .enabledWhen(
                        model.derivedValue(() -> model.canSelectionStore(AtlasAbility.EDITS)
                                && model.firstSelected()
                                        .filter(first -> model.listing()
                                                        .framesSharingRect(first)
                                                        .size()
                                                > 1)
                                        .isPresent()),
                        "Select a frame that shares its picture with other frames.");
        ObservableValue<Boolean> some = model.derivedValue(() -> model.canSelectionStore(AtlasAbility.EDITS)
                && model.selected().stream()
                                .map(entry -> entry.file().path())
                                .distinct()
                                .count()
                        == 1);
        add = new Action("Add Frames…", () -> withImages(this::importImages))
                .withShortcut(KeyCode.I, SHORTCUT_DOWN)
                .enabledWhen(
                        model.derivedValue(() -> model.targetAtlas().isPresent()),
                        "Pegbar cannot edit this kind of atlas.");
        insert = new Action(
                        "Insert Frames After This One…",
                        () -> withImages(images -> {
                            FrameSequenceList.Row row = model.row().orElseThrow();
                            Frame after = lastSelectedIn(row);
                            model.editAtlasInBackground(
                                    "Insert frames",
                                    row.file(),
                                    true,
                                    edits -> edits.insertFrames(row.group(), after, edits.read(images)));
                        }))
                .enabledWhen(some, "Select frames of one atlas that Pegbar can edit.");
        replace = new Action(
                        "Replace Pixels…",
                        () -> withImages(images -> {
                            List<FrameEntry> chosen = model.selected();
                            model.editAtlasInBackground(
                                    "Replace pixels",
                                    chosen.get(0).file(),
                                    false,
                                    edits -> edits.replaceFrames(
                                            chosen.stream()
                                                    .map(FrameEntry::frame)
                                                    .toList(),
                                            edits.read(images)));
                        }))
                .enabledWhen(some, "Select frames of one atlas that Pegbar can edit.");
        duplicate = new Action(
                        "Duplicate",
                        () -> change("Duplicate frames", true, (row, sequences) -> {
                            List<Frame> chosen = selectedFramesIn(row);
                            int first = row.file().document().nextFrameId();
                            return sequences.inserted(
                                    row.group(),
                                    lastSelectedIn(row),
                                    IntStream.range(0, chosen.size())
                                            .mapToObj(i -> chosen.get(i).withId(first + i))
                                            .toList());
                        }))
                .withShortcut(KeyCode.D, SHORTCUT_DOWN)
                .enabledWhen(some, "Select frames of one atlas that Pegbar can edit.");
        moveEarlier = reorderAction("Move Earlier", -1).withShortcut(KeyCode.UP, SHORTCUT_DOWN);
        moveLater = reorderAction("Move Later", 1).withShortcut(KeyCode.DOWN, SHORTCUT_DOWN);
        delete = new Action("Delete", () -> {
                    Set<Integer> ids = model.selected().stream()
                            .map(entry -> entry.frame().id())
                            .collect(Collectors.toSet());
                    change("Delete frames", true, (row, sequences) -> sequences.without(ids));
                })
                .withShortcut(KeyCode.DELETE)
                .enabledWhen(some, "Select frames of one atlas that Pegbar can edit.");
        renumber = new Action(
                        "Renumber Sequence",
                        () -> change("Renumber", true, (row, sequences) -> sequences.renumbered(row.group())))
                .enabledWhen(some, "Select frames of one atlas that Pegbar can edit.");
    }

    MenuModel menu(Action rename, Action saveFrames) {
        MenuModel nudges = new MenuModel("Move Rectangle");
        Map<KeyCode, Vec2> ways = Map.of(
                KeyCode.LEFT,
                new Vec2(-1, 0),
                KeyCode.RIGHT,
                new Vec2(1, 0),
                KeyCode.UP,
                new Vec2(0, -1),
                KeyCode.DOWN,
                new Vec2(0, 1));
        ObservableValue<Boolean> editable = model.derivedValue(() -> model.canSelectionStore(AtlasAbility.EDITS));
        for (int pixels : List.of(1, 10)) {
            nudges.group(Stream.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN)
                    .map(key -> {
                        Action action = new Action(
                                        key.getName() + (pixels == 1 ? "" : " by " + pixels),
                                        () -> model.edit(
                                                "Move frame",
                                                frame -> FrameEdits.moved(
                                                        frame,
                                                        requireNonNull(ways.get(key))
                                                                .times(pixels))))
                                .enabledWhen(editable, "Select frames of an atlas that Pegbar can edit.");
                        return pixels == 1 ? action.withShortcut(key) : action.withShortcut(key, SHIFT_DOWN);
                    })
                    .toArray(Action[]::new));
        }
        Action unused = new Action(
                        "Select Unused Frames",
                        () -> model.select(model.listing().entries.values().stream()
                                .filter(model::isUnused)
                                .map(FrameEntry::key)
                                .toList()))
                .enabledWhen(
                        model.derivedValue(
                                () -> model.listing().entries.values().stream().anyMatch(model::isUnused)),
                        "Every frame is used.");
        Action noPivot = new Action(
                        "Remove Pivot",
                        () -> model.edit(
                                "Remove pivot",
                                frame -> frame.with(frame.attributes().withPivot(null))))
                .enabledWhen(
                        model.derivedValue(() -> model.canSelectionStore(AtlasAbility.PIVOTS)),
                        "Select frames of an atlas that can hold pivots.");
        return new MenuModel("F_rame")
                .group(add, insert, replace)
                .group(paint, paintAlone, saveFrames)
                .group(rename, renumber, duplicate, moveEarlier, moveLater, delete)
                .group(noPivot)
                .submenu(nudges)
                .group(unused);
    }

    /**
     * Imports images. An image that has the name of a frame replaces that frame, and the other images become new
     * frames.
     */
    void importImages(List<Path> images) {
        ConversionLosses unused = new ConversionLosses();
        model.targetAtlas()
                .ifPresent(file -> model.editAtlasInBackground(
                        "Add frames", file, false, unused, edits -> edits.mergeFrames(edits.read(images, unused))));
    }

    void renameFrame(String name) {
        model.firstSelected()
                .filter(firstFrame -> !firstFrame.frame().name().equals(name) && !name.isEmpty())
                .ifPresent(firstFrame -> change(
                        "Rename frame",
                        true,
                        (row, sequences) ->
                                sequences.renamed(Map.of(firstFrame.frame().id(), name))));
    }

    void renameSequence(String name) {
        if (model.row().filter(row -> !row.group().name().equals(name)).isPresent() && !name.isEmpty()) {
            change("Rename sequence", true, (row, sequences) -> sequences.renamed(row.group(), name));
        }
    }

    private Action reorderAction(String name, int step) {
        return new Action(
                        name,
                        () -> change("Reorder frames", false, (row, sequences) -> {
                            List<Frame> frames = row.group().frames();
                            return sequences.swapped(
                                    frames.get(selectedIndexIn(row)), frames.get(selectedIndexIn(row) + step));
                        }))
                .enabledWhen(
                        model.derivedValue(() -> model.canSelectionStore(AtlasAbility.EDITS)
                                && model.selected().size() == 1
                                && model.row()
                                        .filter(row -> selectedIndexIn(row) + step >= 0
                                                && selectedIndexIn(row) + step
                                                        < row.entries().size())
                                        .isPresent()),
                        "Select one frame that has a neighbour on that side, in an atlas that Pegbar can edit.");
    }

    private int selectedIndexIn(FrameSequenceList.Row row) {
        return row.entries().indexOf(model.firstSelected().orElseThrow());
    }

    private List<Frame> selectedFramesIn(FrameSequenceList.Row row) {
        return row.entries().stream()
                .filter(Set.copyOf(model.selected())::contains)
                .map(FrameEntry::frame)
                .toList();
    }

    private Frame lastSelectedIn(FrameSequenceList.Row row) {
        return selectedFramesIn(row).get(selectedFramesIn(row).size() - 1);
    }

    private void change(
            String label, boolean followed, BiFunction<FrameSequenceList.Row, SequenceEdits, Atlas> change) {
        FrameSequenceList.Row row = model.row().orElseThrow();
        Atlas changed = change.apply(row, FrameSequenceList.sequences(row.file()));
        model.editAtlasInBackground(
                label, row.file(), followed, edits -> row.file().document().with(changed));
    }

    private void withImages(Consumer<List<Path>> use) {
        List<Path> images = model.chooseImages();
        if (!images.isEmpty()) use.accept(images);
    }
}
