package pegbar.ui.app.services;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;
import pegbar.model.image.Page;
import pegbar.model.raster.ComposedFrameBaker;

/** The window's view of the page store: it never waits, and says when more pixels have arrived. */
public final class ImageLoader {
    private final PageStore store;
    private static final long FIRST_FRAME_MILLIS = 2000;
    private static final long PREFETCH_MILLIS = 250;

    /** A frame that lies further into its sheet is not waited for. The window is prepared while it is being decoded. */
    private static final int PREFETCH_PIXELS = 1 << 23;

    private static final int BAKED = 16;
    private static final int LARGEST_BAKED = 1 << 22;
    private final Map<List<Object>, Page> baked = new HashMap<>();
    private final Runnable onFailure;
    private final Consumer<Page> onForget;
    private volatile CompletableFuture<Boolean> artShown = CompletableFuture.completedFuture(true);
    private final Map<ImageFile, PageStore.PendingImage> pending = new HashMap<>();
    private final Map<ImageFile, Problem> failures = new HashMap<>();

    /** For each image that another program has repainted, its new version while that is being decoded. */
    private final Map<ImageFile, PageStore.PendingImage> previews = new HashMap<>();

    private final ReadOnlyLongWrapper arrivals = new ReadOnlyLongWrapper();
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(1);
    private final FrameClock.Ticker polling;

    public ImageLoader(Executor decoders, FrameClock clock, Consumer<Page> onForget, Runnable onFailure) {
        polling = clock.newTicker(elapsed -> poll());
        this.store = new PageStore(PageStore.standardBudget(), decoders, onForget, this::letTheFirstFrameShow);
        this.onFailure = onFailure;
        this.onForget = onForget;
    }

    /** Frees the textures of a page that was made to be drawn. */
    public void forget(Page page) {
        onForget.accept(page);
    }

    private void forgetBaked() {
        baked.values().forEach(onForget);
        baked.clear();
    }

    /** The pages that a frame draws from, once its own rows of them are decoded. Asking starts the decoding. */
    public Optional<Map<Integer, Page>> pagesOf(CharacterSheets sheets, Frame frame) {
        Map<Integer, Page> pages = new HashMap<>();
        frame.pages()
                .forEach(index -> sheets.image(index)
                        .flatMap(this::peek)
                        .filter(page -> hasRowsOf(frame, page))
                        .ifPresent(page -> pages.put(index, page)));
        return pages.size() == frame.pages().count() ? Optional.of(pages) : Optional.empty();
    }

    /** The same for the viewport, which shows a repainted frame as soon as its own rows are decoded. */
    public Optional<Map<Integer, Page>> newestPagesOf(CharacterSheets sheets, Frame frame) {
        Optional<Map<Integer, Page>> found = pagesOf(sheets, frame);
        found.ifPresent(pages -> pages.replaceAll((index, old) -> sheets.image(index)
                .map(previews::get)
                .filter(preview -> !preview.done().isCompletedExceptionally())
                .flatMap(PageStore.PendingImage::peek)
                .filter(page -> hasRowsOf(frame, page))
                .orElse(old)));
        return found;
    }

    private static boolean hasRowsOf(Frame frame, Page page) {
        return frame.rig().isPresent() ? page.rowsReady() == page.height() : frame.isReady(page);
    }

    /** Starts to decode the new version of an image, for {@link #newestPagesOf}. Any thread. */
    public void previewRepaint(ImageFile old, ImageFile repainted) {
        PageStore.PendingImage decoding = store.load(repainted);
        Platform.runLater(() -> {
            previews.put(old, decoding);
            pending.put(repainted, decoding);
            polling.setRunning(true);
        });
    }

    /** Goes back to the old images, because the new ones cannot be used. Any thread. */
    public void endPreviews() {
        Platform.runLater(() -> {
            previews.clear();
            arrivals.set(arrivals.get() + 1);
        });
    }

    /** The page that {@link Frame#sprite} takes, under the same terms. A composed frame is drawn for it. */
    public Optional<Page> pageOf(CharacterSheets sheets, Frame frame) {
        if (frame.rig().isEmpty()) return pagesOf(sheets, frame).map(pages -> pages.get(frame.page()));
        return pagesOf(sheets, frame)
                .filter(pages -> frame.rect().width() * frame.rect().height() <= LARGEST_BAKED
                        && Limits.allowsImage(
                                (long) frame.rect().width(), (long) frame.rect().height()))
                .map(pages -> {
                    if (baked.size() > BAKED) forgetBaked();
                    return baked.computeIfAbsent(
                            List.of(frame.withoutIdentity(), pages),
                            key -> ComposedFrameBaker.of(frame, page -> requireNonNull(pages.get(page))));
                });
    }

    private Optional<Page> peek(ImageFile image) {
        PageStore.PendingImage pendingImage = store.load(image);
        if (!pendingImage.done().isDone() || (pendingImage.problem().isPresent() && !failures.containsKey(image))) {
            pending.put(image, pendingImage);
            polling.setRunning(true);
        }
        return pendingImage.peek();
    }

    /** Starts to decode images that are not shown yet. Returns false if they would take more than half of the budget. */
    public boolean decodeAhead(Set<ImageFile> images) {
        boolean fits = images.stream().mapToLong(ImageFile::memoryBytes).sum() <= PageStore.standardBudget() / 2;
        if (fits) images.forEach(store::load);
        return fits;
    }

    /** Waits for images. A failure is left for the checks to report. */
    public void awaitQuietly(List<ImageFile> images) {
        images.stream()
                .map(store::load)
                .toList()
                .forEach(pendingImage ->
                        pendingImage.done().handle((page, failure) -> true).join());
    }

    public boolean isLoading(CharacterSheets sheets, List<Frame> frames) {
        return !pending.isEmpty()
                && frames.stream()
                        .anyMatch(frame -> pagesOf(sheets, frame).isEmpty()
                                && frame.pages()
                                        .anyMatch(page -> sheets.image(page)
                                                .filter(pending::containsKey)
                                                .isPresent()));
    }

    /**
     * Starts to decode the sheet of a file that is being opened, and waits a moment for its first frame: that can then be
     * drawn while the panels are filled. Not on the JavaFX thread.
     */
    public void prefetch(OpenFile file) {
        CharacterDef character = file.character(null);
        Optional<Frame> first = file.playable(character).firstClip().stream()
                .flatMap(clip -> file.playable(character).timeline(clip).frames().stream())
                .findFirst();
        first.ifPresent(frame -> file.sheets(character).image(frame.page()).ifPresent(image -> {
            // The decoder waits for the screen only if it has passed the first frame when it pauses.
            if (frame.rig().isEmpty() && frame.rect().bottom() <= image.height() / 4.0) {
                artShown = new CompletableFuture<>();
            }
            PageStore.PendingImage pendingImage = store.load(image);
            if (frame.rect().bottom() * image.width() > PREFETCH_PIXELS) return;
            long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PREFETCH_MILLIS);
            while (!pendingImage.done().isDone()
                    && pendingImage.peek().filter(page -> frame.isReady(page)).isEmpty()
                    && System.nanoTime() < deadline) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
            }
        }));
    }

    /** A whole image, if it is at hand. */
    public Optional<Page> finished(ImageFile image) {
        return store.getIfDecoded(image);
    }

    /** A whole image, once it is decoded. Asking starts the decoding. */
    public Optional<Page> whenDecoded(ImageFile image) {
        return peek(image).filter(page -> page.rowsReady() == page.height());
    }

    /** A whole image. It waits, so not on the JavaFX thread. */
    public Page await(ImageFile image) {
        return store.load(image).await();
    }

    /** Says that art has reached the screen, so the rest of a sheet may take its time. */
    public void markArtShown() {
        artShown.complete(true);
    }

    private void letTheFirstFrameShow() {
        artShown.completeOnTimeout(false, FIRST_FRAME_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    /** Changes on every pulse while something is decoding, and once more when it ends. */
    public ReadOnlyLongProperty arrivals() {
        return arrivals.getReadOnlyProperty();
    }

    /** From 0 to 1; 1 when nothing is decoding. */
    public ReadOnlyDoubleProperty progress() {
        return progress.getReadOnlyProperty();
    }

    public Stream<Problem> problems(CharacterSheets sheets) {
        return sheets.images().stream().map(failures::get).filter(Objects::nonNull);
    }

    public void keep(Set<ImageFile> inUse, List<ImageFile> onScreen) {
        forgetBaked();
        store.pin(onScreen);
        store.retainOnly(inUse);
        pending.keySet().retainAll(inUse);
        failures.keySet().retainAll(inUse);
        previews.keySet().retainAll(inUse);
    }

    private void poll() {
        int known = failures.size();
        pending.entrySet().removeIf(entry -> {
            boolean done = entry.getValue().done().isDone();
            entry.getValue().problem().ifPresent(problem -> failures.put(entry.getKey(), problem));
            return done;
        });
        progress.set(pending.values().stream()
                .mapToDouble(pendingImage -> pendingImage
                        .peek()
                        .map(page -> 0.99 * page.rowsReady() / page.height())
                        .orElse(0.0))
                .average()
                .orElse(1));
        if (pending.isEmpty()) polling.setRunning(false);
        if (failures.size() != known) onFailure.run();
        arrivals.set(arrivals.get() + 1);
    }
}
