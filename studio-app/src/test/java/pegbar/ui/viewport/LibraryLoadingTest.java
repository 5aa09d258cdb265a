package pegbar.ui.viewport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.APIUtil;
import pegbar.gl.context.GlContext;
import pegbar.io.testing.Jvm;
import pegbar.testing.Needs;

/** A library is loaded only once in a process, and a deadlock would end the whole run, so this needs a JVM of its own. */
class LibraryLoadingTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void openGlOpensWhileAnotherThreadLoadsLibraries(@TempDir Path home) throws IOException, InterruptedException {
        Needs.gl(GlContext::open).close();
        Process child = Jvm.with(home, "-XX:TieredStopAtLevel=1", Race.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertTrue(child.waitFor(2, TimeUnit.MINUTES), "the two threads have deadlocked");
            assertEquals(0, child.exitValue());
        } finally {
            child.destroyForcibly();
        }
    }

    /** Opens a context while another thread keeps loading a library, as JavaFX does when it starts. */
    static final class Race {
        private Race() {}

        public static void main(String[] args) throws InterruptedException {
            // This library comes with the C library, and nothing else here keeps it loaded.
            Runnable load =
                    () -> APIUtil.apiCreateLibrary("libBrokenLocale.so.1").free();
            load.run();
            Thread other = new Thread(() -> {
                while (!Thread.currentThread().isInterrupted()) load.run();
            });
            other.setDaemon(true);
            other.start();
            GlContext context = GlContext.open();
            other.interrupt();
            other.join();
            context.close();
        }
    }
}
