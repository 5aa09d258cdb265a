package pegbar.app;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import pegbar.samples.Sample;
import pegbar.ui.FirstFrames;

/**
 * Rehearses the usual work on the samples, so that the launchers and the packager can archive the classes that it loads. The
 * arguments are the folder of the samples, and then "commands", "window" or both. The status is 2 if the window cannot open.
 */
final class ClassArchiveWarmUp {
    private static final long WINDOW_SECONDS = Long.getLong("pegbar.rehearsalSeconds", 60);

    private ClassArchiveWarmUp() {}

    public static void main(String[] args) {
        Path samples = Path.of(args[0]);
        inspectAll(samples);
        if (List.of(args).contains("commands")) runCommands(samples);
        System.exit(List.of(args).contains("window") ? openWindow(samples) : 0);
    }

    /** Reads and checks a file of each sample's format. */
    private static void inspectAll(Path samples) {
        for (Sample sample : Sample.ALL) {
            for (String file : sample.files()) {
                String path = samples.resolve(file).toString();
                Main.run("inspect", path);
                Main.run("inspect", path, "--json");
            }
        }
    }

    private static void runCommands(Path samples) {
        Main.run("check", samples.toString());
        Main.run("check", samples.toString(), "--json");
        Main.run("pack", samples.resolve("meadow").toString(), "-o", "rehearsal.atlas", "--dry-run");
        Main.run("inspect", "--help");
        Main.run("--help");
    }

    private static int openWindow(Path samples) {
        System.setProperty(FirstFrames.PROPERTY, "true");
        // A rehearsal must never keep the user from the real window.
        CompletableFuture.delayedExecutor(WINDOW_SECONDS, TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(1));
        return Main.run(samples.resolve("juno/characters/juno.json").toString());
    }
}
