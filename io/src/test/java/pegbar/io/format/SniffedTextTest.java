package pegbar.io.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.InputException;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.Problem;

class SniffedTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"NaN", "inf", "Infinity", "undefined", "None", "'a'", "+1", ".5"})
    void jsonWithAStrayValueIsRefusedAtThatValue(String value) {
        String text = "{\"frames\": {\"a\": {\"frame\": {\n\"x\": " + value + ", \"y\": 0, \"w\": 1, \"h\": 1}}}}";
        Problem problem = assertThrows(InputException.class, () -> Fixtures.read("sheet.json", text))
                .problem();
        assertEquals(
                List.of(2, 6), List.of(problem.place().line(), problem.place().column()), problem.toString());
        assertFalse(problem.message().contains("RON"), problem.toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"a.ron | {\"a\": NaN}", "a.RON | [Left]", "a.txt | [(x: 1)]"})
    void ronIsKnownByItsNameOrItsRoundBrackets(String name, String text) {
        Problem problem = assertThrows(InputException.class, () -> Fixtures.read(name, text))
                .problem();
        assertTrue(problem.message().contains("valid RON"), problem.toString());
    }
}
