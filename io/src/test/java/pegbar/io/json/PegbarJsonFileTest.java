package pegbar.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PegbarJsonFileTest {
    private static final Path FILE = Path.of("scene.json");
    private static final String TEXT = """
            // The yard
            {
            \t"entities": [
            \t\t// Do not move
            \t\t{"name": "a", "at": [1.50, "2", 3]},
            \t\t{"name": "b", "at": [0, 0, 0]}, // the door
            \t],
            }
            """.replace("\n", "\r\n");

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void oneEditChangesOneValue(String encoding) throws IOException {
        PegbarJsonFile json = PegbarJsonFile.read(FILE, ("\uFEFF" + TEXT).getBytes(encoding));
        ((ObjectNode) json.root().at("/entities/0")).set("at", PegbarJsonFile.numbers(1.5, 2, 4));
        assertArrayEquals(("\uFEFF" + TEXT.replace(", 3]", ", 4]")).getBytes(encoding), json.bytes());
    }

    @Test
    void anyChangeReadsBackAndNoCommentOnAKeptItemIsLost() {
        Random random = new Random(8);
        for (int round = 0; round < 300; round++) {
            PegbarJsonFile json = PegbarJsonFile.read(FILE, TEXT.getBytes(UTF_8));
            ArrayNode entities = (ArrayNode) json.root().get("entities");
            for (int step = 0; step < 4; step++) {
                int at = random.nextInt(entities.size());
                switch (random.nextInt(5)) {
                    case 0 ->
                        entities.insertObject(at)
                                .put("name", "n//" + step)
                                .putObject("deep")
                                .put("x", 1);
                    case 1 -> entities.add(entities.remove(at));
                    case 2 -> ((ObjectNode) entities.get(at)).remove("at");
                    case 3 ->
                        ((ObjectNode) entities.get(at))
                                .putArray("list")
                                .add(step)
                                .add("x");
                    default -> json.root().put("key" + step, true);
                }
            }
            String text = new String(json.bytes(), UTF_8);
            assertEquals(json.root(), PegbarJsonFile.read(FILE, json.bytes()).root(), text);
            assertTrue(
                    Stream.of("// The yard", "// Do not move", "// the door").allMatch(text::contains)
                            && !text.replace("\r\n", "").contains("\n"),
                    text);
        }
    }
}
