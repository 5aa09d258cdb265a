package pegbar.io.review;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import pegbar.io.json.JsonText;
import pegbar.io.paths.SlashPaths;
import pegbar.model.compare.CharacterChange;
import pegbar.model.field.DecimalText;

/** Formats the result of a comparison as text or as JSON. */
public record DiffText(DiffJob.Result result) {
    public DiffText {
        result = MissingEntries.merged(result);
    }

    public String text() {
        StringBuilder out = new StringBuilder();
        for (DiffJob.FileChanges file : result.files()) {
            boolean several =
                    file.now() != null && file.now().document().characters().size() > 1;
            for (CharacterChange change : file.changes()) {
                out.append(SlashPaths.of(file.file()))
                        .append(": ")
                        .append(change.kind().id())
                        .append(": ")
                        .append(
                                several && change.location().clip() != null
                                        ? change.location().character() + ", "
                                        : "")
                        .append(change.location().title())
                        .append(": ")
                        .append(change.message())
                        .append('\n');
            }
        }
        return out.toString();
    }

    public String summary() {
        int count = result.changeCount();
        int missing = result.incompleteCount();
        int others = result.notCompared().size();
        String found = counted(count, "change") + " that a player would see, in " + counted(result.compared(), "file")
                + " compared";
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
                for (CharacterChange change : file.changes()) {
                    json.writeStartObject();
                    json.writeStringField("kind", change.kind().id());
                    json.writeStringField("file", SlashPaths.of(file.file()));
                    write(change, json);
                    json.writeEndObject();
                }
            }
            json.writeEndArray();
            JsonText.strings(
                    json,
                    "not_compared",
                    result.notCompared().stream().map(SlashPaths::of).toList());
        });
    }

    private static void write(CharacterChange change, JsonGenerator json) throws IOException {
        CharacterChange.Location location = change.location();
        json.writeStringField("character", location.character());
        if (location.clip() != null) json.writeStringField("clip", location.clip());
        if (location.facing() != null) {
            json.writeStringField("facing", location.facing().id());
        }
        if (location.frames() > 0) {
            json.writeNumberField("frame", location.frame());
            json.writeNumberField("frames", location.frames());
        }
        if (change.kind() == CharacterChange.Kind.MOVED) {
            json.writeFieldName("dx");
            json.writeNumber(DecimalText.format(change.movement().x()));
            json.writeFieldName("dy");
            json.writeNumber(DecimalText.format(change.movement().y()));
        }
        if (!change.key().isEmpty()) json.writeStringField("key", change.key());
        json.writeStringField("message", change.message());
    }
}
