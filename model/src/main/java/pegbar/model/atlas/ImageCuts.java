package pegbar.model.atlas;

import java.util.List;
import pegbar.model.geom.IntRect;

/**
 * How a character's file cuts frames out of an image that has no atlas. Implement it with a record, because the sheets are loaded
 * again whenever two values are not equal.
 */
public interface ImageCuts {
    /** The frames on page 0 of an image that has these bounds. They are empty if the image is missing. */
    List<Frame> frames(IntRect image);
}
