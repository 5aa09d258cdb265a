package pegbar.io.ops.build;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import pegbar.io.InputException;
import pegbar.model.check.Problem;
import pegbar.model.work.Progress;

/**
 * Repeats exports when their files change. It polls, because that also sees new files in folders, files that are
 * replaced by a rename, and network drives. An export is tried when its files are the same in two polls in a row. If it
 * fails, perhaps on a half-written file, it is tried again after the next change. One thread only.
 */
public final class ExportWatcher {
    private static final long SHORTEST_PAUSE_MILLIS = 250;

    /** A large game is polled less often, so that watching takes at most a tenth of one core. */
    private static final int PAUSE_PER_POLL_TIME = 10;

    private final ExportsFile file;
    private String fileState = "";
    private ExportsFile.Contents contents = new ExportsFile.Contents(List.of(), List.of());
    private Map<ExportRequest, String> lastSeen = Map.of();
    private final Map<ExportRequest, String> lastTried = new HashMap<>();
    private long pauseMillis = SHORTEST_PAUSE_MILLIS;

    public ExportWatcher(ExportsFile file) {
        this.file = file;
    }

    /** How long to wait before the next poll. */
    public long pauseMillis() {
        return pauseMillis;
    }

    /** Looks at the files once, and builds what is ready. Exports that are up to date are not reported. */
    public void poll(BuildContext context, BuildOptions options, Consumer<BuildResult> report, Progress progress) {
        long start = System.nanoTime();
        readIfChanged(report);
        Map<ExportRequest, String> seen = new HashMap<>();
        Set<ExportRequest> ready = new HashSet<>();
        for (RememberedExport export : contents.exports()) {
            String state = FileStates.of(export).checksum();
            seen.put(export.export, state);
            if (state.equals(lastSeen.get(export.export)) && !state.equals(lastTried.put(export.export, state))) {
                ready.add(export.export);
            }
        }
        lastSeen = seen;
        lastTried.keySet().retainAll(seen.keySet());
        pauseMillis = Math.max(
                SHORTEST_PAUSE_MILLIS, PAUSE_PER_POLL_TIME * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        if (ready.isEmpty()) return;
        new BuildJob(file, context, options)
                .run(
                        export -> ready.contains(export.export),
                        result -> {
                            // The errors of the exports file itself were reported when it was read.
                            if (result.outcome() != BuildResult.Outcome.UP_TO_DATE && result.export() != null) {
                                report.accept(result);
                            }
                        },
                        progress);
    }

    private void readIfChanged(Consumer<BuildResult> report) {
        String state = FileStates.of("", List.of(file.path())).checksum();
        if (state.equals(fileState)) return;
        fileState = state;
        List<String> reported = contents.errors().stream().map(Problem::message).toList();
        try {
            contents = file.read();
        } catch (InputException e) {
            contents = new ExportsFile.Contents(List.of(), List.of(e.problem()));
        }
        contents.errors().stream()
                .filter(error -> !reported.contains(error.message()))
                .forEach(error -> report.accept(BuildResult.unreadable(error)));
    }
}
