package pegbar.ui.viewport;

/** The renderer that the user has asked for. All three give the same picture. */
public enum RendererChoice {
    /** OpenGL on a graphics card. A software driver is slower than the CPU renderer, so it draws only scenes. */
    AUTOMATIC,
    OPEN_GL,
    CPU
}
