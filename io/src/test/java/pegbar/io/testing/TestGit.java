package pegbar.io.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pegbar.testing.TestRequirements;

/**
 * One run of the real git, which does not depend on the user's identity.
 *
 * @param output standard output and standard error together
 */
public record TestGit(int status, String output) {
    public static TestGit run(Path folder, String... args) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(TestRequirements.program("git").toString()));
        Stream.of("user.name=Test", "user.email=test@example.org", "commit.gpgsign=false")
                .forEach(setting -> command.addAll(List.of("-c", setting)));
        command.addAll(List.of(args));
        Process git = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        git.getOutputStream().close();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        return new TestGit(git.waitFor(), output);
    }
}
