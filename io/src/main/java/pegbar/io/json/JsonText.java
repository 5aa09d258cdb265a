package pegbar.io.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes Pegbar's own JSON: one indented object, with the same line ends on every system. */
public final class JsonText {
    /** Writes an object's fields. */
    public interface FieldWriter {
        void write(JsonGenerator json) throws IOException;
    }

    private JsonText() {}

    public static String of(FieldWriter fieldWriter) {
        return print(json -> {
                    json.writeStartObject();
                    fieldWriter.write(json);
                    json.writeEndObject();
                })
                + "\n";
    }

    /** Returns the JSON text of any one value, with no line end after it. */
    static String value(JsonNode value) {
        return print(json -> MapperHolder.MAPPER.writeTree(json, value));
    }

    /** Loads the mapper only when it is needed, because loading is slow and most commands do not use it. */
    private static final class MapperHolder {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }

    private static String print(FieldWriter fieldWriter) {
        StringWriter text = new StringWriter();
        Separators spacing = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("");
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.setPrettyPrinter(
                    new DefaultPrettyPrinter(spacing).withObjectIndenter(new DefaultIndenter("  ", "\n")));
            fieldWriter.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static void strings(JsonGenerator json, String key, List<String> values) throws IOException {
        json.writeArrayFieldStart(key);
        for (String value : values) json.writeString(value);
        json.writeEndArray();
    }
}
