package pegbar.io.ops.build;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.model.check.Problem;

/**
 * What happened to one export.
 *
 * @param name the export's output as its file names it, or the name of the exports file if an entry cannot be read
 * @param notes what else the user should know, in words
 * @param problem why it failed or was held back; null otherwise
 * @param export null if the entry cannot be read
 */
public record BuildResult(
        String name,
        Outcome outcome,
        List<String> notes,
        @Nullable Problem problem,
        @Nullable ExportRequest export) {
    BuildResult(RememberedExport export, Outcome outcome, List<String> notes, @Nullable Problem problem) {
        this(export.name(), outcome, notes, problem, export.export);
    }

    /** The possible ends of an export. */
    public enum Outcome {
        UP_TO_DATE,
        /** Only a check gives this outcome. */
        OUT_OF_DATE,
        BUILT,
        /** It would replace a file that someone else wrote or edited, so the user must be asked. */
        EDITED_BY_HAND,
        /** It would write outside the game, so the user must be asked. */
        OUTSIDE_GAME,
        FAILED
    }

    static BuildResult failed(RememberedExport export, Problem problem) {
        return new BuildResult(export, Outcome.FAILED, List.of(), problem);
    }

    static BuildResult unreadable(Problem problem) {
        return new BuildResult(ExportsFile.NAME, Outcome.FAILED, List.of(), problem, null);
    }
}
