package pegbar.model.image;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ArgbTest {
    @Test
    void packedArithmeticEqualsThePlainFormulaForEveryPairOfBytes() {
        for (int a = 0; a < 256; a++) {
            for (int c = 0; c < 256; c++) {
                int product = (c * a + 127) / 255;
                assertEquals(product * 0x01010101, Argb.scale(c * 0x01010101, a));
                assertEquals(product * 0x01010101, Argb.multiply(c * 0x01010101, a * 0x01010101));
                int kept = (c * (255 - a) + 127) / 255;
                assertEquals(
                        Argb.pack(a + kept, Math.min(255, 200 + kept), kept, 255),
                        Argb.over(Argb.pack(a, 200, 0, 255), c * 0x01010101));
            }
        }
    }

    @Test
    void exportedColourPremultipliesBackToTheSameBytes() {
        for (int a = 0; a < 256; a++) {
            for (int c = 0; c <= a; c++) {
                assertEquals(Argb.pack(a, c, c, c), Argb.premultiply(Argb.unpremultiply(Argb.pack(a, c, c, c))));
            }
        }
    }
}
