package pegbar.ui.animate;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import pegbar.io.format.Document;
import pegbar.io.ops.AutoAlign;
import pegbar.model.align.Aligner;
import pegbar.model.align.Alignment;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.character.Side;
import pegbar.model.check.Severity;
import pegbar.model.edit.Offsets;
import pegbar.ui.state.Aids;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Setting poses against each other: auto-align, ghosts, guides, and what is done with all offsets at once. */
final class AlignActions {
    final Action selected;
    private final Studio studio;

    AlignActions(Studio studio) {
        this.studio = studio;
        selected = action(
                        "Auto-Align Selected Clips",
                        shown -> align(
                                shown,
                                shown.selection()
                                                .equals(shown.reference().stream()
                                                        .map(Clip::id)
                                                        .toList())
                                        ? shown.character().clips()
                                        : shown.character().clips().stream()
                                                .filter(clip ->
                                                        shown.selection().contains(clip.id()))
                                                .toList()))
                .key(KeyCode.A);
    }

    void addTo(MenuModel menu) {
        menu.group(
                        selected,
                        action(
                                        "Auto-Align All Clips",
                                        shown -> align(shown, shown.character().clips()))
                                .key(KeyCode.A, SHIFT_DOWN),
                        action("Use This Clip as the Reference", shown -> {
                                    Aids aids = shown.editor().aids();
                                    Integer id = shown.clip().orElseThrow().id();
                                    aids.setReference(aids.reference().equals(Optional.of(id)) ? null : id);
                                })
                                .key(KeyCode.R))
                .group(
                        action(
                                        "Keep Selected Clips as Ghosts",
                                        shown -> shown.editor().aids().toggleGhosts(shown.selection()))
                                .key(KeyCode.G, SHIFT_DOWN),
                        action(
                                "Clear Ghosts",
                                shown -> shown.editor()
                                        .aids()
                                        .toggleGhosts(shown.editor().aids().ghosts())))
                .submenu(new MenuModel("Guides")
                        .group(
                                action("Add Level Guide", shown -> addGuide(shown, true))
                                        .key(KeyCode.H),
                                action("Add Upright Guide", shown -> addGuide(shown, false))
                                        .key(KeyCode.H, SHIFT_DOWN),
                                action(
                                        "Clear Guides",
                                        shown -> shown.editor().aids().setGuides(List.of()))))
                .group(
                        action(
                                "Move This Offset into the Position",
                                shown -> shown.editor()
                                        .edit(
                                                Offsets.intoPosition(
                                                        shown.figure(),
                                                        shown.clip().orElseThrow()),
                                                null)),
                        action("Make the Other-Side Copy…", this::otherSide)
                                .when(studio.shown()
                                        .map(shown -> shown.figure().engine().hasSides()
                                                && shown.sheets().complete())))
                .submenu(new MenuModel("Texture Limit")
                        .add(Stream.of(0, 2048, 4096, 8192, 16384)
                                .map(side -> Action.choice(
                                        side == 0 ? "Not Known" : side + " Pixels", studio.textureLimit(), side))
                                .toList()));
    }

    private void align(Shown shown, List<Clip> clips) {
        Clip reference = shown.reference().orElse(null);
        if (reference == null || shown.sheets().images().isEmpty()) {
            studio.say(
                    Severity.NOTE, "There are no pixels to align by; put right what the Problems panel lists first.");
            return;
        }
        // The side is the one on screen, where the user sees the result.
        Aligner.Chosen chosen =
                new Aligner.Chosen(true, !clips.equals(shown.character().clips()));
        studio.jobs()
                .inBackground(
                        "Aligning",
                        () -> AutoAlign.of(
                                shown.figure(), shown.sheets(), reference, clips, chosen, studio.images()::await),
                        result -> {
                            Editor editor = shown.editor();
                            if (!studio.editors().contains(editor)) return;
                            if (!editor.shown().get().figure().equals(shown.figure())) {
                                studio.say(
                                        Severity.NOTE,
                                        "The character changed while it was being aligned, so nothing was moved. Align it again.");
                                return;
                            }
                            editor.edit(result.edit(), null);
                            CharacterDef after = editor.shown().get().character();
                            Map<Clip, String> remarks = new HashMap<>();
                            List<String> unsure = new ArrayList<>();
                            for (Alignment one : result.alignments()) {
                                after.clip(one.clip()).ifPresent(clip -> {
                                    remarks.put(
                                            clip,
                                            one.doubt().isEmpty()
                                                    ? (one.isSure() ? "aligned, " : "unsure, ") + one.percent() + "%"
                                                    : "left alone");
                                    if (!one.isSure()) {
                                        unsure.add(
                                                clip.name() + (one.doubt().isEmpty() ? "" : " (" + one.doubt() + ")"));
                                    }
                                });
                            }
                            editor.aids().setRemarks(editor.shown().get(), remarks);
                            studio.say(
                                    Severity.NOTE,
                                    "Aligned " + Nodes.count(remarks.size() - (long) unsure.size(), "clip") + " to "
                                            + reference.name() + "."
                                            + (unsure.isEmpty()
                                                    ? ""
                                                    : " Not sure of " + String.join(", ", unsure)
                                                            + ", so left alone; try Tools > Align by a Point."));
                        });
    }

    /** A new guide runs under the soles, or through the middle, of the pose that shows. */
    private void addGuide(Shown shown, boolean level) {
        Optional<Pose> pose = shown.pose(studio.frame().getValue());
        double at = pose.map(now -> level
                        ? studio.images()
                                .pageOf(shown.sheets(), now.frame())
                                .map(now::soleOn)
                                .orElse(now.drawn().bottom())
                        : now.drawn().centre().x())
                .orElse(0.0);
        Aids aids = shown.editor().aids();
        aids.setGuides(Stream.concat(aids.guides().stream(), Stream.of(new Aids.Guide(level, Math.rint(at))))
                .toList());
    }

    private void otherSide(Shown shown) {
        Figure figure = shown.figure();
        if (figure.engine().mirrorsSides()) {
            studio.say(
                    Severity.NOTE,
                    figure.engine().name()
                            + " mirrors a character and swaps its poses on the other side by itself, so no copy is needed.");
            return;
        }
        Side side = figure.side().opposite();
        Path file = shown.editor().path();
        studio.saving()
                .saveCopy(
                        shown.editor(),
                        shown.document().with(Offsets.otherSide(figure)),
                        "Save the " + side.id() + "'s copy",
                        file.resolveSibling(Document.stemOf(file) + "-" + side.id() + ".json"),
                        copy -> copy.stand(side, figure.facing()));
    }

    private Action action(String name, Consumer<Shown> work) {
        return new Action(name, () -> studio.current().ifPresent(work))
                .when(studio.shown().map(Shown::canMove));
    }
}
