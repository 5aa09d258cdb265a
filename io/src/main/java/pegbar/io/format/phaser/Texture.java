package pegbar.io.format.phaser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.io.Limits;
import pegbar.io.format.SheetRef;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.ImageCuts;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;

/**
 * What a texture key stands for.
 *
 * @param path its atlas or its image, from the folder of the animation file
 * @param cuts how an image is cut into frames; null for an atlas
 * @param image the image that an asset pack gives to an atlas; empty if the atlas names its own
 */
record Texture(String path, @Nullable ImageCuts cuts, String image) {
    /** Phaser's name for the one frame of a plain image. */
    static final String WHOLE_IMAGE = "__BASE";

    Texture(String path, @Nullable ImageCuts cuts) {
        this(path, cuts, "");
    }

    /** An image that is one frame. */
    record Whole() implements ImageCuts {
        @Override
        public List<Frame> frames(IntRect image) {
            return List.of(new Frame(0, WHOLE_IMAGE, 0, new Rect(0, 0, image.width(), image.height()), false, null));
        }
    }

    /** A sprite sheet. The cells from {@code first} to {@code last} are its frames, and they are numbered from 0. */
    record Cells(int width, int height, int margin, int spacing, int first, int last) implements ImageCuts {
        @Override
        public List<Frame> frames(IntRect image) {
            long stepX = (long) width + spacing;
            long stepY = (long) height + spacing;
            if (width <= 0 || height <= 0 || stepX <= 0 || stepY <= 0 || margin < 0) return List.of();
            long columns = Math.max(0, ((long) image.width() - margin + spacing) / stepX);
            long total = columns * Math.max(0, ((long) image.height() - margin + spacing) / stepY);
            long from = Math.abs((long) first) > total ? 0 : first < 0 ? total + first : first;
            long to = last < from ? total - 1 : Math.min(last, total - 1);
            List<Frame> frames = new ArrayList<>();
            for (long cell = from; cell <= to && frames.size() < Limits.PACKED_FRAMES; cell++) {
                long row = cell / columns;
                Rect rect = new Rect(
                        (double) (margin + (cell % columns) * stepX), (double) (margin + row * stepY), width, height);
                frames.add(new Frame(frames.size(), Integer.toString(frames.size()), 0, rect, false, null));
            }
            return frames;
        }
    }

    SheetRef sheet(String key) {
        return (cuts == null ? SheetRef.of(SheetRef.Layout.RELATIVE, "", path, "") : SheetRef.ofImage(path, path, cuts))
                .withKey(key)
                .withImage(image);
    }
}
