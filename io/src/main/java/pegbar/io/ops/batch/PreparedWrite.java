package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.write.WritePlan;

/**
 * The files of one group of characters, ready to be written.
 *
 * @param videoBefore the video memory of each image that the characters use now
 * @param videoAfter the video memory of each image that they use afterwards
 * @param skipReason why nothing is written; null if the plan is to be written
 */
record PreparedWrite(
        WritePlan plan,
        List<String> losses,
        Map<Path, Long> videoBefore,
        Map<Path, Long> videoAfter,
        @Nullable String skipReason) {
    static PreparedWrite skipped(String reason) {
        return new PreparedWrite(new WritePlan(), List.of(), Map.of(), Map.of(), reason);
    }

    /** A write that leaves the images of a file as they are. */
    static PreparedWrite withSameImages(WritePlan plan, List<String> losses, OpenFile file) {
        Map<Path, Long> video = videoBytes(List.of(file));
        return new PreparedWrite(plan, losses, video, video, null);
    }

    /** The video memory of each image that some files use, by its real path. */
    static Map<Path, Long> videoBytes(List<OpenFile> files) {
        return files.stream()
                .flatMap(file -> file.sheets().values().stream())
                .flatMap(sheets -> sheets.images().stream())
                .collect(Collectors.toMap(
                        image -> FileCache.realPath(image.path()), ImageFile::memoryBytes, (first, again) -> first));
    }
}
