package pegbar.ui.jobs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.ops.batch.BatchReport;
import pegbar.io.store.JobVersions;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;
import pegbar.model.pack.PageUsage;
import pegbar.ui.widgets.Nodes;

/** Puts the plan or the result of a job into words: a short summary, and a list with a row for each character. */
final class JobReportText {
    private static final int NAMES_LISTED = 6;
    private static final int LOSSES_IN_SUMMARY = 2;

    /** One sentence of the summary. A null severity means good news. */
    record Line(@Nullable Severity severity, String text) {}

    /** One entry of the list. It is a heading if it has no details. {@code character} can be opened from the row. */
    record Row(
            @Nullable Severity severity,
            String title,
            String details,
            @Nullable Path character) {}

    private final BatchReport report;
    private final JobScope scope;
    private final boolean done;

    /** {@code done} is true for a result, and false for a plan. */
    JobReportText(BatchReport report, JobScope scope, boolean done) {
        this.report = report;
        this.scope = scope;
        this.done = done;
    }

    /** {@code planned} is the number of characters that the plan changes. */
    List<Line> summary(JobForm form, int planned) {
        String participle = form.participle();
        List<Line> lines = new ArrayList<>();
        int changed = report.changedCharacters();
        if (report.cancelled()) {
            lines.add(new Line(
                    Severity.WARNING,
                    "Stopped after " + changed + " of " + Nodes.count(planned, "character")
                            + ". The others are as they were, and none is half done."));
        }
        if (changed == 0) {
            lines.add(new Line(Severity.NOTE, done ? "Nothing was changed." : "There is nothing to do."));
        } else {
            lines.add(
                    new Line(null, Nodes.count(changed, "character") + be(changed) + participle + ". " + fileCounts()));
            if (done && !form.isInPlace()) {
                commonFolder().ifPresent(folder -> lines.add(new Line(Severity.NOTE, "The files are in " + folder)));
            }
            if (form.changesMemory()) lines.add(new Line(Severity.NOTE, memory()));
        }
        int failed = report.failures().size();
        if (failed > 0) {
            lines.add(new Line(
                    Severity.ERROR,
                    Nodes.count(failed, "character")
                            + (done
                                    ? " failed, so none of " + (failed == 1 ? "its" : "their") + " files was written."
                                    : " cannot be " + participle + ".")));
        }
        if (!report.skipped().isEmpty()) {
            int skipped = report.skipped().size();
            lines.add(new Line(
                    Severity.NOTE,
                    Nodes.count(skipped, "character") + be(skipped) + "left out. The end of the list says why."));
        }
        List<Path> followers = report.changes().stream()
                .flatMap(change -> change.characters().stream())
                .filter(character -> !scope.includes(character))
                .toList();
        if (!followers.isEmpty()) {
            lines.add(new Line(
                    Severity.WARNING,
                    "A sheet is shared, so this includes " + Nodes.count(followers.size(), "character")
                            + " that you did not choose: " + names(followers) + "."));
        }
        lines.addAll(lossLines());
        if (!done) lines.addAll(roomLines());
        return lines;
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        addSection(
                rows,
                done ? "FAILED" : "CANNOT BE DONE",
                report.failures().stream().map(this::failureRow));
        addSection(
                rows,
                "GOOD TO KNOW",
                report.notes().stream().map(note -> new Row(Severity.WARNING, "", shorten(note), null)));
        addSection(
                rows,
                done ? "DONE" : "TO DO",
                report.changes().stream()
                        .sorted(Comparator.comparing(change -> change.losses().isEmpty()))
                        .map(this::changeRow));
        addSection(
                rows,
                "LEFT AS THEY ARE",
                report.skipped().stream()
                        .map(one -> new Row(Severity.NOTE, name(one.character()), shorten(one.reason()), null)));
        return rows;
    }

    /** The losses that affect the most characters. The list has every loss, under its character. */
    private List<Line> lossLines() {
        Map<String, List<Path>> byLoss = new LinkedHashMap<>();
        for (BatchReport.Change change : report.changes()) {
            change.losses().stream()
                    .distinct()
                    .forEach(loss -> byLoss.computeIfAbsent(loss, key -> new ArrayList<>())
                            .addAll(change.characters()));
        }
        List<Line> lines = new ArrayList<>();
        byLoss.entrySet().stream()
                .sorted(Comparator.comparingInt(loss -> -loss.getValue().size()))
                .limit(LOSSES_IN_SUMMARY)
                .forEach(loss -> lines.add(new Line(
                        Severity.WARNING,
                        relative(loss.getKey()) + ". This affects "
                                + (loss.getValue().size() == 1
                                        ? names(loss.getValue())
                                        : loss.getValue().size() + " characters"))));
        if (byLoss.size() > LOSSES_IN_SUMMARY) {
            lines.add(new Line(
                    Severity.WARNING,
                    "The list shows " + Nodes.count(byLoss.size() - LOSSES_IN_SUMMARY, "more difference") + "."));
        }
        return lines;
    }

    /** The deepest folder that holds every written file. */
    private Optional<Path> commonFolder() {
        List<Path> files = report.files();
        return files.stream()
                .limit(1)
                .flatMap(file -> Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent))
                .filter(folder -> files.stream().allMatch(file -> file.startsWith(folder)))
                .findFirst();
    }

    private static void addSection(List<Row> rows, String heading, Stream<Row> entries) {
        List<Row> section = entries.toList();
        if (!section.isEmpty()) rows.add(new Row(null, heading, "", null));
        rows.addAll(section);
    }

    private Row failureRow(BatchReport.Failure failure) {
        Problem problem = failure.problem();
        boolean ownFile = problem.place().line() == 0
                && problem.place().file().equals(failure.character().toString());
        return new Row(
                Severity.ERROR,
                name(failure.character()),
                ownFile ? shorten(problem.message()) : relative(problem.toString()) + ".",
                failure.character());
    }

    private Row changeRow(BatchReport.Change change) {
        List<String> details = new ArrayList<>();
        if (change.characters().size() > 1) details.add("They share a sheet, so they change together.");
        change.losses().forEach(loss -> details.add(shorten(loss)));
        details.add(
                change.files().isEmpty()
                        ? "It needs no further files."
                        : "Files: " + listed(change.files().stream().map(file -> String.valueOf(file.getFileName()))));
        return new Row(
                change.losses().isEmpty() ? null : Severity.WARNING,
                names(change.characters()),
                String.join("\n", details),
                null);
    }

    private String fileCounts() {
        int replaced = report.replacedFiles().size();
        int added = report.files().size() - replaced;
        if (replaced == 0) return Nodes.count(added, "new file") + be(added) + "written.";
        return Nodes.count(replaced, "file") + be(replaced) + "replaced"
                + (added == 0 ? "." : ", and " + added + be(added) + "added.");
    }

    private String memory() {
        long before = report.videoBytesBefore();
        long after = report.videoBytesAfter();
        if (before == after) return "Video memory stays at " + PageUsage.memoryText(before) + ".";
        return "Video memory: " + PageUsage.memoryText(before) + " before, " + PageUsage.memoryText(after) + " after.";
    }

    private List<Line> roomLines() {
        JobVersions.Room room = report.room();
        if (!room.isEnough()) return List.of(new Line(Severity.ERROR, Nodes.sentence(room.shortageText())));
        if (room.jobsPushedOut() == 0) return List.of();
        return List.of(new Line(
                Severity.WARNING,
                "To make room, Previous Versions will forget " + Nodes.count(room.jobsPushedOut(), "old job") + "."));
    }

    private String be(int count) {
        return !done ? " will be " : count == 1 ? " was " : " were ";
    }

    private String shorten(String message) {
        return Nodes.sentence(relative(message));
    }

    /** Leaves out the game's folder from the paths in a message, and any hint that is meant for the command line. */
    private String relative(String message) {
        return WindowText.of(
                message.replace(scope.folder() + scope.folder().getFileSystem().getSeparator(), ""));
    }

    private static String name(Path character) {
        return Document.baseNameOf(character);
    }

    private static String names(List<Path> characters) {
        return listed(characters.stream().map(JobReportText::name));
    }

    private static String listed(Stream<String> names) {
        List<String> all = names.toList();
        return String.join(", ", all.subList(0, Math.min(NAMES_LISTED, all.size())))
                + (all.size() > NAMES_LISTED ? " and " + (all.size() - NAMES_LISTED) + " more" : "");
    }
}
