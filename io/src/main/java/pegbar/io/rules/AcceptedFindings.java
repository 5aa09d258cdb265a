package pegbar.io.rules;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFolders;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;

/**
 * The findings that users have accepted, so that they are no longer reported. They are recorded at the root of each
 * game, and are found from any file of that game. Each record is read once, so make a new object after files change. Any
 * thread.
 */
public final class AcceptedFindings {
    public static final String FILE_NAME = GameFolders.ACCEPTED_FINDINGS;

    private final Map<Path, List<AcceptedFindingsFile>> filesAbove = new ConcurrentHashMap<>();
    private final Map<AcceptedFindingsFile, Map<Finding.Id, String>> reasons = new ConcurrentHashMap<>();
    private final Map<Path, Finding> unreadable = new ConcurrentHashMap<>();

    public boolean isAccepted(Finding finding) {
        return reasonFor(finding).isPresent();
    }

    /** Why a finding was accepted. The text is empty if no reason was given; there is none if it was not accepted. */
    public Optional<String> reasonFor(Finding finding) {
        return filesFor(finding)
                .map(file -> read(file).get(file.idOf(finding)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** An error for each record that was needed so far and could not be read. Such a record accepts nothing. */
    public List<Finding> unreadableFiles() {
        return unreadable.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Records findings as accepted, in the record that their game has, or else in a new one at its root. */
    public static void accept(Collection<Finding> findings, String reason, PlanWriter writer) {
        PlanWriter.runWithRetry(() -> {
            AcceptedFindings now = new AcceptedFindings();
            WritePlan plan = WritePlan.forEdit();
            findings.stream()
                    .collect(Collectors.groupingBy(finding -> now.filesFor(finding)
                            .findFirst()
                            .orElseGet(() ->
                                    new AcceptedFindingsFile(GameFolders.rootOf(FileCache.realPath(finding.origin()))
                                            .resolve(FILE_NAME)))))
                    .forEach((file, own) -> file.planChange(plan, own, own, reason));
            writer.write(plan);
            return plan;
        });
    }

    /** Takes findings out of every record that has them, so that they are reported again. */
    public static void takeBack(Collection<Finding> findings, PlanWriter writer) {
        PlanWriter.runWithRetry(() -> {
            AcceptedFindings now = new AcceptedFindings();
            WritePlan plan = WritePlan.forEdit();
            findings.stream()
                    .flatMap(finding ->
                            now.filesFor(finding).filter(file -> file.read().containsKey(file.idOf(finding))))
                    .distinct()
                    .forEach(file -> file.planChange(plan, findings, List.of(), ""));
            writer.write(plan);
            return plan;
        });
    }

    /** The problem may be in a sheet that lies outside the game of the file that was checked, so both are searched from. */
    private Stream<AcceptedFindingsFile> filesFor(Finding finding) {
        Path origin = finding.origin();
        return Stream.of(
                        origin,
                        origin.getFileSystem().getPath(finding.problem().place().file()))
                .flatMap(file -> filesAbove(file).stream())
                .distinct();
    }

    /** The records in the folders above a file, nearest first. */
    private List<AcceptedFindingsFile> filesAbove(Path file) {
        return filesAbove.computeIfAbsent(
                file,
                key -> Stream.iterate(FileCache.realPath(file), Objects::nonNull, Path::getParent)
                        .map(folder -> folder.resolve(FILE_NAME))
                        .filter(Files::isRegularFile)
                        .map(AcceptedFindingsFile::new)
                        .toList());
    }

    private Map<Finding.Id, String> read(AcceptedFindingsFile file) {
        return reasons.computeIfAbsent(file, key -> {
            try {
                return file.read();
            } catch (InputException e) {
                unreadable.put(file.path(), new Finding(e.problem(), file.path(), null, null));
                return Map.of();
            }
        });
    }
}
