package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pegbar.ui.FirstFrames;

/** Times the launcher until the Juno sample plays, against an empty JavaFX window. It needs a display. */
final class LaunchBench {
    private static final int TRIES = Integer.getInteger("pegbar.tries", 7);

    private LaunchBench() {}

    static void run() throws IOException, InterruptedException {
        prepareLauncher();
        double[][] ms = new double[4][TRIES];
        for (int i = 0; i < TRIES; i++) {
            ms[0][i] = untilLines(plainEmptyWindow(), 1)[0];
            ms[1][i] = untilLines(Benchmarks.launched(EmptyWindow.class), 1)[0];
            double[] playingAndFilled = untilLines(pegbar(), 2);
            ms[2][i] = playingAndFilled[0];
            ms[3][i] = playingAndFilled[1];
        }
        double plain = InterleavedTimer.percentile(ms[0], 50);
        double archived = InterleavedTimer.percentile(ms[1], 50);
        double ours = InterleavedTimer.percentile(ms[2], 50);
        InterleavedTimer.print(
                "Juno plays after %.0f ms; an empty window with the JVM's defaults %.0f ms: %.2f x (target 1.7);"
                        + " with Pegbar's options and archive %.0f ms: %.2f x",
                ours, plain, ours / plain, archived, ours / archived);
        double filled = InterleavedTimer.percentile(ms[3], 50);
        InterleavedTimer.print("every panel is filled after %.0f ms: %.2f x", filled, filled / plain);
    }

    /** Lets the launcher build, and make the window's archive. */
    static void prepareLauncher() throws IOException {
        try {
            untilLines(pegbar(), 2);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ProcessBuilder pegbar() throws IOException {
        ProcessBuilder command =
                new ProcessBuilder(Benchmarks.launcher(), "samples/projects/juno/characters/juno.json");
        command.environment().put("PEGBAR_JAVA_OPTS", "-D" + FirstFrames.PROPERTY + "=true");
        command.environment()
                .put(
                        "PEGBAR_HOME",
                        Files.createDirectories(Path.of("studio-app/target/launch-home"))
                                .toString());
        return command;
    }

    private static ProcessBuilder plainEmptyWindow() {
        return new ProcessBuilder(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--module-path",
                "studio-app/target/launcher/fx",
                "--add-modules",
                "javafx.controls",
                "-cp",
                "studio-app/target/test-classes",
                EmptyWindow.class.getName()));
    }

    /** The milliseconds until each of the first lines that a program prints. */
    private static double[] untilLines(ProcessBuilder command, int count) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        double[] ms = new double[count];
        String line = null;
        for (int i = 0; i < count; i++) {
            line = process.inputReader().readLine();
            ms[i] = (System.nanoTime() - start) / 1e6;
        }
        if (process.waitFor() != 0 || line == null) {
            throw new IllegalStateException("no window opened; without a desktop, run the benchmark under xvfb-run");
        }
        return ms;
    }
}
