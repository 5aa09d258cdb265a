package pegbar.ui.viewport;

/**
 * Which renderer draws the viewport.
 *
 * @param detail the name of the OpenGL driver, or the reason why OpenGL is not used
 * @param failed whether OpenGL failed in this run or the last one; false if it is only absent or switched off
 */
public record RendererStatus(boolean gl, String detail, boolean failed) {}
