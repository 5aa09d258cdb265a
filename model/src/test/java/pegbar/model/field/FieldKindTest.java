package pegbar.model.field;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldKindTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "FLOAT | 0,07 | 0.07",
                "FLOAT | 0.10000000149011612 | 0.1",
                "FLOAT | 1e-7 | 0.0000001",
                "FLOAT | 1e39 |",
                "NUMBER | NaN |",
                "INTEGER | 24.5 |",
                "UNSIGNED | -1 |",
                "INTEGER_PAIR | 5,-6 | 5, -6",
                "INTEGER_PAIR | [5, -0] | 5, 0",
                "PAIR | 1,2,3 |",
                "INDICES | 1..3,5 8-6 | 1-3, 5, 8, 7, 6",
                "INDICES | 0-999999999 |",
                "COLOUR | 1,2,256 |",
                "WORD | two words |",
                "WORD | true |",
                "FLAG | TRUE | true",
            })
    void readsWhatPeopleType(FieldKind kind, String typed, String shown) {
        assertEquals(Optional.ofNullable(shown), kind.parse(typed).map(kind::display));
    }

    @Test
    void everyFloatIsWrittenSoThatItReadsBack() {
        Random random = new Random(7);
        for (int i = 0; i < 3000; i++) {
            float value = (float) (random.nextGaussian() * Math.pow(10, random.nextInt(12) - 6));
            String written = DecimalText.format(DecimalText.asFloat(value));
            assertEquals(value, Float.parseFloat(written));
            assertTrue(
                    new BigDecimal(written).stripTrailingZeros().precision()
                            <= new BigDecimal(Float.toString(value)).precision(),
                    written);
        }
    }
}
