package pegbar.ui.workspace.animate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pegbar.model.character.Clip;
import pegbar.model.character.DefaultStages;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.app.tabs.TabViewOptions;
import pegbar.ui.notes.NoteOverlays;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewOptions;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportItems;

/** What the Animate workspace shows in the viewport: the clip, its ghosts, a second character, guides and markers. */
final class AnimateViewportContent implements ViewportContent {
    private static final List<Integer> GHOSTS = List.of(0x5A36485A, 0x5A5A4630, 0x5A305A44, 0x5A52365A, 0x5A56562C);
    private static final int EARLIER = 0x50502828;
    private static final int LATER = 0x50285030;
    private static final int GUIDE = 0xFF2FB8C6;
    private static final int CAMERA = 0xFFE0A030;
    private static final int STAGE = 0xFF8A93A6;

    private final ViewOptions options;
    private final ViewportToolPicker tools;
    private final SingMode singing;
    private final NotesViewModel notes;

    AnimateViewportContent(ViewOptions options, ViewportToolPicker tools, SingMode singing, NotesViewModel notes) {
        this.notes = notes;
        this.options = options;
        this.tools = tools;
        this.singing = singing;
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int index) {
        PlayableCharacter playable = shown.playable();
        TabViewOptions viewOptions = shown.editor().viewOptions();
        List<ViewportItems.TintedPose> behind = new ArrayList<>();
        viewOptions.second().map(other -> other.shown().get()).ifPresent(other -> {
            PlayableCharacter opposite =
                    other.playable().withSide(playable.side().opposite());
            other.referenceClip()
                    .flatMap(opposite::finalPose)
                    .ifPresent(pose -> behind.add(ViewportItems.TintedPose.of(other, pose, Argb.WHITE)));
        });
        Stream<Clip> reference =
                options.ghost.get() || tools.pointMatch().isPlaced() ? shown.referenceClip().stream() : Stream.empty();
        List<Clip> ghosts = Stream.concat(
                        reference,
                        Stream.concat(
                                        viewOptions.ghosts().stream(),
                                        shown.selection().stream()
                                                .filter(id -> id
                                                        != shown.clip()
                                                                .orElseThrow()
                                                                .id()))
                                .flatMap(id -> shown.character().clip(id).stream()))
                .distinct()
                .toList();
        for (int i = 0; i < ghosts.size(); i++) {
            int tint = GHOSTS.get(i % GHOSTS.size());
            playable.finalPose(ghosts.get(i))
                    .ifPresent(pose -> behind.add(ViewportItems.TintedPose.of(shown, pose, tint)));
        }
        List<Overlay> overlays = new ArrayList<>(guidesAndStageOverlays(shown));
        if (singing.isOn()) return new ViewportItems(behind, singing.pose(), overlays, "");
        if (tools.is(ViewportToolPicker.Tool.MATCH)) {
            return tools.pointMatch().buildContent(shown, index, behind, overlays);
        }
        if (options.onionSkin.get()) {
            shown.pose(index - 1)
                    .ifPresent(earlier -> behind.add(ViewportItems.TintedPose.of(shown, earlier, EARLIER)));
            shown.pose(index + 1).ifPresent(later -> behind.add(ViewportItems.TintedPose.of(shown, later, LATER)));
        }
        overlays.addAll(MarkerHandles.overlays(shown, index));
        shown.clip()
                .ifPresent(clip -> shown.pose(index)
                        .ifPresent(pose -> overlays.addAll(NoteOverlays.of(notes, clip, index, pose))));
        return new ViewportItems(behind, shown.pose(index), overlays, tools.hint(shown));
    }

    @Override
    public Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        if (singing.isOn()) return Optional.empty();
        if (tools.is(ViewportToolPicker.Tool.MATCH)) return tools.press(shown, mousePress);
        return MarkerHandles.press(shown, mousePress)
                .or(() -> pressOnCamera(shown, mousePress))
                .or(() -> pressOnGuide(shown, mousePress))
                .or(() -> tools.press(shown, mousePress));
    }

    private List<Overlay> guidesAndStageOverlays(TabSnapshot shown) {
        List<Overlay> overlays = new ArrayList<>();
        for (TabViewOptions.Guide guide : shown.editor().viewOptions().guides()) {
            overlays.add(Overlay.at(
                    guide.level() ? Overlay.Shape.LEVEL_LINE : Overlay.Shape.UPRIGHT_LINE,
                    new Vec2(guide.at(), guide.at()),
                    GUIDE,
                    (guide.level() ? "y " : "x ") + DecimalText.format(guide.at())));
        }
        if (showsCamera(shown)) {
            overlays.add(Overlay.at(
                    Overlay.Shape.LEVEL_LINE,
                    DefaultStages.floorPoint(StageSide.OPPONENT),
                    Argb.scale(STAGE, 128),
                    ""));
            for (StageSide side : StageSide.values()) {
                overlays.add(Overlay.at(Overlay.Shape.POINT, DefaultStages.floorPoint(side), STAGE, side.id()));
            }
            overlays.add(Overlay.at(Overlay.Shape.RING, shown.playable().cameraTarget(), CAMERA, "camera"));
        }
        return overlays;
    }

    private boolean showsCamera(TabSnapshot shown) {
        return shown.isFunkinCharacter() && options.cameraTarget.get();
    }

    private Optional<Consumer<Vec2>> pressOnCamera(TabSnapshot shown, MousePress mousePress) {
        Vec2 target = shown.playable().cameraTarget();
        if (!showsCamera(shown) || target.minus(mousePress.point()).length() > 1.5 * mousePress.hitRadius()) {
            return Optional.empty();
        }
        return Optional.of(by -> shown.editor()
                .edit(
                        new Edit<>(
                                "Move camera",
                                now -> OffsetEdits.solve(
                                                shown.playable().with(now),
                                                FieldRole.CAMERA,
                                                PlayableCharacter::cameraTarget,
                                                target.plus(by.rint()))
                                        .character()),
                        mousePress));
    }

    /** A guide is dragged to move it, and double-clicked to remove it. */
    private static Optional<Consumer<Vec2>> pressOnGuide(TabSnapshot shown, MousePress mousePress) {
        TabViewOptions viewOptions = shown.editor().viewOptions();
        List<TabViewOptions.Guide> guides = new ArrayList<>(viewOptions.guides());
        return guides.stream()
                .filter(guide -> Math.abs((guide.level()
                                        ? mousePress.point().y()
                                        : mousePress.point().x())
                                - guide.at())
                        < mousePress.hitRadius() * 0.7)
                .findFirst()
                .map(guide -> {
                    int at = guides.indexOf(guide);
                    if (mousePress.clicks() > 1) {
                        guides.remove(at);
                        viewOptions.setGuides(guides);
                        return by -> {};
                    }
                    return by -> {
                        guides.set(
                                at,
                                new TabViewOptions.Guide(
                                        guide.level(), Math.rint(guide.at() + (guide.level() ? by.y() : by.x()))));
                        viewOptions.setGuides(guides);
                    };
                });
    }
}
