package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.create.ArtFolder;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.store.UserFolders;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.grid.CellLayout;
import pegbar.model.work.Progress;

/** Strips, animated images and numbered images become characters as they are. */
class DownloadedArtTest {
    @TempDir
    Path folder;

    /** Draws a block of 4 x 6 pixels in the middle of each cell, with {@code gap} clear rows under it. */
    private Path strip(String name, int count, int width, int height, int gap) throws IOException {
        BufferedImage image = new BufferedImage(count * width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < count * 24; i++) {
            int cell = i / 24;
            image.setRGB(
                    cell * width + width / 2 - 2 + i % 4,
                    height - gap - 1 - i % 24 / 4,
                    0xFF000000 | (40 * cell + name.length()));
        }
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private String run(String... words) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        int status = Cli.run(words, out, out, UserFolders.in(folder.resolve(".home")), (paths, roots, at) -> {});
        assertEquals(0, status, said.toString());
        return said.toString();
    }

    private String at(String name) {
        return folder.resolve(name).toString();
    }

    private PlayableCharacter open(String name) {
        OpenFile file = OpenFile.open(folder.resolve(name), List::of);
        return file.playable(file.character(null));
    }

    private Map<String, Integer> lengths(String name) {
        PlayableCharacter playable = open(name);
        Map<String, Integer> lengths = new LinkedHashMap<>();
        playable.character()
                .clips()
                .forEach(
                        clip -> lengths.put(clip.name(), playable.timeline(clip).size()));
        return lengths;
    }

    /** The different places of the middle of the feet, over all clips. */
    private Set<List<Double>> feet(String name) {
        OpenFile file = OpenFile.open(folder.resolve(name), List::of);
        PlayableCharacter playable = open(name);
        return playable.character().clips().stream()
                .map(clip -> {
                    Pose pose = playable.finalPose(clip).orElseThrow();
                    return List.of(
                            pose.drawnBounds().centre().x(),
                            pose.lowestSolidY(
                                    file.sheets(file.character(null)).pixels(pose.frame(), PackRequest.decoder())));
                })
                .collect(Collectors.toSet());
    }

    @Test
    void stripsOfSeveralSizesStandOnOneGroundInEveryOutput() throws IOException {
        strip("hero/spr_hero_idle_strip4.png", 4, 16, 16, 1);
        strip("hero/spr_hero_walk_left (24x20).png", 3, 24, 20, 1);
        strip("hero/spr_hero_attack2_strip5.png", 5, 32, 32, 9);
        run("convert", at("hero"), "--to", "native", "-o", at("out"));
        run("convert", at("hero"), "--to", "psych", "-o", at("mod"));
        for (String format : List.of("sparrow.xml", "hash.json", "aseprite.json", "libgdx.atlas")) {
            run("pack", at("hero"), "-o", at(format), "--format", format.substring(0, format.indexOf('.')));
        }
        for (String file :
                List.of("out/hero.character.json", "sparrow.xml", "hash.json", "aseprite.json", "libgdx.atlas")) {
            assertEquals(Map.of("attack2", 5, "idle", 4, "walk_left", 3), lengths(file), file);
            assertEquals(1, feet(file).size(), file);
            assertEquals(Filter.NEAREST, open(file).filter(), file);
        }
        assertEquals(1, feet("mod/characters/hero.json").size());
        assertEquals(Filter.NEAREST, open("mod/characters/hero.json").filter());
        Clip idle =
                open("out/hero.character.json").character().clipNamed("idle").orElseThrow();
        assertEquals(12, idle.fields().number(FieldRole.FPS));
        assertTrue(idle.fields().flag(FieldRole.LOOP));
    }

    @Test
    void aCommandCutsOnlyWhereANameOrAnOptionSays() throws IOException {
        strip("hero/Idle (16x16).png", 4, 16, 16, 0);
        strip("hero/Run.png", 6, 16, 16, 0);
        strip("hero/hit_strip5.png", 3, 16, 16, 0);
        String said = run("pack", at("hero"), "-o", at("a.json"));
        assertEquals(List.of(1, 4, 1), List.copyOf(lengths("a.json").values()));
        assertTrue(said.contains("Run.png") && said.contains("hit_strip5.png (48 x 16)"), said);
        run("pack", at("hero"), "-o", at("b.json"), "--no-cut", "--remember");
        assertEquals(3, open("b.json").atlas().frames().size());
        run("pack", at("hero"), "-o", at("c.json"), "--cell", "16x16", "--remember");
        assertEquals(Map.of("hit", 3, "Idle", 4, "Run", 6), lengths("c.json"));
        strip("hero/Run.png", 2, 16, 16, 0);
        run("build", at(""));
        assertEquals(3, open("b.json").atlas().frames().size());
        assertEquals(Map.of("hit", 3, "Idle", 4, "Run", 2), lengths("c.json"));
    }

    @Test
    void cellsAreProposedForStripsWithPlainNames() throws IOException {
        strip("hero/Attack_1.png", 4, 20, 16, 0);
        strip("hero/Attack_2.png", 5, 20, 16, 0);
        strip("hero/Jump.png", 1, 20, 16, 0);
        Files.writeString(folder.resolve("hero/readme.txt"), "Made by me\nLicence: CC0\n");
        assertTrue(ArtFolder.holdsOnlyArt(folder.resolve("hero")));
        assertEquals(Optional.empty(), ArtFolder.firstFrame(folder.resolve("hero")));
        assertEquals(
                List.of(new CellLayout(20, 16, 0, 0), new CellLayout(20, 16, 0, 0), new CellLayout(20, 16, 0, 0)),
                ArtFolder.strips(folder.resolve("hero"), Progress.NONE).stream()
                        .map(ArtFolder.Strip::cells)
                        .toList());
        run("pack", at("hero"), "-o", at("hero/sheet.xml"));
        assertFalse(ArtFolder.holdsOnlyArt(folder.resolve("hero")));
    }

    @Test
    void numberedImagesOpenInOrderAndCanBeSavedAsACharacter() throws IOException {
        for (int number : List.of(1, 2, 10)) {
            strip("walk/frame_" + number + "_delay-0." + (number + 10) + "s.png", 1, 16, 16, number);
        }
        Path first = ArtFolder.firstFrame(folder.resolve("walk")).orElseThrow();
        Document images = Document.read(first);
        assertEquals(
                List.of(110, 120, 200),
                images.atlas().frames().stream()
                        .map(frame -> frame.attributes().millis())
                        .toList());
        Path saved = NewCharacter.suggestedFile(first, images.format());
        Files.write(saved, NewCharacter.of(saved, first, images).bytes());
        assertEquals(Map.of("walk", 3), lengths("walk/walk.character.json"));
        PlayableCharacter character = open("walk/walk.character.json");
        double top = character
                .finalPose(character.character().clips().get(0))
                .orElseThrow()
                .box()
                .y();
        assertEquals(top + 6, feet("walk/walk.character.json").iterator().next().get(1));
    }

    @Test
    void anAnimatedImageOpensWithItsTimingAndPixels() throws IOException {
        strip("hero/run_strip3.png", 3, 16, 16, 2);
        run("convert", at("hero"), "--to", "native", "--fps", "5", "-o", at("out"));
        for (String file : List.of("run.gif", "run.apng")) {
            run("render", at("out/hero.character.json"), "--clip", "run", "-o", at(file));
            assertEquals(Map.of("run", 3), lengths(file));
            Clip clip = open(file).character().clips().get(0);
            assertEquals(5, clip.fields().number(FieldRole.FPS));
            assertTrue(clip.fields().flag(FieldRole.LOOP));
            assertEquals(Filter.NEAREST, open(file).filter());
            OpenFile opened = OpenFile.open(folder.resolve(file), List::of);
            Pose last = open(file).finalPose(clip).orElseThrow();
            assertEquals(
                    0xFF000000 | (80 + "hero/run_strip3.png".length()),
                    last.colourAt(
                            opened.sheets(opened.character(null)).pixels(last.frame(), PackRequest.decoder()),
                            last.drawnBounds().centre()));
        }
    }

    @Test
    void aHeroStandsOnItsIdleWhateverComesFirstAndGodotsImportFilesAreNotMentioned() throws IOException {
        strip("hero/Double Jump (16x16).png", 2, 16, 16, 5);
        strip("hero/Idle (16x16).png", 2, 16, 16, 0);
        Files.writeString(folder.resolve("hero/Idle (16x16).png.import"), "[remap]\n");
        String said = run("convert", at("hero"), "--to", "native", "-o", at("out"));

        assertFalse(said.contains(".import"), said);
        assertEquals(
                16,
                open("out/hero.character.json")
                        .character()
                        .fields()
                        .pair(FieldRole.FEET)
                        .y());
    }

    @Test
    void aCaptionAcrossTwoCellsDoesNotJoinTheFrames() throws IOException {
        BufferedImage sheet = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < 64; y++) {
            for (int x = 0; x < 64; x++) {
                boolean caption = y < 16 && x >= 2 && x < 30;
                if (y % 16 >= 2 && y % 16 < 14 && (caption || (x % 16 >= 2 && x % 16 < 14))) {
                    sheet.setRGB(x, y, 0xFF000000);
                }
            }
        }
        Path file = folder.resolve("knight.png");
        ImageIO.write(sheet, "png", file.toFile());
        assertEquals(
                new CellLayout(16, 16, 0, 0),
                ArtFolder.strips(List.of(file), Progress.NONE).get(0).cells());
    }
}
