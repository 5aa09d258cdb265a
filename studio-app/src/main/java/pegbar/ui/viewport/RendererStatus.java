package pegbar.ui.viewport;

/**
 * Which renderer draws the viewport.
 *
 * @param detail the driver, or why there is none
 * @param failed whether OpenGL broke down, now or last time, rather than being absent or switched off
 */
public record RendererStatus(boolean gl, String detail, boolean failed) {}
