package pegbar.io.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.model.character.CharacterDef;

/** New pixels may be shown early only where the old frames still fit them. */
class ReloadedSheetsTest {
    @TempDir
    Path folder;

    private int exports;

    @Test
    void onlyAnImageWithTheSameSizeAndFramesIsARepaint() throws IOException {
        assertEquals(1, repaintsAfterExporting(8, 0));
        assertEquals(0, repaintsAfterExporting(8, 2));
        assertEquals(0, repaintsAfterExporting(16, 0));
    }

    private int repaintsAfterExporting(int side, int frameX) throws IOException {
        OpenFile before = export(8, 0);
        OpenFile now = export(side, frameX);
        CharacterDef character = before.character(null);
        List<Path> repainted = new ArrayList<>();
        ReloadedSheets.read(
                now.path(),
                now.document(),
                Map.of(before.document().sheets(character), before.sheets(character)),
                new FileCache(List::of),
                image -> {},
                (old, fresh) -> repainted.add(fresh.path()));
        return repainted.size();
    }

    private OpenFile export(int side, int frameX) throws IOException {
        Path image = folder.resolve("a.png");
        ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB), "png", image.toFile());
        Files.setLastModifiedTime(image, FileTime.fromMillis(10_000L * ++exports));
        String atlas = "<TextureAtlas imagePath='a.png'><SubTexture name='a0000' x='" + frameX
                + "' y='0' width='4' height='4'/></TextureAtlas>";
        return OpenFile.open(Files.writeString(folder.resolve("a.xml"), atlas), List::of);
    }
}
