package pegbar.io.format.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

/** Godot files and edits that several tests use. */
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
    static Path realGames() {
        Path games = TestRequirements.corpus("../games/godot").normalize();
        assertTrue(Files.isDirectory(games) || !Boolean.getBoolean("pegbar.requireCorpus"), games + " is missing");
        assumeTrue(Files.isDirectory(games), games + " is missing");
        return games;
    }

    /** Packs with trimming, and asks for rotation. */
    static void pack(Path source, Path out, int maxSide) {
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

    /** One of the edits that the window offers, on the first character. */
    static Document randomEdit(Document document, Random random) {
        CharacterDef character = document.characters().get(0);
        Clip clip = character.clips().get(random.nextInt(character.clips().size()));
        List<ListedFrame> entries = new ArrayList<>(ListedFrame.of(clip));
        int at = random.nextInt(entries.size());
        ListedFrame entry = entries.get(at);
        if (entry.isBlank()) return document;
        switch (random.nextInt(10)) {
            case 0 -> clip = clip.with(FieldRole.FPS, FieldValue.of(4 + random.nextInt(40) / 2.0));
            case 1 ->
                clip = clip.with(FieldRole.LOOP, FieldValue.of(!clip.fields().flag(FieldRole.LOOP)));
            case 2 -> clip = clip.with(FieldRole.NAME, FieldValue.of("a \"%s\" \\ é" + random.nextInt()));
            case 3 -> entries.set(at, entry.withDuration(0.5 + random.nextInt(5) / 2.0));
            case 4 -> entries.add(random.nextInt(entries.size() + 1), entry);
            case 5 -> Collections.swap(entries, at, random.nextInt(entries.size()));
            case 6 -> entries.remove(entry);
            case 7 ->
                entries.add(
                        at,
                        TextureCut.of(
                                        new Rect(random.nextInt(8), random.nextInt(8), 7, 8),
                                        random.nextBoolean() ? Rect.EMPTY : new Rect(1, 2, 4, 3))
                                .entry(entry.sheet())
                                .withDuration(1));
            case 8 -> character = CharacterEdits.duplicateClip(clip.id()).apply(character);
            default ->
                character = character.clips().size() > 2
                        ? CharacterEdits.deleteClip(clip.id()).apply(character)
                        : character;
        }
        Clip changed = entries.isEmpty() ? clip : ListedFrame.replaceAll(clip, entries);
        return document.with(character.withClip(clip.id(), old -> changed));
    }
}
