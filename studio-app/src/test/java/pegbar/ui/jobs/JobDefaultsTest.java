package pegbar.ui.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.model.field.DecimalText;

/** What the job card makes of typed scales, and where it puts a converted mod. */
class JobDefaultsTest {
    @ParameterizedTest
    @CsvSource({"50%,0.5", "0.5,0.5", "' 75 % ',0.75", "12.5%,0.125", "half,NaN", "%,NaN", "'',NaN"})
    void aScaleIsANumberOrAPercentage(String typed, double expected) {
        assertEquals(expected, DecimalText.parseScale(typed).orElse(Double.NaN));
    }

    @Test
    void aConvertedModGoesWhereTheGameDoesNotLoadIt(@TempDir Path disk) throws IOException {

        for (String opened : List.of("hero", "hero/characters", "game/mods/hero")) {
            Path folder = Files.createDirectories(disk.resolve(opened));
            assertEquals(
                    disk.resolve("hero-vslice"),
                    new JobScope("", List.of(folder), folder).folderBesideGame("vslice"),
                    opened);
        }
    }
}
