package pegbar.io.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import pegbar.testing.TestRequirements;

/** Godot 4, for tests that load Pegbar's files in the real engine. */
public final class GodotProgram {
    private final String program;

    private GodotProgram(String program) {
        this.program = program;
    }

    /** The program that {@code -Dpegbar.godot} or {@code PEGBAR_GODOT} names. Without it, the test skips, or fails if programs are required. */
    public static GodotProgram find() {
        String program = System.getProperty("pegbar.godot", System.getenv().getOrDefault("PEGBAR_GODOT", ""));
        String reason = "PEGBAR_GODOT does not name Godot 4; .ci/install-godot unpacks it";
        boolean found = Files.isRegularFile(Path.of(program));
        assertTrue(found || !Boolean.getBoolean("pegbar.requirePrograms"), reason);
        assumeTrue(found, reason);
        return new GodotProgram(program);
    }

    /** Imports the images of a project. A script can load them only after this. */
    public void importProject(Path project) throws IOException, InterruptedException {
        run(project, List.of(program, "--headless", "--import", "--path", project.toString()));
    }

    /** Runs a SceneTree script with a renderer, on a display of its own. Every frame lasts 1 / {@code fps} seconds. Returns what Godot printed. */
    public String runScript(Path project, String script, int fps) throws IOException, InterruptedException {
        Files.writeString(project.resolve("test_script.gd"), script);
        return run(
                project,
                List.of(
                        TestRequirements.program("xvfb-run").toString(),
                        "-a",
                        program,
                        "--path",
                        project.toString(),
                        "--rendering-method",
                        "gl_compatibility",
                        "--audio-driver",
                        "Dummy",
                        "--resolution",
                        "64x64",
                        "--fixed-fps",
                        String.valueOf(fps),
                        "-s",
                        "test_script.gd"));
    }

    private static String run(Path project, List<String> command) throws IOException, InterruptedException {
        Path home = Files.createDirectories(project.resolve(".home"));
        Path log = home.resolve("log.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        Stream.of("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
                .forEach(name -> builder.environment().put(name, home.toString()));
        Process process = builder.start();
        try {
            boolean ended = process.waitFor(5, TimeUnit.MINUTES);
            String said = Files.readString(log);
            assertTrue(ended && process.exitValue() == 0, said);
            return said;
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }
}
