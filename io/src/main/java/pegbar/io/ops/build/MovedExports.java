package pegbar.io.ops.build;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pegbar.io.assets.FileCache;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.WritePlan;

/** Makes remembered exports follow files that are renamed or moved, so that a build does not bring the old names back. */
public final class MovedExports {
    private final ExportsFile file;
    private final Map<Path, Path> moves;

    private MovedExports(ExportsFile file, Map<Path, Path> moves) {
        this.file = file;
        this.moves = moves;
    }

    /**
     * Adds the changed exports files to a plan, and returns their paths.
     *
     * @param moves the new path of each file that moves, by its real path
     */
    public static List<Path> follow(Map<Path, Path> moves, WritePlan plan) {
        List<Path> rewritten = new ArrayList<>();
        for (ExportsFile file :
                moves.keySet().stream().map(ExportsFile::forInput).distinct().toList()) {
            if (Files.exists(file.path()) && new MovedExports(file, moves).rewrite(plan)) rewritten.add(file.path());
        }
        return rewritten;
    }

    private boolean rewrite(WritePlan plan) {
        plan.recordFileState(file.path());
        PegbarJsonFile json = PegbarJsonFile.read(file.path());
        JsonNode before = json.root().deepCopy();
        for (JsonNode entry : json.root().path("exports")) {
            if (entry instanceof ObjectNode export && export.path("output").isTextual()) {
                export.put("output", moved(export.path("output").asText()));
            }
            followList(entry.path("inputs"));
            followList(entry.at("/built/also_read"));
            if (entry.at("/built/files") instanceof ObjectNode files) followOutputs(files, plan);
        }
        if (json.root().equals(before)) return false;
        plan.put(file.path(), json.bytes());
        return true;
    }

    /** A move may change the image's name inside an atlas. That must not count as an edit by hand. */
    private void followOutputs(ObjectNode files, WritePlan plan) {
        for (String name : files.propertyStream().map(Map.Entry::getKey).toList()) {
            if (moved(name).equals(name)) continue;
            Path old = FileCache.realPath(file.folder().resolve(SlashPaths.of(name)));
            Path target = requireNonNull(moves.get(old));
            String hash = files.remove(name).asText();
            boolean unedited =
                    hash.equals(new ContentHashes().of(old)) && plan.files().contains(target);
            files.put(moved(name), unedited ? ContentHashes.of(plan.bytes(target)) : hash);
        }
    }

    private void followList(JsonNode paths) {
        if (!(paths instanceof ArrayNode list)) return;
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i).isTextual()) list.set(i, moved(list.get(i).asText()));
        }
    }

    private String moved(String path) {
        try {
            Path target = moves.get(FileCache.realPath(file.folder().resolve(SlashPaths.of(path))));
            return target == null ? path : file.relative(file.localPath(target));
        } catch (InvalidPathException e) {
            return path;
        }
    }
}
