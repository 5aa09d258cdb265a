package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlContext;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

@LongRun
class GlWindowTest extends WindowTestBase {
    private volatile GlRenderer renderer;
    private volatile boolean breakNextFrame;

    @BeforeAll
    static void needsADriver() {
        TestRequirements.gl(() -> GlRenderer.open(GlOptions.LIVE)).close();
    }

    @Override
    Supplier<GlRenderer> driver() {
        return () -> {
            GlContext real = GlContext.open();
            renderer = GlRenderer.open(
                    new GlContext() {
                        @Override
                        public String kind() {
                            return real.kind();
                        }

                        @Override
                        public void pump() {
                            if (breakNextFrame) GL33C.glEnable(-1);
                        }

                        @Override
                        public void close() {
                            real.close();
                        }
                    },
                    GlOptions.LIVE);
            return renderer;
        };
    }

    /** A software driver draws no sprites unless it is chosen. */
    private void chooseOpenGl() {
        await("the first driver is open", () -> renderer != null);
        GlRenderer first = renderer;
        command("renderer opengl");
        await(
                "OpenGL draws everything",
                () -> renderer != first
                        && text("renderer")
                                .equals("OpenGL: " + renderer.driver().renderer()));
    }

    @Test
    void aGlErrorFallsBackToTheCpuWithAMessageAndLosesNoEdit() throws IOException {
        open(sample(Sample.JUNO));
        chooseOpenGl();
        plainView();
        push(KeyCode.HOME).push(KeyCode.LEFT);
        awaitPicture(junoFrame("juno idle0000"));
        assertTrue(fx(() -> text("renderer")).startsWith("OpenGL: "));
        breakNextFrame = true;
        push(KeyCode.END);
        awaitPicture(junoFrame("juno idle0013"));
        assertEquals("CPU renderer: the graphics driver reported error 0x500", fx(() -> text("renderer")));
        assertTrue(fx(() -> text("notice").contains("no edit is lost")
                && text("clip-offsets-0").equals("1")));
        breakNextFrame = false;
        command("renderer opengl");
        await("OpenGL is back", () -> text("renderer").startsWith("OpenGL: "));
    }

    @Test
    void closingADocumentFreesItsTextures() {
        open(sample(Sample.JUNO));
        chooseOpenGl();
        await("the sheet is uploaded", () -> renderer != null && renderer.textureBytes() > 16_000_000);
        shortcut(KeyCode.W);
        await("only the glyphs are left", () -> renderer.textureBytes() <= 4 << 20);
    }
}
