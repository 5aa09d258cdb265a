package pegbar.io.ops.create;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.testing.Fixtures;

class FileSelectionTest {
    @TempDir
    Path folder;

    private List<Path> images(String... names) {
        return Stream.of(names)
                .map(name -> Fixtures.image(folder.resolve(name), 8, 8))
                .toList();
    }

    @Test
    void numberedFramesOpenOnce() {
        List<Path> frames = images("我的 模组/run_01.png", "我的 模组/run_02.png", "我的 模组/run_03.png");
        assertEquals(new FileSelection(List.of(frames.get(0)), List.of(), List.of(), false), FileSelection.of(frames));
    }

    @Test
    void otherImagesMakeOneCharacterWithoutTheirNeighbours() {
        List<Path> two = images("idle.png", "run.png", "preview.png").subList(0, 2);
        assertEquals(new FileSelection(List.of(), two, List.of(), false), FileSelection.of(two));
        assertEquals(two.subList(0, 1), FileSelection.of(two.subList(0, 1)).toOpen());
    }

    @Test
    void anAtlasAndItsImageOpenOnceAndEveryUnsupportedFileIsListed() {
        Path image = images("hero.png").get(0);
        Path atlas = Fixtures.write(
                folder.resolve("hero.xml"),
                "<TextureAtlas imagePath=\"hero.png\"><SubTexture name=\"a0\" x=\"0\" y=\"0\" width=\"8\" height=\"8\"/></TextureAtlas>");
        Path text = Fixtures.write(folder.resolve("read me.docx"), "a");
        Path archive = Fixtures.write(folder.resolve("mod.zip"), "b");
        assertEquals(
                new FileSelection(List.of(atlas), List.of(), List.of(text, archive), false),
                FileSelection.of(List.of(text, image, atlas, archive)));
        assertEquals(List.of(text), FileSelection.of(List.of(text)).toOpen());
        assertEquals(new FileSelection(List.of(folder), List.of(), List.of(), true), FileSelection.of(List.of(folder)));
    }

    @Test
    void foldersOfFramesMakeOneCharacter() {
        images("idle/0.png", "idle/1.png", "run/0.png", "run/1.png");
        List<Path> both = List.of(folder.resolve("idle"), folder.resolve("run"));
        assertEquals(new FileSelection(List.of(), both, List.of(), false), FileSelection.of(both));
    }
}
