package pegbar.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

@LongRun
class RendererParityTest {
    @Test
    void everyCorpusCharacterIsTheSameFromGlAndTheCpu() {
        try (GlRenderer gl = TestRequirements.gl(() -> GlRenderer.open(GlOptions.EXACT))) {
            RendererParity rendererParity = new RendererParity(gl);
            rendererParity.corpus();
            assertEquals(List.of(), rendererParity.different());
            assertTrue(rendererParity.compared() > 600, rendererParity.compared() + " pictures");
        }
    }
}
