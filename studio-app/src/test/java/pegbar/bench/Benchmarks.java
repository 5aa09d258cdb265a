package pegbar.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.testing.TestRequirements;

/** Runs the benchmarks of {@code docs/performance.md}, each in a JVM of its own, so that none warms or burdens another. */
final class Benchmarks {
    private static final List<String> ALL = List.of(
            "parity",
            "sprites",
            "cpu",
            "funkin-stage",
            "open",
            "overview",
            "scrub",
            "scrub-animate",
            "scrub-song",
            "start",
            "launch",
            "check",
            "align",
            "convert",
            "cast",
            "jobs",
            "build",
            "pack",
            "serve",
            "diff",
            "review",
            "suspects",
            "stage",
            "growth",
            "soak");

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        if (args[0].equals("--alone")) {
            // JavaFX's threads would keep the JVM alive, after a failure too.
            Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> {
                e.printStackTrace();
                System.exit(1);
            });
            alone(args[1]);
            System.exit(0);
        }
        for (String name : args[0].equals("all") ? ALL : List.of(args[0].split(","))) {
            System.out.println("\n== " + name);
            ProcessBuilder command = java(Benchmarks.class, "--alone", name);
            if (name.equals("jobs")) command.command().add(1, "-Xmx1g");
            if (name.equals("soak")) {
                command.command().addAll(1, List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"));
            }
            Process process =
                    command.redirectOutput(ProcessBuilder.Redirect.INHERIT).start();
            if (process.waitFor() != 0) throw new IllegalStateException(name + " failed");
        }
    }

    private static void alone(String name) throws Exception {
        switch (name) {
            case "parity" -> parity();
            case "sprites" -> SpriteBench.run();
            case "cpu" -> CpuBench.run();
            case "funkin-stage" -> FunkinStageBench.run();
            case "open" -> OpenBench.run();
            case "overview" -> OverviewBench.run();
            case "scrub" -> ScrubBench.run();
            case "scrub-animate" -> HeavyScrubBench.animate();
            case "scrub-song" -> HeavyScrubBench.song();
            case "start" -> start();
            case "launch" -> LaunchBench.run();
            case "check" -> CheckBench.run();
            case "cast" -> CharacterListBench.run();
            case "serve" -> ServeBench.run();
            case "diff" -> ReviewBench.diff();
            case "review" -> ReviewPassBench.run();
            case "suspects" -> SuspectBench.run();
            case "stage" -> SceneBench.run();
            case "growth" -> MemoryBench.growth();
            case "soak" -> MemoryBench.soak();
            case "build" -> BuildBench.run();
            case "jobs" -> JobsBench.run();
            case "pack" -> PackBench.run();
            case "convert" -> ConvertBench.run();
            case "align" -> AlignBench.run();
            default -> throw new IllegalArgumentException(name + " is not one of " + ALL);
        }
    }

    /** A JVM like the launcher's, whose windows are headless. */
    static ProcessBuilder java(Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:MaxRAMPercentage=60",
                "-Xmn48m",
                "-Djava.awt.headless=true",
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "-Dheadless.geometry=1600x1200-32",
                "-Dpegbar.corpus=" + TestRequirements.corpus(""),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    private static void parity() {
        try (GlRenderer gl = GlRenderer.open(GlOptions.EXACT)) {
            RendererParity rendererParity = new RendererParity(gl);
            rendererParity.randomScenes(500);
            int scenes = rendererParity.compared();
            rendererParity.corpus();
            InterleavedTimer.print(
                    "%s; blending %s", gl.driver().renderer(), gl.blending().description());
            InterleavedTimer.print(
                    "%d random scenes and %d corpus pictures: %d differ %s",
                    scenes,
                    rendererParity.compared() - scenes,
                    rendererParity.different().size(),
                    rendererParity.different().stream().limit(8).toList());
        }
    }

    private static void start() {
        String launcher = launcher();
        String file = "samples/projects/juno/characters/juno.json";
        double[] ms = InterleavedTimer.medians(
                21,
                1,
                process(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-version"),
                process(launcher, "inspect", file),
                process(launcher, "inspect", file, "--json"));
        InterleavedTimer.print(
                "java -version %.0f ms; inspect %.0f ms (%.1f x); with --json %.0f ms (%.1f x); target 5 x",
                ms[0], ms[1], ms[1] / ms[0], ms[2], ms[2] / ms[0]);
    }

    /** Runs a benchmark's class through the launcher, so that it has the window's JVM options and class-data archive. */
    static ProcessBuilder launched(Class<?> main, String... args) throws IOException {
        Path built = Path.of("studio-app/target/launcher").toAbsolutePath();
        List<String> classPath =
                new ArrayList<>(List.of(built.resolve("pegbar.jar").toString()));
        // The archive is used only if the class path starts as the launcher's does. Java expands a * in the folder's
        // order.
        try (Stream<Path> jars = Files.list(built.resolve("lib"))) {
            jars.forEach(jar -> classPath.add(jar.toString()));
        }
        classPath.add(System.getProperty("java.class.path"));
        Path options = Files.write(
                Path.of("studio-app/target/bench-options"),
                Stream.concat(
                                Stream.of(
                                        "-Djava.awt.headless=true",
                                        "-Djoml.nounsafe=true",
                                        "-Dpegbar.corpus=" + TestRequirements.corpus(""),
                                        "-cp",
                                        String.join(File.pathSeparator, classPath),
                                        main.getName()),
                                Stream.of(args))
                        .map(word -> '"' + word.replace("\\", "\\\\") + '"')
                        .toList());
        ProcessBuilder command = new ProcessBuilder(launcher()).redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("PEGBAR_JAVA_OPTS", "@" + options);
        return command;
    }

    static String launcher() {
        return Path.of(File.separatorChar == '/' ? "pegbar" : "pegbar.cmd")
                .toAbsolutePath()
                .toString();
    }

    static Runnable process(String... command) {
        return () -> {
            try {
                int status = new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor();
                if (status != 0) throw new IllegalStateException(List.of(command) + " exited with " + status);
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        };
    }
}
