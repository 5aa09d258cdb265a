package pegbar.io.ops.repaint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.store.PaintingFolder;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Sprite;
import pegbar.model.work.Progress;

class FramePaintingTest {
    private static final int RED = 0xFFFF0000;

    /** The sheet's pixels 1, 2, 17 and 18, at 1,1 in a box of 4 x 4. */
    private static final String TRIMMED =
            "x='0' y='0' width='2' height='2' frameX='-1' frameY='-1' frameWidth='4' frameHeight='4'";

    @TempDir
    Path folder;

    private OpenFile file;
    private PaintingFolder paintings;

    private FramePainting start(boolean withCopies, String... frames) {
        Fixtures.image(folder.resolve("images/a.png"), 16, 16);
        file = Fixtures.open(Fixtures.write(folder.resolve("images/a.xml"), Fixtures.sparrow(frames)));
        paintings = new PaintingFolder(UserFolders.in(folder.resolve("home")));
        return FramePainting.start(
                sheets(),
                sheets().atlasFiles().get(0),
                sheets().atlas().frames().get(0),
                withCopies,
                PackRequest.decoder(),
                paintings);
    }

    private CharacterSheets sheets() {
        return file.sheets(file.character(null));
    }

    private Optional<FramePainting.TakenBack> takeBack(FramePainting painting) {
        return painting.takeBack(painting.readSaved().orElseThrow(), sheets(), Map.of(), PackRequest.decoder());
    }

    /** Takes the picture back, saves the atlas, and reads it again. */
    private FramePainting takeBackAndSave(FramePainting painting) {
        FramePainting.TakenBack taken = takeBack(painting).orElseThrow();
        Document edited = taken.change().documents().get(file.path());
        WritePlan plan = WritePlan.forEdit().put(file.path(), edited.bytes());
        edited.unsavedImages().forEach(image -> plan.put(image.path(), image.read()));
        Fixtures.WRITER.write(plan, true, Progress.NONE);
        file = Fixtures.open(file.path());
        return taken.next();
    }

    /** Changes the working PNG as a painting program would: it moves the art to a new canvas, and adds red dots. */
    private static void paint(FramePainting painting, IntRect canvas, int... dots) throws IOException {
        BufferedImage old = ImageIO.read(painting.file().toFile());
        BufferedImage next = new BufferedImage(canvas.width(), canvas.height(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < old.getHeight(); y++) {
            for (int x = 0; x < old.getWidth(); x++) next.setRGB(x - canvas.x(), y - canvas.y(), old.getRGB(x, y));
        }
        for (int i = 0; i < dots.length; i += 2) next.setRGB(dots[i], dots[i + 1], RED);
        ImageIO.write(next, "png", painting.file().toFile());
    }

    private static void dot(FramePainting painting, int x, int y) throws IOException {
        paint(painting, painting.picture().bounds(), x, y);
    }

    /** The visible pixels of a frame, by their place in its box. */
    private Map<Vec2, Integer> pixelsOf(int index) {
        Frame frame = sheets().atlas().frames().get(index);
        Sprite sprite = frame.sprite(sheets().pixels(frame, PackRequest.decoder()));
        Map<Vec2, Integer> all = new HashMap<>();
        for (int y = -10; y < 20; y++) {
            for (int x = -10; x < 20; x++) {
                int colour = sprite.colourAt(new Vec2(x + 0.5, y + 0.5));
                if (colour != 0) all.put(new Vec2(x, y), colour);
            }
        }
        return all;
    }

    private Map<Vec2, Integer> withDot(int index, int x, int y) {
        Map<Vec2, Integer> all = pixelsOf(index);
        all.put(new Vec2(x, y), RED);
        return all;
    }

    @Test
    void theWorkingPictureIsTheWholeBoxAndAnUntouchedOneIsNoEdit() throws IOException {
        FramePainting painting = start(true, "name='../a b;0' " + TRIMMED);
        assertEquals(folder.resolve("home/painting"), painting.file().getParent());
        assertEquals(
                List.of(4, 4, 0, 0, 0, 0, 0, 0xFF000001, 0xFF000002, 0, 0, 0xFF000011, 0xFF000012, 0, 0, 0, 0, 0),
                TestImages.read(painting.file()));
        assertTrue(takeBack(painting).isEmpty());
    }

    @Test
    void paintInsideTheTrimChangesNeitherTheAtlasTextNorTheSizeOfTheSheet() throws IOException {
        FramePainting painting = start(true, "name='a0' " + TRIMMED);
        String text = Files.readString(file.path());
        dot(painting, 2, 1);
        takeBackAndSave(painting);
        assertEquals(text, Files.readString(file.path()));
        assertEquals(
                List.of(16, 16, 0xFF000001, RED, 0xFF000003),
                TestImages.read(folder.resolve("images/a.png")).subList(0, 5));
    }

    @Test
    void artKeepsItsPlaceOverManySavesAndCopiesFollowOnlyIfAsked() throws IOException {
        Random random = new Random(18);
        for (int round = 0; round < 8; round++) {
            boolean withCopies = round % 2 == 0;
            String rect =
                    "x='2' y='3' width='3' height='2' frameWidth='8' frameHeight='8' rotated='" + (round % 4 > 1) + "'";
            FramePainting painting = start(
                    withCopies,
                    "name='a0' frameX='-2' frameY='-2' " + rect,
                    "name='a1' frameX='-3' frameY='-1' " + rect,
                    "name='b0' width='4' height='4' y='4' x='" + (round < 4 ? 10 : 4) + "'");
            for (int save = 0; save < 3; save++) {
                int x = save == 0 ? 2 : random.nextInt(8);
                int y = 2 + 2 * save;
                List<Map<Vec2, Integer>> expected =
                        List.of(withDot(0, x, y), withCopies ? withDot(1, x + 1, y - 1) : pixelsOf(1), pixelsOf(2));
                dot(painting, x, y);
                painting = takeBackAndSave(painting);
                assertEquals(expected, List.of(pixelsOf(0), pixelsOf(1), pixelsOf(2)), "round " + round);
                assertEquals(
                        new Rect(0, 0, 8, 8), sheets().atlas().frames().get(0).box());
            }
        }
    }

    @Test
    void anEnlargedCanvasIsPlacedByItsUnchangedPixels() throws IOException {
        FramePainting painting = start(true, "name='a0' " + TRIMMED);
        Map<Vec2, Integer> expected = withDot(0, -2, -3);
        paint(painting, new IntRect(-2, -3, 8, 7), 0, 0);
        takeBackAndSave(painting);
        assertEquals(expected, pixelsOf(0));
        assertEquals(new Rect(0, 0, 4, 4), sheets().atlas().frames().get(0).box());
    }

    @Test
    void aPictureThatCannotBePlacedIsRefusedAndKept() throws IOException {
        FramePainting painting = start(true, "name='a0' " + TRIMMED);
        TestImages.png(painting.file(), 1, 1, RED);
        String message = assertThrows(InputException.class, () -> takeBack(painting))
                .problem()
                .message();
        assertTrue(message.contains("set the canvas back to 4 x 4"), message);
        assertNotEquals(painting.file(), start(true, "name='a0' " + TRIMMED).file());
        assertEquals(List.of(1, 1, RED), TestImages.read(painting.file()));
    }

    @Test
    void closingRemovesOnlyThePicturesThatWereNotPainted() throws IOException {
        FramePainting painting = start(true, "name='a0' " + TRIMMED);
        Path untouched = paintings.add("other", new byte[] {1});
        dot(painting, 0, 0);
        paintings.removeUnchangedFiles();
        assertEquals(List.of(true, false), List.of(Files.exists(painting.file()), Files.exists(untouched)));
    }

    @Test
    void aHalfWrittenOrMissingFileIsNotRead() throws IOException {
        FramePainting painting = start(true, "name='a0' " + TRIMMED);
        byte[] whole = Files.readAllBytes(painting.file());
        for (int length = 0; length < whole.length; length++) {
            Files.write(painting.file(), Arrays.copyOf(whole, length));
            painting.readSaved()
                    .ifPresent(page -> assertEquals(TestImages.of(painting.picture()), TestImages.of(page)));
        }
        Files.delete(painting.file());
        assertTrue(painting.readSaved().isEmpty());
    }

    @Test
    void aSecondAtlasOfTheSameImageKeepsItsPixels() throws IOException {
        FramePainting painting = start(true, "name='a0' " + TRIMMED);
        Path other = Fixtures.write(
                folder.resolve("images/a.json"),
                "{\"frames\": {\"p\": {\"frame\": {\"x\":0,\"y\":0,\"w\":1,\"h\":1}}}, \"meta\": {\"image\": \"a.png\"}}");
        Map<Vec2, Integer> expected = withDot(0, 1, 1);
        dot(painting, 1, 1);
        takeBackAndSave(painting);
        assertEquals(expected, pixelsOf(0));
        assertEquals(List.of(List.of(1, 1, 0xFF000001)), TestImages.frames(other));
    }
}
