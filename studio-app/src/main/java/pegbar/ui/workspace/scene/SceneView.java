package pegbar.ui.workspace.scene;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.scene.SceneFramePainter;
import pegbar.io.script.PlayedFrame;
import pegbar.model.clip.Ticks;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.View;
import pegbar.model.draw.WorldPicture;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.scene.EntityAnimator;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.OrbitCamera;
import pegbar.model.scene.PlacedEntities;
import pegbar.model.scene.ScriptDrawing;
import pegbar.model.scene.ScriptInput;
import pegbar.model.scene.TransformHandles;
import pegbar.model.scene.World;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.viewport.RenderLoop;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.viewport.ViewportHandle;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.WindowListener;

/** The viewport of the Scene workspace. While editing, keys and pointer move the camera, pick entities and drag handles. During a play they go to the scripts. */
final class SceneView implements Viewport.ExternalPainter {
    private static final double LONGEST_STEP = 0.1;
    private static final double REACH = 8;
    private static final int GRID = 10;
    private static final List<String> HANDLE_NAMES = List.of("X", "Y", "Z", "middle");

    /** One key orbits as far as a drag of this many pixels. */
    private static final double KEY_ORBIT = 10;

    private static final int GREY = 0xFF9AA2B1;
    private static final int BLUE = 0xFF4C94FF;
    private static final Set<KeyCode> WALKING = EnumSet.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D);

    final ObjectProperty<OrbitCamera> orbit = new SimpleObjectProperty<>(OrbitCamera.DEFAULT);
    final ObjectProperty<TransformHandles.Tool> tool = new SimpleObjectProperty<>(TransformHandles.Tool.MOVE);
    final BooleanProperty snap = new SimpleBooleanProperty();
    final BooleanProperty grid = new SimpleBooleanProperty(true);
    final StringProperty hoveredName = new SimpleStringProperty("");

    private final SceneViewModel model;
    private final Viewport viewport;
    private final StackPane holder = new StackPane();
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final FrameClock.Ticker ticker;
    private boolean inUse;
    private World.@Nullable Entity hovered;
    private int handle = -1;
    private Vec2 pointer = Vec2.ZERO;
    private Consumer<MouseEvent> drag = event -> {};
    private double seconds;

    private Subscription listening = Subscription.EMPTY;

    SceneView(SceneViewModel model, Viewport viewport, FrameClock clock) {
        ticker = clock.newTicker(this::advance);
        this.model = model;
        this.viewport = viewport;
        holder.setMinSize(0, 80);
        Stream.<ObservableValue<?>>of(model.pictureVersion, model.playedFrame, model.selected, orbit, tool, grid)
                .forEach(value -> value.subscribe(any -> viewport.redrawSoon()));
        model.pictureVersion.subscribe(any -> hover(null, -1));
        model.projectSession.playing().subscribe(any -> hover(null, -1));
        holder.addEventFilter(MouseEvent.ANY, this::handleMouse);
        holder.addEventFilter(ScrollEvent.SCROLL, event -> {
            event.consume();
            double notches = event.getDeltaY() / (event.getMultiplierY() > 1 ? event.getMultiplierY() : 120);
            if (model.isPlaying()) {
                model.sendInput(input -> input.scroll(notches));
            } else {
                orbit.set(orbit.get().zoomedBy(notches));
            }
        });
    }

    Region node() {
        return holder;
    }

    void enter() {
        Region canvas = viewport.node();
        holder.getChildren().setAll(canvas);
        viewport.setExternalPainter(this);
        EventHandler<KeyEvent> keys = this::handleKey;
        listening = canvas.focusedProperty()
                .subscribe(focused -> {
                    held.clear();
                    model.sendInput(ScriptInput::releaseAll);
                })
                .and(WindowListener.of(canvas, window -> {
                    window.addEventFilter(KeyEvent.ANY, keys);
                    return () -> window.removeEventFilter(KeyEvent.ANY, keys);
                }));
        inUse = true;
        updateTicker();
    }

    void leave() {
        inUse = false;
        updateTicker();
        listening.unsubscribe();
        viewport.setExternalPainter(null);
        holder.getChildren().clear();
    }

    private Vec2 viewportSize() {
        return new Vec2(Math.max(1, holder.getWidth()), Math.max(1, holder.getHeight()));
    }

    /** The clock runs only while something moves: the play, the camera, the flash of the hovered entity, or a character. */
    private void updateTicker() {
        ticker.setRunning(inUse
                && (model.isPlaying()
                        || !held.isEmpty()
                        || hovered != null
                        || animators().findAny().isPresent()));
    }

    private Stream<EntityAnimator> animators() {
        return model.world.entities().stream().map(model.world.animators::get).filter(Objects::nonNull);
    }

    private void advance(long elapsed) {
        double dt = Math.min(LONGEST_STEP, Ticks.toSeconds(elapsed));
        seconds += dt;
        if (model.isPlaying()) {
            model.advancePlay(dt);
            return;
        }
        updateTicker();
        ToIntFunction<KeyCode> down = key -> held.contains(key) ? 1 : 0;
        orbit.set(orbit.get()
                .panned(
                        down.applyAsInt(KeyCode.D) - down.applyAsInt(KeyCode.A),
                        down.applyAsInt(KeyCode.W) - down.applyAsInt(KeyCode.S),
                        dt));
        if (advanceAnimators() || hovered != null) viewport.redrawSoon();
    }

    private boolean advanceAnimators() {
        long clock = Ticks.ofSeconds(seconds);
        return animators().map(animator -> animator.showAt(clock)).reduce(false, Boolean::logicalOr);
    }

    private boolean isSelected(World.Entity entity) {
        EntityDef origin = model.world.origins.get(entity);
        return !model.isPlaying() && origin != null && Objects.equals(model.selected.get(), origin.id());
    }

    private Optional<TransformHandles> transformHandles() {
        return model.selection()
                .filter(any -> !model.isPlaying())
                .map(entity -> new TransformHandles(
                        tool.get(), entity.transform(), orbit.get().camera(), viewportSize()));
    }

    @Override
    public List<ViewportHandle> handles() {
        List<ViewportHandle> all = new ArrayList<>();
        if (model.isPlaying()) return all;
        transformHandles()
                .ifPresent(own -> IntStream.range(0, own.count())
                        .forEach(which -> all.add(new ViewportHandle(
                                String.valueOf(which),
                                "the " + HANDLE_NAMES.get(which) + " handle of " + Nodes.title(own.tool()),
                                Vec2.ZERO,
                                (steps, gesture) -> model.edit(
                                        Nodes.title(own.tool()),
                                        entity -> entity.with(own.transformAfterSteps(which, steps, snap.get())),
                                        List.of(gesture, own.tool(), model.selected.get()))))));
        all.add(new ViewportHandle(
                "view",
                "the view round its target",
                Vec2.ZERO,
                (steps, gesture) -> orbit.set(orbit.get().dragged(steps.times(KEY_ORBIT)))));
        return all;
    }

    @Override
    public void zoomBy(int step) {
        orbit.set(orbit.get().zoomedBy(step));
    }

    /** The handle that the keyboard holds, or else the one under the pointer; -1 for none. */
    private int heldHandle() {
        String id = viewport.handles().chosenId().get();
        return id.matches("[0-3]") ? Integer.parseInt(id) : handle;
    }

    @Override
    public RenderLoop.Request draw(int width, int height, double density) {
        if (model.assets == null || model.frame == null) {
            return new RenderLoop.Request(width, height, SceneFramePainter.SKY, painter -> {});
        }
        Vec2 size = new Vec2(width, height);
        PlayedFrame played = model.playedFrame.get();
        DrawList frame = played == null
                ? model.frame.of(editedPicture(model.assets, size, density), new ScriptDrawing(), density, seconds)
                : model.frame.of(
                        played.placed()
                                .picture(
                                        played.camera().orElseGet(orbit.get()::camera),
                                        size,
                                        played.drawing().lines()),
                        played.drawing(),
                        density,
                        played.seconds());
        Optional<DrawList> over = transformHandles().map(own -> own.drawing(heldHandle(), 1));
        return new RenderLoop.Request(width, height, SceneFramePainter.SKY, painter -> {
            frame.paint(painter);
            painter.setView(new View(density, 0, 0, painter.bounds()));
            over.ifPresent(list -> list.paint(painter));
        });
    }

    /** The scene as it is edited: with highlights, the outlines of cameras, and the grid. */
    private WorldPicture editedPicture(ProjectAssets assets, Vec2 size, double density) {
        advanceAnimators();
        double flash = 0.15 + 0.35 * Math.abs(Math.sin(6 * seconds));
        PlacedEntities placed = new PlacedEntities(
                model.world,
                assets,
                entity -> new WorldPicture.Highlight(entity.equals(hovered) ? flash : 0, isSelected(entity)));
        List<WorldPicture.Line> lines = new ArrayList<>(placed.cameraOutlines(
                entity -> isSelected(entity) ? BLUE : entity.equals(hovered) ? Argb.WHITE : GREY, 1.5 * density));
        for (int i = -GRID; i <= GRID && grid.get(); i++) {
            lines.add(new WorldPicture.Line(
                    new Vector3d(i, 0.002, -GRID),
                    new Vector3d(i, 0.002, GRID),
                    density,
                    i == 0 ? 0x90305890 : 0x28282828));
            lines.add(new WorldPicture.Line(
                    new Vector3d(-GRID, 0.002, i),
                    new Vector3d(GRID, 0.002, i),
                    density,
                    i == 0 ? 0x90903038 : 0x28282828));
        }
        return placed.picture(orbit.get().camera(), size, lines);
    }

    /** While the picture has the focus, the play receives every key. Shortcuts and function keys also reach the window. */
    private void handleKey(KeyEvent event) {
        if (!viewport.node().isFocused() || event.getEventType().equals(KeyEvent.KEY_TYPED)) return;
        boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        if (model.isPlaying()) {
            List<String> names = KeyNames.of(event.getCode());
            model.sendInput(input -> names.forEach(pressed ? input::press : input::release));
            if (!event.isShortcutDown() && !event.getCode().isFunctionKey()) event.consume();
        } else if (!pressed) {
            held.remove(event.getCode());
        } else if (WALKING.contains(event.getCode()) && !event.isShortcutDown() && !event.isAltDown()) {
            held.add(event.getCode());
            updateTicker();
            event.consume();
        }
    }

    private void handleMouse(MouseEvent event) {
        event.consume();
        Vec2 at = new Vec2(event.getX(), event.getY());
        EventType<? extends MouseEvent> type = event.getEventType();
        if (type.equals(MouseEvent.MOUSE_PRESSED)) {
            viewport.node().requestFocus();
            viewport.handles().release();
        }
        if (model.isPlaying()) {
            MouseButton button = event.getButton();
            model.sendInput(input -> {
                input.moveTo(at);
                if (type.equals(MouseEvent.MOUSE_PRESSED)) input.press(KeyNames.of(button));
                if (type.equals(MouseEvent.MOUSE_RELEASED)) input.release(KeyNames.of(button));
            });
        } else if (type.equals(MouseEvent.MOUSE_MOVED)) {
            hoverAt(at);
        } else if (type.equals(MouseEvent.MOUSE_PRESSED)) {
            hoverAt(at);
            press(at, event.getButton());
        } else if (type.equals(MouseEvent.MOUSE_DRAGGED)
                || (type.equals(MouseEvent.MOUSE_RELEASED) && !at.equals(pointer))) {
            drag.accept(event);
        } else if (type.equals(MouseEvent.MOUSE_EXITED)) {
            hover(null, -1);
        }
        pointer = at;
    }

    private void hoverAt(Vec2 at) {
        int which = transformHandles()
                .map(own -> own.findHandleAt(at, REACH).orElse(-1))
                .orElse(-1);
        hover(
                which >= 0 || model.assets == null
                        ? null
                        : new PlacedEntities(model.world, model.assets, entity -> WorldPicture.Highlight.NONE)
                                .pick(orbit.get().camera().ray(at, viewportSize()))
                                .orElse(null),
                which);
    }

    private void hover(World.@Nullable Entity entity, int which) {
        if (!Objects.equals(entity, hovered) || which != handle) viewport.redrawSoon();
        hovered = entity;
        handle = which;
        updateTicker();
        hoveredName.set(entity == null ? "" : model.world.names.get(entity));
    }

    private void press(Vec2 at, MouseButton button) {
        int which = handle;
        TransformHandles grabbed = which < 0 ? null : transformHandles().orElse(null);
        Object gesture = new Object();
        if (button == MouseButton.PRIMARY && grabbed != null) {
            drag = event -> {
                model.edit(
                        Nodes.title(grabbed.tool()),
                        entity -> entity.with(grabbed.transformAfterDrag(
                                which, at, new Vec2(event.getX(), event.getY()), snap.get() != event.isShortcutDown())),
                        gesture);
                handle = which;
            };
        } else if (button == MouseButton.PRIMARY) {
            model.selected.set(
                    hovered == null ? null : model.world.toEntityDef(hovered).id());
            drag = event -> {};
        } else {
            drag = event -> orbit.set(orbit.get().dragged(new Vec2(event.getX(), event.getY()).minus(pointer)));
        }
    }
}
