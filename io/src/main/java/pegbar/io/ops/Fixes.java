package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import pegbar.io.format.Document;
import pegbar.io.workspace.Sheets;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.check.Subject;

/** Turns a problem's fix into changed documents. */
public final class Fixes {
    private Fixes() {}

    /** The documents that a fix changes, by real path. {@code sheets} are those of the character that it is about. */
    public static Map<Path, Document> apply(Problem problem, Path file, Document document, Sheets sheets) {
        Fix fix = requireNonNull(problem.fix());
        Subject subject = problem.subject();
        if (fix.respells() && document.problems().contains(problem)) {
            return Map.of(file, document.repaired(problem.code()));
        }
        if (fix.respells()) {
            return sheets.atlasFiles().stream()
                    .filter(atlas -> atlas.document().problems().contains(problem))
                    .collect(Collectors.toMap(
                            Sheets.AtlasFile::path,
                            atlas -> atlas.document().repaired(problem.code()),
                            (one, same) -> one));
        }
        if (!fix.frames().isEmpty() || subject == null) return sheets.withFrames(fix.frames());
        return Map.of(
                file,
                document.with(fix.apply(document.character(subject.character()).orElseThrow())));
    }
}
