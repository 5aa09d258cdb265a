package pegbar.io.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FrameAddressTest {
    @Test
    void aCommandKeepsNamesAsWords() {
        assertEquals(
                "pegbar 'my mod/a.json' --clip='-it'\\''s $(x)' --frame 3",
                new FrameAddress(null, "-it's $(x)", 3, null, null).command(Path.of("my mod", "a.json")));
    }
}
