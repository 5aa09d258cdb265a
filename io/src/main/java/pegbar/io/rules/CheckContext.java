package pegbar.io.rules;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.PlayedFramesIndex;
import pegbar.io.image.ImageFile;
import pegbar.model.image.Page;

/**
 * What rules read besides the file that is checked. The checks of many files can share one context, so that each other
 * file is read only once.
 *
 * @param maxSize the largest texture side of the game's devices, in pixels; 0 if it is not known
 * @param playedByOthers takes the paths of a character and an atlas, and gives the ids of the atlas's frames that the
 *     game's other characters play
 * @param pixels gives a decoded image, or nothing if the caller cannot wait for it; throws {@code InputException} for a
 *     damaged image. It must wait when rules that are not {@link Rule.Cost#QUICK} run.
 * @param files finds the other files of the game
 */
public record CheckContext(
        int maxSize,
        BiFunction<Path, Path, BitSet> playedByOthers,
        Function<ImageFile, Optional<Page>> pixels,
        FileCache files) {
    /** A context in which the game has no other files. */
    public CheckContext(
            int maxSize, BiFunction<Path, Path, BitSet> playedByOthers, Function<ImageFile, Optional<Page>> pixels) {
        this(maxSize, playedByOthers, pixels, new FileCache(List::of, path -> false));
    }

    /** A context for the rules that need only text. */
    public static CheckContext forText(int maxSize) {
        return new CheckContext(maxSize, (character, atlas) -> new BitSet(), image -> Optional.empty());
    }

    /** A context that reads the game's other files through a cache. Make a new one after files change on the disk. */
    public static CheckContext forGame(FileCache cache, int maxSize) {
        return new CheckContext(
                maxSize, new PlayedFramesIndex(cache)::playedByOthers, image -> Optional.empty(), cache);
    }

    /** The same context with a decoder that waits for each image. */
    public CheckContext withDecoder(Function<ImageFile, Page> decoder) {
        return new CheckContext(maxSize, playedByOthers, decoder.andThen(Optional::of), files);
    }
}
