package pegbar.gl;

/** The method by which the OpenGL renderer blends. */
public enum Blending {
    /** The driver's own blending, which the start-up test found to be exact. */
    FIXED_FUNCTION("fixed function, exact"),
    /** Blending in the shader, which reads the framebuffer. It is exact, and a little slower. */
    SHADER_FETCH("in the shader, exact"),
    /** Blending in the shader, from a copy made before every quad. It is exact on any driver, and slow. */
    SHADER_COPY("in the shader from a copy, exact"),
    /** The driver's own blending, although it rounds differently. Only live views use it. */
    APPROXIMATE("fixed function, within 1 of 255 for each soft layer");

    private final String description;

    Blending(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
