package pegbar.io.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Atlas;
import pegbar.model.compare.CharacterChange;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.work.Progress;

/** The window's report compares what is on screen, although the two folders on the disk are the same. */
class UnsavedComparisonTest {
    @TempDir
    Path folder;

    private OpenFile hero(String mod) {
        return Fixtures.character(
                FileCache.realPath(folder).resolve(mod),
                "characters/hero.json",
                Fixtures.psych("", "idle:a:0,0"),
                "name='a0000' x='0' y='0' width='1' height='1'",
                "name='a0001' x='1' y='0' width='1' height='1'");
    }

    private List<CharacterChange.Kind> changes(List<OpenFile> open, Map<Path, Document> edited) {
        hero("old");
        try (OlderVersion baseline = OlderVersion.of(folder.resolve("old"), folder.resolve("new"), List.of())) {
            return DiffJob.run(baseline, List.of(), open, edited, PackRequest.decoder(), Progress.NONE).files().stream()
                    .flatMap(file -> file.changes().stream())
                    .map(CharacterChange::kind)
                    .toList();
        }
    }

    @Test
    void anUnsavedOffsetIsAMove() {
        OpenFile hero = hero("new");
        Document moved = hero.document()
                .with(hero.character(null)
                        .withClip(0, clip -> clip.with(FieldRole.OFFSET, FieldValue.of(new Vec2(3, 0)))));
        assertEquals(
                List.of(CharacterChange.Kind.MOVED), changes(List.of(hero.with(moved)), Map.of(hero.path(), moved)));
    }

    @Test
    void anUnsavedAtlasChangesACharacterThatIsNotOpen() {
        hero("new");
        Path atlas = FileCache.realPath(folder.resolve("new/images/characters/hero.xml"));
        Document read = Document.read(atlas);
        Document shorter = read.with(new Atlas(read.atlas().frames().subList(0, 1)));
        assertEquals(List.of(CharacterChange.Kind.REMOVED), changes(List.of(), Map.of(atlas, shorter)));
    }
}
