package pegbar.io.ops.build;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;

/** Saves one export into its file. The other entries, the comments and the unknown keys stay as they are. */
final class ExportsFileWriter {
    private final ExportsFile file;

    private ExportsFileWriter(ExportsFile file) {
        this.file = file;
    }

    /** Adds an export with its settings, or replaces the export that has the same output. */
    static void remember(RememberedExport export, String replacedListHash, PlanWriter writer) {
        new ExportsFileWriter(export.file).save(export, replacedListHash, true, writer);
    }

    /** Saves only what a build made. The settings may have been edited since the build began. */
    static void recordBuild(RememberedExport export, String replacedListHash, PlanWriter writer) {
        new ExportsFileWriter(export.file).save(export, replacedListHash, false, writer);
    }

    private void save(RememberedExport export, String replacedListHash, boolean withSettings, PlanWriter writer) {
        PlanWriter.runWithRetry(() -> {
            Path path = file.path();
            WritePlan plan = WritePlan.forEdit().recordFileState(path);
            byte[] old = Files.exists(path) ? Limits.read(path, Limits.TEXT_BYTES) : null;
            PegbarJsonFile json = old == null ? PegbarJsonFile.blank(path) : PegbarJsonFile.read(path, old);
            int index = old == null ? -1 : indexOf(export.export, file.entries(old));
            if (index < 0 && !withSettings) return plan;
            ArrayNode entries = json.root().withArrayProperty("exports");
            ObjectNode entry = index < 0 ? insert(entries, export.name()) : (ObjectNode) entries.get(index);
            if (withSettings) putSettings(entry, export);
            putRecord(entry.withObjectProperty("built"), export.built);
            if (PackSettings.isCharacterList(export.export.output())) shareListHash(entries, export, replacedListHash);
            byte[] bytes = json.bytes();
            if (Arrays.equals(bytes, old)) return plan;
            if (!withSettings) plan.keepVersionsWithRenders();
            writer.write(plan.put(path, bytes));
            return plan;
        });
    }

    private int indexOf(ExportRequest export, List<ExportFields> entries) {
        return IntStream.range(0, entries.size())
                .filter(i -> isReplaced(entries.get(i), export))
                .findFirst()
                .orElse(-1);
    }

    private boolean isReplaced(ExportFields entry, ExportRequest export) {
        try {
            return export.replaces(file.readEntry(entry).export);
        } catch (InputException e) {
            // An entry that cannot be read is left for the user to correct.
            return false;
        }
    }

    /** New entries go in the order of their outputs, so that two people's additions seldom conflict in a merge. */
    private static ObjectNode insert(ArrayNode entries, String output) {
        int at = 0;
        while (at < entries.size() && entries.get(at).path("output").asText().compareTo(output) <= 0) at++;
        return entries.insertObject(at);
    }

    private void putSettings(ObjectNode entry, RememberedExport remembered) {
        ExportRequest export = remembered.export;
        entry.put("output", remembered.name()).put("kind", export.settings().kind());
        putPaths(entry, "inputs", export.inputs());
        putPaths(entry, "assets", remembered.assetRoots);
        ObjectNode settings = entry.withObjectProperty("settings");
        export.settings().values().forEach((key, value) -> {
            if (value == null) {
                settings.remove(key);
            } else {
                settings.set(key, toJson(value));
            }
        });
        if (settings.isEmpty()) entry.remove("settings");
    }

    private static JsonNode toJson(Object value) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value instanceof Number number) return PegbarJsonFile.number(number.doubleValue());
        if (value instanceof Boolean flag) return nodes.booleanNode(flag);
        if (value instanceof List<?> list) {
            return nodes.arrayNode()
                    .addAll(list.stream().map(ExportsFileWriter::toJson).toList());
        }
        return nodes.textNode(value.toString());
    }

    private void putRecord(ObjectNode json, BuildRecord built) {
        json.put("source_hash", built.sourceHash());
        putPaths(json, "also_read", built.furtherSources());
        putHashes(json, "files", built.files());
        putHashes(json, "left_over", built.leftOver());
    }

    private void putPaths(ObjectNode json, String key, List<Path> paths) {
        json.set(key, toJson(paths.stream().map(file::relative).toList()));
        if (paths.isEmpty()) json.remove(key);
    }

    private void putHashes(ObjectNode json, String key, Map<Path, String> hashes) {
        Map<String, String> sorted = new TreeMap<>();
        hashes.forEach((path, hash) -> sorted.put(file.relative(path), hash));
        sorted.forEach(json.putObject(key)::put);
        if (hashes.isEmpty()) json.remove(key);
    }

    /** Several exports add their characters to one list. They must not take each other's writes for edits by hand. */
    private static void shareListHash(ArrayNode entries, RememberedExport export, String replacedListHash) {
        Path list = export.export.output();
        for (JsonNode entry : entries) {
            if (entry.at("/built/files") instanceof ObjectNode files
                    && files.path(export.name()).asText().equals(replacedListHash)) {
                files.put(export.name(), export.built.hashOf(list));
            }
        }
    }
}
