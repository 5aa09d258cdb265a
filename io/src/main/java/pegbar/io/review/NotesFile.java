package pegbar.io.review;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.FileNames;
import pegbar.io.store.OwnJson;
import pegbar.model.clip.Facing;
import pegbar.model.compare.Note;
import pegbar.model.geom.Vec2;

/**
 * A character's {@code NAME.notes.json}. Notes are in the order of their random ids, with a line for each field, so that two
 * testers' changes seldom meet in a merge. Every change reads the file afresh, and is saved at once.
 */
public record NotesFile(Path path) {
    /** Beside the character, or in a folder of the tester's, under the name of the character's own folder. */
    public static NotesFile of(Path character, @Nullable Path folder) {
        String name = Document.stemOf(character).replaceFirst("\\.character$", "") + ".notes.json";
        Path parent = requireNonNull(character.toAbsolutePath().getParent());
        return new NotesFile(
                folder == null
                        ? parent.resolve(name)
                        : folder.resolve(FileNames.safe(String.valueOf(parent.getFileName())))
                                .resolve(name));
    }

    public static String newId() {
        return UUID.randomUUID().toString().substring(24);
    }

    private OwnJson json() {
        OwnJson json = Files.exists(path) ? OwnJson.read(path) : OwnJson.blank(path);
        if (json.root().has("notes") && !json.root().get("notes").isArray()) {
            throw new InputException("bad-value", path, "\"notes\" must be a list; correct it in a text editor");
        }
        JsonNode notes = json.root().path("notes");
        if (notes.valueStream()
                        .map(entry -> entry.path("id").asText())
                        .filter(id -> !id.isEmpty())
                        .distinct()
                        .count()
                != notes.size()) {
            throw new InputException(
                    "bad-value", path, "a note has no id, or that of another; give each its own in a text editor");
        }
        return json;
    }

    public List<Note> read() {
        return json().root()
                .path("notes")
                .valueStream()
                .map(entry -> new Note(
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

    /** Adds a note, or replaces the one of its id. */
    public void put(Note note) {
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
                    .put("pixels", HexFormat.of().toHexDigits(note.print()))
                    .set("point", OwnJson.numbers(note.point().x(), note.point().y()));
        });
    }

    public void remove(Note note) {
        change(all -> all.removeIf(entry -> entry.path("id").asText().equals(note.id())));
    }

    private void change(Consumer<List<JsonNode>> change) {
        OwnJson json = json();
        List<JsonNode> all =
                new ArrayList<>(json.root().path("notes").valueStream().toList());
        change.accept(all);
        all.sort(Comparator.comparing(entry -> entry.path("id").asText()));
        json.root().putArray("notes").addAll(all);
        AtomicWriter.STANDARD.write(path, json.bytes());
    }
}
