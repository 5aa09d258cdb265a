package pegbar.ui.animate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.character.Stages;
import pegbar.model.edit.Edit;
import pegbar.model.edit.Offsets;
import pegbar.model.field.Decimals;
import pegbar.model.field.Role;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.ui.state.Aids;
import pegbar.ui.state.Shown;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Staging;
import pegbar.ui.viewport.ViewOptions;

/** Sets the stage for animating: the clip, its ghosts, a second character, guides and marks. */
final class AnimateDirector implements Director {
    private static final List<Integer> GHOSTS = List.of(0x5A36485A, 0x5A5A4630, 0x5A305A44, 0x5A52365A, 0x5A56562C);
    private static final int EARLIER = 0x50502828;
    private static final int LATER = 0x50285030;
    private static final int GUIDE = 0xFF2FB8C6;
    private static final int CAMERA = 0xFFE0A030;
    private static final int STAGE = 0xFF8A93A6;

    private final ViewOptions options;
    private final StageTools tools;
    private final SingMode singing;

    AnimateDirector(ViewOptions options, StageTools tools, SingMode singing) {
        this.options = options;
        this.tools = tools;
        this.singing = singing;
    }

    @Override
    public Staging stage(Shown shown, int index) {
        Figure figure = shown.figure();
        Aids aids = shown.editor().aids();
        List<Staging.Actor> behind = new ArrayList<>();
        aids.second().map(other -> other.shown().get()).ifPresent(other -> {
            Figure opposite = other.figure().on(figure.side().opposite());
            other.reference()
                    .flatMap(opposite::settled)
                    .ifPresent(pose -> behind.add(Staging.Actor.of(other, pose, Argb.WHITE)));
        });
        Stream<Clip> reference =
                options.ghost.get() || tools.matching().isPlaced() ? shown.reference().stream() : Stream.empty();
        List<Clip> ghosts = Stream.concat(
                        reference,
                        Stream.concat(
                                        aids.ghosts().stream(),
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
            figure.settled(ghosts.get(i)).ifPresent(pose -> behind.add(Staging.Actor.of(shown, pose, tint)));
        }
        List<Overlay> overlays = new ArrayList<>(furniture(shown));
        if (singing.isOn()) return new Staging(behind, singing.pose(), overlays, "");
        if (tools.is(StageTools.Tool.MATCH)) return tools.matching().stage(shown, index, behind, overlays);
        if (options.onionSkin.get()) {
            shown.pose(index - 1).ifPresent(earlier -> behind.add(Staging.Actor.of(shown, earlier, EARLIER)));
            shown.pose(index + 1).ifPresent(later -> behind.add(Staging.Actor.of(shown, later, LATER)));
        }
        overlays.addAll(MarkHandles.overlays(shown, index));
        return new Staging(behind, shown.pose(index), overlays, tools.hint(shown));
    }

    @Override
    public Optional<Consumer<Vec2>> press(Shown shown, Press press) {
        if (singing.isOn()) return Optional.empty();
        if (tools.is(StageTools.Tool.MATCH)) return tools.press(shown, press);
        return MarkHandles.press(shown, press)
                .or(() -> camera(shown, press))
                .or(() -> guide(shown, press))
                .or(() -> tools.press(shown, press));
    }

    private List<Overlay> furniture(Shown shown) {
        List<Overlay> overlays = new ArrayList<>();
        for (Aids.Guide guide : shown.editor().aids().guides()) {
            overlays.add(Overlay.at(
                    guide.level() ? Overlay.Shape.LEVEL_LINE : Overlay.Shape.UPRIGHT_LINE,
                    new Vec2(guide.at(), guide.at()),
                    GUIDE,
                    (guide.level() ? "y " : "x ") + Decimals.plain(guide.at())));
        }
        if (showsCamera(shown)) {
            overlays.add(Overlay.at(Overlay.Shape.LEVEL_LINE, Stages.floor(Side.OPPONENT), Argb.scale(STAGE, 128), ""));
            for (Side side : Side.values()) {
                overlays.add(Overlay.at(Overlay.Shape.POINT, Stages.floor(side), STAGE, side.id()));
            }
            overlays.add(Overlay.at(Overlay.Shape.RING, shown.figure().cameraTarget(), CAMERA, "camera"));
        }
        return overlays;
    }

    private boolean showsCamera(Shown shown) {
        return shown.figure().engine().hasSides() && (options.gameView.get() || options.cameraTarget.get());
    }

    private Optional<Consumer<Vec2>> camera(Shown shown, Press press) {
        Vec2 target = shown.figure().cameraTarget();
        if (!showsCamera(shown) || target.minus(press.point()).length() > 1.5 * press.reach()) return Optional.empty();
        return Optional.of(by -> shown.editor()
                .edit(
                        new Edit<>(
                                "Move camera",
                                now -> Offsets.solve(
                                                shown.figure().with(now),
                                                Role.CAMERA,
                                                Figure::cameraTarget,
                                                target.plus(by.rint()))
                                        .character()),
                        press));
    }

    /** A guide is dragged to move it, and double-clicked to remove it. */
    private static Optional<Consumer<Vec2>> guide(Shown shown, Press press) {
        Aids aids = shown.editor().aids();
        List<Aids.Guide> guides = new ArrayList<>(aids.guides());
        return guides.stream()
                .filter(guide -> Math.abs((guide.level()
                                        ? press.point().y()
                                        : press.point().x())
                                - guide.at())
                        < press.reach() * 0.7)
                .findFirst()
                .map(guide -> {
                    int at = guides.indexOf(guide);
                    if (press.clicks() > 1) {
                        guides.remove(at);
                        aids.setGuides(guides);
                        return by -> {};
                    }
                    return by -> {
                        guides.set(
                                at,
                                new Aids.Guide(
                                        guide.level(), Math.rint(guide.at() + (guide.level() ? by.y() : by.x()))));
                        aids.setGuides(guides);
                    };
                });
    }
}
