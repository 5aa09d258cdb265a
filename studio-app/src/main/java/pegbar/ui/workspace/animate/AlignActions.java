package pegbar.ui.workspace.animate;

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
import pegbar.io.ops.align.AutoAlign;
import pegbar.model.align.AlignmentResult;
import pegbar.model.align.PoseAligner;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.check.Severity;
import pegbar.model.edit.OffsetEdits;
import pegbar.ui.app.SaveActions;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.app.tabs.TabViewOptions;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The actions for aligning poses: auto-align, ghosts, guides, and edits of all offsets at once. */
public final class AlignActions {
    final Action selected;
    private final OpenTabs tabs;
    private final BackgroundJobs jobs;
    private final ImageLoader imageLoader;
    private final UserSettings userSettings;
    private final SaveActions saving;
    private final Notices notices;

    public AlignActions(
            OpenTabs tabs,
            BackgroundJobs jobs,
            ImageLoader imageLoader,
            UserSettings userSettings,
            SaveActions saving,
            Notices notices) {
        this.tabs = tabs;
        this.jobs = jobs;
        this.imageLoader = imageLoader;
        this.userSettings = userSettings;
        this.saving = saving;
        this.notices = notices;
        selected = action(
                        "Auto-Align Selected Animations",
                        shown -> align(
                                shown,
                                shown.selection()
                                                .equals(shown.referenceClip().stream()
                                                        .map(Clip::id)
                                                        .toList())
                                        ? shown.character().clips()
                                        : shown.character().clips().stream()
                                                .filter(clip ->
                                                        shown.selection().contains(clip.id()))
                                                .toList()))
                .withShortcut(KeyCode.A);
    }

    void addTo(MenuModel menu) {
        menu.group(
                        selected,
                        action(
                                        "Auto-Align All Animations",
                                        shown -> align(shown, shown.character().clips()))
                                .withShortcut(KeyCode.A, SHIFT_DOWN),
                        action("Use This Animation as the Reference", shown -> {
                                    TabViewOptions viewOptions = shown.editor().viewOptions();
                                    Integer id = shown.clip().orElseThrow().id();
                                    viewOptions.setReference(
                                            viewOptions.reference().equals(Optional.of(id)) ? null : id);
                                })
                                .withShortcut(KeyCode.R))
                .group(
                        action(
                                        "Keep Selected Animations as Ghosts",
                                        shown -> shown.editor().viewOptions().toggleGhosts(shown.selection()))
                                .withShortcut(KeyCode.G, SHIFT_DOWN),
                        action(
                                "Clear Ghosts",
                                shown -> shown.editor()
                                        .viewOptions()
                                        .toggleGhosts(
                                                shown.editor().viewOptions().ghosts())))
                .submenu(new MenuModel("Guides")
                        .group(
                                action("Add Horizontal Guide", shown -> addGuide(shown, true))
                                        .withShortcut(KeyCode.H),
                                action("Add Vertical Guide", shown -> addGuide(shown, false))
                                        .withShortcut(KeyCode.H, SHIFT_DOWN),
                                action(
                                        "Clear Guides",
                                        shown -> shown.editor().viewOptions().setGuides(List.of()))))
                .group(
                        action(
                                "Move This Offset into the Position",
                                shown -> shown.editor()
                                        .edit(
                                                OffsetEdits.moveOffsetIntoPosition(
                                                        shown.playable(),
                                                        shown.clip().orElseThrow()),
                                                null)),
                        action("Make the Other-Side Copy…", this::saveOtherSideCopy)
                                .enabledWhen(
                                        tabs.snapshot()
                                                .map(shown -> shown.isFunkinCharacter()
                                                        && shown.sheets().complete()),
                                        "This is only for a Friday Night Funkin' character whose sheet can be found."))
                .submenu(new MenuModel("Texture Limit")
                        .add(Stream.of(0, 2048, 4096, 8192, 16384)
                                .map(side -> Action.choice(
                                        side == 0 ? "Not Known" : side + " Pixels", userSettings.textureLimit(), side))
                                .toList()));
    }

    private void align(TabSnapshot shown, List<Clip> clips) {
        Clip reference = shown.referenceClip().orElse(null);
        if (reference == null || shown.sheets().images().isEmpty()) {
            notices.say(
                    Severity.NOTE, "There are no pixels to align by; put right what the Problems panel lists first.");
            return;
        }
        // Poses are aligned for the side that is on screen, because the user sees the result there.
        PoseAligner.Chosen chosen =
                new PoseAligner.Chosen(true, !clips.equals(shown.character().clips()));
        jobs.runShortTask(
                "Aligning",
                () -> AutoAlign.of(shown.playable(), shown.sheets(), reference, clips, chosen, imageLoader::await),
                result -> {
                    DocumentTab editor = shown.editor();
                    if (!tabs.all().contains(editor)) return;
                    if (!editor.shown().get().playable().equals(shown.playable())) {
                        notices.say(
                                Severity.NOTE,
                                "The character changed while it was being aligned, so nothing was moved. Align it again.");
                        return;
                    }
                    editor.edit(result.edit(), null);
                    CharacterDef after = editor.shown().get().character();
                    Map<Clip, String> remarks = new HashMap<>();
                    List<String> unsure = new ArrayList<>();
                    for (AlignmentResult one : result.alignments()) {
                        after.clip(one.clip()).ifPresent(clip -> {
                            remarks.put(
                                    clip,
                                    one.doubt().isEmpty()
                                            ? (one.isConfident() ? "aligned, " : "unsure, ") + one.confidencePercent()
                                                    + "%"
                                            : "left alone");
                            if (!one.isConfident()) {
                                unsure.add(clip.name() + (one.doubt().isEmpty() ? "" : " (" + one.doubt() + ")"));
                            }
                        });
                    }
                    editor.viewOptions().setRemarks(editor.shown().get(), remarks);
                    long sure = remarks.size() - (long) unsure.size();
                    String outcome = sure > 0 && after.equals(shown.character())
                            ? "Nothing moved. " + Nodes.count(sure, "animation") + (sure == 1 ? " is" : " are")
                                    + " already aligned"
                            : "Aligned " + Nodes.count(sure, "animation");
                    notices.say(
                            Severity.NOTE,
                            outcome + " to " + reference.name() + "."
                                    + (unsure.isEmpty()
                                            ? ""
                                            : " Not sure of " + String.join(", ", unsure)
                                                    + ", so left alone; try Tools > Align by a Point."));
                });
    }

    /** Adds a guide. A level guide runs under the feet of the current pose, and an upright guide through its middle. */
    private void addGuide(TabSnapshot shown, boolean level) {
        Optional<Pose> pose = shown.pose(tabs.frame().getValue());
        double at = pose.map(now -> level
                        ? imageLoader
                                .pageOf(shown.sheets(), now.frame())
                                .map(now::lowestSolidY)
                                .orElse(now.drawnBounds().bottom())
                        : now.drawnBounds().centre().x())
                .orElse(0.0);
        TabViewOptions viewOptions = shown.editor().viewOptions();
        viewOptions.setGuides(
                Stream.concat(viewOptions.guides().stream(), Stream.of(new TabViewOptions.Guide(level, Math.rint(at))))
                        .toList());
    }

    private void saveOtherSideCopy(TabSnapshot shown) {
        PlayableCharacter playable = shown.playable();
        if (playable.engine().mirrorsSides()) {
            notices.say(
                    Severity.NOTE,
                    playable.engine().name()
                            + " mirrors a character and swaps its poses on the other side by itself, so no copy is needed.");
            return;
        }
        StageSide side = playable.side().opposite();
        Path file = shown.editor().path();
        saving.saveCopy(
                shown.editor(),
                shown.document().with(OffsetEdits.convertToOtherSide(playable)),
                "Save the " + side.id() + "'s copy",
                file.resolveSibling(Document.baseNameOf(file) + "-" + side.id() + ".json"),
                copy -> copy.setSideAndFacing(side, playable.facing()));
    }

    private Action action(String name, Consumer<TabSnapshot> work) {
        return new Action(name, () -> tabs.current().ifPresent(work))
                .enabledWhen(
                        tabs.snapshot().map(TabSnapshot::canMove),
                        "Select an animation that has an offset. Plain sheets and grids have none.");
    }
}
