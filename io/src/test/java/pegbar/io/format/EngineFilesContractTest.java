package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.io.write.WritePlan;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Timeline;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/** What the files of Godot, Phaser, cocos2d and Unity all promise: the index knows them, and they are read within the limits, however they were saved. */
class EngineFilesContractTest {
    private static final Path SAMPLES = Path.of("src/test/resources/pegbar/io/format/samples");

    @TempDir
    Path game;

    /** A sample file, and the image that it draws from. */
    enum Sample {
        GODOT("scout.tscn", "scout.png"),
        PHASER("hero.anims.json", "walk.png"),
        COCOS_ATLAS("old.plist", "old.png"),
        COCOS_ANIMATIONS("moves.plist", "old.png"),
        UNITY_CLIP("blink.anim", "hero.png"),
        UNITY_SHEET("hero.png.meta", "hero.png");

        private final String file;
        private final String image;

        Sample(String file, String image) {
            this.file = file;
            this.image = image;
        }
    }

    /** Writes the sample with only the files that it needs, so that no other file can protect its image. */
    private Path write(Sample sample) throws IOException {
        Fixtures.image(game.resolve(sample.image), 16, 16);
        List<String> copied =
                switch (sample) {
                    case GODOT -> List.of("godot/scout.tscn");
                    case PHASER -> List.of("phaser-anims/hero.anims.json");
                    case COCOS_ATLAS -> List.of("plist/old.plist");
                    case COCOS_ANIMATIONS -> List.of("plist/old.plist", "plist-anims/moves.plist");
                    case UNITY_CLIP -> List.of("unity/hero.png.meta", "unity/blink.anim");
                    case UNITY_SHEET -> List.of("unity/hero.png.meta");
                };
        for (String name : copied) {
            Files.copy(SAMPLES.resolve(name), game.resolve(Path.of(name).getFileName()));
        }
        if (sample == Sample.GODOT) Fixtures.write(game.resolve("project.godot"), "config_version=5\n");
        if (sample == Sample.PHASER) {
            Fixtures.write(
                    game.resolve("pack.json"),
                    "{'art': {'files': [{'type': 'spritesheet', 'key': 'hero', 'url': 'walk.png', 'frameConfig': {'frameWidth': 8}}]}}"
                            .replace('\'', '"'));
            Path file = game.resolve(sample.file);
            Files.writeString(file, Files.readString(file).replaceAll("\"walk_(\\d)\"", "$1"));
        }
        return game.resolve(sample.file);
    }

    /** The name, place and time of each frame of each clip. */
    private static List<String> played(Path path) {
        OpenFile file = Fixtures.open(path);
        PlayableCharacter playable = file.playable(file.character(null));
        return playable.character().clips().stream()
                .flatMap(clip -> {
                    Timeline timeline = playable.timeline(clip);
                    return IntStream.range(0, timeline.size())
                            .mapToObj(i ->
                                    clip.name() + " " + timeline.frames().get(i).rect() + " "
                                            + playable.poses(clip).get(i).drawnBounds() + " " + timeline.secondsOf(i));
                })
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void theOverviewKnowsWhichImageAFileUses(Sample sample) throws IOException {
        Path file = write(sample);
        assertEquals(
                Set.of(game.resolve(sample.image).toRealPath()),
                new GameScanner(game, List::of)
                        .scan()
                        .item(file)
                        .orElseThrow()
                        .images()
                        .keySet());
    }

    @ParameterizedTest
    @EnumSource
    void anExportDoesNotReplaceTheImageThatAFileUses(Sample sample) throws IOException {
        write(sample);
        Path image = game.resolve(sample.image);
        byte[] before = Files.readAllBytes(image);
        Fixtures.image(game.resolve("other/logo_0.png"), 3, 3);
        InputException refusal = assertThrows(InputException.class, () -> {
            WritePlan plan = PackJob.plan(
                            List.of(),
                            List.of(game.resolve("other")),
                            PackRequest.of(PackOptions.DEFAULT, List::of),
                            TestFormats.output("libgdx"),
                            game.resolve(sample.image.replace(".png", ".atlas")),
                            Progress.NONE)
                    .outputs();
            Fixtures.WRITER.write(plan, true, Progress.NONE);
        });
        assertEquals(ProblemCode.IN_USE, refusal.problem().code(), refusal.getMessage());
        assertArrayEquals(before, Files.readAllBytes(image));
    }

    @ParameterizedTest
    @EnumSource
    void differentlySavedFilesPlayTheSameAndKeepTheirBytes(Sample sample) throws IOException {
        Path file = write(sample);
        List<String> clean = played(file);
        assertFalse(clean.isEmpty());
        assertEquals(List.of(), Rules.checkText(Fixtures.open(file)));
        String text = Files.readString(file);
        for (byte[] bytes : List.of(
                ("\uFEFF" + text).getBytes(UTF_8),
                ("\uFEFF" + text).getBytes(UTF_16LE),
                text.replace("\n", "\r\n").getBytes(UTF_8),
                text.replace("\n", "\r").getBytes(UTF_8),
                text.replace("\n", "  \n").getBytes(UTF_8),
                text.replace("\n", "\n\n").getBytes(UTF_8),
                ("\n" + text.strip()).getBytes(UTF_8))) {
            Files.write(file, bytes);
            assertEquals(clean, played(file), new String(bytes, UTF_8));
            assertArrayEquals(bytes, Document.read(file).bytes());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFilePastALimitIsRefused(Sample sample) throws IOException {
        Path file = write(sample);
        String text = Files.readString(file);
        String brackets = "[".repeat(100_000);
        Files.writeString(
                file,
                switch (sample) {
                    case GODOT -> text + "deep = " + brackets;
                    case PHASER -> text.replace("1.00", brackets);
                    case COCOS_ATLAS, COCOS_ANIMATIONS -> text.replace("<!--", "<array>".repeat(100_000) + "<!--");
                    case UNITY_CLIP, UNITY_SHEET -> text + "deep: " + brackets;
                });
        String message =
                assertThrows(InputException.class, () -> Document.read(file)).getMessage();
        assertTrue(message.contains("more than " + Limits.NESTING), message);

        try (RandomAccessFile longer = new RandomAccessFile(file.toFile(), "rw")) {
            longer.setLength(Limits.TEXT_BYTES + 1);
        }
        assertEquals(
                ProblemCode.TOO_LARGE,
                assertThrows(InputException.class, () -> Document.read(file))
                        .problem()
                        .code());
    }
}
