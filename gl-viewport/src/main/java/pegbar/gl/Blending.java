package pegbar.gl;

/** How a driver is made to blend. */
public enum Blending {
    /** Its own blending, which the start-up test found exact. */
    FIXED_FUNCTION("fixed function, exact"),
    /** In the shader, reading the framebuffer. Exact, and a little slower. */
    SHADER_FETCH("in the shader, exact"),
    /** In the shader, from a copy made before every quad. Exact anywhere, and slow. */
    SHADER_COPY("in the shader from a copy, exact"),
    /** Its own blending, though it rounds differently. Only for live views. */
    APPROXIMATE("fixed function, within 1 of 255 for each soft layer");

    private final String description;

    Blending(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
