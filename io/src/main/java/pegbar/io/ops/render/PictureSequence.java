package pegbar.io.ops.render;

import java.util.List;
import pegbar.model.check.Problem;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Painter;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** Pictures of one size with their timing, which a {@link RenderJob} writes. Any thread. */
abstract class PictureSequence {
    abstract IntRect size();

    abstract double scale();

    /** Returns the time of each picture. */
    abstract Timeline timeline();

    /** Returns the name of what is drawn, for file names and messages. */
    abstract String clipName();

    /** Draws one picture, with straight alpha. */
    abstract Page draw(Painter painter, int index);

    /** Returns the given timeline positions without those that repeat an earlier picture. */
    abstract List<Integer> distinctPositions(List<Integer> positions);

    /** Returns the problems of what is drawn. They do not prevent drawing. */
    abstract List<Problem> problems();

    abstract int count();

    /** Returns the number of pixels in one picture. */
    public long pixelsPerPicture() {
        return (long) size().width() * size().height();
    }
}
