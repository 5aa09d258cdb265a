package pegbar.io.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import pegbar.io.format.AtlasOutput;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

/** Godot files that several tests use. */
public final class GodotFixtures {
    private GodotFixtures() {}

    /** The sample scene, which has an AnimatedSprite2D and a keyed Sprite2D over a 16 x 16 image. */
    public static String scoutText() {
        try (java.io.InputStream text =
                GodotFixtures.class.getResourceAsStream("/pegbar/io/format/samples/godot/scout.tscn")) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the sample scene and its image into a project. */
    public static Path scout(Path project) throws IOException {
        if (!Files.exists(project.resolve("project.godot"))) {
            Fixtures.write(project.resolve("project.godot"), "config_version=5\n");
        }
        TestImages.png(
                project.resolve("scout.png"),
                16,
                16,
                new Random(1).ints(256).map(colour -> colour | 0xFF000000).toArray());
        return Fixtures.write(project.resolve("scenes/scout.tscn"), scoutText());
    }

    /** Other people's projects, which lie beside the corpus. */
    public static Path realGames() {
        Path games = TestRequirements.corpus("../games/godot").normalize();
        assertTrue(Files.isDirectory(games) || !Boolean.getBoolean("pegbar.requireCorpus"), games + " is missing");
        assumeTrue(Files.isDirectory(games), games + " is missing");
        return games;
    }

    /** Packs with trimming, and asks for rotation. */
    public static void pack(Path source, Path out, int maxSide) {
        PackRequest request = PackRequest.of(new PackOptions(maxSide, 1, 0, 0, true, false, true, true, 1), List::of);
        Fixtures.WRITER.write(
                PackJob.plan(
                                List.of(Fixtures.open(source)),
                                List.of(),
                                request,
                                AtlasOutput.of(out).orElseThrow(),
                                out,
                                Progress.NONE)
                        .outputs(),
                true,
                Progress.NONE);
    }
}
