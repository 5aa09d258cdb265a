package pegbar.serve;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongBiFunction;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.pack.LooseImages;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;

/**
 * Caches the definitions and pages under the root for as long as their files do not change. Requests for an entry that
 * is being loaded wait for that load. Any thread may call it, except the server's own threads.
 */
final class ServedFileCache {
    /** A parsed text needs about this many times its own size in memory. */
    private static final int PARSED_SIZE_FACTOR = 30;

    final Cache<Key, Definition> definitions =
            bounded(Runtime.getRuntime().maxMemory() / 8, (key, definition) -> definition.bytes);
    final Cache<ImageFile, Page> pages = bounded(PageStore.standardBudget() * 2 / 3, (image, page) -> page.bytes());

    private final ServedFolder root;
    private final List<Path> assets;
    private final AtomicLong loads = new AtomicLong();

    /** Identifies a file by its path from the root, and its layer overrides. */
    record Key(String name, LayerOverrides overrides) {}

    /**
     * A loaded file with its sheets.
     *
     * @param serial a number that is different for every load
     * @param stamps the state of every file that was read, or that was looked for and not found
     * @param stills the plans of the clips whose stills were asked for lately
     */
    record Definition(
            OpenFile file,
            long serial,
            Map<Path, Object> stamps,
            long bytes,
            Map<RenderQuery, PictureRenderer.Plan> stills) {
        boolean isCurrent() {
            return stamps.entrySet().stream()
                    .allMatch(entry -> stamp(entry.getKey()).equals(entry.getValue()));
        }
    }

    ServedFileCache(ServedFolder root, List<Path> assets) {
        this.root = root;
        this.assets = assets;
    }

    Definition definition(Key key) {
        Definition known = definitions.get(key, this::load);
        if (known.isCurrent()) return known;
        definitions.asMap().remove(key, known);
        return definitions.get(key, this::load);
    }

    /**
     * Returns an image's pixels. Handles to different states of a file are not equal, so a changed image gets a new
     * entry.
     */
    Page page(ImageFile image) {
        return pages.get(image, same -> {
            if (!root.test(image.path())) {
                throw new RequestException(404, ProblemCode.MISSING_FILE, "an image has gone; ask again");
            }
            return image.decode(page -> {}, () -> {});
        });
    }

    /** Loads the characters, and as many of their images as fit in half of the page cache. */
    void preload() {
        long room = PageStore.standardBudget() / 3;
        for (String name : root.candidates()) {
            if (Thread.currentThread().isInterrupted()
                    || definitions.estimatedSize() >= ServiceLimits.MAX_CACHE_ENTRIES) return;
            try {
                for (CharacterSheets sheets : definition(new Key(name, LayerOverrides.NONE))
                        .file
                        .sheets()
                        .values()) {
                    for (ImageFile image : sheets.images()) {
                        if (image.memoryBytes() > room || pages.asMap().containsKey(image)) continue;
                        room -= page(image).bytes();
                    }
                }
            } catch (InputException | RequestException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a file is not warmed", e);
            }
        }
    }

    private Definition load(Key key) {
        Path path = root.file(key.name);
        long start = System.currentTimeMillis();
        Map<Path, Object> stamps = new HashMap<>(Map.of(path, stamp(path)));
        FileCache cache = new FileCache(() -> assets, root);
        List<Path> used = new ArrayList<>();
        OpenFile file = key.overrides.applyTo(OpenFile.resolve(path, cache.document(path), cache), cache, used::add);
        for (CharacterSheets sheets : file.sheets().values()) {
            used.addAll(sheets.files());
            sheets.missingFiles().stream()
                    .map(Path::normalize)
                    .filter(missing -> missing.startsWith(root.folder))
                    .forEach(used::add);
        }
        for (Path other : used) {
            // A file that changed while it was being read gets a stamp that never matches.
            long changed = other.toFile().lastModified();
            stamps.putIfAbsent(other, changed >= start && changed <= System.currentTimeMillis() ? "" : stamp(other));
        }
        long text = stamps.keySet().stream()
                .filter(read -> !LooseImages.isImage(read))
                .mapToLong(read -> read.toFile().length())
                .sum();
        return new Definition(
                file,
                loads.incrementAndGet(),
                stamps,
                PARSED_SIZE_FACTOR * text
                        + 1000L
                                * file.sheets().values().stream()
                                        .mapToLong(sheets ->
                                                sheets.atlas().frames().size())
                                        .sum(),
                new ConcurrentHashMap<>());
    }

    private static Object stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Arrays.asList(now.size(), now.lastModifiedTime(), now.fileKey());
        } catch (IOException e) {
            return List.of();
        }
    }

    /**
     * Creates a cache that limits both bytes and entries. Each entry weighs at least its share of the bytes, so one
     * limit covers both.
     */
    private static <K, V> Cache<K, V> bounded(long bytes, ToLongBiFunction<K, V> size) {
        long share = Math.max(1, (bytes >> 10) / ServiceLimits.MAX_CACHE_ENTRIES);
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .recordStats()
                .maximumWeight(share * ServiceLimits.MAX_CACHE_ENTRIES)
                .<K, V>weigher((key, value) ->
                        (int) Math.min(Integer.MAX_VALUE, Math.max(share, size.applyAsLong(key, value) >> 10)))
                .build();
    }
}
