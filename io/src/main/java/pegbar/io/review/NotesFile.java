package pegbar.io.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.compare.ReviewNote;
import pegbar.model.geom.Vec2;

/**
 * Reads and writes a character's {@code NAME.notes.json}. Notes are sorted by their random ids, with one line for each
 * field, so that two testers' changes seldom conflict in a merge. Every change reads the file again, and is saved at
 * once.
 *
 * @param characterFolder the character's folder, if the file is kept in a {@link NotesFolder}
 */
public record NotesFile(Path path, @Nullable Path characterFolder, PlanWriter writer) {
    static final String ENDING = ".notes.json";

    /** The key under which a file in a notes folder records the folder that its character is in. */
    private static final String CHARACTER_FOLDER = "character_folder";

    public static String newId() {
        return UUID.randomUUID().toString().substring(24);
    }

    private PegbarJsonFile json() {
        PegbarJsonFile json = Files.exists(path) ? PegbarJsonFile.read(path) : PegbarJsonFile.blank(path);
        if (json.root().has("notes") && !json.root().get("notes").isArray()) {
            throw new InputException(
                    ProblemCode.BAD_VALUE, path, "\"notes\" must be a list; correct it in a text editor");
        }
        JsonNode notes = json.root().path("notes");
        if (notes.valueStream()
                        .map(entry -> entry.path("id").asText())
                        .filter(id -> !id.isEmpty())
                        .distinct()
                        .count()
                != notes.size()) {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    path,
                    "a note has no id, or that of another; give each its own in a text editor");
        }
        return json;
    }

    public List<ReviewNote> read() {
        return json().root()
                .path("notes")
                .valueStream()
                .map(entry -> new ReviewNote(
                        entry.path("id").asText(),
                        entry.path("character").asText(),
                        entry.path("clip").asText(),
                        Facing.named(entry.path("facing").asText()).orElse(Facing.DOWN),
                        entry.path("frame").asInt(),
                        entry.path("pixels").asText().matches("\\p{XDigit}{1,16}")
                                ? HexFormat.fromHexDigitsToLong(
                                        entry.path("pixels").asText())
                                : 0,
                        new Vec2(
                                entry.at("/point/0").asDouble(),
                                entry.at("/point/1").asDouble()),
                        entry.path("text").asText(),
                        entry.path("status").asText().equals("resolved")))
                .toList();
    }

    /** Adds a note, or replaces the note with the same id. */
    public void put(ReviewNote note) {
        change(all -> {
            ObjectNode entry = all.stream()
                    .filter(old ->
                            old instanceof ObjectNode && old.path("id").asText().equals(note.id()))
                    .map(ObjectNode.class::cast)
                    .findFirst()
                    .orElseGet(() -> {
                        ObjectNode fresh = JsonNodeFactory.instance.objectNode();
                        all.add(fresh);
                        return fresh;
                    });
            entry.put("id", note.id())
                    .put("text", note.text())
                    .put("character", note.character())
                    .put("clip", note.clip())
                    .put("facing", note.facing().id())
                    .put("frame", note.frame())
                    .put("status", note.resolved() ? "resolved" : "open")
                    .put("pixels", HexFormat.of().toHexDigits(note.pixelHash()))
                    .set(
                            "point",
                            PegbarJsonFile.numbers(
                                    note.point().x(), note.point().y()));
        });
    }

    public void remove(ReviewNote note) {
        change(all -> all.removeIf(entry -> entry.path("id").asText().equals(note.id())));
    }

    /** Returns the character's folder as the file records it. A file beside its character records no folder. */
    Optional<Path> recordedFolder() {
        try {
            return Optional.ofNullable(json().root().path(CHARACTER_FOLDER).textValue())
                    .map(Path::of);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Copies some notes with all their keys. If the target has another note of the same id, both notes are kept. */
    void copyTo(NotesFile target, Predicate<String> ids) {
        save(plan -> planCopy(plan, target, ids));
    }

    private void planCopy(WritePlan plan, NotesFile target, Predicate<String> ids) {
        plan.recordFileState(target.path);
        PegbarJsonFile source = json();
        List<JsonNode> chosen = source.root()
                .path("notes")
                .valueStream()
                .filter(entry -> ids.test(entry.path("id").asText()))
                .toList();
        // A new file starts from the source's text, so that it keeps the comments.
        boolean exists = Files.exists(target.path);
        PegbarJsonFile base = exists ? target.json() : json();
        source.root().properties().forEach(field -> base.root().putIfAbsent(field.getKey(), field.getValue()));
        base.root().remove(CHARACTER_FOLDER);
        target.planChange(plan, base, all -> {
            if (!exists) all.clear();
            for (JsonNode entry : chosen) {
                if (all.contains(entry)) continue;
                boolean taken = all.stream().anyMatch(other -> other.path("id").equals(entry.path("id")));
                all.add(taken ? ((ObjectNode) entry).deepCopy().put("id", newId()) : entry);
            }
        });
    }

    /** Moves some notes. They are taken out of this file only after the target has been written. */
    void moveTo(NotesFile target, Predicate<String> ids) {
        if (FileCache.realPath(path).equals(FileCache.realPath(target.path))) return;
        AtomicWriter.refuseReadOnly(List.of(path));
        save(plan -> {
            planCopy(plan, target, ids);
            if (read().stream().map(ReviewNote::id).allMatch(ids)) {
                plan.deleteMoved(path);
            } else {
                planChange(
                        plan,
                        json(),
                        all -> all.removeIf(entry -> ids.test(entry.path("id").asText())));
            }
        });
    }

    private void change(Consumer<List<JsonNode>> change) {
        save(plan -> planChange(plan, json(), change));
    }

    /** Saves a change. If another tester saves at the same moment, the change is applied again to their version. */
    private void save(Consumer<WritePlan> readAndPlan) {
        PlanWriter.runWithRetry(() -> {
            WritePlan plan = WritePlan.forEdit().recordFileState(path);
            readAndPlan.accept(plan);
            writer.write(plan);
            return plan;
        });
    }

    private void planChange(WritePlan plan, PegbarJsonFile json, Consumer<List<JsonNode>> change) {
        if (characterFolder != null) json.root().put(CHARACTER_FOLDER, characterFolder.toString());
        List<JsonNode> all =
                new ArrayList<>(json.root().path("notes").valueStream().toList());
        change.accept(all);
        all.sort(Comparator.comparing(entry -> entry.path("id").asText()));
        json.root().putArray("notes").addAll(all);
        plan.put(path, json.bytes());
    }
}
