package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.model.check.ProblemCode;

/**
 * Runs {@code git} in a folder.
 *
 * @param input a file to give to git as its standard input
 * @param index a file to use in place of the repository's own index
 */
record GitProgram(
        Path folder, @Nullable Path input, @Nullable Path index) {
    GitProgram(Path folder) {
        this(folder, null, null);
    }

    String text(String otherwise, String... arguments) {
        return new String(run(otherwise, arguments), UTF_8);
    }

    /** Returns what git prints. If git fails, it throws with the message {@code otherwise}. */
    byte[] run(String otherwise, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of("git", "-C", folder.toString()), Stream.of(arguments))
                                .toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        if (input != null) command.redirectInput(input.toFile());
        if (index != null) command.environment().put("GIT_INDEX_FILE", index.toString());
        try {
            Process process = command.start();
            process.getOutputStream().close();
            byte[] output = process.getInputStream().readAllBytes();
            if (process.waitFor() != 0) throw new InputException(ProblemCode.USAGE, folder, otherwise);
            return output;
        } catch (IOException e) {
            throw new InputException(
                    ProblemCode.USAGE, folder, "git could not be started; install it and put it on the PATH");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
