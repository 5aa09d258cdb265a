package pegbar.ui.viewport;

import static java.util.Objects.requireNonNull;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.model.check.Severity;
import pegbar.model.draw.Filter;
import pegbar.model.draw.View;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/**
 * Shows the active tab. The wheel zooms, the middle or right button pans, and the workspace handles the left button.
 */
public final class Viewport {
    private static final double WHEEL_NOTCH = 40;
    private static final double ZOOM_STEP = 1.2;

    /** How far one key moves the view, and the room that is kept round the keyboard's handle, in layout pixels. */
    private static final double KEY_PAN = 24;

    /** How near, in layout pixels, a press must be to something to hit it. */
    public static final double HIT_RADIUS = 6;

    private final OpenTabs tabs;
    private final ImageLoader imageLoader;
    private final UserSettings userSettings;
    private final Notices notices;
    private final RenderLoop loop;
    private final ObservableDoubleValue density;
    private final PixelCanvas canvas;
    private final KeyboardHandles handles;
    private final ViewOptions options = new ViewOptions();
    private final ViewportPictureBuilder pictureBuilder;
    private final Map<DocumentTab, Map<Object, ViewportCamera>> cameras = new HashMap<>();
    private final Map<DocumentTab, Object> fittedFor = new HashMap<>();
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
    private final ReadOnlyStringWrapper underPointer = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<RendererStatus> status = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<RendererChoice> rendererChoice = new SimpleObjectProperty<>(RendererChoice.AUTOMATIC);
    private View view = View.pixels(1, 1);
    private ViewportContent content = (shown, index) -> new ViewportItems(List.of(), shown.pose(index), List.of(), "");
    private @Nullable Object lastDrawn;
    private boolean scheduled;
    private @Nullable ExternalPainter externalPainter;
    private final BooleanProperty hasExternalPainter = new SimpleBooleanProperty();
    private final BooleanProperty hasHandles = new SimpleBooleanProperty();
    private boolean revealsHandle;
    private @Nullable Vec2 pointer;
    private Consumer<Vec2> drag = to -> {};

    public Viewport(
            OpenTabs tabs,
            ImageLoader imageLoader,
            UserSettings userSettings,
            Notices notices,
            RenderLoop loop,
            ObservableDoubleValue density) {
        this.tabs = tabs;
        this.imageLoader = imageLoader;
        this.userSettings = userSettings;
        this.notices = notices;
        this.loop = loop;
        this.density = density;
        pictureBuilder = new ViewportPictureBuilder(imageLoader, options);
        canvas = Nodes.withIdAndName(new PixelCanvas(density, loop::recycle), "viewport", "Viewport");
        canvas.setFocusTraversable(true);
        canvas.setMinSize(0, 0);
        handles = new KeyboardHandles(canvas, this::listHandles, hasHandles, () -> {
            revealsHandle = true;
            redrawSoon();
        });
        tabs.active().subscribe(handles::release);
        handles.chosenId().subscribe((before, now) -> {
            if (before.equals(KeyboardPointer.ID)) content.hover(null);
        });
        options.onChange(this::redrawSoon);
        // A new snapshot is drawn at once, so that the render thread works while the panels are being filled.
        tabs.snapshot().subscribe((before, now) -> redraw());
        Stream.of(
                        tabs.frame(),
                        userSettings.theme(),
                        imageLoader.arrivals(),
                        density,
                        canvas.widthProperty(),
                        canvas.heightProperty())
                .forEach(value -> value.subscribe((before, now) -> redrawSoon()));
        tabs.all().subscribe(() -> {
            cameras.keySet().retainAll(tabs.all());
            fittedFor.keySet().retainAll(tabs.all());
        });
        canvas.framesShown().subscribe(count -> {
            if (canvas.isArtShown().get()) imageLoader.markArtShown();
        });
        // If JavaFX starts to update the window first, the render thread should not wait until that is done.
        Runnable beforeLayout = this::redrawIfScheduled;
        canvas.sceneProperty().subscribe((before, now) -> {
            if (before != null) before.removePreLayoutPulseListener(beforeLayout);
            if (now != null) now.addPreLayoutPulseListener(beforeLayout);
        });
        installMouseHandlers();
        loop.start(canvas::submitFrame, now -> Platform.runLater(() -> show(now)));
    }

    public Region node() {
        return canvas;
    }

    public ViewOptions options() {
        return options;
    }

    /** Draws the whole picture by itself, in device pixels. */
    public interface ExternalPainter {
        RenderLoop.Request draw(int width, int height, double density);

        /** What the keyboard can move. The painter itself marks the chosen handle. */
        List<ViewportHandle> handles();

        /** Zooms in for a positive step, and out for a negative one. */
        void zoomBy(int step);
    }

    /**
     * Lets another painter draw in place of the active tab; null shows the tab again. The painter's owner handles the
     * mouse.
     */
    public void setExternalPainter(@Nullable ExternalPainter next) {
        externalPainter = next;
        hasExternalPainter.set(next != null);
        handles.release();
        lastDrawn = null;
        redrawSoon();
    }

    /** Sets what the viewport shows, and what the left button does. Each workspace supplies its own content. */
    public void setContent(ViewportContent next) {
        if (!next.equals(content)) handles.release();
        content = next;
        redrawSoon();
    }

    public ReadOnlyDoubleProperty zoom() {
        return zoom.getReadOnlyProperty();
    }

    /** Text that gives the world coordinates and the colour of the texel under the pointer. */
    public ReadOnlyStringProperty underPointer() {
        return underPointer.getReadOnlyProperty();
    }

    /** The renderer that is in use; null until the renderer has started. */
    public ReadOnlyObjectProperty<RendererStatus> status() {
        return status.getReadOnlyProperty();
    }

    /** How many frames have reached the canvas. */
    public ReadOnlyLongProperty framesShown() {
        return canvas.framesShown();
    }

    /** Whether the canvas now has art in it, and not only the backdrop. */
    public ReadOnlyBooleanProperty isArtShown() {
        return canvas.isArtShown();
    }

    public KeyboardHandles handles() {
        return handles;
    }

    /** Adds what every workspace's View menu has: zooming, the handles, and the choice of renderer. */
    public void addTo(MenuModel viewMenu) {
        ObservableValue<Boolean> inUse = Bindings.createBooleanBinding(
                () -> hasExternalPainter.get() || tabs.active().get() != null, hasExternalPainter, tabs.active());
        viewMenu.submenu(new MenuModel("Zoom")
                        .group(
                                new Action("Zoom In", () -> zoomBy(1))
                                        .withShortcut(KeyCode.EQUALS, SHORTCUT_DOWN)
                                        .withShortcut(KeyCode.PLUS, SHORTCUT_DOWN)
                                        .withShortcut(KeyCode.ADD, SHORTCUT_DOWN)
                                        .enabledWhen(inUse, "Open a file first."),
                                new Action("Zoom Out", () -> zoomBy(-1))
                                        .withShortcut(KeyCode.MINUS, SHORTCUT_DOWN)
                                        .withShortcut(KeyCode.SUBTRACT, SHORTCUT_DOWN)
                                        .enabledWhen(inUse, "Open a file first.")))
                .submenu(handles.menu())
                .submenu(rendererMenu());
    }

    private void zoomBy(int step) {
        if (externalPainter != null) {
            externalPainter.zoomBy(step);
        } else {
            revealsHandle = true;
            zoomTo(zoom.get() * Math.pow(2, step / 2.0));
        }
    }

    /** The workspace's handles, and then the view itself. */
    private List<ViewportHandle> listHandles() {
        if (externalPainter != null) return externalPainter.handles();
        TabSnapshot shown = tabs.snapshot().getValue();
        if (shown == null || content.playsWithArrowKeys()) return List.of();
        List<ViewportHandle> all = new ArrayList<>(content.handles(shown));
        if (!showsGameCamera()) {
            all.add(new ViewportHandle(
                    "view",
                    "the view",
                    camera(shown).centre(),
                    (steps, gesture) -> move(camera -> camera.panBy(steps.times(-KEY_PAN)))));
        }
        return all;
    }

    private MenuModel rendererMenu() {
        return new MenuModel("Renderer")
                .group(
                        rendererAction("Automatic", RendererChoice.AUTOMATIC),
                        rendererAction("OpenGL", RendererChoice.OPEN_GL),
                        rendererAction("CPU", RendererChoice.CPU));
    }

    private Action rendererAction(String name, RendererChoice choice) {
        return new Action(name, () -> useRenderer(choice))
                .checkedWhen(status().flatMap(now ->
                        rendererChoice.map(chosen -> choice == (now.gl() ? chosen : RendererChoice.CPU))));
    }

    public void useRenderer(RendererChoice choice) {
        rendererChoice.set(choice);
        loop.use(choice);
    }

    /** Zooms and pans so that the selected clip fits the viewport. */
    public void fit() {

        tabs.current().ifPresent(this::fit);
        redrawSoon();
    }

    /** Fits the view again if the character has left the place that was fitted. A view that the user has chosen stays. */
    public void fitIfMoved() {
        tabs.current().ifPresent(shown -> {
            Rect fitted = camera(shown).fitted();
            if (!fitted.isEmpty()
                    && shown.character().clips().stream()
                            .map(shown.playable()::bounds)
                            .noneMatch(fitted::equals)) {
                fit();
            }
        });
    }

    public void zoomTo(double factor) {
        move(camera -> camera.zoomTo(factor, Vec2.ZERO));
    }

    private void fit(TabSnapshot shown) {
        ViewportContent.CameraSetup cameraSetup = content.cameraSetup(shown).orElse(null);
        if (cameraSetup != null) {
            camera(shown).fit(cameraSetup.area(), cameraSetup.texelSize());
            return;
        }
        double texel = shown.playable().filter() == Filter.NEAREST
                ? shown.pose(0).map(pose -> Math.abs(pose.matrix().m11())).orElse(0.0)
                : 0;
        camera(shown).fit(shown.clip().map(shown.playable()::bounds).orElse(Rect.EMPTY), texel);
    }

    private ViewportCamera camera(TabSnapshot shown) {
        Optional<ViewportContent.CameraSetup> setup = content.cameraSetup(shown);
        return cameras.computeIfAbsent(shown.editor(), editor -> new HashMap<>())
                .computeIfAbsent(setup.map(ViewportContent.CameraSetup::key).orElse(""), key -> {
                    ViewportCamera camera = new ViewportCamera();
                    setup.ifPresent(own -> camera.fit(own.area(), own.texelSize()));
                    return camera;
                });
    }

    private boolean showsGameCamera() {
        return content.gameCamera().isPresent();
    }

    /** Pans or zooms. The game's own camera cannot be moved. */
    private void move(Consumer<ViewportCamera> change) {
        if (!showsGameCamera()) tabs.current().map(this::camera).ifPresent(change);
        redrawSoon();
    }

    private void show(RendererStatus now) {
        status.set(now);
        if (now.failed()) {
            notices.current()
                    .set(
                            new Notice(
                                    Severity.WARNING,
                                    Nodes.sentence(
                                            now.detail()
                                                    + "; the CPU now draws the same picture, and no edit is lost. To try again, choose View > Renderer > Automatic")));
        }
    }

    /** Asks for a redraw. Several requests during one event cause only one redraw. */
    public void redrawSoon() {
        if (scheduled) return;
        scheduled = true;
        Platform.runLater(this::redrawIfScheduled);
    }

    private void redrawIfScheduled() {
        if (!scheduled) return;
        scheduled = false;
        redraw();
    }

    private void redraw() {
        int width = canvas.pixelWidth();
        int height = canvas.pixelHeight();
        hasHandles.set(
                externalPainter != null
                        ? !externalPainter.handles().isEmpty()
                        : tabs.current().isPresent() && !content.playsWithArrowKeys());
        Optional<ViewportHandle> handle = handles.refresh();
        if (externalPainter != null) {
            loop.submit(externalPainter.draw(Math.max(1, width), Math.max(1, height), density.get()));
            return;
        }
        TabSnapshot shown = tabs.snapshot().getValue();
        if (shown == null || width < 1 || height < 1) {
            lastDrawn = null;
            loop.submit(new RenderLoop.Request(
                    Math.max(1, width),
                    Math.max(1, height),
                    userSettings.theme().getValue().viewport().background(),
                    painter -> {}));
            return;
        }
        // The camera does not move from clip to clip, so that offsets can be compared. It is fitted again for a new
        // character or side.
        Object subject =
                List.of(shown.editor().selectionVersion(), shown.playable().side());
        boolean showsAids = content.cameraSetup(shown).isEmpty();
        if (showsAids && !shown.timeline().isEmpty() && !subject.equals(fittedFor.put(shown.editor(), subject))) {
            fit(shown);
        }
        if (revealsHandle && !showsGameCamera()) {
            Vec2 reach = new Vec2(canvas.getWidth() / 2 - KEY_PAN, canvas.getHeight() / 2 - KEY_PAN);
            handle.ifPresent(chosen -> camera(shown).reveal(chosen.point(), reach));
        }
        revealsHandle = false;
        view = content.gameCamera()
                .map(seen -> letterboxed(seen, width, height))
                .orElseGet(() -> camera(shown).view(width, height, density.get()));
        zoom.set(view.scale() / density.get());
        ViewportPicture picture = pictureBuilder.compose(
                shown,
                content.buildContent(shown, tabs.frame().getValue())
                        .withHandle(handle, handles.hint().get()),
                showsAids,
                showsGameCamera(),
                view,
                density.get(),
                userSettings.theme().getValue());
        RenderLoop.Request request = new RenderLoop.Request(width, height, picture.background(), picture);
        if (!request.equals(lastDrawn)) loop.submit(request);
        lastDrawn = request;
        describePointer();
    }

    /** The view that shows an area of the world on the game's screen, between bars. */
    private static View letterboxed(Rect seen, int width, int height) {
        View screen = View.letterbox(View.GAME.width(), View.GAME.height(), width, height);
        return new View(screen.scale() * View.GAME.width() / seen.width(), screen.x(), screen.y(), screen.clip())
                .from(new Vec2(seen.x(), seen.y()));
    }

    private void installMouseHandlers() {
        canvas.setOnScroll(event -> move(camera -> camera.zoomTo(
                camera.zoom() * Math.pow(ZOOM_STEP, event.getDeltaY() / WHEEL_NOTCH),
                new Vec2(event.getX() - canvas.getWidth() / 2, event.getY() - canvas.getHeight() / 2))));
        canvas.setOnMousePressed(event -> {
            canvas.requestFocus();
            pointer = at(event);
            Optional<Consumer<Vec2>> taken = tabs.current()
                    .filter(shown -> event.getButton() == MouseButton.PRIMARY)
                    .flatMap(shown -> content.press(
                            shown,
                            new ViewportContent.MousePress(
                                    toWorld(at(event)), HIT_RADIUS / zoom.get(), event.getClickCount())));
            DocumentTab editor = tabs.active().get();
            // A drag has no effect after a key has switched to another tab.
            drag = taken.<Consumer<Vec2>>map(moved -> {
                        Vec2 from = at(event);
                        double scale = zoom.get();
                        return to -> {
                            if (editor.equals(tabs.active().get())) {
                                moved.accept(to.minus(from).times(1 / scale));
                            }
                        };
                    })
                    .orElse(to -> move(camera -> camera.panBy(to.minus(requireNonNull(pointer)))));
            canvas.setCursor(taken.isPresent() ? Cursor.MOVE : Cursor.CLOSED_HAND);
        });
        canvas.setOnMouseDragged(event -> {
            drag.accept(at(event));
            pointer = at(event);
        });
        canvas.setOnMouseReleased(event -> {
            if (pointer != null && !at(event).equals(pointer)) {
                drag.accept(at(event)); // a quick flick can end with no last drag event
            }
            drag = to -> {};
            content.release();
            canvas.setCursor(null);
        });
        canvas.setOnMouseMoved(event -> {
            pointer = at(event);
            if (content.hover(toWorld(pointer))) redrawSoon();
            describePointer();
        });
        canvas.setOnMouseExited(event -> {
            if (canvas.getCursor() == null) pointer = null;
            if (content.hover(null)) redrawSoon();
            describePointer();
        });
    }

    private Vec2 toWorld(Vec2 inPane) {
        return view.fromPixel(inPane.times(density.get()));
    }

    private void describePointer() {
        TabSnapshot shown = tabs.snapshot().getValue();
        if (pointer == null || shown == null || content.cameraSetup(shown).isPresent()) {
            underPointer.set("");
            return;
        }
        Vec2 point = toWorld(pointer);
        int colour = shown.pose(tabs.frame().getValue())
                .flatMap(pose ->
                        imageLoader.pageOf(shown.sheets(), pose.frame()).map(page -> pose.colourAt(page, point)))
                .orElse(Argb.CLEAR);
        underPointer.set("x " + (long) Math.floor(point.x()) + "   y " + (long) Math.floor(point.y())
                + (colour >>> 24 == 0 ? "" : "   " + Argb.toHex(colour)));
    }

    private static Vec2 at(MouseEvent event) {
        return new Vec2(event.getX(), event.getY());
    }
}
