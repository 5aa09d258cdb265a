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
import pegbar.model.field.Fields;
import pegbar.model.field.Value;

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

    static CharacterDef onto(CharacterDef character, JsonNode node) {
        JsonNode clips = node.path("clips");
        return character
                .withFields(new Fields(character.fields().known(), read(node.path("fields"))))
                .withClips(IntStream.range(0, clips.size())
                        .mapToObj(i -> new Clip(i, new Fields(character.clipSpecs(), read(clips.path(i)))))
                        .toList());
    }

    private static void write(Map<String, Value> values, ObjectNode into) {
        values.forEach((key, value) -> {
            ObjectNode own = into.putObject(key);
            if (value instanceof Value.Rows rows) {
                ArrayNode list = own.putArray("rows");
                rows.rows().forEach(row -> write(row, list.addObject()));
            } else if (value instanceof Value.Nums list) {
                list.numbers().forEach(own.putArray("numbers")::add);
            } else if (value instanceof Value.Texts list) {
                list.texts().forEach(own.putArray("texts")::add);
            } else if (value instanceof Value.Num number) {
                own.put("number", number.number());
            } else {
                own.put(
                        value instanceof Value.Flag ? "flag" : value instanceof Value.Raw ? "raw" : "text",
                        value.display());
            }
        });
    }

    private static Map<String, Value> read(JsonNode node) {
        Map<String, Value> values = new LinkedHashMap<>();
        node.properties()
                .forEach(field -> field.getValue().properties().forEach(kind -> {
                    JsonNode value = kind.getValue();
                    values.put(
                            field.getKey(),
                            switch (kind.getKey()) {
                                case "rows" ->
                                    new Value.Rows(value.valueStream()
                                            .map(FieldJson::read)
                                            .toList());
                                case "numbers" ->
                                    Value.of(value.valueStream()
                                            .map(JsonNode::asDouble)
                                            .toList());
                                case "texts" ->
                                    new Value.Texts(value.valueStream()
                                            .map(JsonNode::asText)
                                            .toList());
                                case "number" -> Value.of(value.asDouble());
                                case "flag" -> Value.of(value.asBoolean());
                                case "raw" -> new Value.Raw(value.asText());
                                default -> Value.of(value.asText());
                            });
                }));
        return values;
    }
}
