package pegbar.io.image;

import pegbar.model.image.Page;

/** Encodes an animated file in parts, so that its frames can be encoded in parallel and written in order. */
public interface AnimationEncoder {
    byte[] header();

    /** Encodes the picture for one step of the frame delays. Any thread. */
    byte[] encodeFrame(int step, Page picture);

    byte[] trailer();
}
