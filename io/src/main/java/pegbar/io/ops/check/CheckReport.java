package pegbar.io.ops.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.json.JsonText;
import pegbar.io.paths.SlashPaths;
import pegbar.io.rules.Finding;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;

/** The result of a check, for people and for programs. Files under {@code base} are named from it. */
public record CheckReport(CheckJob.Result result, Path base) {
    public String text() {
        StringBuilder out = new StringBuilder();
        for (Finding finding : result.fixed()) {
            out.append(place(finding.problem()))
                    .append(": fixed: ")
                    .append(requireNonNull(finding.problem().fix()).label())
                    .append(" [")
                    .append(finding.problem().code().id())
                    .append("]\n");
        }
        for (Finding finding : result.findings()) {
            Problem problem = finding.problem();
            out.append(place(problem))
                    .append(": ")
                    .append(problem.severity().id())
                    .append(": ")
                    .append(problem.message())
                    .append(" [")
                    .append(problem.code().id())
                    .append("]\n");
        }
        return out.toString();
    }

    public String summary() {
        long fixable = result.findings().stream()
                .filter(finding -> finding.problem().isSafelyFixable())
                .count();
        return Stream.of(Severity.values())
                        .map(severity -> count(result.count(severity), severity.id()))
                        .collect(Collectors.joining(", ", "Checked " + count(result.files(), "file") + ": ", ""))
                + (result.fixed().isEmpty() ? "" : "; " + result.fixed().size() + " fixed")
                + (result.accepted().isEmpty() ? "" : "; " + result.accepted().size() + " accepted and left out")
                + (fixable == 0 ? "" : "; --fix cures " + fixable);
    }

    public String json() {
        return JsonText.of(json -> {
            json.writeNumberField("files", result.files());
            write(json, "problems", result.findings());
            write(json, "fixed", result.fixed());
            json.writeNumberField("accepted", result.accepted().size());
        });
    }

    /** SARIF 2.1.0, which code hosts show beside the lines. */
    public String sarif(String version) {
        return JsonText.of(json -> {
            json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
            json.writeStringField("version", "2.1.0");
            json.writeArrayFieldStart("runs");
            json.writeStartObject();
            json.writeObjectFieldStart("tool");
            json.writeObjectFieldStart("driver");
            json.writeStringField("name", "Pegbar");
            json.writeStringField("version", version);
            json.writeArrayFieldStart("rules");
            for (String code : result.findings().stream()
                    .map(finding -> finding.problem().code().id())
                    .distinct()
                    .sorted()
                    .toList()) {
                json.writeStartObject();
                json.writeStringField("id", code);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeEndObject();
            json.writeObjectFieldStart("properties");
            json.writeNumberField("accepted", result.accepted().size());
            json.writeEndObject();
            json.writeArrayFieldStart("results");
            for (Finding finding : result.findings()) sarifResult(json, finding.problem());
            json.writeEndArray();
            json.writeEndObject();
            json.writeEndArray();
        });
    }

    private void sarifResult(JsonGenerator json, Problem problem) throws IOException {
        json.writeStartObject();
        json.writeStringField("ruleId", problem.code().id());
        json.writeStringField("level", problem.severity().id());
        json.writeObjectFieldStart("message");
        // In SARIF's plain text, square brackets make a link.
        json.writeStringField("text", problem.message().replace("[", "\\[").replace("]", "\\]"));
        json.writeEndObject();
        json.writeArrayFieldStart("locations");
        json.writeStartObject();
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        Path file = file(problem);
        json.writeStringField(
                "uri",
                file.isAbsolute()
                        ? file.toUri().toASCIIString()
                        : URLEncoder.encode(SlashPaths.of(file), UTF_8)
                                .replace("+", "%20")
                                .replace("%2F", "/"));
        json.writeEndObject();
        if (problem.place().line() > 0) {
            json.writeObjectFieldStart("region");
            json.writeNumberField("startLine", problem.place().line());
            json.writeNumberField("startColumn", problem.place().column());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndArray();
        json.writeEndObject();
    }

    private void write(JsonGenerator json, String key, List<Finding> findings) throws IOException {
        json.writeArrayFieldStart(key);
        for (Finding finding : findings) {
            Problem problem = finding.problem();
            json.writeStartObject();
            json.writeStringField("code", problem.code().id());
            json.writeStringField("severity", problem.severity().id());
            json.writeStringField("file", SlashPaths.of(file(problem)));
            json.writeNumberField("line", problem.place().line());
            json.writeNumberField("column", problem.place().column());
            if (finding.character() != null) json.writeStringField("character", finding.character());
            if (finding.clip() != null) json.writeStringField("clip", finding.clip());
            if (problem.frame() != null) {
                json.writeStringField("frame", problem.frame().name());
            }
            json.writeStringField("message", problem.message());
            json.writeBooleanField("fixable", problem.isSafelyFixable());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private FilePosition place(Problem problem) {
        return new FilePosition(
                file(problem).toString(),
                problem.place().line(),
                problem.place().column());
    }

    private Path file(Problem problem) {
        Path file = base.getFileSystem().getPath(problem.place().file()).normalize();
        return file.startsWith(base) && base.getParent() != null ? base.relativize(file) : file;
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
