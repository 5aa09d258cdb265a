package pegbar.ui.workspace.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterIcon;
import pegbar.io.stageview.CastMember;
import pegbar.io.stageview.LoadedSetup;
import pegbar.io.stageview.SetupEdits;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Ticks;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.View;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.hud.HealthBar;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageLayer;
import pegbar.model.stage.StageMoment;
import pegbar.model.stage.StagePicture;
import pegbar.model.stage.StageProp;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportHandle;
import pegbar.ui.viewport.ViewportItems;

/** Draws the stage, the health bar and the marks, and handles the left button. Everything is in world coordinates. */
final class StageViewportContent implements ViewportContent {
    private static final int SELECTED = 0xFF5AA9FF;
    private static final int HOVERED = 0xFFD7DCE6;
    private static final int CAMERA = 0xFFE0A030;
    private static final int STAGE_POINT = 0xFF5FD08A;
    private static final int FLOOR = 0xFF8A93A6;
    private static final int BLACK = 0xFF000000;
    private static final double SMALLEST_FACTOR = 0.02;

    /** How much one key changes the scale of a prop. */
    private static final double SCALE_STEP = 0.01;

    final BooleanProperty throughCamera = new SimpleBooleanProperty(true);
    final BooleanProperty showsMarks = new SimpleBooleanProperty(true);
    final BooleanProperty showsHealthBar = new SimpleBooleanProperty(true);

    /** The player's health, from 0 to 2. */
    final DoubleProperty health = new SimpleDoubleProperty(1);

    /** Says what a drag or an arrow key would change now. */
    final StringProperty hint = new SimpleStringProperty("");

    private final StageViewModel model;
    private final StageAnimator animator;
    private final MoveTool tool;
    private final ImageLoader images;
    private @Nullable StagePicture picture;
    private @Nullable Vec2 pointer;
    private @Nullable StageSelection selectOnRelease;
    private @Nullable String dragHint;
    private @Nullable Runnable cancelDrag;
    private double hitRadius = 1;

    StageViewportContent(
            StageViewModel model, StageAnimator animator, MoveTool tool, ImageLoader images, Viewport viewport) {
        this.model = model;
        this.animator = animator;
        this.tool = tool;
        this.images = images;
        Stream.<ObservableValue<?>>of(throughCamera, showsMarks, showsHealthBar, health, model.selection, tool.target)
                .forEach(value -> value.subscribe((before, now) -> viewport.redrawSoon()));
        viewport.zoom().subscribe(zoom -> hitRadius = Viewport.HIT_RADIUS / zoom.doubleValue());
        viewport.node().addEventHandler(MouseEvent.MOUSE_RELEASED, event -> release(event.isStillSincePress()));
        viewport.node().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() != KeyCode.ESCAPE || cancelDrag == null) return;
            cancelDrag.run();
            release(false);
            event.consume();
        });
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot tab) {
        LoadedSetup shown = model.shown.get();
        if (shown == null) return Optional.of(new CameraSetup("loading", View.GAME.toRect(), 0));
        double zoom = animator.camera(shown).zoom();
        Rect area = Stream.of(StageSide.values())
                .map(side -> new StageCamera(shown.cameraTarget(side), zoom).visibleArea())
                .reduce(selectedLayer().map(StageLayer::bounds).orElse(Rect.EMPTY), Rect::union);
        return Optional.of(
                new CameraSetup(List.of("stage", Objects.toString(shown.setup().stage())), area, 0));
    }

    @Override
    public Optional<Rect> gameCamera() {
        return model.current()
                .filter(any -> throughCamera.get())
                .map(shown -> animator.camera(shown).visibleArea());
    }

    @Override
    public boolean hover(@Nullable Vec2 point) {
        pointer = point;
        return true;
    }

    @Override
    public ViewportItems buildContent(TabSnapshot tab, int index) {
        LoadedSetup shown = model.shown.get();
        if (shown == null) {
            picture = null;
            hint.set("");
            return new ViewportItems(List.of(), Optional.empty(), List.of(), "Loading the stage…");
        }
        StageMoment moment = animator.moment(shown);
        StagePicture now = shown.openStage().picture(moment, images::whenDecoded);
        picture = now;
        hint.set(dragHint == null ? describePointer(shown) : dragHint);
        Rect screen = moment.camera().visibleArea();
        boolean hasScenery = now.layers().stream().anyMatch(layer -> layer.actor() == null);
        DrawList scenery = now.inWorld();
        DrawList bar = showsHealthBar.get() ? healthBar(shown, moment) : painter -> {};
        return new ViewportItems(
                        List.of(),
                        Optional.empty(),
                        showsMarks.get() ? marks(shown, screen, hasScenery) : List.of(),
                        "")
                .withCustomDrawing((painter, view) -> {
                    // The game is black wherever its scenery leaves a gap.
                    if (hasScenery) painter.fillRect(screen.x(), screen.y(), screen.width(), screen.height(), BLACK);
                    scenery.paint(painter);
                    Rect pixels = view.toPixels(screen);
                    painter.setView(new View(pixels.width() / StageCamera.WIDTH, pixels.x(), pixels.y(), view.clip()));
                    bar.paint(painter);
                    painter.setView(view);
                });
    }

    private DrawList healthBar(LoadedSetup shown, StageMoment moment) {
        Function<StageSide, HealthBar.Side> sideOf = side -> shown.member(side)
                .map(member -> member.icon().side(member.character(), images::whenDecoded))
                .orElse(HealthBar.Side.EMPTY);
        HealthBar bar = new HealthBar(
                shown.cast().values().stream()
                        .map(CastMember::icon)
                        .findFirst()
                        .orElse(CharacterIcon.NONE)
                        .style(),
                sideOf.apply(StageSide.OPPONENT),
                sideOf.apply(StageSide.PLAYER));
        long lastBeat = moment.beats().ticksAt(Math.floor(moment.beats().beatAt(moment.ticks())));
        double sinceBeat = moment.ticks() == 0 ? Double.POSITIVE_INFINITY : Ticks.toSeconds(moment.ticks() - lastBeat);
        double share = health.get();
        return painter -> bar.paint(painter, share, sinceBeat, moment.ticks());
    }

    private List<Overlay> marks(LoadedSetup shown, Rect screen, boolean hasScenery) {
        List<Overlay> marks = new ArrayList<>();
        if (!hasScenery) {
            Vec2 floor = shown.usualFloorPoint(
                    model.selectedMember().map(CastMember::side).orElse(StageSide.OPPONENT));
            marks.add(Overlay.at(Overlay.Shape.LEVEL_LINE, floor, FLOOR, "usual floor"));
        }
        if (!throughCamera.get()) marks.add(new Overlay(Overlay.Shape.OUTLINE, screen, CAMERA, ""));
        Optional.ofNullable(pointer)
                .filter(any -> dragHint == null)
                .flatMap(this::layerAt)
                .filter(layer ->
                        layer.actor() != null && !StageSelection.of(layer).equals(model.selection.get()))
                .ifPresent(layer -> marks.add(new Overlay(Overlay.Shape.OUTLINE, layer.bounds(), HOVERED, "")));
        selectedLayer().ifPresent(layer -> {
            marks.add(new Overlay(Overlay.Shape.OUTLINE, layer.bounds(), SELECTED, ""));
            if (hasHandles(layer)) {
                corners(layer.bounds())
                        .forEach(corner -> marks.add(new Overlay(
                                Overlay.Shape.FILL,
                                new Rect(corner.x(), corner.y(), 0, 0).grown(0.7 * hitRadius, 0.7 * hitRadius),
                                SELECTED,
                                "")));
            }
            if (layer.actor() != null && tool.target.get() == MoveTool.Target.STAGE_POINT) {
                Vec2 point = layer.item()
                        .position()
                        .under(animator.camera(shown).parallax(layer.item().look()));
                marks.add(Overlay.at(Overlay.Shape.POINT, point, STAGE_POINT, "stage point"));
            }
        });
        model.selectedMember()
                .ifPresent(member ->
                        marks.add(Overlay.at(Overlay.Shape.RING, shown.cameraTarget(member.side()), CAMERA, "camera")));
        return marks;
    }

    private String describePointer(LoadedSetup shown) {
        Vec2 point = pointer;
        Optional<String> underPointer = point == null
                ? Optional.empty()
                : cameraMoveAt(shown, point)
                        .map(MoveTool.Move::description)
                        .or(() -> handleAt(point)
                                .flatMap(corner -> model.selectedProp())
                                .map(this::describeScale))
                        .or(() -> draggableAt(point)
                                .filter(thing -> !thing.equals(model.selection.get()))
                                .flatMap(tool::moveOf)
                                .map(MoveTool.Move::description));
        return underPointer
                .map(value -> "A drag here changes " + value + ".")
                .or(() -> tool.moveOf(model.selection.get())
                        .map(move -> "Moving changes " + move.description() + "."
                                + tool.offsetText()
                                        .map(offset -> " It is " + offset + ".")
                                        .orElse("")))
                .orElseGet(tool::whyFixed);
    }

    private String describeScale(StageProp prop) {
        return "the scale of " + prop.name() + " in " + model.stageFileName();
    }

    @Override
    public Optional<Consumer<Vec2>> press(TabSnapshot tab, MousePress press) {
        LoadedSetup shown = model.shown.get();
        if (shown == null) return Optional.empty();
        Vec2 point = press.point();
        Optional<Consumer<Vec2>> onMark = cameraMoveAt(shown, point)
                .map(this::dragOf)
                .or(() -> handleAt(point).flatMap(corner -> scaleDragOf(shown, corner)));
        if (onMark.isPresent()) return onMark;
        Optional<StageSelection> dragged = draggableAt(point);
        dragged.ifPresent(model.selection::set);
        selectOnRelease = layerAt(point).map(StageSelection::of).orElse(null);
        return dragged.flatMap(tool::moveOf).map(this::dragOf);
    }

    private void release(boolean wasClick) {
        if (wasClick && selectOnRelease != null) model.selection.set(selectOnRelease);
        selectOnRelease = null;
        if (dragHint != null) animator.holdCamera(false);
        dragHint = null;
        cancelDrag = null;
    }

    private Consumer<Vec2> dragOf(MoveTool.Move move) {
        return drag(
                move.label(),
                move.description(),
                (from, by) -> move.edit().apply(from, new SetupEdits.Movement(by, false)));
    }

    /** A drag starts only once the pointer has clearly moved, so that a click changes nothing. */
    private Consumer<Vec2> drag(
            String label, String description, BiFunction<LoadedSetup, Vec2, Map<Path, Object>> edit) {
        AtomicBoolean gesture = new AtomicBoolean();
        dragHint = "Changing " + description + ". Escape cancels.";
        cancelDrag = model.cancellerOf(gesture);
        animator.holdCamera(true);
        return by -> {
            if (by.length() > hitRadius / 2) gesture.set(true);
            if (!gesture.get() || cancelDrag == null) return;
            selectOnRelease = null;
            model.edit(label, gesture, from -> edit.apply(from, by));
        };
    }

    /** Dragging a corner scales the selected prop evenly, and the opposite corner stays in place. */
    private Optional<Consumer<Vec2>> scaleDragOf(LoadedSetup shown, int corner) {
        return model.selectedProp()
                .flatMap(prop -> selectedLayer().map(layer -> {
                    List<Vec2> corners = corners(layer.bounds());
                    Vec2 diagonal = corners.get(corner).minus(corners.get(3 - corner));
                    Function<LoadedSetup, Vec2> fixedCorner = cornerFinder(shown, prop, 3 - corner);
                    return drag("Scale prop", describeScale(prop), (from, by) -> {
                        double along = (by.x() * diagonal.x() + by.y() * diagonal.y()) / Math.pow(diagonal.length(), 2);
                        return SetupEdits.scaleProp(from, prop, Math.max(SMALLEST_FACTOR, 1 + along), fixedCorner);
                    });
                }));
    }

    /** Finds a corner of a prop in any version of the stage, at the moment that is shown now. */
    private Function<LoadedSetup, Vec2> cornerFinder(LoadedSetup shown, StageProp prop, int corner) {
        StageMoment moment = animator.moment(shown);
        return version -> version.openStage().picture(moment, images::whenDecoded).layers().stream()
                .filter(layer -> layer.item().id().equals(prop.id()))
                .findFirst()
                .map(layer -> corners(layer.bounds()).get(corner))
                .orElse(Vec2.ZERO);
    }

    @Override
    public List<ViewportHandle> handles(TabSnapshot tab) {
        LoadedSetup shown = model.shown.get();
        StageLayer layer = selectedLayer().orElse(null);
        List<ViewportHandle> handles = new ArrayList<>();
        if (shown == null || layer == null) return handles;
        tool.moveOf(model.selection.get())
                .ifPresent(move ->
                        handles.add(handleOf("place", move, layer.bounds().centre())));
        model.selectedMember()
                .ifPresent(member -> tool.cameraMoveOf(shown, member)
                        .ifPresent(move -> handles.add(handleOf("camera", move, shown.cameraTarget(member.side())))));
        model.selectedProp().filter(any -> hasHandles(layer)).ifPresent(prop -> {
            for (int corner : List.of(0, 3)) {
                handles.add(new ViewportHandle(
                        "corner" + corner,
                        "the " + (corner == 0 ? "top left" : "bottom right") + " corner, which scales " + prop.name(),
                        corners(layer.bounds()).get(corner),
                        (steps, gesture) -> {
                            double size = Math.max(Math.abs(prop.scale().x()), SCALE_STEP);
                            double next = size + SCALE_STEP * (steps.x() + steps.y()) * (corner == 0 ? -1 : 1);
                            model.editFurther(
                                    "Scale prop",
                                    gesture,
                                    now -> SetupEdits.scaleProp(
                                            now,
                                            prop,
                                            Math.max(next, SCALE_STEP) / size,
                                            cornerFinder(shown, prop, 3 - corner)));
                        }));
            }
        });
        return handles;
    }

    private ViewportHandle handleOf(String id, MoveTool.Move move, Vec2 point) {
        return new ViewportHandle(id, move.value(), point, (steps, gesture) -> {
            tool.keepPose();
            model.editFurther(
                    move.label(),
                    List.of(gesture, move.description()),
                    now -> move.edit().apply(now, new SetupEdits.Movement(steps, true)));
        });
    }

    /** A character can be dragged at once. A prop must be selected first, so that a drag on the scenery pans the view. */
    private Optional<StageSelection> draggableAt(Vec2 point) {
        return layerAt(point)
                .filter(layer -> layer.actor() != null)
                .or(() -> selectedLayer().filter(layer -> layer.bounds().contains(point)))
                .map(StageSelection::of);
    }

    private Optional<MoveTool.Move> cameraMoveAt(LoadedSetup shown, Vec2 point) {
        return model.selectedMember()
                .filter(member -> showsMarks.get()
                        && shown.cameraTarget(member.side()).minus(point).length() < 1.7 * hitRadius)
                .flatMap(member -> tool.cameraMoveOf(shown, member));
    }

    /** The number of the selected prop's corner that is at a point. */
    private Optional<Integer> handleAt(Vec2 point) {
        return selectedLayer()
                .filter(layer -> showsMarks.get() && hasHandles(layer))
                .flatMap(layer -> IntStream.range(0, 4)
                        .filter(corner ->
                                corners(layer.bounds()).get(corner).minus(point).length() < 1.5 * hitRadius)
                        .boxed()
                        .findFirst());
    }

    private boolean hasHandles(StageLayer layer) {
        return layer.actor() == null
                && !layer.bounds().isEmpty()
                && tool.moveOf(StageSelection.of(layer)).isPresent();
    }

    private static List<Vec2> corners(Rect box) {
        return List.of(
                new Vec2(box.x(), box.y()),
                new Vec2(box.right(), box.y()),
                new Vec2(box.x(), box.bottom()),
                new Vec2(box.right(), box.bottom()));
    }

    /** A character wins over a prop in front of it, because stages often lay light and fog over everything. */
    private Optional<StageLayer> layerAt(Vec2 point) {
        StagePicture now = picture;
        if (now == null
                || gameCamera().filter(screen -> !screen.contains(point)).isPresent()) return Optional.empty();
        return now.layers().stream()
                .filter(layer -> layer.actor() != null && layer.covers(point))
                .reduce((behind, front) -> front)
                .or(() -> now.layerAt(point));
    }

    private Optional<StageLayer> selectedLayer() {
        return Stream.ofNullable(picture)
                .flatMap(now -> now.layers().stream())
                .filter(layer -> StageSelection.of(layer).equals(model.selection.get()))
                .findFirst();
    }
}
