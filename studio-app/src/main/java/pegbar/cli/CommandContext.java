package pegbar.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.inspect.CommandWarnings;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.settings.SettingsFile;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import picocli.CommandLine.Option;

/** The options that every command takes, and the streams and folders that every command uses. */
final class CommandContext {
    @Option(
            names = "--assets",
            paramLabel = "DIR",
            order = 100,
            description = "One more root to find images in. Repeatable.")
    private List<Path> assets = new ArrayList<>();

    @Option(names = "--verbose", order = 101, description = "Show stack traces, notes, and the renderer in use.")
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            order = 102,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    final PrintWriter out;
    final PrintWriter err;
    final UserFolders home;

    CommandContext(PrintWriter out, PrintWriter err, UserFolders home) {
        this.out = out;
        this.err = err;
        this.home = home;
    }

    List<Path> assets() {
        for (Path root : assets) {
            if (!Files.isDirectory(root)) {
                throw new InputException(
                        ProblemCode.USAGE, root, "there is no such folder; check the path given to --assets");
            }
        }
        return assets.stream().map(root -> root.toAbsolutePath().normalize()).toList();
    }

    /** Returns the asset roots from the command line, followed by those in the user's settings. */
    List<Path> roots() {
        return Stream.concat(assets().stream(), new SettingsFile(home).read().assetRoots().stream())
                .toList();
    }

    PlanWriter writer() {
        return new PlanWriter(home, this::roots);
    }

    OpenFile open(Path file) {
        List<Path> given = assets();
        return OpenFile.open(
                file,
                () -> Stream.concat(given.stream(), new SettingsFile(home).read().assetRoots().stream())
                        .toList());
    }

    void report(List<Problem> problems) {
        CommandWarnings.of(problems, verbose).forEach(err::println);
    }

    /** Reports what a packing loses and leaves out, and then writes it. */
    void reportAndWrite(PackPlan plan, boolean force, boolean dryRun) {
        plan.losses().forEach(loss -> err.println(plan.file() + ": " + loss));
        plan.droppedFrames().forEach(name -> err.println(plan.file() + ": left out, as nothing plays it: " + name));
        err.flush();
        write(plan.file(), plan.outputs(), force, dryRun);
        plan.outputs().files().forEach(out::println);
        out.println(plan.summary());
    }

    /** Writes a plan, or only checks it in a dry run, and reports its effects on other files. */
    void write(Path main, WritePlan plan, boolean force, boolean dryRun) {
        (dryRun ? writer().check(plan) : writer().write(plan, force, new ProgressBar(err)))
                .forEach(note -> err.println(main + ": " + note));
    }
}
