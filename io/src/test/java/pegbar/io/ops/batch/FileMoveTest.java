package pegbar.io.ops.batch;

import static java.util.Objects.requireNonNull;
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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Formats;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.scene.Project;
import pegbar.io.scene.SceneFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.geom.Rect;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

class FileMoveTest {
    @TempDir
    Path folder;

    private SmallMod mod;
    private Path atlas;
    private Path ann;

    @BeforeEach
    void makeMod() {
        mod = new SmallMod(folder);
        atlas = mod.sheet("hero");
        ann = mod.character("ann", "characters/hero");
    }

    @Test
    void aSheetTakesItsImageAlongAndEveryEngineFollows() throws IOException {
        Path codename = codename();
        Path vslice = Fixtures.write(
                mod.root.resolve("data/characters/vic.json"),
                "{\"version\":\"1.0.0\",\"name\":\"Vic\",\"assetPath\":\"shared:characters/hero\",\"animations\":[{\"name\":\"idle\",\"prefix\":\"idle\"}]}");
        Path script =
                Fixtures.write(mod.root.resolve("stages/park.lua"), "makeAnimatedLuaSprite('a', 'characters/hero')");
        Map<Path, String> before = mod.contents();
        Path target = atlas.resolveSibling("new/star.xml");
        FileMove move = FileMove.plan(atlas, target, List::of);
        assertEquals(before, mod.contents());
        move.write(mod.writer);

        assertEquals(Set.of(ann, codename, vslice), Set.copyOf(move.rewritten()));
        assertEquals(List.of(script + " still uses the old name of hero.xml; change it by hand"), move.warnings());
        assertTrue(Files.readString(ann).contains("\"characters/new/star\""));
        assertTrue(Files.readString(vslice).contains("\"shared:characters/new/star\""));
        assertTrue(Files.readString(codename).contains("sprite=\"new/star\""));
        assertTrue(Files.readString(target).contains("imagePath=\"star.png\""));
        assertFalse(Files.exists(atlas.resolveSibling("hero.png")));
        mod.takeBackNewest();
        assertEquals(before, mod.contents());
    }

    @Test
    void anAtlasOfEveryFormatNamesItsMovedImage() throws IOException {
        for (String id : List.of("hash", "phaser", "aseprite", "libgdx")) {
            AtlasOutput format = Formats.outputs().stream()
                    .filter(output -> output.id().equals(id))
                    .findFirst()
                    .orElseThrow();
            Path packed = mod.root.resolve(id + "/old" + format.fileEnding());
            mod.writer.write(PackJob.plan(
                            List.of(Fixtures.open(atlas)),
                            List.of(),
                            PackRequest.of(PackOptions.DEFAULT, List::of),
                            format,
                            packed,
                            Progress.NONE)
                    .outputs());
            Path target = packed.resolveSibling("fresh" + format.fileEnding());
            FileMove.plan(packed, target, List::of).write(mod.writer);
            String text = Files.readString(target);
            assertTrue(text.contains("fresh.png") && !text.contains("old.png"), text);
        }
    }

    @Test
    void aFolderOfNumberedSheetsMovesAsAWhole() throws IOException {
        Path first = mod.sheet("pair/1");
        mod.sheet("pair/2");
        Path pair = Fixtures.write(mod.root.resolve("data/characters/pair.xml"), Files.readString(codename()));
        Path sheets = requireNonNull(first.getParent());
        FileMove.plan(sheets, sheets.resolveSibling("duo"), List::of).write(mod.writer);
        assertTrue(Files.readString(pair).contains("sprite=\"duo\""));
        assertEquals(4, SheetSharing.sheetFiles(Fixtures.open(pair)).count());
        assertFalse(Files.exists(sheets));
    }

    @Test
    void anImageTakesItsAtlasAlong() {
        Rect place = SmallMod.place(ann);
        FileMove.plan(atlas.resolveSibling("hero.png"), atlas.resolveSibling("star.png"), List::of)
                .write(mod.writer);
        assertTrue(Files.exists(atlas.resolveSibling("star.xml")));
        assertEquals(place, SmallMod.place(ann));
    }

    @Test
    void aRenamedCharacterKeepsItsSheetIconAndScriptAndItsChartsAreNamed() throws IOException {
        Path hero = codename();
        Fixtures.image(mod.root.resolve("images/icons/hero.png"), 300, 150);
        Fixtures.write(hero.resolveSibling("hero.hx"), "function create() {}");
        Path chart = Fixtures.write(
                mod.root.resolve("songs/one/charts/hard.json"), "{\"strumLines\":[{\"characters\":[\"hero\"]}]}");
        FileMove move = FileMove.plan(hero, hero.resolveSibling("star.xml"), List::of);
        move.write(mod.writer);
        String text = Files.readString(hero.resolveSibling("star.xml"));
        assertTrue(text.contains("sprite=\"hero\"") && text.contains("icon=\"hero\""), text);
        assertTrue(Files.exists(hero.resolveSibling("star.hx")));
        assertEquals(List.of(chart + " still uses the old name of hero.xml; change it by hand"), move.warnings());
    }

    @Test
    void scenesFollowACharacterAndAnImage() throws IOException {
        Project project = Project.create(mod.root, mod.writer);
        Path scene = Fixtures.write(
                project.file(project.startScene()),
                ("{'format_version':1,'entities':[{'name':'A','renderable':{'type':'character','character_path':'characters/ann.json'}},"
                                + "{'name':'B','renderable':{'type':'sprite','texture_path':'images/characters/hero.png'}}]}")
                        .replace('\'', '"'));
        FileMove.plan(ann, ann.resolveSibling("amy.json"), List::of).write(mod.writer);
        FileMove move = FileMove.plan(atlas, atlas.resolveSibling("star.xml"), List::of);
        move.write(mod.writer);
        assertEquals(List.of(), move.warnings());
        assertEquals(
                List.of("characters/amy.json", "images/characters/star.png"),
                SceneFile.read(scene).scene().entities().stream()
                        .map(entity -> requireNonNull(entity.renderable()).path())
                        .toList());
    }

    @Test
    void aMoveThatWouldLoseAFileOrASheetIsRefused() {
        mod.sheet("other");
        Fixtures.image(atlas.resolveSibling("picture.png"), 2, 2);
        for (String target : List.of("other.xml", "picture.xml", "HERO.xml", "hero.json", "../../elsewhere/hero.xml")) {
            assertThrows(
                    InputException.class, () -> FileMove.plan(atlas, atlas.resolveSibling(target), List::of), target);
        }
    }

    /** A Codename character that finds its sheet and its icon by the name of its own file. */
    private Path codename() {
        return Fixtures.write(
                mod.root.resolve("data/characters/hero.xml"),
                "<character><anim name=\"idle\" anim=\"idle\"/></character>");
    }
}
