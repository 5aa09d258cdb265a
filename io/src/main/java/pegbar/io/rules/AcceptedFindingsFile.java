package pegbar.io.rules;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;

/**
 * Reads and changes one {@code pegbar.accepted.json}. Its entries are sorted, so that two people's changes seldom
 * conflict in a merge.
 */
record AcceptedFindingsFile(Path path) {
    private static final String LIST = "accepted";
    private static final String REASON = "reason";

    /** The keys that make an entry's identity, in the order by which entries are sorted. */
    private static final List<String> KEYS = List.of("file", "code", "character", "clip", "field", "frame", "value");

    /** The reason for each accepted finding, which is empty if none was given. */
    Map<Finding.Id, String> read() {
        Map<Finding.Id, String> reasons = new HashMap<>();
        json().root()
                .path(LIST)
                .forEach(entry -> reasons.put(idOf(entry), entry.path(REASON).asText("")));
        return reasons;
    }

    /** The identity that this file records for a finding. */
    Finding.Id idOf(Finding finding) {
        return finding.id(requireNonNull(path.getParent()));
    }

    /** Plans to take out the entries of {@code removed}, and then to add entries for {@code added}. */
    void planChange(WritePlan plan, Collection<Finding> removed, Collection<Finding> added, String reason) {
        plan.recordFileState(path);
        PegbarJsonFile json = json();
        Set<Finding.Id> gone = removed.stream().map(this::idOf).collect(Collectors.toSet());
        List<JsonNode> entries = new ArrayList<>(json.root()
                .path(LIST)
                .valueStream()
                .filter(entry -> !gone.contains(idOf(entry)))
                .toList());
        added.stream().map(this::idOf).distinct().forEach(id -> entries.add(entryOf(id, reason)));
        entries.sort(Comparator.comparing(entry -> String.join("\0", partsOf(idOf(entry)))));
        json.root().putArray(LIST).addAll(entries);
        plan.put(path, json.bytes());
    }

    private PegbarJsonFile json() {
        PegbarJsonFile json = Files.exists(path) ? PegbarJsonFile.read(path) : PegbarJsonFile.blank(path);
        JsonNode list = json.root().path(LIST);
        if (!list.isMissingNode()
                && !(list.isArray()
                        && list.valueStream()
                                .allMatch(entry -> entry.path("file").isTextual()
                                        && entry.path("code").isTextual()))) {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    path,
                    "\"accepted\" must be a list in which each entry has a \"file\" and a \"code\"; correct it in a text editor");
        }
        return json;
    }

    private static Finding.Id idOf(JsonNode entry) {
        List<String> parts =
                KEYS.stream().map(key -> entry.path(key).asText("")).toList();
        return new Finding.Id(
                SlashPaths.of(parts.get(0)),
                parts.get(1),
                parts.get(2),
                parts.get(3),
                parts.get(4),
                parts.get(5),
                parts.get(6));
    }

    private static List<String> partsOf(Finding.Id id) {
        return List.of(id.file(), id.code(), id.character(), id.clip(), id.field(), id.frame(), id.value());
    }

    private static JsonNode entryOf(Finding.Id id, String reason) {
        ObjectNode entry = JsonNodeFactory.instance.objectNode();
        List<String> parts = partsOf(id);
        for (int i = 0; i < KEYS.size(); i++) {
            if (!parts.get(i).isEmpty()) entry.put(KEYS.get(i), parts.get(i));
        }
        if (!reason.isBlank()) entry.put(REASON, reason.strip());
        return entry;
    }
}
