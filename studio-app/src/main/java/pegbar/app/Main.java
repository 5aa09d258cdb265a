package pegbar.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import pegbar.cli.Cli;
import pegbar.cli.Terminal;
import pegbar.io.store.JournalRecovery;
import pegbar.io.store.UserFolders;
import pegbar.ui.StudioApp;

/** Runs a command, or opens the window. Only the window loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        new JarOpener().start();
        System.exit(run(WindowsCommandLine.restore(args)));
    }

    static int run(String... args) {
        // Java2D only draws glyphs here, and must never start a toolkit beside JavaFX.
        System.setProperty("java.awt.headless", "true");
        // Otherwise the first matrix makes JOML load and examine all its other classes.
        System.setProperty("joml.nounsafe", "true");
        UserFolders home = UserFolders.standard();
        List<String> settled = JournalRecovery.recoverAll(home);
        settled.forEach(writer(System.err)::println);
        return Cli.run(args, writer(System.out), writer(System.err), home, (paths, roots, at) -> {
            StudioApp.open(home, paths, roots, at, settled);
        });
    }

    /** The search for formats opens every jar. This thread opens them sooner, while the main thread does other work. */
    private static final class JarOpener extends Thread {
        JarOpener() {
            super("pegbar-open-jars");
            setDaemon(true);
        }

        @Override
        public void run() {
            ClassLoader.getSystemResource("a name that no jar holds");
        }
    }

    /** A terminal gets its own encoding, and a pipe UTF-8. The writer wraps the stream directly, to see its failures. */
    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(stream, true, Terminal.charset().orElse(UTF_8));
    }
}
