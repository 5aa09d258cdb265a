package pegbar.samples.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.samples.JobSample;
import pegbar.samples.Sample;

class DrawSamplesTest {
    @Test
    void theShippedSamplesAreWhatTheProgramDraws(@TempDir Path folder) throws IOException {
        Map<String, byte[]> drawn = DrawSamples.files();
        Map<String, byte[]> sounds = DrawSamples.sounds();
        for (Sample sample : Sample.ALL) {
            sample.copyTo(folder, DrawSamplesTest::write);
            assertSamePicture(drawn.get(sample.id() + "/cover.png"), sample.cover());
            for (String file : sample.files()) {
                byte[] shipped = Files.readAllBytes(folder.resolve(file));
                if (file.endsWith(".png")) {
                    assertSamePicture(drawn.get(file), shipped);
                } else if (file.endsWith(".ogg")) {
                    // The last page of an Ogg file holds the number of samples, six bytes after its start.
                    int lastPage = new String(shipped, StandardCharsets.ISO_8859_1).lastIndexOf("OggS");
                    assertEquals(
                            sounds.get(file).length / 2,
                            ByteBuffer.wrap(shipped)
                                    .order(ByteOrder.LITTLE_ENDIAN)
                                    .getLong(lastPage + 6),
                            file);
                } else {
                    assertEquals(new String(drawn.get(file), UTF_8), new String(shipped, UTF_8), file);
                }
            }
        }
        for (JobSample job : JobSample.values()) {
            assertSamePicture(drawn.get(job.picturePath()), job.picture());
        }
        for (JobSample job : List.of(JobSample.PLATFORMER, JobSample.REVIEW)) {
            job.copyTo(folder, DrawSamplesTest::write);
            for (String file : job.sources()) {
                if (file.endsWith(".png")) {
                    assertSamePicture(drawn.get(file), Files.readAllBytes(folder.resolve(file)));
                } else {
                    assertEquals(new String(drawn.get(file), UTF_8), Files.readString(folder.resolve(file)), file);
                }
            }
        }
    }

    @Test
    void theUnfinishedJunoDiffersInThreeValuesAndLeavesTheFinishedOneAlone(@TempDir Path folder) throws IOException {
        Path finished = Sample.JUNO.copyTo(folder, DrawSamplesTest::write);
        Path unfinished = JobSample.FUNKIN.copyTo(folder, DrawSamplesTest::write);
        List<String> right = Files.readAllLines(finished);
        List<String> wrong = Files.readAllLines(unfinished);
        assertEquals(
                List.of("\"offsets\": [0, 0]", "\"position\": [60, 193],", "\"healthbar_colors\": [161, 161, 161]"),
                IntStream.range(0, right.size())
                        .filter(i -> !right.get(i).equals(wrong.get(i)))
                        .mapToObj(i -> wrong.get(i).strip())
                        .toList());
    }

    @Test
    void startingAJobAgainKeepsAUsersEdits(@TempDir Path folder) throws IOException {
        for (JobSample job : JobSample.values()) {
            Files.writeString(job.copyTo(folder, DrawSamplesTest::write), "edited");
            assertEquals("edited", Files.readString(job.copyTo(folder, DrawSamplesTest::write)));
        }
    }

    @Test
    void copyingAgainKeepsAUsersEdits(@TempDir Path folder) throws IOException {
        Path file = Sample.JUNO.copyTo(folder, DrawSamplesTest::write);
        Files.writeString(file, "edited");
        assertEquals("edited", Files.readString(Sample.JUNO.copyTo(folder, DrawSamplesTest::write)));
    }

    @Test
    void junosAtlasIsTrimmedAndPartlyRotated() {
        List<String> frames = new JunoSheet(Singer.JUNO)
                .sparrowXml()
                .lines()
                .filter(line -> line.contains("<SubTexture"))
                .toList();
        long rotated = frames.stream().filter(line -> line.contains("rotated")).count();
        assertTrue(rotated > 0 && rotated < frames.size(), rotated + " of " + frames.size());
        assertTrue(frames.stream().anyMatch(line -> line.contains("frameY=\"-")));
    }

    /** Java versions differ a little in how they smooth edges, so one pixel in a hundred may. */
    private static void assertSamePicture(byte[] expected, byte[] actual) throws IOException {
        BufferedImage a = ImageIO.read(new ByteArrayInputStream(expected));
        BufferedImage b = ImageIO.read(new ByteArrayInputStream(actual));
        int width = a.getWidth();
        assertEquals(List.of(width, a.getHeight()), List.of(b.getWidth(), b.getHeight()));
        long different = IntStream.range(0, width * a.getHeight())
                .filter(i -> a.getRGB(i % width, i / width) != b.getRGB(i % width, i / width))
                .count();
        assertTrue(different * 100 < (long) width * a.getHeight(), different + " pixels differ");
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
