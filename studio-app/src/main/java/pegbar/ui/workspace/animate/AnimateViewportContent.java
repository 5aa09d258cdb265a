package pegbar.ui.workspace.animate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pegbar.model.character.Clip;
import pegbar.model.character.DefaultStages;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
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
import pegbar.ui.viewport.KeyboardPointer;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewOptions;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportHandle;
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
    private final KeyboardPointer pointer = new KeyboardPointer(point -> {});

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

    @Override
    public boolean playsWithArrowKeys() {
        return singing.isOn();
    }

    @Override
    public List<ViewportHandle> handles(TabSnapshot shown) {
        int index = shown.editor().playback().frame().get();
        Pose pose = shown.pose(index).orElse(null);
        if (pose == null) return List.of();
        if (tools.is(ViewportToolPicker.Tool.MATCH)) {
            PointAlignmentTool tool = tools.pointMatch();
            return List.of(pointer.over(pose, tool.enterEffect(shown), point -> tool.click(shown, index, point)));
        }
        List<ViewportHandle> handles = new ArrayList<>(MarkerHandles.handles(shown));
        if (showsCamera(shown)) {
            Vec2 target = shown.playable().cameraTarget();
            handles.add(new ViewportHandle(
                    "camera",
                    "the camera target",
                    target,
                    (steps, gesture) -> moveCamera(shown, target.plus(steps), gesture)));
        }
        for (int i = 0; i < shown.editor().viewOptions().guides().size(); i++) {
            handles.add(guideHandle(shown.editor().viewOptions(), i, pose.box().centre()));
        }
        if (shown.canMove()) {
            handles.add(new ViewportHandle(
                    "offset",
                    tools.is(ViewportToolPicker.Tool.FRAME) ? "this frame" : "the animation",
                    pose.box().centre(),
                    (steps, gesture) -> tools.nudge(shown, new ClipActions.Nudge(steps, gesture))));
        }
        return handles;
    }

    private static ViewportHandle guideHandle(TabViewOptions viewOptions, int index, Vec2 near) {
        List<TabViewOptions.Guide> guides = new ArrayList<>(viewOptions.guides());
        TabViewOptions.Guide guide = guides.get(index);
        Vec2 point = guide.level() ? new Vec2(near.x(), guide.at()) : new Vec2(guide.at(), near.y());
        return new ViewportHandle("guide " + index + " of " + guides.size(), "the guide", point, (steps, gesture) -> {
                    guides.set(
                            index,
                            new TabViewOptions.Guide(
                                    guide.level(), guide.at() + (guide.level() ? steps.y() : steps.x())));
                    viewOptions.setGuides(guides);
                })
                .withEnter("removes it", () -> {
                    guides.remove(index);
                    viewOptions.setGuides(guides);
                });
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
        return Optional.of(by -> moveCamera(shown, target.plus(by.rint()), mousePress));
    }

    private static void moveCamera(TabSnapshot shown, Vec2 to, Object gesture) {
        shown.editor()
                .edit(
                        new Edit<>(
                                "Move camera",
                                now -> OffsetEdits.solve(
                                                shown.playable().with(now),
                                                FieldRole.CAMERA,
                                                PlayableCharacter::cameraTarget,
                                                to)
                                        .character()),
                        gesture);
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
