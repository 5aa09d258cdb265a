package pegbar.app;

import java.nio.file.Path;
import pegbar.samples.Sample;

/** Inspects and checks each sample once, so that the launcher can archive the classes that a short command loads. */
final class ClassArchiveWarmUp {
    private ClassArchiveWarmUp() {}

    public static void main(String[] args) {
        for (Sample sample : Sample.ALL) {
            for (String file : sample.files()) {
                String path = Path.of(args[0]).resolve(file).toString();
                Main.run("inspect", path);
                Main.run("inspect", path, "--json");
            }
        }
        Main.run("check", args[0]);
        Main.run("check", args[0], "--json");
        Main.run("pack", Path.of(args[0], "meadow").toString(), "-o", "rehearsal.atlas", "--dry-run");
        Main.run("--help");
    }
}
