package pegbar.io.format;

import java.nio.file.Path;
import java.util.List;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;

/**
 * What one new atlas file has to describe.
 *
 * @param atlas the frames, tags and slices; a frame's page is a position in {@code pages}
 * @param pages the names and sizes of the images, which lie beside the file
 * @param images the paths of the same images
 * @param animations the animations, by the positions of their frames; empty if each page has a file of its own
 * @param scale the scale that the frames were made at
 * @param smooth whether the art is drawn with smoothing
 * @param links the names of the atlas's other files, if each page has a file of its own
 */
public record PackedAtlas(
        Atlas atlas,
        List<PageRef> pages,
        List<Path> images,
        List<BundleAnimation> animations,
        double scale,
        boolean smooth,
        List<String> links) {
    /** The frames of an atlas that lie on one page. */
    public static List<Frame> onPage(Atlas atlas, int page) {
        return atlas.frames().stream().filter(frame -> frame.page() == page).toList();
    }
}
