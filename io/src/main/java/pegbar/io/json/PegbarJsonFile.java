package pegbar.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.check.ProblemCode;

/** One of Pegbar's own JSON files, as a tree. Comments and unknown keys survive a save. */
public record PegbarJsonFile(ObjectNode root, SourceText source) {
    private static final String VERSION = "format_version";
    private static final ObjectMapper MAPPER = com.fasterxml.jackson.databind.json.JsonMapper.builder()
            .enable(
                    com.fasterxml.jackson.core.json.JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    com.fasterxml.jackson.core.json.JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    public static PegbarJsonFile blank(Path file) {
        return new PegbarJsonFile(MAPPER.createObjectNode().put(VERSION, 1), SourceText.of(file.toString(), "\n"));
    }

    /** Reads a file. A file with no version is read as version 1. */
    public static PegbarJsonFile read(Path file) {
        return read(file, Limits.read(file, Limits.TEXT_BYTES));
    }

    public static PegbarJsonFile read(Path file, byte[] bytes) {
        return read(file, bytes, 1);
    }

    /** Reads a file of a format whose versions go from 1 to {@code latestVersion}. */
    public static PegbarJsonFile read(Path file, byte[] bytes, int latestVersion) {
        SourceText source = SourceText.decode(file.toString(), bytes);
        // Pegbar's own parser runs first, because it gives better error messages and limits the nesting.
        TreeSyntax.JSON.parse(source);
        ObjectNode root = values(source);
        int version = root.path(VERSION).asInt(1);
        if (version < 1 || version > latestVersion) {
            throw new InputException(
                    ProblemCode.NEWER_VERSION, file, "a later Pegbar wrote it; update Pegbar to open it");
        }
        return new PegbarJsonFile(root, source);
    }

    private static ObjectNode values(SourceText source) {
        try {
            if (MAPPER.readTree(source.text().replaceFirst("^\uFEFF", " ")) instanceof ObjectNode root) return root;
            throw source.error(0, "it must be one JSON object; restore it from a copy");
        } catch (JsonProcessingException e) {
            throw source.error(
                    e.getLocation() == null
                            ? 0
                            : (int) Math.max(0, e.getLocation().getCharOffset()),
                    "this is not valid JSON; correct it in a text editor");
        }
    }

    public PegbarJsonFile with(ObjectNode changed) {
        return new PegbarJsonFile(changed, source);
    }

    /** Returns the bytes to save: the original text, with only the changed values replaced. */
    public byte[] bytes() {
        if (source.text().isBlank()) return (JsonText.value(root) + "\n").getBytes(UTF_8);
        return source.withText(new JsonPatch(TreeSyntax.JSON.parse(source), JsonText::value).text(values(source), root))
                .bytes();
    }

    /** Returns a JSON number. A whole number is written without a decimal point. */
    public static JsonNode number(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e9
                ? IntNode.valueOf((int) value)
                : DoubleNode.valueOf(value);
    }

    public static ArrayNode numbers(double... values) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        for (double value : values) list.add(number(value));
        return list;
    }
}
