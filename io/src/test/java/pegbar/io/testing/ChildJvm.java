package pegbar.io.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Another Java process on the tests' class path. */
public final class ChildJvm {
    private ChildJvm() {}

    /** {@code arguments} are the JVM's options, a class, and its arguments. */
    public static ProcessBuilder with(Path home, Object... arguments) {
        ProcessBuilder process = new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-Djava.awt.headless=true",
                                "-cp",
                                System.getProperty("java.class.path")),
                        Stream.of(arguments))
                .map(String::valueOf)
                .toList());
        // The JVM would announce it in the output.
        process.environment().remove("JAVA_TOOL_OPTIONS");
        process.environment().put("PEGBAR_HOME", home.toString());
        return process.redirectErrorStream(true);
    }

    /** Its exit status, a space, and all that it printed. */
    public static String run(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.waitFor() + " " + output;
    }
}
