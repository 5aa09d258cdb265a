package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JSON of {@code pegbar overview}, on a mod in which two characters share a sheet and another sheet is unused. */
class OverviewCommandTest {
    @Test
    void itListsMemoryProblemsAndSharing(@TempDir Path folder) throws IOException {
        TestMod mod = new TestMod(folder);
        mod.sheet("characters/s", new Random(1), "idle", "left");
        mod.sheet("characters/spare", new Random(2), "idle");
        mod.psych("a", "characters/s", "idle", "nothing");
        mod.psych("week2/b", "characters/s", "left");

        JsonNode all = new ObjectMapper()
                .readTree(mod.succeed("overview", mod.root, "--json").out());
        Map<String, JsonNode> items = all.get("items")
                .valueStream()
                .collect(Collectors.toMap(item -> item.get("file").asText(), item -> item));

        assertEquals(4, items.size());
        JsonNode a = items.get("characters/a.json");
        assertEquals(
                "character psych 2 1",
                a.get("kind").asText() + " " + a.get("format").asText() + " " + a.get("clips") + " " + a.get("errors"));
        // The sheet is 120 x 16 pixels, of 4 bytes each.
        assertEquals(7680, a.get("video_bytes").asInt());
        assertTrue(a.get("uses").toString().contains("\"images/characters/s.xml\""));
        assertEquals(
                "[\"characters/a.json\",\"characters/week2/b.json\"]",
                items.get("images/characters/s.xml").get("used_by").toString());
        assertEquals(
                "[]", items.get("images/characters/spare.xml").get("used_by").toString());
    }
}
