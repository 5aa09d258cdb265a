package pegbar.io.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.json.PegbarJsonFile;
import pegbar.model.clip.Facing;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.NoteReply;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.geom.Vec2;

/** Reads and writes one entry of a notes file. Writing keeps every key and item that Pegbar does not understand. */
final class NoteJson {
    private static final List<String> VERSION_2_KEYS =
            List.of("author", "date", "severity", "frames", "resolved_by", "resolved_date", "drawings", "replies");

    /** Larger frame numbers and coordinates are cut to this, so that sums of them cannot overflow. */
    private static final int LARGEST = 10_000_000;

    private NoteJson() {}

    static boolean needsVersion2(JsonNode entry) {
        return VERSION_2_KEYS.stream().anyMatch(entry::has);
    }

    static ReviewNote read(JsonNode entry) {
        int frame = frameNumber(entry.path("frame"), 0);
        String pixels = entry.path("pixels").asText();
        return new ReviewNote(
                entry.path("id").asText(),
                entry.path("character").asText(),
                entry.path("clip").asText(),
                Facing.named(entry.path("facing").asText()).orElse(Facing.DOWN),
                frame,
                pixels.matches("\\p{XDigit}{1,16}") ? HexFormat.fromHexDigitsToLong(pixels) : 0,
                signature(entry, "author", "date"),
                point(entry.path("point"), 0),
                entry.path("text").asText(),
                NoteSeverity.named(entry.path("severity").asText()).orElse(NoteSeverity.NORMAL),
                new ReviewNote.Reach(
                        Math.max(0, frame - frameNumber(entry.at("/frames/0"), frame)),
                        Math.max(0, frameNumber(entry.at("/frames/1"), frame) - frame)),
                entry.path("status").asText().strip().equalsIgnoreCase("resolved")
                        ? signature(entry, "resolved_by", "resolved_date")
                        : null,
                items(entry.path("drawings"), NoteJson::drawing),
                items(entry.path("replies"), NoteJson::reply));
    }

    /** Writes a note into its entry, which is empty for a new note. */
    static void write(ReviewNote note, ObjectNode entry) {
        ReviewNote old = read(entry);
        entry.put("id", note.id()).put("text", note.text());
        if (!old.written().equals(note.written())) sign(entry, "author", "date", note.written());
        if (old.severity() != note.severity()) {
            entry.put("severity", note.severity().id());
        }
        entry.put("character", note.character())
                .put("clip", note.clip())
                .put("facing", note.facing().id())
                .put("frame", note.frame());
        if (note.reach().equals(ReviewNote.Reach.ONE_FRAME)) {
            entry.remove("frames");
        } else {
            entry.putArray("frames")
                    .add(note.frame() - note.reach().before())
                    .add(note.frame() + note.reach().after());
        }
        entry.put("status", note.resolved() ? "resolved" : "open");
        if (!note.resolved() || !Objects.equals(old.resolution(), note.resolution())) {
            sign(entry, "resolved_by", "resolved_date", Objects.requireNonNullElse(note.resolution(), Signature.NONE));
        }
        entry.put("pixels", HexFormat.of().toHexDigits(note.pixelHash()));
        entry.set("point", numbers(List.of(note.point())));
        writeItems(
                entry,
                "drawings",
                note.drawings(),
                NoteJson::drawing,
                (drawing, item) -> item.put("kind", drawing.kind().id()).set("points", numbers(drawing.points())));
        writeItems(
                entry,
                "replies",
                note.replies(),
                NoteJson::reply,
                (reply, item) ->
                        sign(item.put("id", reply.id()).put("text", reply.text()), "author", "date", reply.written()));
    }

    private static <T> List<T> items(JsonNode list, Function<JsonNode, Optional<T>> reader) {
        return list.valueStream().map(reader).flatMap(Optional::stream).toList();
    }

    private static <T> void writeItems(
            ObjectNode entry,
            String key,
            List<T> wanted,
            Function<JsonNode, Optional<T>> reader,
            BiConsumer<T, ObjectNode> writer) {
        List<JsonNode> old = entry.path(key).valueStream().toList();
        if (items(entry.path(key), reader).equals(wanted)) return;
        ArrayNode list = entry.putArray(key);
        old.stream().filter(item -> reader.apply(item).isEmpty()).forEach(list::add);
        for (T value : wanted) {
            old.stream()
                    .filter(item -> reader.apply(item).equals(Optional.of(value)))
                    .findFirst()
                    .ifPresentOrElse(list::add, () -> writer.accept(value, list.addObject()));
        }
        if (list.isEmpty()) entry.remove(key);
    }

    private static Optional<NoteDrawing> drawing(JsonNode item) {
        JsonNode numbers = item.path("points");
        List<Vec2> points = IntStream.range(0, numbers.size() / 2)
                .mapToObj(i -> point(numbers, 2 * i))
                .toList();
        return Stream.of(NoteDrawing.Kind.PEN, NoteDrawing.Kind.ARROW, NoteDrawing.Kind.BOX)
                .filter(kind -> kind.id().equalsIgnoreCase(item.path("kind").asText()) && !points.isEmpty())
                .findFirst()
                .map(kind -> new NoteDrawing(kind, points));
    }

    private static Optional<NoteReply> reply(JsonNode item) {
        return Optional.of(item)
                .filter(own -> own.has("text"))
                .map(own -> new NoteReply(
                        own.path("id").asText(),
                        signature(own, "author", "date"),
                        own.path("text").asText()));
    }

    private static int frameNumber(JsonNode number, int otherwise) {
        return (int) Math.max(0, Math.min(LARGEST, number.asDouble(otherwise)));
    }

    private static Vec2 point(JsonNode numbers, int index) {
        return new Vec2(coordinate(numbers.path(index)), coordinate(numbers.path(index + 1)));
    }

    private static double coordinate(JsonNode number) {
        double value = number.asDouble();
        return Double.isNaN(value) ? 0 : Math.max(-LARGEST, Math.min(LARGEST, value));
    }

    private static ArrayNode numbers(List<Vec2> points) {
        return PegbarJsonFile.numbers(points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray());
    }

    private static Signature signature(JsonNode entry, String authorKey, String dateKey) {
        return new Signature(
                entry.path(authorKey).asText(""), time(entry.path(dateKey).asText()));
    }

    private static @Nullable Instant time(String text) {
        try {
            OffsetDateTime time = text.isEmpty() ? null : OffsetDateTime.parse(text.strip());
            return time == null || Math.abs(time.getYear()) > 9999 ? null : time.toInstant();
        } catch (DateTimeParseException e) {
            // The date stays in the file as it was typed, and the note is shown without one.
            return null;
        }
    }

    private static void sign(ObjectNode entry, String authorKey, String dateKey, Signature signature) {
        entry.remove(List.of(authorKey, dateKey));
        if (!signature.author().isEmpty()) entry.put(authorKey, signature.author());
        if (signature.time() != null) entry.put(dateKey, signature.time().toString());
    }
}
