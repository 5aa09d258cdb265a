package pegbar.io.ops.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.Document;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;

/** Turns a problem's fix into changed documents. */
public final class FixApplier {
    private FixApplier() {}

    /**
     * Returns the documents that a fix changes, by real path. {@code sheets} are the sheets of the character that has
     * the problem.
     */
    public static Map<Path, Document> apply(Problem problem, Path file, Document document, CharacterSheets sheets) {
        Fix fix = requireNonNull(problem.fix());
        FieldReference subject = problem.subject();
        if (fix.changesText() && document.problems().contains(problem)) {
            return Map.of(file, document.withRepair(problem.code()));
        }
        if (fix.changesText()) {
            return sheets.atlasFiles().stream()
                    .filter(atlas -> atlas.document().problems().contains(problem))
                    .collect(Collectors.toMap(
                            CharacterSheets.AtlasFile::path,
                            atlas -> atlas.document().withRepair(problem.code()),
                            (one, same) -> one));
        }
        if (!fix.frames().isEmpty() || subject == null) return sheets.withFrames(fix.frames());
        return Map.of(
                file,
                document.with(fix.apply(document.character(subject.character()).orElseThrow())));
    }
}
