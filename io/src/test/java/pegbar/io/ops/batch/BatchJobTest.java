package pegbar.io.ops.batch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.paths.SlashPaths;
import pegbar.io.store.PreviousVersions;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.work.Progress;

class BatchJobTest {
    @TempDir
    Path folder;

    private SmallMod mod;
    private List<Path> all;
    private Path ann;
    private Path bob;
    private Path cat;

    @BeforeEach
    void makeMod() {
        mod = new SmallMod(folder);
        all = List.of(mod.root);
        mod.sheet("shared");
        mod.sheet("cat");
        mod.sheet("unused");
        ann = mod.character("ann", "characters/shared");
        bob = mod.character("bob", "characters/shared");
        cat = mod.character("cat", "characters/cat");
    }

    @Test
    void shrinkingKeepsPlacesWritesASharedSheetOnceAndIsTakenBackAsOneStep() throws IOException {
        Map<Path, String> before = mod.contents();
        Rect place = SmallMod.place(ann);
        BatchJob job = BatchJob.shrinkBy(all, 0.5, List::of);
        BatchReport plan = job.plan(mod.writer, Progress.NONE);
        assertEquals(before, mod.contents());
        assertEquals(2 * 64 * 64 * 4, plan.videoBytesBefore());

        assertEquals(plan.files(), job.run(mod.writer, Progress.NONE).files());
        assertEquals(7, plan.files().size());
        assertEquals(
                plan.videoBytesAfter(),
                ImageFile.of(image("shared")).memoryBytes()
                        + ImageFile.of(image("cat")).memoryBytes());
        assertEquals(before.get(image("unused")), mod.contents().get(image("unused")));
        for (Path character : List.of(ann, bob, cat)) {
            assertEquals(2, scale(character));
            assertEquals(place, SmallMod.place(character));
        }
        Map<Path, String> shrunk = mod.contents();
        assertEquals(
                List.of("Shrink 3 characters"),
                mod.writer.allVersions().stream()
                        .map(PreviousVersions.Version::jobTitle)
                        .toList());
        mod.takeBackNewest();
        assertEquals(before, mod.contents());
        mod.takeBackNewest();
        assertEquals(shrunk, mod.contents());
    }

    @Test
    void charactersThatWereNotChosenFollowThroughEverySharedSheet() {
        Path both = mod.character("both", "characters/shared, characters/cat");
        assertEquals(
                List.of(),
                BatchJob.shrinkBy(List.of(ann), 0.5, List::of)
                        .run(mod.writer, Progress.NONE)
                        .failures());
        assertEquals(
                List.of(2.0, 2.0, 2.0, 2.0),
                Stream.of(ann, bob, both, cat).map(BatchJobTest::scale).toList());
    }

    @Test
    void aSizeLimitIsMetAndASecondRunChangesNothing() {
        BatchJob job = BatchJob.shrinkToFit(all, 20, List::of);
        assertEquals(3, job.run(mod.writer, Progress.NONE).changedCharacters());
        ImageFile image = ImageFile.of(image("cat"));
        assertTrue(Math.max(image.width(), image.height()) <= 20);
        assertEquals(3, job.run(mod.writer, Progress.NONE).skipped().size());
    }

    @Test
    void aSheetThatFitsWithoutItsEmptySpaceKeepsEveryPixel() {
        Fixtures.image(image("cat"), 64, 512);
        Path atlas = mod.root.resolve("images/characters/cat.xml");
        List<List<Integer>> frames = TestImages.frames(atlas);
        BatchJob.shrinkToFit(all, 128, List::of).run(mod.writer, Progress.NONE);
        assertTrue(ImageFile.of(image("cat")).height() <= 128);
        assertEquals(frames, TestImages.frames(atlas));
    }

    @Test
    void pixelArtIsShrunkOnlyIfItIsChosenItself() throws IOException {
        Files.writeString(
                cat,
                Files.readString(cat).replace("\"scale\":1", "\"scale\":6").replace("sing\":false", "sing\":true"));
        assertEquals(
                cat,
                BatchJob.shrinkBy(all, 0.5, List::of)
                        .run(mod.writer, Progress.NONE)
                        .skipped()
                        .get(0)
                        .character());
        BatchJob.shrinkBy(List.of(cat), 0.5, List::of).run(mod.writer, Progress.NONE);
        assertEquals(12, scale(cat));
    }

    @Test
    void aJobGoesOnPastFailuresAndLeavesTheirFilesAlone() throws IOException {
        Path broken =
                Fixtures.write(mod.root.resolve("characters/broken.json"), "{\"image\": \"characters/other\", \"anim");
        Fixtures.write(mod.root.resolve("stages/park.lua"), "makeAnimatedLuaSprite('a', 'characters/shared', 0, 0)");
        Map<Path, String> before = mod.contents();
        BatchReport report = BatchJob.shrinkBy(all, 0.5, List::of).run(mod.writer, Progress.NONE);
        assertEquals(
                Set.of(ann, bob, broken),
                report.failures().stream().map(BatchReport.Failure::character).collect(Collectors.toSet()));
        assertEquals(2, scale(cat));
        for (Path file : List.of(ann, bob, image("shared"))) {
            assertEquals(before.get(file), mod.contents().get(file));
        }
    }

    @Test
    void aCancelledJobKeepsWholeCharactersAndCanBeTakenBack() throws IOException {
        Map<Path, String> before = mod.contents();
        BatchReport report = BatchJob.shrinkBy(all, 0.5, List::of).run(mod.writer, (done, total) -> {
            if (done > 0.9 * total) throw new CancellationException();
        });
        assertTrue(report.cancelled());
        assertEquals(
                List.of(2.0, 2.0, 1.0),
                Stream.of(ann, bob, cat).map(BatchJobTest::scale).toList());
        mod.takeBackNewest();
        assertEquals(before, mod.contents());
    }

    @Test
    void aModDoesNotShrinkTheSheetsThatItBorrowsFromItsGame() {
        Path borrower =
                Fixtures.write(mod.root.resolve("mods/mine/characters/guest.json"), Fixtures.text(Document.read(cat)));
        BatchReport report = BatchJob.shrinkBy(List.of(mod.root.resolve("mods/mine")), 0.5, List::of)
                .run(mod.writer, Progress.NONE);
        assertEquals(borrower, report.skipped().get(0).character());
        assertEquals(64, ImageFile.of(image("cat")).width());
    }

    @Test
    void convertingBringsIconsNamesScriptsAndIsTakenBackWithItsFolders() throws IOException {
        Path icon = Fixtures.image(mod.root.resolve("images/icons/icon-ann.png"), 300, 150);
        Fixtures.write(mod.root.resolve("characters/bob.lua"), "-- A script.");
        Map<Path, String> before = mod.contents();
        Path out = mod.root.resolve("port");
        BatchJob job = convert("codename", out);
        BatchReport plan = job.plan(mod.writer, Progress.NONE);
        BatchReport report = job.run(mod.writer, Progress.NONE);

        assertEquals(plan.files(), report.files());
        assertEquals(
                Set.of(
                        "data/characters/ann.xml",
                        "data/characters/bob.xml",
                        "data/characters/cat.xml",
                        "images/icons/ann.png",
                        "images/characters/shared.png",
                        "images/characters/shared.xml",
                        "images/characters/cat.png",
                        "images/characters/cat.xml"),
                report.files().stream()
                        .map(file -> SlashPaths.of(out.relativize(file)))
                        .collect(Collectors.toSet()));
        assertEquals(-1, Files.mismatch(icon, out.resolve("images/icons/ann.png")));
        assertTrue(report.changes().get(1).losses().contains("its scripts are left behind: bob.lua"));
        assertEquals(List.of(), job.run(mod.writer, Progress.NONE).files());
        mod.takeBackNewest();
        assertEquals(before, mod.contents());
    }

    @Test
    void anIconOfAnotherSizeGetsTheCellsThatVSliceCuts() {
        Fixtures.image(mod.root.resolve("images/icons/ann.png"), 64, 32);
        convert("vslice", folder.resolve("port")).run(mod.writer, Progress.NONE);
        ImageFile icon = ImageFile.of(folder.resolve("port/images/icons/icon-ann.png"));
        assertEquals(List.of(300, 150), List.of(icon.width(), icon.height()));
    }

    @Test
    void aSecondCharacterOfTheSameNameDoesNotReplaceTheFirst() {
        Path twin = mod.character("more/ann", "characters/cat");
        BatchReport report = convert("vslice", folder.resolve("port")).run(mod.writer, Progress.NONE);
        assertEquals(
                List.of(twin),
                report.failures().stream().map(BatchReport.Failure::character).toList());
    }

    @Test
    void takingBackDoesNotDeleteASheetThatALaterCharacterUses() throws IOException {
        Path out = folder.resolve("port");
        convert("vslice", out).run(mod.writer, Progress.NONE);
        Files.copy(out.resolve("data/characters/cat.json"), out.resolve("data/characters/kitten.json"));
        assertTrue(assertThrows(InputException.class, mod::takeBackNewest)
                .getMessage()
                .contains("kitten.json"));
        assertTrue(Files.exists(out.resolve("images/characters/cat.png")));
    }

    @Test
    void repackingKeepsEveryPixel() {
        Path atlas = mod.root.resolve("images/characters/cat.xml");
        List<List<Integer>> frames = TestImages.frames(atlas);
        BatchReport report = BatchJob.repack(all, false, List::of).run(mod.writer, Progress.NONE);
        assertTrue(report.videoBytesAfter() < report.videoBytesBefore());
        assertEquals(frames, TestImages.frames(atlas));
        mod.takeBackNewest();
        assertEquals(64, ImageFile.of(image("cat")).height());
    }

    @Test
    void fieldsAreSetAndClipsAreExportedForEveryCharacter() {
        BatchJob.setFields(all, null, List.of("scale=3"), List::of).run(mod.writer, Progress.NONE);
        assertEquals(
                List.of(3.0, 3.0, 3.0),
                Stream.of(ann, bob, cat).map(BatchJobTest::scale).toList());
        Path out = folder.resolve("gifs");
        BatchJob.export(all, OutputKind.GIF, null, 1, out, List::of).run(mod.writer, Progress.NONE);
        assertEquals(96, ImageFile.of(out.resolve("bob/bob-idle.gif")).width());
        mod.takeBackNewest();
        assertFalse(Files.exists(out));
    }

    private BatchJob convert(String engine, Path out) {
        EngineLayout target = Formats.layouts().stream()
                .filter(layout -> layout.id().equals(engine))
                .findFirst()
                .orElseThrow();
        return BatchJob.convert(all, target, out, null, true, List::of);
    }

    private Path image(String name) {
        return mod.root.resolve("images/characters/" + name + ".png");
    }

    private static double scale(Path character) {
        return Document.read(character).characters().get(0).fields().number(FieldRole.SCALE);
    }
}
