package pegbar.ui.widgets;

import static java.util.Objects.requireNonNull;

import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.raster.Thumbnail;
import pegbar.ui.app.services.DaemonThreads;
import pegbar.ui.app.services.ImageLoader;

/** Small pictures of frames, drawn off the JavaFX thread, newest request first, and kept while they are in use. */
public final class ThumbnailCache implements AutoCloseable {
    private static final int KEPT = 1500;

    /**
     * Identifies a thumbnail. Frames with the same pixels and position share one, whatever the offset of their clip.
     */
    private record Key(List<ImageFile> images, Pose pose, Rect area, int side) {}

    private final ImageLoader images;
    private final ObservableDoubleValue scale;
    private final Map<Key, Image> ready = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<Key> asked = new HashSet<>();
    private final Deque<Runnable> waiting = new ConcurrentLinkedDeque<>();
    private final ReadOnlyLongWrapper version = new ReadOnlyLongWrapper();
    private final ExecutorService worker = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-thumbnails"));

    public ThumbnailCache(ImageLoader images, ObservableDoubleValue scale) {
        this.images = images;
        this.scale = scale;
        images.arrivals().subscribe((before, now) -> changed());
        scale.subscribe((before, now) -> changed());
    }

    /** Changes when more thumbnails may be ready, so that views can ask for theirs again. */
    public ReadOnlyLongProperty version() {
        return version.getReadOnlyProperty();
    }

    /** A square thumbnail of a pose, which shows {@code area} in world coordinates; null until it has been drawn. */
    public @Nullable Image of(CharacterSheets sheets, Pose pose, Rect area, double side) {
        Frame frame = pose.frame();
        if (frame.isBlank() || !sheets.canDraw(frame)) return null;
        Pose nameless = new Pose(frame.withoutIdentity(), pose.matrix());
        Key key = new Key(
                frame.pages().mapToObj(sheets::image).flatMap(Optional::stream).toList(),
                nameless.moved(new Vec2(-area.x(), -area.y())).rounded(),
                new Rect(0, 0, Math.rint(area.width()), Math.rint(area.height())),
                (int) Math.ceil(side * scale.get()));
        Image known = ready.get(key);
        if (known == null && !asked.contains(key) && !worker.isShutdown()) {
            images.pagesOf(sheets, frame).ifPresent(pages -> draw(key, pages));
        }
        return known;
    }

    private void draw(Key key, Map<Integer, Page> pages) {
        asked.add(key);
        waiting.push(() -> {
            int[] pixels =
                    Thumbnail.of(key.pose, page -> requireNonNull(pages.get(page)), key.area, key.side, key.side);
            Platform.runLater(() -> store(key, pixels));
        });
        worker.execute(() -> waiting.pop().run());
    }

    private void store(Key key, int[] pixels) {
        WritableImage image = new WritableImage(key.side, key.side);
        image.getPixelWriter()
                .setPixels(0, 0, key.side, key.side, PixelFormat.getIntArgbPreInstance(), pixels, 0, key.side);
        asked.remove(key);
        ready.put(key, image);
        if (ready.size() > KEPT) ready.remove(ready.keySet().iterator().next());
        changed();
    }

    private void changed() {
        version.set(version.get() + 1);
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }
}
