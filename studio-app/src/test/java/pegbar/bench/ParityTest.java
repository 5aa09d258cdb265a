package pegbar.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.testing.Needs;

class ParityTest {
    @Test
    void everyCorpusCharacterIsTheSameFromGlAndTheCpu() {
        try (GlRenderer gl = Needs.gl(() -> GlRenderer.open(GlOptions.EXACT))) {
            Parity parity = new Parity(gl);
            parity.corpus();
            assertEquals(List.of(), parity.different());
            assertTrue(parity.compared() > 600, parity.compared() + " pictures");
        }
    }
}
