package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.model.atlas.Frame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;

class DocumentTest {
    @Test
    void theSmoothingOfAnAtlasFollowsItsEditedFrames(@TempDir Path folder) {
        Document empty = Document.read(
                folder.resolve("hero.xml"), "<TextureAtlas imagePath=\"hero.png\"></TextureAtlas>".getBytes(UTF_8));
        Document small = withOneFrame(empty, 32);
        assertEquals(Filter.NEAREST, filterOf(small));
        assertEquals(Filter.LINEAR, filterOf(withOneFrame(small, 65)));
    }

    private static Document withOneFrame(Document document, int side) {
        Frame frame = new Frame(0, "idle0000", 0, new Rect(0, 0, side, side), false, null);
        return document.with(document.atlas().withFrames(List.of(frame)));
    }

    private static Filter filterOf(Document document) {
        return new PlayableCharacter(document.characters().get(0), document.atlas()).filter();
    }
}
