package pegbar.io.review;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import pegbar.io.store.JsonText;
import pegbar.io.store.Slashes;
import pegbar.model.compare.Change;
import pegbar.model.field.Decimals;

/** A comparison's result, for people and for programs. */
public record DiffText(DiffJob.Result result) {
    public DiffText {
        result = MissingEntries.merged(result);
    }

    public String text() {
        StringBuilder out = new StringBuilder();
        for (DiffJob.FileChanges file : result.files()) {
            boolean several =
                    file.now() != null && file.now().document().characters().size() > 1;
            for (Change change : file.changes()) {
                out.append(Slashes.of(file.file()))
                        .append(": ")
                        .append(change.kind().id())
                        .append(": ")
                        .append(
                                several && change.where().clip() != null
                                        ? change.where().character() + ", "
                                        : "")
                        .append(change.where().title())
                        .append(": ")
                        .append(change.message())
                        .append('\n');
            }
        }
        return out.toString();
    }

    public String summary() {
        int count = result.count();
        int missing = result.missing();
        int others = result.notCompared().size();
        String found = counted(count, "change") + " that a player would see, in " + counted(result.compared(), "file");
        String summary;
        if (missing > 0) {
            summary = "Not fully compared: " + counted(missing, "entry") + " for a missing or unreadable image or file"
                    + (count > 0 ? ". " + found : "");
        } else {
            summary = count == 0 ? found.replaceFirst("0 changes", "No change") : found;
        }
        return others == 0 ? summary : summary + ". Different, but not compared: " + counted(others, "other file");
    }

    private static String counted(int count, String noun) {
        return count + " " + (count == 1 ? noun : noun.replaceFirst("y$", "ie") + "s");
    }

    public String json() {
        return JsonText.of(json -> {
            json.writeArrayFieldStart("changes");
            for (DiffJob.FileChanges file : result.files()) {
                for (Change change : file.changes()) {
                    json.writeStartObject();
                    json.writeStringField("kind", change.kind().id());
                    json.writeStringField("file", Slashes.of(file.file()));
                    write(change, json);
                    json.writeEndObject();
                }
            }
            json.writeEndArray();
            JsonText.strings(
                    json,
                    "not_compared",
                    result.notCompared().stream().map(Slashes::of).toList());
        });
    }

    private static void write(Change change, JsonGenerator json) throws IOException {
        Change.Where where = change.where();
        json.writeStringField("character", where.character());
        if (where.clip() != null) json.writeStringField("clip", where.clip());
        if (where.facing() != null) {
            json.writeStringField("facing", where.facing().id());
        }
        if (where.frames() > 0) {
            json.writeNumberField("frame", where.frame());
            json.writeNumberField("frames", where.frames());
        }
        if (change.kind() == Change.Kind.MOVED) {
            json.writeFieldName("dx");
            json.writeNumber(Decimals.plain(change.by().x()));
            json.writeFieldName("dy");
            json.writeNumber(Decimals.plain(change.by().y()));
        }
        if (!change.key().isEmpty()) json.writeStringField("key", change.key());
        json.writeStringField("message", change.message());
    }
}
