package pegbar.model.field;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pegbar.model.geom.Vec2;

class TypedFieldsTest {
    @Test
    void aScaleMayBeAPercentage() {
        for (String typed : List.of("0.335", "33.5%", " 33,5 % ", "33.5\u00a0%", "33.5\uFF05")) {
            assertEquals(OptionalDouble.of(0.335), DecimalText.parseScale(typed), typed);
        }
        for (String typed : List.of("%", "50%%", "%50", "half%", "5 0%")) {
            assertEquals(OptionalDouble.empty(), DecimalText.parseScale(typed), typed);
        }
    }

    @Test
    void aShownScaleReadsBackUnchanged() {
        Random random = new Random(24);
        for (int i = 0; i < 1000; i++) {
            double scale = random.nextInt(1, 10_000_000) / 1e6;
            assertEquals(OptionalDouble.of(scale), DecimalText.parseScale(DecimalText.formatScale(scale)));
        }
    }

    @Test
    void onlyFieldsThatAreScalesTakeAPercentage() {
        assertEquals(
                Optional.of(FieldValue.of(1.5)),
                FieldSpec.number("size", FieldRole.SCALE, 1, "", "").parse("150%"));
        assertEquals(
                Optional.of(FieldValue.of(0.07)),
                FieldSpec.number("healthIcon.scale", FieldRole.OTHER, 1, "", "").parse("7%"));
        assertEquals(
                Optional.of(FieldValue.of(new Vec2(0.5, 2))),
                FieldSpec.pair("scale", FieldRole.OTHER, "", "").parse("50%, 2"));
        assertEquals(
                Optional.empty(),
                FieldSpec.number("fps", FieldRole.OTHER, 1, "", "").parse("50%"));
    }

    @Test
    void aGamesOwnFieldIsLabelledInWords() {
        assertEquals(
                List.of("Health drain", "Health drain", "Editor is player", "Shake amount", "_"),
                List.of("healthDrain", "health_drain", "_editor_isPlayer", "death.shakeAmount", "_").stream()
                        .map(key -> FieldSpec.unknown(key, FieldValue.of(1)).label())
                        .toList());
    }
}
