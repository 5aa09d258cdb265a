package pegbar.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;
import pegbar.model.work.Parallel;

/** How much Pegbar will take on. Each is far above real use, and past each comes a quick refusal. */
public final class Limits {
    public static final long TEXT_BYTES = 64L << 20;
    public static final long IMAGE_BYTES = 1L << 30;

    /** The pixels of one image, read or written: twice the largest sheet that is known. */
    public static final long PIXELS = 1L << 28;

    /** Rust's RON reader stops at the same depth. */
    public static final int NESTING = 128;

    /** In a scene, or in a world that plays. */
    public static final int ENTITIES = 100_000;

    /** In one atlas that is packed. */
    public static final int PACKED_FRAMES = 100_000;

    /** In one model. */
    public static final int TRIANGLES = 2_000_000;

    /** The characters of a text that a script passes. */
    public static final int SCRIPT_TEXT = 4096;

    private Limits() {}

    /** How many names and values one text may hold. Each takes about 100 bytes, and they may fill a third of the memory. */
    public static long maxParsedValues() {
        return Runtime.getRuntime().maxMemory() / 300;
    }

    public static boolean allowsImage(long width, long height) {
        return width <= Page.MAX_SIDE && height <= Page.MAX_SIDE && width * height <= PIXELS;
    }

    /** How many pictures of so many pixels are worked on side by side: one for each core, unless they are large. */
    public static int parallelImageCount(long pixels) {
        return (int) Math.max(1, Math.min(Parallel.cores(), (1L << 24) / Math.max(1, pixels)));
    }

    public static void checkPackedFrames(long count, FilePosition place) {
        if (count > PACKED_FRAMES) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    place,
                    "there are more than " + PACKED_FRAMES
                            + " frames to pack; check the animations' frame counts, or pack fewer at once");
        }
    }

    /** Completes "more than". */
    public static String imageLimitText() {
        return Page.MAX_SIDE + " pixels a side or " + PIXELS / 1_000_000 + " million in all";
    }

    /** Reads a whole file and closes it, so that no file is ever held open. */
    public static byte[] read(Path file, long limit) {
        try {
            if (Files.size(file) > limit) {
                throw new InputException(
                        ProblemCode.TOO_LARGE,
                        file,
                        "it is larger than " + (limit >> 20) + " MB; check that it is the right file");
            }
            if (!Files.isRegularFile(file)) throw new FileSystemException(null, null, "this is not an ordinary file");
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw InputException.ofReadFailure(file, e);
        }
    }
}
