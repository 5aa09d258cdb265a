package pegbar.io.image;

import pegbar.model.image.Page;

/** An animated file in parts, so that its frames can be encoded side by side and written in turn. */
public interface AnimationEncoder {
    byte[] header();

    /** The picture of one step of the cadence. Any thread. */
    byte[] encodeFrame(int step, Page picture);

    byte[] trailer();
}
