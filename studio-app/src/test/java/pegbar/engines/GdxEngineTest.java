package pegbar.engines;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.engines.EnginePlayback.Step;
import pegbar.gl.context.GlContext;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

/** libGDX loads Pegbar's atlases, finds each animation by its name, and must draw it as Pegbar does. They hold no timing. */
@LongRun
@DisabledOnOs(value = OS.MAC, disabledReason = "macOS has no compatibility context, which libGDX's shaders need")
class GdxEngineTest {
    private static final int SIZE = EnginePlayback.SIZE;

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"libgdx", "libgdx-legacy"})
    void libGdxDrawsExportedAndEditedAtlases(String format) throws Exception {
        GlContext context = TestRequirements.gl(() -> GlContext.open(true));
        try (context) {
            GdxRuntime.start(SIZE, SIZE);
            TestGame timed = TestGame.in(root);
            assertExportLooksTheSame(timed, timed.timedArt(), format);
            TestGame game = TestGame.in(root);
            Path atlas = assertExportLooksTheSame(game, game.pivotedArt(), format);

            game.run("set", atlas, "--frame", "run_1", "frameX=-7", "frameY=-2", "width=6");
            EnginePlayback edited = new EnginePlayback(atlas);
            edited.assertSameFrames(play(atlas, edited.names()));
            game.run("pack", atlas, "-o", atlas, "--rotate", "--force");
            edited = new EnginePlayback(atlas);
            edited.assertSameFrames(play(atlas, edited.names()));
        }
    }

    private static Path assertExportLooksTheSame(TestGame game, Path source, String format) throws Exception {
        Path atlas = game.pack(source, format, ".atlas", "--rotate", "--max-size", TestGame.SMALL_PAGE);
        assertTrue(game.pages().contains("hero-2") && Files.readString(atlas).contains("rotate: true"));
        EnginePlayback pegbar = new EnginePlayback(source);
        Map<String, List<Step>> played = play(atlas, pegbar.names());
        pegbar.withOriginOf(played).assertSameFrames(played);
        return atlas;
    }

    private static Map<String, List<Step>> play(Path file, List<String> names) {
        TextureAtlas atlas = new TextureAtlas(new FileHandle(file.toFile()));
        SpriteBatch batch = new SpriteBatch();
        FrameBuffer canvas = new FrameBuffer(Pixmap.Format.RGBA8888, SIZE, SIZE, false);
        canvas.begin();
        Map<String, List<Step>> played = new HashMap<>();
        for (String name : names) {
            List<Step> steps = new ArrayList<>();
            for (Sprite sprite : atlas.createSprites(name)) {
                ScreenUtils.clear(new Color((EnginePlayback.BACKDROP << 8) | 255));
                // The y axis of libGDX points up.
                sprite.setPosition(EnginePlayback.ORIGIN, SIZE - EnginePlayback.ORIGIN - sprite.getHeight());
                batch.begin();
                sprite.draw(batch);
                batch.end();
                Pixmap shown = Pixmap.createFromFrameBuffer(0, 0, SIZE, SIZE);
                steps.add(new Step(
                        0,
                        IntStream.range(0, SIZE * SIZE)
                                .map(i -> shown.getPixel(i % SIZE, SIZE - 1 - i / SIZE) >>> 8)
                                .toArray()));
                shown.dispose();
            }
            played.put(name, steps);
        }
        canvas.dispose();
        batch.dispose();
        atlas.dispose();
        return played;
    }
}
