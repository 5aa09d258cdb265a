package pegbar.io.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.image.ImageFile;
import pegbar.model.check.ProblemCode;

/** What files were like when an operation read them, so that a later change by another program is noticed. */
final class FileChangeGuard {

    private final Map<Path, String> stamps = new HashMap<>();
    private final Map<Path, byte[]> texts = new HashMap<>();
    private final Map<Path, ImageFile> images = new HashMap<>();

    /** Records the file's size, time and identity now, unless they were recorded earlier. */
    void recordFileState(Path file) {
        stamps.computeIfAbsent(FileCache.realPath(file), FileChangeGuard::stamp);
    }

    void expectBytes(Path file, byte[] bytes) {
        texts.putIfAbsent(FileCache.realPath(file), bytes);
    }

    void expectImage(ImageFile image) {
        images.putIfAbsent(FileCache.realPath(image.path()), image);
    }

    /** Fails if the file is no longer as it was recorded. */
    void verify(Path file) {
        Path real = FileCache.realPath(file);
        String stamp =
                stamps.getOrDefault(real, stamps.get(file.toAbsolutePath().normalize()));
        byte[] text = texts.get(real);
        ImageFile image = images.get(real);
        if ((stamp != null && !stamp.equals(stamp(real)))
                || (text != null && Files.exists(real) && !Arrays.equals(text, Limits.read(real, Limits.TEXT_BYTES)))
                || (image != null && image.wasChangedOutside())) {
            throw new InputException(
                    ProblemCode.CHANGED_ON_DISK,
                    file,
                    "it has changed since Pegbar read it, so nothing was written; do this again");
        }
    }

    /** Empty if there is no file. */
    private static String stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return now.size() + " " + now.lastModifiedTime() + " " + now.fileKey();
        } catch (IOException e) {
            return "";
        }
    }
}
