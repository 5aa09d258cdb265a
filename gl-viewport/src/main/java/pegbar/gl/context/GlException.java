package pegbar.gl.context;

/**
 * Reports that there is no usable OpenGL driver, or that the driver has failed. The CPU renderer can always take over.
 */
public final class GlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GlException(String message) {
        super(message);
    }

    GlException(String message, Throwable cause) {
        super(message, cause);
    }
}
