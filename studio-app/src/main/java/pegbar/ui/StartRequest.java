package pegbar.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pegbar.io.review.FrameAddress;

/**
 * What a new window opens.
 *
 * @param assetRoots further folders to find sheets in, until the window closes
 * @param at the frame of the first file to show, or {@link FrameAddress#NONE}
 * @param namesOnlyFiles whether there are paths, and none is a folder. A file reaches its tab in a later event, so it can be asked for before
 *     the views exist.
 */
record StartRequest(
        List<Path> paths, List<Path> assetRoots, FrameAddress at, boolean reopensLastFiles, boolean namesOnlyFiles) {
    static final StartRequest NOTHING = new StartRequest(List.of(), List.of(), FrameAddress.NONE, false, false);

    /** The request of a command line. It reads the disk. */
    static StartRequest of(List<Path> paths, List<Path> assetRoots, FrameAddress at) {
        return new StartRequest(
                paths,
                assetRoots,
                at,
                paths.isEmpty(),
                !paths.isEmpty() && paths.stream().allMatch(Files::isRegularFile));
    }
}
