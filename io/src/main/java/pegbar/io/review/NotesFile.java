package pegbar.io.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.SharedFileLock;
import pegbar.io.syntax.ConflictSides;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;
import pegbar.model.compare.NoteMerge;
import pegbar.model.compare.ReviewNote;

/**
 * Reads and writes a character's {@code NAME.notes.json}. Notes are sorted by their random ids, with one line for each
 * field, so that two testers' changes seldom conflict in a merge. Every change locks the file, reads it again, and
 * is saved at once. If git has left conflict markers in the file, both sides are read, and the next change saves them as
 * one.
 *
 * @param characterFolder the character's folder, if the file is kept in a {@link NotesFolder}
 */
public record NotesFile(Path path, @Nullable Path characterFolder, PlanWriter writer) {
    static final String ENDING = ".notes.json";

    private static final int LATEST_VERSION = 2;

    /** The key under which a file in a notes folder records the folder that its character is in. */
    private static final String CHARACTER_FOLDER = "character_folder";

    public static String newId() {
        return UUID.randomUUID().toString().substring(24);
    }

    private PegbarJsonFile json() {
        if (!Files.exists(path)) return PegbarJsonFile.blank(path);
        byte[] bytes = Limits.read(path, Limits.TEXT_BYTES);
        return ConflictSides.of(bytes)
                .map(sides -> joined(parse(sides.ours()), parse(sides.theirs())))
                .orElseGet(() -> parse(bytes));
    }

    private static PegbarJsonFile joined(PegbarJsonFile ours, PegbarJsonFile theirs) {
        Map<String, ObjectNode> byId = new TreeMap<>();
        Stream.of(ours, theirs)
                .flatMap(side -> side.root().path("notes").valueStream())
                .forEach(entry -> byId.merge(entry.path("id").asText(), (ObjectNode) entry, NotesFile::joinedNote));
        theirs.root().properties().forEach(field -> ours.root().putIfAbsent(field.getKey(), field.getValue()));
        ours.root().putArray("notes").addAll(byId.values());
        return ours;
    }

    private static ObjectNode joinedNote(ObjectNode ours, ObjectNode theirs) {
        ReviewNote merged = NoteMerge.of(null, NoteJson.read(theirs), NoteJson.read(ours));
        theirs.properties().forEach(field -> ours.putIfAbsent(field.getKey(), field.getValue()));
        NoteJson.write(merged, ours);
        return ours;
    }

    private PegbarJsonFile parse(byte[] bytes) {
        PegbarJsonFile json = PegbarJsonFile.read(path, bytes, LATEST_VERSION);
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
        if (!Files.exists(path)) return List.of();
        return json().root().path("notes").valueStream().map(NoteJson::read).toList();
    }

    /** Adds a note, or replaces the note with the same id. */
    public void put(ReviewNote note) {
        edit(note, saved -> note);
    }

    /**
     * Saves the difference between two versions of a note, and keeps whatever others have saved since {@code before} was
     * read. If they have deleted the note, it comes back.
     */
    public void update(ReviewNote before, ReviewNote after) {
        edit(after, saved -> NoteMerge.of(before, after, saved));
    }

    private void edit(ReviewNote ifAbsent, UnaryOperator<ReviewNote> ifPresent) {
        change(all -> {
            for (JsonNode entry : all) {
                if (entry.path("id").asText().equals(ifAbsent.id())) {
                    NoteJson.write(ifPresent.apply(NoteJson.read(entry)), (ObjectNode) entry);
                    return;
                }
            }
            ObjectNode fresh = JsonNodeFactory.instance.objectNode();
            NoteJson.write(ifAbsent, fresh);
            all.add(fresh);
        });
    }

    /** Deletes a note. It refuses if someone has changed the note since it was read, because nobody has seen that change. */
    public void remove(ReviewNote note) {
        change(all -> {
            if (all.stream()
                    .map(NoteJson::read)
                    .anyMatch(saved -> saved.id().equals(note.id()) && !saved.equals(note))) {
                throw new InputException(
                        ProblemCode.IN_USE,
                        path,
                        "someone has just changed this note, so it was not deleted; read it, and then delete it again");
            }
            all.removeIf(entry -> entry.path("id").asText().equals(note.id()));
        });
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
        target.save(plan -> planCopy(plan.recordFileState(path), target, ids));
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
        SharedFileLock.whileHeld(
                path,
                () -> PlanWriter.runWithRetry(() -> {
                    WritePlan plan = WritePlan.forEdit().recordFileState(path);
                    readAndPlan.accept(plan);
                    writer.write(plan);
                    return plan;
                }));
    }

    private void planChange(WritePlan plan, PegbarJsonFile json, Consumer<List<JsonNode>> change) {
        if (characterFolder != null) json.root().put(CHARACTER_FOLDER, characterFolder.toString());
        List<JsonNode> all =
                new ArrayList<>(json.root().path("notes").valueStream().toList());
        change.accept(all);
        all.sort(Comparator.comparing(entry -> entry.path("id").asText()));
        json.root().putArray("notes").addAll(all);
        if (all.stream().anyMatch(NoteJson::needsVersion2)) json.root().put("format_version", LATEST_VERSION);
        plan.put(path, json.bytes());
    }
}
