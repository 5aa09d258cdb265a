package pegbar.model.edit;

import pegbar.model.atlas.Frame;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Changes to the numbers of one frame. No edit moves pixels that it was not asked to move. */
public final class FrameEdits {
    private FrameEdits() {}

    /** The same frame over another part of its page, of the same size. */
    public static Frame moved(Frame frame, Vec2 by) {
        Rect rect = frame.rect();
        return frame.withRect(
                new Rect(rect.x() + by.x(), rect.y() + by.y(), rect.width(), rect.height()), frame.turn());
    }

    /**
     * The frame with another rectangle. In a trimmed frame, the pixels that are kept stay at the same place in the box.
     */
    public static Frame resized(Frame frame, Rect rect) {
        Rect old = frame.rect();
        Rect trim = frame.frame();
        Frame sized = frame.withRect(rect, frame.turn());
        if (trim == null) return sized;
        Vec2 corner =
                switch (frame.turn()) {
                    case NONE -> new Vec2(rect.x() - old.x(), rect.y() - old.y());
                    case CLOCKWISE -> new Vec2(rect.y() - old.y(), old.right() - rect.right());
                    case ANTICLOCKWISE -> new Vec2(old.bottom() - rect.bottom(), rect.x() - old.x());
                };
        return sized.withTrim(new Rect(trim.x() - corner.x(), trim.y() - corner.y(), trim.width(), trim.height()));
    }

    /** The frame with the top left corner of its pixels at a point of its box. */
    public static Frame withPositionInBox(Frame frame, Vec2 corner) {
        return frame.withTrim(new Rect(
                0.0 - corner.x(),
                0.0 - corner.y(),
                frame.trim().width(),
                frame.trim().height()));
    }

    public static Frame withBox(Frame frame, Vec2 size) {
        return frame.withTrim(new Rect(frame.trim().x(), frame.trim().y(), size.x(), size.y()));
    }
}
