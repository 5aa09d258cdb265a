package pegbar.model.atlas;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameNamesTest {
    @Test
    void namesSortAsAPersonWouldSortThem() {
        List<String> sorted = List.of("a/1", "a/z", "a 2", "a1", "A2", "a010", "a11", "a99999999999999999999999", "B");
        List<String> mixed = new ArrayList<>(sorted);
        Collections.shuffle(mixed, new Random(1));
        mixed.sort(FrameNames::compareNaturally);
        assertEquals(sorted, mixed);
    }
}
