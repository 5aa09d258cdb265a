package pegbar.io.assets;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import pegbar.io.InputException;
import pegbar.io.image.ImageFile;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;

/**
 * The one place that holds decoded images. It decodes on demand, and forgets the least recently used past a budget.
 *
 * <p>It is not a Caffeine cache, because Caffeine prefers what was used often to what is new. With room for four pages, and
 * twenty characters of two pages each shown in turn for a hundred frames, Caffeine decoded about 1,500 pages and this order
 * decodes 40. Textures, thumbnails and difference pictures are kept in the same order for the same reason.
 */
public final class PageStore {
    /**
     * An image on its way into memory.
     *
     * @param page completes as soon as the page is allocated; its rows then fill from the top
     * @param done completes when they all have; either may fail with an {@link InputException}
     */
    public record PendingImage(CompletableFuture<Page> page, CompletableFuture<Page> done) {
        /** The page if it exists yet, whether or not it is finished. */
        public Optional<Page> peek() {
            return page.isDone() && !page.isCompletedExceptionally() ? Optional.of(page.join()) : Optional.empty();
        }

        /** Waits for the whole image. */
        public Page await() {
            try {
                return done.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof InputException known ? known : e;
            }
        }

        /** Why decoding failed, if it has. */
        public Optional<Problem> problem() {
            Throwable failure = done.handle((whole, thrown) -> thrown).getNow(null);
            return failure instanceof InputException known ? Optional.of(known.problem()) : Optional.empty();
        }
    }

    private final Map<ImageFile, PendingImage> loaded = new LinkedHashMap<>(16, 0.75f, true);
    private final long budget;
    private final Executor decoders;
    private final Consumer<Page> onForget;
    private final Runnable beforeStall;
    private Set<ImageFile> pinned = Set.of();

    /**
     * Makes a store that holds about {@code budget} bytes.
     *
     * @param onForget hears of each page that is dropped, so that its textures can go too
     * @param beforeStall runs on a decoder before an allocation that stalls every thread, and may hold it back
     */
    public PageStore(long budget, Executor decoders, Consumer<Page> onForget, Runnable beforeStall) {
        this.beforeStall = beforeStall;
        this.budget = budget;
        this.decoders = decoders;
        this.onForget = onForget;
    }

    /** A store that decodes on the thread that asks. */
    public static PageStore blocking() {
        return new PageStore(standardBudget(), Runnable::run, page -> {}, () -> {});
    }

    public static long standardBudget() {
        return Math.min(2L << 30, Runtime.getRuntime().maxMemory() / 2);
    }

    /** Starts to decode an image, unless that has begun. Any thread. */
    public PendingImage load(ImageFile image) {
        PendingImage pendingImage = new PendingImage(new CompletableFuture<>(), new CompletableFuture<>());
        synchronized (this) {
            PendingImage known = loaded.get(image);
            if (known != null) return known;
            long excess = bytes() + image.memoryBytes() - budget;
            for (ImageFile oldest : List.copyOf(loaded.keySet())) {
                if (excess > 0 && !pinned.contains(oldest)) {
                    excess -= oldest.memoryBytes();
                    forget(oldest);
                }
            }
            loaded.put(image, pendingImage);
        }
        decoders.execute(() -> decode(image, pendingImage));
        return pendingImage;
    }

    /** An image, if it has been decoded whole. Asking starts nothing. */
    public synchronized Optional<Page> getIfDecoded(ImageFile image) {
        return Optional.ofNullable(loaded.get(image))
                .filter(pendingImage -> pendingImage.done.isDone() && !pendingImage.done.isCompletedExceptionally())
                .flatMap(PendingImage::peek);
    }

    /** Keeps these images whatever the budget, in place of those pinned before: they are on screen. */
    public synchronized void pin(Collection<ImageFile> images) {
        pinned = Set.copyOf(images);
    }

    /** Forgets every image but these. */
    public synchronized void retainOnly(Set<ImageFile> inUse) {
        List.copyOf(loaded.keySet()).stream()
                .filter(image -> !inUse.contains(image))
                .forEach(this::forget);
    }

    public synchronized long bytes() {
        return loaded.keySet().stream().mapToLong(ImageFile::memoryBytes).sum();
    }

    private void forget(ImageFile image) {
        PendingImage gone = loaded.remove(image);
        if (gone != null) gone.peek().ifPresent(onForget);
    }

    private void decode(ImageFile image, PendingImage pendingImage) {
        try {
            Page page = image.decode(pendingImage.page::complete, beforeStall);
            pendingImage.page.complete(page);
            pendingImage.done.complete(page);
        } catch (RuntimeException | OutOfMemoryError e) {
            Throwable failure = e instanceof InputException
                    ? e
                    : new InputException(
                            ProblemCode.BAD_IMAGE,
                            image.path(),
                            "it could not be decoded (" + e + "); close other files and open it again");
            pendingImage.page.completeExceptionally(failure);
            pendingImage.done.completeExceptionally(failure);
        }
    }
}
