package pegbar.ui.overview;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.PageStore;
import pegbar.io.catalogue.CardPicture;
import pegbar.io.catalogue.CardPicture.Request;
import pegbar.io.store.CacheStore;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.DaemonThreads;

/**
 * Gets the pictures of cards from the cache, or else draws them, in the order in which the view wants them. It draws one
 * at a time, so that few sheets are in memory. JavaFX thread only.
 */
final class CardPictureLoader {
    /** The most frames that finished pictures keep in memory. */
    private static final int KEPT_FRAMES = 600;

    /** A finished picture. It has no images if the file has nothing to draw. */
    record Picture(List<Image> images, List<Long> endTicks) {
        /** The image at a time of the clip, which repeats. */
        Image imageAt(long ticks) {
            long time = ticks % Math.max(1, endTicks.get(endTicks.size() - 1));
            int index = 0;
            while (index < images.size() - 1 && endTicks.get(index) <= time) index++;
            return images.get(index);
        }

        int weight() {
            return Math.max(1, images.size());
        }
    }

    private final CacheStore cache;
    private final Supplier<List<Path>> roots;
    private final BackgroundJobs jobs;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-card-read"));
    private final ExecutorService drawer = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-card-draw"));

    /** Keeps about one sheet, because neighbouring cards often share theirs. */
    private final PageStore pages = new PageStore(64L << 20, Runnable::run, page -> {}, () -> {});

    private final Map<String, Picture> ready = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<String> notCached = new HashSet<>();
    private final LongProperty arrivals = new SimpleLongProperty();
    private List<Request> wanted = List.of();
    private int readyFrames;
    private boolean reading;
    private boolean drawing;

    CardPictureLoader(CacheStore cache, Supplier<List<Path>> roots, BackgroundJobs jobs) {
        this.cache = cache;
        this.roots = roots;
        this.jobs = jobs;
    }

    /** Changes whenever more pictures are ready. */
    ObservableValue<Number> arrivals() {
        return arrivals;
    }

    /** A picture, or null if it is not ready. Asking starts nothing. */
    @Nullable
    Picture get(Request request) {
        return ready.get(request.key());
    }

    /** Replaces the list of pictures to get. The first is the most urgent. */
    void want(List<Request> requests) {
        wanted = requests;
        startNext();
    }

    private void startNext() {
        if (drawer.isShutdown()) return;
        wanted = wanted.stream().filter(request -> get(request) == null).toList();
        List<Request> unread = wanted.stream()
                .filter(request -> !notCached.contains(request.key()))
                .toList();
        if (!reading && !unread.isEmpty()) readFromCache(unread);
        if (drawing || !unread.isEmpty()) return;
        if (wanted.isEmpty()) {
            pages.retainOnly(Set.of());
        } else {
            draw(wanted.get(0));
        }
    }

    private void readFromCache(List<Request> requests) {
        reading = true;
        reader.execute(() -> {
            List<Runnable> results = new ArrayList<>();
            for (Request request : requests) {
                Optional<Picture> found =
                        CardPicture.readCached(cache, request).map(picture -> toImages(picture, request));
                results.add(() ->
                        found.ifPresentOrElse(picture -> keep(request, picture), () -> notCached.add(request.key())));
            }
            Platform.runLater(() -> {
                reading = false;
                results.forEach(Runnable::run);
                finishStep();
            });
        });
    }

    private void draw(Request request) {
        drawing = true;
        drawer.execute(() -> {
            Picture picture = toImages(drawAndCache(request), request);
            Platform.runLater(() -> {
                drawing = false;
                keep(request, picture);
                finishStep();
            });
        });
    }

    /** A failure is not cached, because its cause may pass. */
    private CardPicture drawAndCache(Request request) {
        try {
            CardPicture picture = CardPicture.drawEntry(
                    request, roots, image -> pages.load(image).await());
            picture.writeTo(cache, request);
            return picture;
        } catch (InputException e) {
            return CardPicture.NONE;
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!drawer.isShutdown()) Platform.runLater(() -> jobs.reportUnexpected(e));
            return CardPicture.NONE;
        }
    }

    private static Picture toImages(CardPicture picture, Request request) {
        List<Image> images = new ArrayList<>();
        for (CardPicture.CardFrame frame : picture.frames()) {
            WritableImage image = new WritableImage(request.width(), request.height());
            image.getPixelWriter()
                    .setPixels(
                            0,
                            0,
                            request.width(),
                            request.height(),
                            PixelFormat.getIntArgbPreInstance(),
                            frame.pixels(),
                            0,
                            request.width());
            images.add(image);
        }
        return new Picture(
                images,
                picture.frames().stream().map(CardPicture.CardFrame::endTicks).toList());
    }

    private void keep(Request request, Picture picture) {
        notCached.remove(request.key());
        if (ready.putIfAbsent(request.key(), picture) == null) readyFrames += picture.weight();
        var oldest = ready.values().iterator();
        while (readyFrames > KEPT_FRAMES) {
            readyFrames -= oldest.next().weight();
            oldest.remove();
        }
    }

    private void finishStep() {
        arrivals.set(arrivals.get() + 1);
        startNext();
    }

    void close() {
        drawer.shutdown();
        BackgroundJobs.awaitShutdown(reader);
        BackgroundJobs.awaitShutdown(drawer);
    }
}
