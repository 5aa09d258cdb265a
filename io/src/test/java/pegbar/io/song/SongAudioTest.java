package pegbar.io.song;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.model.audio.SongMix;
import pegbar.model.audio.Sound;
import pegbar.model.clip.Ticks;

/** The file tones.ogg holds one second at 22,050 Hz: silence, and from 0.5 s a 440 Hz tone at the left and a quieter 660 Hz tone at the right. */
class SongAudioTest {
    private static final Path TONES = Path.of("src/test/resources/pegbar/io/song/tones.ogg");

    @TempDir
    Path root;

    @Test
    void theDecodedSamplesAreThoseThatWereEncoded() {
        Sound sound = OggDecoder.decode(TONES);
        assertEquals(22_050, sound.frames());
        assertEquals(Ticks.PER_SECOND, sound.duration());
        for (int frame = 12_000; frame < 21_000; frame++) {
            assertEquals(16_000 * Math.sin(2 * Math.PI * 440 * frame / 22_050), sound.sample(frame, 0), 800);
            assertEquals(8000 * Math.sin(2 * Math.PI * 660 * frame / 22_050), sound.sample(frame, 1), 800);
        }
    }

    @Test
    void theWaveformShowsEachPartAtItsTime() {
        SongMix mix = new SongMix(
                List.of(new SongMix.Track(SongMix.Part.VOICES, OggDecoder.decode(TONES), Ticks.ofSeconds(1.25))));
        assertArrayEquals(
                new float[] {0, 0, 0, 0.49f, 0.49f, 0},
                mix.peaks(SongMix.Part.VOICES, 0, Ticks.ofSeconds(3), 6),
                0.06f);
        assertArrayEquals(new float[6], mix.peaks(SongMix.Part.INSTRUMENTAL, 0, Ticks.ofSeconds(3), 6));
    }

    @Test
    void aMissingOrWrongFileIsAWarningAndTheRestPlays() throws IOException {
        SongMod mod = new SongMod(root);
        mod.write("songs/tune/Voices-Opponent.ogg", "ID3 an MP3 file with another name");
        Files.copy(TONES, root.resolve("songs/tune/Voices.ogg"));
        SongAudio audio = SongAudio.load(ChartFiles.read(mod.psychChart("", "")));
        assertEquals(1, audio.mix().tracks().size());
        assertTrue(
                audio.warnings().get(0).contains("Inst.ogg: it was not found"),
                audio.warnings().toString());
        assertTrue(
                audio.warnings().get(1).contains("not Ogg Vorbis"),
                audio.warnings().toString());
    }

    @Test
    void aFileThatIsCutShortIsRefusedOrPlaysItsStart() throws IOException {
        byte[] whole = Files.readAllBytes(TONES);
        for (int length = 0; length < whole.length; length += 211) {
            Path file = Files.write(root.resolve("cut.ogg"), Arrays.copyOf(whole, length));
            try {
                assertTrue(OggDecoder.decode(file).frames() < 22_050);
            } catch (InputException e) {
                assertTrue(e.getMessage().contains("export it again"), e.getMessage());
            }
        }
    }
}
