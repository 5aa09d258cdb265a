package pegbar.io.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
    @ParameterizedTest
    @CsvSource({"phaser-anims, phaser", "plist-anims, plist", "sparrow, sparrow"})
    void aFormatGoesWithTheOutputOfItsOwnGame(String id, String output) {
        Format format = Formats.all().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        assertEquals(
                List.of(output),
                Formats.outputs().stream()
                        .filter(format::goesWith)
                        .map(AtlasOutput::id)
                        .toList());
    }
}
