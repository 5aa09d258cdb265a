package pegbar.io.ops.unpack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackJobTest;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.image.Argb;
import pegbar.model.work.Progress;

class UnpackJobTest {
    @TempDir
    Path folder;

    @Test
    void frameNamesNeitherLeaveTheFolderNorCollide() throws IOException {
        String[] names = {
            "../../up",
            "/root",
            "C:\\x",
            "a",
            "A",
            "a.png",
            "a.png/b",
            "con",
            "..",
            " ",
            "x".repeat(400),
            "é",
            "e\u0301"
        };
        Fixtures.image(folder.resolve("n.png"), 1, 1);
        Path into = folder.resolve("deep/out");
        List<Path> files = PackJobTest.unpack(Fixtures.write(folder.resolve("n.xml"), Fixtures.sparrow(names)), into);
        assertEquals(
                names.length,
                files.stream()
                        .map(file ->
                                Normalizer.normalize(file.toString().toLowerCase(Locale.ROOT), Normalizer.Form.NFC))
                        .distinct()
                        .count());
        for (Path file : files) {
            assertTrue(file.toRealPath().startsWith(into.toRealPath()) && Files.isRegularFile(file), file.toString());
        }
    }

    @Test
    void pixelsOutsideTheBoxAreUnpackedWithTheirSequenceInRegister() throws IOException {
        Fixtures.image(folder.resolve("o.png"), 10, 10);
        String frame =
                "name='f%d' x='0' y='0' width='10' height='10' frameX='%d' frameY='0' frameWidth='10' frameHeight='10'";
        List<Path> files = PackJobTest.unpack(
                Fixtures.write(folder.resolve("o.xml"), Fixtures.sparrow(frame.formatted(0, 3), frame.formatted(1, 0))),
                folder.resolve("out"));
        assertEquals(
                List.of(13, 10, Argb.BLACK | 1), TestImages.read(files.get(0)).subList(0, 3));
        assertEquals(
                List.of(13, 10, 0, 0, 0, Argb.BLACK | 1),
                TestImages.read(files.get(1)).subList(0, 6));
    }

    @Test
    void aPolygonIsCutOutByItsTriangles() {
        Fixtures.image(folder.resolve("p.png"), 2, 2);
        Path atlas = Fixtures.write(
                folder.resolve("p.json"),
                "{\"frames\": {\"p\": {\"frame\": {\"x\":0,\"y\":0,\"w\":2,\"h\":2}, \"vertices\": [[0,0],[2,0],[0,2]], \"triangles\": [[0,1,2]]}}}");
        assertEquals(
                List.of(2, 2, Argb.BLACK | 1, Argb.BLACK | 2, Argb.BLACK | 3, 0),
                TestImages.frames(atlas).get(0));
    }

    @Test
    void onlyTheSelectedFramesAreWritten() throws IOException {
        Fixtures.image(folder.resolve("s.png"), 2, 1);
        OpenFile file = Fixtures.open(Fixtures.write(
                folder.resolve("s.xml"), Fixtures.sparrow("a0", "name='a1' x='1' y='0' width='1' height='1'")));
        Frame second = file.sheets(file.character(null)).atlas().frames().get(1);
        WritePlan plan = UnpackJob.planSelected(
                file, Set.of(second), folder.resolve("out"), PackRequest.decoder(), Progress.NONE);
        Fixtures.WRITER.write(plan);
        assertEquals(List.of(folder.resolve("out/a1.png")), plan.files());
        assertEquals(List.of(1, 1, Argb.BLACK | 2), TestImages.read(plan.files().get(0)));
    }
}
