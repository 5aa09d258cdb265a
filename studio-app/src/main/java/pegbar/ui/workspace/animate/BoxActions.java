package pegbar.ui.workspace.animate;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.ops.create.OwnCharacterOver;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.MirroredClips;
import pegbar.model.check.Severity;
import pegbar.model.edit.Edit;
import pegbar.model.edit.HurtBoxProposal;
import pegbar.model.edit.SliceImport;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.ui.app.OwnCharacterOpener;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCardFactory;

/** The actions that make many boxes at once, and those of mirrored animations. */
public final class BoxActions {
    private static final String NO_FRAMES = "Select an animation that has frames.";

    private final OpenTabs tabs;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final Notices notices;
    private final OwnCharacterOpener ownCharacter;
    private final CopyBoxCard copyCard;

    public BoxActions(
            OpenTabs tabs,
            BackgroundJobs jobs,
            ImageLoader images,
            Notices notices,
            OwnCharacterOpener ownCharacter,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.jobs = jobs;
        this.images = images;
        this.notices = notices;
        this.ownCharacter = ownCharacter;
        copyCard = new CopyBoxCard(tabs, cards);
    }

    Node card() {
        return copyCard.node();
    }

    void hideCard() {
        copyCard.hide();
    }

    void addBoxActions(MenuModel menu) {
        menu.group(
                        action(
                                "Propose Hurt Box from the Pixels",
                                BoxActions::hasFrames,
                                NO_FRAMES,
                                shown -> propose(shown, shown.selection())),
                        action(
                                "Propose Hurt Boxes for All Animations",
                                BoxActions::hasFrames,
                                NO_FRAMES,
                                shown -> propose(
                                        shown,
                                        shown.character().clips().stream()
                                                .map(Clip::id)
                                                .toList())),
                        action("Copy Box over Frames…", BoxActions::hasFrames, NO_FRAMES, this::copy),
                        action(
                                "Import Aseprite's Slices as Boxes",
                                BoxActions::hasFrames,
                                NO_FRAMES,
                                this::importSlices))
                .group(action(
                        "Edit Boxes and Events in a Pegbar Character",
                        shown -> OwnCharacterOver.isNeededBy(shown.document(), shown.character())
                                && !shown.character().engine().isRhythmGame(),
                        "This file holds its own boxes and events, or its game has none.",
                        this::openOwnCharacter));
    }

    void addMirrorActions(MenuModel menu) {
        menu.group(
                action(
                        "Add Linked Mirror",
                        shown -> shown.canHoldMarks()
                                && MirroredClips.linkOf(shown.clip().orElseThrow())
                                        .isEmpty(),
                        "Select an animation of a Pegbar character that is not a mirror itself.",
                        this::addMirror),
                action(
                        "Unlink Mirror",
                        shown -> !shown.clip()
                                .map(MirroredClips::linkOf)
                                .orElse("")
                                .isEmpty(),
                        "This animation is not a linked mirror.",
                        shown -> shown.editor().editClip("Unlink mirror", MirroredClips::unlink, null)));
    }

    private Action action(String name, Predicate<TabSnapshot> possible, String whyNot, Consumer<TabSnapshot> work) {
        return new Action(name, () -> tabs.current().ifPresent(work))
                .enabledWhen(tabs.snapshot().map(possible::test), whyNot);
    }

    private static boolean hasFrames(TabSnapshot shown) {
        return shown.canHoldMarks() && !shown.timeline().isEmpty();
    }

    private void addMirror(TabSnapshot shown) {
        Clip original = shown.clip().orElseThrow();
        shown.editor().edit(new Edit<>("Add mirror", character -> MirroredClips.addMirror(character, original)), null);
        notices.say(
                Severity.NOTE,
                "The mirror shares the frames, timing, boxes and events of \"" + original.name()
                        + "\". An edit of either changes both.");
    }

    private void copy(TabSnapshot shown) {
        shown.selectedMark()
                .filter(marker -> marker.role() != FieldRole.EVENTS)
                .ifPresentOrElse(
                        marker -> copyCard.show(shown, marker),
                        () -> notices.say(
                                Severity.NOTE,
                                "Select a box or a point first: click its edge, or its bar on the timeline."));
    }

    private void openOwnCharacter(TabSnapshot shown) {
        String clip = shown.clip().map(Clip::name).orElse("");
        ownCharacter.open(shown, tab -> {
            tab.shown().get().character().clipNamed(clip).map(Clip::id).ifPresent(tab::selectClip);
            notices.say(
                    Severity.NOTE,
                    tab.name() + " shows the frames of " + shown.editor().name() + ", and holds its boxes and events.");
        });
    }

    private void importSlices(TabSnapshot shown) {
        List<Atlas> sheets = shown.sheets().atlasFiles().stream()
                .map(file -> file.document().atlas())
                .toList();
        List<String> slices = sheets.stream()
                .flatMap(sheet -> sheet.slices().stream())
                .map(slice -> slice.name() + " (" + SliceImport.kindOf(slice) + ")")
                .distinct()
                .toList();
        if (slices.isEmpty()) {
            notices.say(
                    Severity.NOTE,
                    "The sheet has no slices. Draw them with Aseprite's Slice tool, and turn on Slices if you export JSON.");
            return;
        }
        CharacterDef imported = SliceImport.apply(shown.playable(), sheets);
        shown.editor().edit(new Edit<>("Import slices", character -> imported), null);
        notices.say(
                Severity.NOTE,
                imported.equals(shown.character())
                        ? "The slices change no box."
                        : "Imported " + Nodes.count(slices.size(), "slice") + ": " + String.join(", ", slices) + ".");
    }

    private void propose(TabSnapshot shown, List<Integer> clipIds) {
        CharacterSheets sheets = shown.sheets();
        jobs.runShortTask(
                "Proposing hurt boxes",
                () -> shown.character().withEachClip(clip -> {
                    if (!clipIds.contains(clip.id())) return clip;
                    List<Optional<Rect>> bodies = shown.playable().matchedFrames(clip).stream()
                            .map(frame -> frame.isBlank() || !sheets.canDraw(frame)
                                    ? Optional.<Rect>empty()
                                    : HurtBoxProposal.bodyOf(frame.sprite(sheets.pixels(frame, images::await))))
                            .toList();
                    return bodies.stream().anyMatch(Optional::isPresent) ? HurtBoxProposal.putIn(clip, bodies) : clip;
                }),
                proposed -> {
                    if (!tabs.all().contains(shown.editor())) return;
                    if (!shown.editor().shown().get().character().equals(shown.character())) {
                        notices.say(Severity.NOTE, "The character was edited meanwhile; propose the hurt box again.");
                        return;
                    }
                    shown.editor().edit(new Edit<>("Propose hurt box", character -> proposed), null);
                    notices.say(
                            Severity.NOTE,
                            proposed.equals(shown.character())
                                    ? "The pixels suggest no other hurt box."
                                    : "The box \"hurt\" now covers the body, without thin parts such as a weapon.");
                });
    }
}
