package pegbar.io.ops.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.Finding;
import pegbar.io.rules.Rules;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.check.Problem;

/** Works out every safe fix of some files, as one plan. It writes nothing, and it never fixes an accepted finding. */
public final class SafeFixes {
    /** A fix can reveal more problems: once a sheet is found, its prefixes can be checked. This limits the repeats. */
    private static final int ROUNDS = 4;

    private final FileCache cache;
    private final Set<Path> untouchable;
    private final AcceptedFindings accepted = new AcceptedFindings();
    private final Map<Path, Document> asRead = new HashMap<>();
    private final Map<Path, Document> changed = new LinkedHashMap<>();
    private final Set<List<Object>> handled = new HashSet<>();
    private final List<Finding> fixed = new ArrayList<>();
    private final List<Finding> skipped = new ArrayList<>();

    private SafeFixes(List<Path> roots, Set<Path> untouchable) {
        cache = new FileCache(() -> roots);
        this.untouchable = untouchable;
    }

    /** The files whose checks gave findings that have a safe fix. */
    public static List<Path> filesToFix(Collection<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.problem().isSafelyFixable())
                .map(Finding::origin)
                .distinct()
                .toList();
    }

    /**
     * Reads the files from the disk, and plans their fixes.
     *
     * @param untouchable the real paths of the files that must not change, such as those with unsaved edits
     * @throws InputException if a file, or the record of accepted findings, cannot be read
     */
    public static SafeFixes plan(
            List<Path> files, @Nullable EngineProfile profile, List<Path> roots, Set<Path> untouchable) {
        SafeFixes fixes = new SafeFixes(roots, untouchable);
        for (Path file : files) {
            for (int round = 0; round < ROUNDS; round++) {
                if (!fixes.fixOnce(file, profile)) break;
            }
        }
        for (Finding damaged : fixes.accepted.unreadableFiles()) throw new InputException(damaged.problem());
        return fixes;
    }

    /** The findings that the plan fixes. */
    public List<Finding> fixed() {
        return List.copyOf(fixed);
    }

    /** The findings that are not fixed, because that would change an untouchable file. */
    public List<Finding> skipped() {
        return List.copyOf(skipped);
    }

    /** The changed files. The plan is refused if one of them has changed on the disk since it was read. */
    public WritePlan plan() {
        WritePlan plan = WritePlan.forEdit();
        changed.forEach((path, after) -> plan.putEdit(path, requireNonNull(asRead.get(path)), after));
        return plan;
    }

    /** Applies the fixes that a file has now, and tells whether there were any. */
    private boolean fixOnce(Path file, @Nullable EngineProfile profile) {
        Path real = FileCache.realPath(file);
        asRead.putIfAbsent(real, cache.document(file));
        OpenFile open = OpenFile.resolve(file, changed.getOrDefault(real, cache.document(file)), cache)
                .withProfile(profile);
        List<Problem> problems = ModChecks.adjust(Rules.checkText(open), open, true);
        // A repair of the text corrects every problem of its code in the file, so it would change an accepted one too.
        Set<List<Object>> acceptedKinds = problems.stream()
                .filter(problem -> accepted.isAccepted(Finding.of(open, problem)))
                .map(SafeFixes::kindOf)
                .collect(Collectors.toSet());
        int before = fixed.size();
        for (Problem problem : problems) {
            Finding finding = Finding.of(open, problem);
            if (!problem.isSafelyFixable()
                    || accepted.isAccepted(finding)
                    || (requireNonNull(problem.fix()).changesText() && acceptedKinds.contains(kindOf(problem)))
                    || !handled.add(List.of(
                            finding.file(),
                            problem.place().line(),
                            problem.place().column(),
                            problem.message()))) {
                continue;
            }
            CharacterSheets sheets = open.sheets(open.document()
                    .character(problem.subject() == null ? 0 : problem.subject().character())
                    .orElseThrow());
            sheets.atlasFiles().forEach(atlas -> asRead.putIfAbsent(atlas.path(), atlas.document()));
            Map<Path, Document> result =
                    FixApplier.apply(problem, real, changed.getOrDefault(real, open.document()), sheets.with(changed));
            if (Collections.disjoint(result.keySet(), untouchable)) {
                changed.putAll(result);
                fixed.add(finding);
            } else {
                skipped.add(finding);
            }
        }
        return fixed.size() > before;
    }

    private static List<Object> kindOf(Problem problem) {
        return List.of(problem.place().file(), problem.code());
    }
}
