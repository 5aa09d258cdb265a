package pegbar.io.ops.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import pegbar.model.check.ProblemCode;

class ProblemManualTest {
    @Test
    void everyCodeOfTheChecksIsInTheManual() throws IOException {
        String manual = Files.readString(Path.of("../docs/problems.md"));
        assertEquals(
                List.of(),
                EnumSet.range(ProblemCode.PREFIX_MATCHES_NOTHING, ProblemCode.SYNTAX).stream()
                        .filter(code -> !manual.contains("`" + code.id() + "`"))
                        .toList());
    }
}
