/** Gives a frame to a painting program as a PNG, and takes the saved picture back as an edit. */
@NullMarked
package pegbar.io.ops.repaint;

import org.jspecify.annotations.NullMarked;
