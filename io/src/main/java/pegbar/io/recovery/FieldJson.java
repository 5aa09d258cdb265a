package pegbar.io.recovery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** A character's field values as JSON, for one that has no file of its own. Each value is an object of one key, its kind. */
final class FieldJson {
    private FieldJson() {}

    static ObjectNode of(CharacterDef character) {
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        write(character.fields().values(), node.putObject("fields"));
        ArrayNode clips = node.putArray("clips");
        character.clips().forEach(clip -> write(clip.fields().values(), clips.addObject()));
        return node;
    }

    static CharacterDef applyTo(CharacterDef character, JsonNode node) {
        JsonNode clips = node.path("clips");
        return character
                .withFields(new Fields(character.fields().known(), read(node.path("fields"))))
                .withClips(IntStream.range(0, clips.size())
                        .mapToObj(i -> new Clip(i, new Fields(character.clipSpecs(), read(clips.path(i)))))
                        .toList());
    }

    private static void write(Map<String, FieldValue> values, ObjectNode into) {
        values.forEach((key, value) -> {
            ObjectNode own = into.putObject(key);
            if (value instanceof FieldValue.Rows rows) {
                ArrayNode list = own.putArray("rows");
                rows.rows().forEach(row -> write(row, list.addObject()));
            } else if (value instanceof FieldValue.NumberList list) {
                list.numbers().forEach(own.putArray("numbers")::add);
            } else if (value instanceof FieldValue.Texts list) {
                list.texts().forEach(own.putArray("texts")::add);
            } else if (value instanceof FieldValue.NumberValue number) {
                own.put("number", number.number());
            } else {
                own.put(
                        value instanceof FieldValue.Flag ? "flag" : value instanceof FieldValue.Raw ? "raw" : "text",
                        value.display());
            }
        });
    }

    private static Map<String, FieldValue> read(JsonNode node) {
        Map<String, FieldValue> values = new LinkedHashMap<>();
        node.properties()
                .forEach(field -> field.getValue().properties().forEach(kind -> {
                    JsonNode value = kind.getValue();
                    values.put(
                            field.getKey(),
                            switch (kind.getKey()) {
                                case "rows" ->
                                    new FieldValue.Rows(value.valueStream()
                                            .map(FieldJson::read)
                                            .toList());
                                case "numbers" ->
                                    FieldValue.of(value.valueStream()
                                            .map(JsonNode::asDouble)
                                            .toList());
                                case "texts" ->
                                    new FieldValue.Texts(value.valueStream()
                                            .map(JsonNode::asText)
                                            .toList());
                                case "number" -> FieldValue.of(value.asDouble());
                                case "flag" -> FieldValue.of(value.asBoolean());
                                case "raw" -> new FieldValue.Raw(value.asText());
                                default -> FieldValue.of(value.asText());
                            });
                }));
        return values;
    }
}
