package pegbar.ui.viewport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.APIUtil;
import pegbar.gl.context.GlContext;
import pegbar.io.testing.ChildJvm;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;
import pegbar.ui.app.services.DaemonThreads;

/** A library is loaded only once in a process, and a deadlock would end the whole run, so this needs a JVM of its own. */
@LongRun
class LibraryLoadingTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void openGlOpensWhileAnotherThreadLoadsLibraries(@TempDir Path home) throws IOException, InterruptedException {
        TestRequirements.gl(GlContext::open).close();
        Process child = ChildJvm.with(home, "-XX:TieredStopAtLevel=1", Race.class.getName())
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

    /** Opens a context while other threads keep loading a library, as JavaFX does when it starts. */
    static final class Race {
        private Race() {}

        public static void main(String[] args) throws InterruptedException {
            // The more libraries are loaded, the likelier the deadlock was.
            try {
                APIUtil.apiCreateLibrary("libgtk-3.so.0");
            } catch (UnsatisfiedLinkError e) {
                System.out.println("This machine has no GTK.");
            }
            // This library comes with the C library, and nothing else here keeps it loaded.
            Runnable load =
                    () -> APIUtil.apiCreateLibrary("libBrokenLocale.so.1").free();
            load.run();
            ScheduledExecutorService others = Executors.newScheduledThreadPool(4, DaemonThreads.named("load"));
            List<ScheduledFuture<?>> loads = new ArrayList<>();
            for (int i = 0; i < 4; i++) loads.add(others.scheduleWithFixedDelay(load, 0, 50, TimeUnit.MICROSECONDS));
            GlContext context = GlContext.open();
            loads.forEach(one -> one.cancel(false));
            others.shutdown();
            others.awaitTermination(1, TimeUnit.MINUTES);
            context.close();
        }
    }
}
