package pegbar.io.review;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import pegbar.io.store.JsonText;
import pegbar.io.store.Slashes;
import pegbar.model.compare.Change;
import pegbar.model.field.Decimals;

/** A comparison's result, for people and for programs. */
public record DiffText(DiffJob.Result result) {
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
        return (count == 0 ? "No change" : count == 1 ? "1 change" : count + " changes")
                + " that a player would see, in " + result.compared() + (result.compared() == 1 ? " file" : " files");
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
