package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.store.UserFolders;

/** The short way to read {@code inspect FILE} must do what the general parser does. */
class PlainInspectTest {
    @TempDir
    Path folder;

    @Test
    void itGivesTheSameOutputAndStatus() throws IOException {
        String good = "../samples/projects/juno/characters/juno.json";
        String broken = Files.writeString(folder.resolve("broken.json"), "{").toString();
        for (String file : new String[] {good, broken}) {
            assertEquals(run("inspect", "--", file), run("inspect", file));
            assertEquals(run("inspect", "--json", file), run("inspect", file, "--json"));
        }
        assertTrue(run("inspect", good).startsWith("0 "));
        assertTrue(run("inspect", broken).startsWith("2 "));
    }

    private String run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(
                args, new PrintWriter(out), new PrintWriter(err), UserFolders.in(folder), (paths, roots, at) -> {});
        return status + " " + out + "\nerrors: " + err;
    }
}
