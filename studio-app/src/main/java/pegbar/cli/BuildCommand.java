package pegbar.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import pegbar.io.InputException;
import pegbar.io.ops.build.BuildContext;
import pegbar.io.ops.build.BuildJob;
import pegbar.io.ops.build.BuildOptions;
import pegbar.io.ops.build.BuildResult;
import pegbar.io.ops.build.ExportWatcher;
import pegbar.io.ops.build.ExportsFile;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "build", sortOptions = false, description = "Repeat the remembered exports that are out of date.")
final class BuildCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "DIR", description = "A folder of the game. Default: the current one.")
    private Path folder = Path.of("");

    @Option(names = "--watch", description = "Keep running, and repeat an export whenever its sources are saved.")
    private boolean watch;

    @Option(names = "--check", description = "Write nothing, and exit with 1 if an export is out of date.")
    private boolean check;

    @Option(names = "--force", description = "Replace outputs that were edited by hand.")
    private boolean force;

    @Option(names = "--allow-outside", description = "Allow the outputs that lie outside the game, from now on.")
    private boolean allowOutside;

    @Mixin
    private final CommandContext context;

    private int upToDate;
    private int built;
    private int outOfDate;
    private int failed;

    BuildCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (watch && (check || force)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    FilePosition.of("pegbar"),
                    "--watch cannot be used with " + (check ? "--check" : "--force")
                            + "; run them one after the other");
        }
        List<ExportsFile> files = findFiles();
        BuildContext build = new BuildContext(context.home, context::roots);
        BuildOptions options = new BuildOptions(check, force, allowOutside);
        if (watch) return watch(files, build, options);
        for (ExportsFile file : files) {
            new BuildJob(file, build, options).run(export -> true, this::report, new ProgressBar(context.err));
        }
        context.out.println((check ? outOfDate + " out of date, " : built + " built, ") + upToDate + " up to date"
                + (failed > 0 ? ", " + failed + " failed" : ""));
        return failed > 0 ? Cli.EXIT_BAD_INPUT : outOfDate > 0 ? Cli.EXIT_PROBLEMS_FOUND : 0;
    }

    private List<ExportsFile> findFiles() {
        if (folder.endsWith(ExportsFile.NAME) && Files.isRegularFile(folder)) return List.of(new ExportsFile(folder));
        if (!Files.isDirectory(folder)) {
            throw new InputException(
                    ProblemCode.MISSING_FILE, folder, "there is no such folder; name a folder of the game");
        }
        List<ExportsFile> files = ExportsFile.ofFolder(folder);
        if (files.isEmpty()) {
            throw new InputException(
                    ProblemCode.MISSING_FILE,
                    folder.toAbsolutePath(),
                    "there is no " + ExportsFile.NAME
                            + " in, above or below this folder; record an export with 'pegbar pack ... --remember'");
        }
        return files;
    }

    /** Runs until the process is ended or the thread is interrupted. */
    private int watch(List<ExportsFile> files, BuildContext build, BuildOptions options) {
        files.forEach(
                file -> context.out.println("Watching the exports of " + file.path() + ". Press Ctrl+C to stop."));
        context.out.flush();
        List<ExportWatcher> watchers = files.stream().map(ExportWatcher::new).toList();
        try {
            while (true) {
                watchers.forEach(watcher -> watcher.poll(build, options, this::report, Progress.NONE));
                Thread.sleep(watchers.stream()
                        .mapToLong(ExportWatcher::pauseMillis)
                        .max()
                        .orElseThrow());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return 0;
        }
    }

    private void report(BuildResult result) {
        switch (result.outcome()) {
            case UP_TO_DATE -> upToDate++;
            case BUILT -> {
                built++;
                context.out.println(result.name() + ": built");
            }
            case OUT_OF_DATE -> {
                outOfDate++;
                context.out.println(result.name() + ": out of date: " + String.join("; ", result.notes()));
            }
            case EDITED_BY_HAND ->
                reportFailure(result, "; make the edit in the source, or replace the file with --force");
            case OUTSIDE_GAME -> reportFailure(result, "; change the output, or allow it with --allow-outside");
            case FAILED -> reportFailure(result, "");
        }
        if (result.outcome() != BuildResult.Outcome.OUT_OF_DATE) {
            result.notes().forEach(note -> context.err.println(result.name() + ": " + note));
        }
        context.err.flush();
        context.out.flush();
    }

    private void reportFailure(BuildResult result, String remedy) {
        failed++;
        Problem problem = requireNonNull(result.problem());
        context.err.println(Problem.error(problem.code(), problem.place(), problem.message() + remedy));
        context.out.println(result.name() + ": failed");
    }
}
