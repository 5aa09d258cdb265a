package pegbar.model.atlas;

import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/**
 * A named rectangle of a page, with the numbers that its author wrote.
 *
 * @param id its position in the file that it was read from; edits keep it
 * @param rect as it lies in the image
 * @param rotated whether it is stored turned a quarter clockwise
 * @param frame Sparrow's trim: minus the position of the upright pixels in the box, and the box's size; null if untrimmed
 */
public record Frame(
        int id,
        String name,
        int page,
        Rect rect,
        boolean rotated,
        @Nullable Rect frame) {
    /** A frame of no area keeps its place and time in a clip. Its other numbers may be junk. */
    public boolean isBlank() {
        return rect.isEmpty();
    }

    /** The untrimmed box, with its corner at the origin. Games cut trim values to integers. */
    public Rect box() {
        if (frame != null) return new Rect(0, 0, (int) frame.width(), (int) frame.height());
        return rotated ? new Rect(0, 0, rect.height(), rect.width()) : new Rect(0, 0, rect.width(), rect.height());
    }

    /** The whole texels that it samples. */
    public IntRect texels() {
        int left = (int) Math.rint(rect.x());
        int top = (int) Math.rint(rect.y());
        return new IntRect(left, top, (int) (Math.rint(rect.right()) - left), (int) (Math.rint(rect.bottom()) - top));
    }

    /** Where the upright pixels lie in the box. Nothing is clipped to the box. */
    public Rect drawn() {
        IntRect texels = texels();
        return new Rect(
                frame == null ? 0 : -(int) frame.x(),
                frame == null ? 0 : -(int) frame.y(),
                rotated ? texels.height() : texels.width(),
                rotated ? texels.width() : texels.height());
    }

    /** Its pixels in the page, cut to the page's edges as games cut them. */
    public Sprite sprite(Page pixels) {
        Rect drawn = drawn();
        Rect box = box();
        return new Sprite(pixels, texels(), rotated, new Vec2(drawn.x(), drawn.y()), box.width(), box.height());
    }

    public Frame onPage(int index) {
        return new Frame(id, name, index, rect, rotated, frame);
    }

    /** The same pixels with other trim values. */
    public Frame trimmed(Rect trim) {
        return new Frame(id, name, page, rect, rotated, trim);
    }

    /** Its trim values; for an untrimmed frame, those that would change nothing. */
    public Rect trim() {
        return frame == null ? box() : frame;
    }
}
