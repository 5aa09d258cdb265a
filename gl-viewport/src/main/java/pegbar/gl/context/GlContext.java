package pegbar.gl.context;

import java.util.Locale;
import java.util.Objects;

/** An OpenGL context. It is current on the thread that opened it, and must be closed there before the JVM exits. */
public interface GlContext extends AutoCloseable {
    /**
     * Opens the platform's kind of context. The environment variable {@code PEGBAR_GL} chooses another: {@code egl}, {@code
     * window}, {@code cgl}, or {@code off}.
     *
     * @throws GlException with the reason, if there is none
     */
    static GlContext open() {
        return open(false);
    }

    /**
     * Like {@link #open()}, but in the compatibility profile if asked and the platform has one, for sharing with older
     * GL code.
     */
    static GlContext open(boolean compatibility) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String usual = system.startsWith("windows") ? "window" : system.startsWith("mac") ? "cgl" : "egl";
        String kind = Objects.requireNonNullElse(System.getenv("PEGBAR_GL"), usual);
        try {
            return switch (kind) {
                case "egl" -> EglContext.open(compatibility);
                case "window" -> HiddenWindowContext.open(compatibility);
                case "cgl" -> CglContext.open();
                case "off" -> throw new GlException("OpenGL is switched off by PEGBAR_GL");
                default -> throw new GlException("PEGBAR_GL is \"" + kind + "\", not egl, window, cgl or off");
            };
        } catch (LinkageError | IllegalStateException e) {
            throw new GlException("the OpenGL libraries could not be loaded (" + e.getMessage() + ")", e);
        }
    }

    /** Returns a readable description of how the context was made. */
    String kind();

    /** Processes the window system's events, if there is a window system. Call it about once a second. */
    default void pump() {}

    @Override
    void close();
}
