package pegbar.gl.context;

/** There is no usable driver, or it has failed. The CPU renderer can always take over. */
public final class GlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GlException(String message) {
        super(message);
    }

    GlException(String message, Throwable cause) {
        super(message, cause);
    }
}
