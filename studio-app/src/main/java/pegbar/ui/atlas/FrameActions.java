package pegbar.ui.atlas;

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
import pegbar.io.format.Ability;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.convert.Losses;
import pegbar.model.edit.FrameEdits;
import pegbar.model.edit.Sequences;
import pegbar.model.geom.Vec2;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** What can be done to frames and sequences. */
final class FrameActions {
    final Action add;
    final Action duplicate;
    final Action earlier;
    final Action later;
    final Action delete;
    final Action renumber;

    private final Desk desk;
    private final Action insert;
    private final Action replace;

    FrameActions(Desk desk) {
        this.desk = desk;
        ObservableValue<Boolean> some = desk.derived(() -> desk.can(Ability.EDITS)
                && desk.selected().stream()
                                .map(entry -> entry.file().path())
                                .distinct()
                                .count()
                        == 1);
        add = new Action("Add Frames…", () -> withImages(this::merge))
                .key(KeyCode.I, SHORTCUT_DOWN)
                .when(desk.derived(() -> desk.target().isPresent()));
        insert = new Action(
                        "Insert Frames After This One…",
                        () -> withImages(images -> {
                            Listing.Row row = desk.row().orElseThrow();
                            Frame after = last(row);
                            desk.restructure(
                                    "Insert frames",
                                    row.file(),
                                    true,
                                    edits -> edits.inserted(row.group(), after, edits.read(images)));
                        }))
                .when(some);
        replace = new Action(
                        "Replace Pixels…",
                        () -> withImages(images -> {
                            List<Entry> chosen = desk.selected();
                            desk.restructure(
                                    "Replace pixels",
                                    chosen.get(0).file(),
                                    false,
                                    edits -> edits.replaced(
                                            chosen.stream().map(Entry::frame).toList(), edits.read(images)));
                        }))
                .when(some);
        duplicate = new Action(
                        "Duplicate",
                        () -> change("Duplicate frames", true, (row, sequences) -> {
                            List<Frame> chosen = inRow(row);
                            int first = row.file().document().nextFrameId();
                            return sequences.inserted(
                                    row.group(),
                                    last(row),
                                    IntStream.range(0, chosen.size())
                                            .mapToObj(i -> chosen.get(i).withId(first + i))
                                            .toList());
                        }))
                .key(KeyCode.D, SHORTCUT_DOWN)
                .when(some);
        earlier = mover("Move Earlier", -1).key(KeyCode.UP, SHORTCUT_DOWN);
        later = mover("Move Later", 1).key(KeyCode.DOWN, SHORTCUT_DOWN);
        delete = new Action("Delete", () -> {
                    Set<Integer> ids = desk.selected().stream()
                            .map(entry -> entry.frame().id())
                            .collect(Collectors.toSet());
                    change("Delete frames", true, (row, sequences) -> sequences.without(ids));
                })
                .key(KeyCode.DELETE)
                .when(some);
        renumber = new Action(
                        "Renumber Sequence",
                        () -> change("Renumber", true, (row, sequences) -> sequences.renumbered(row.group())))
                .when(some);
    }

    MenuModel menu(Action rename) {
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
        ObservableValue<Boolean> editable = desk.derived(() -> desk.can(Ability.EDITS));
        for (int pixels : List.of(1, 10)) {
            nudges.group(Stream.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN)
                    .map(key -> {
                        Action action = new Action(
                                        key.getName() + (pixels == 1 ? "" : " by " + pixels),
                                        () -> desk.edit(
                                                "Move frame",
                                                frame -> FrameEdits.moved(
                                                        frame,
                                                        requireNonNull(ways.get(key))
                                                                .times(pixels))))
                                .when(editable);
                        return pixels == 1 ? action.key(key) : action.key(key, SHIFT_DOWN);
                    })
                    .toArray(Action[]::new));
        }
        Action unused = new Action(
                        "Select Unused Frames",
                        () -> desk.select(desk.listing().entries.values().stream()
                                .filter(desk::isUnused)
                                .map(Entry::key)
                                .toList()))
                .when(desk.derived(
                        () -> desk.listing().entries.values().stream().anyMatch(desk::isUnused)));
        Action noPivot = new Action(
                        "Remove Pivot",
                        () -> desk.edit(
                                "Remove pivot",
                                frame -> frame.with(frame.traits().withPivot(null))))
                .when(desk.derived(() -> desk.can(Ability.PIVOTS)));
        return new MenuModel("F_rame")
                .group(add, insert, replace)
                .group(rename, renumber, duplicate, earlier, later, delete)
                .group(noPivot)
                .submenu(nudges)
                .group(unused);
    }

    /** Images with the names of frames replace those, and the rest are added. */
    void merge(List<Path> images) {
        Losses unused = new Losses();
        desk.target()
                .ifPresent(file -> desk.restructure(
                        "Add frames", file, false, unused, edits -> edits.merged(edits.read(images, unused))));
    }

    void renameFrame(String name) {
        desk.lead()
                .filter(lead -> !lead.frame().name().equals(name) && !name.isEmpty())
                .ifPresent(lead -> change(
                        "Rename frame",
                        true,
                        (row, sequences) ->
                                sequences.renamed(Map.of(lead.frame().id(), name))));
    }

    void renameSequence(String name) {
        if (desk.row().filter(row -> !row.group().name().equals(name)).isPresent() && !name.isEmpty()) {
            change("Rename sequence", true, (row, sequences) -> sequences.renamed(row.group(), name));
        }
    }

    private Action mover(String name, int step) {
        return new Action(
                        name,
                        () -> change("Reorder frames", false, (row, sequences) -> {
                            List<Frame> frames = row.group().frames();
                            return sequences.swapped(frames.get(place(row)), frames.get(place(row) + step));
                        }))
                .when(desk.derived(() -> desk.can(Ability.EDITS)
                        && desk.selected().size() == 1
                        && desk.row()
                                .filter(row -> place(row) + step >= 0
                                        && place(row) + step < row.entries().size())
                                .isPresent()));
    }

    private int place(Listing.Row row) {
        return row.entries().indexOf(desk.lead().orElseThrow());
    }

    private List<Frame> inRow(Listing.Row row) {
        return row.entries().stream()
                .filter(Set.copyOf(desk.selected())::contains)
                .map(Entry::frame)
                .toList();
    }

    private Frame last(Listing.Row row) {
        return inRow(row).get(inRow(row).size() - 1);
    }

    private void change(String label, boolean followed, BiFunction<Listing.Row, Sequences, Atlas> change) {
        Listing.Row row = desk.row().orElseThrow();
        Atlas changed = change.apply(row, Listing.sequences(row.file()));
        desk.restructure(
                label, row.file(), followed, edits -> row.file().document().with(changed));
    }

    private void withImages(Consumer<List<Path>> use) {
        List<Path> images =
                desk.studio.prompts().imagesToAdd(desk.studio.folder().get());
        if (!images.isEmpty()) use.accept(images);
    }
}
