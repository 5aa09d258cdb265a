package pegbar.audio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;
import pegbar.model.audio.AudioPlayer;
import pegbar.model.audio.SongMix;
import pegbar.model.audio.Sound;
import pegbar.model.clip.Ticks;
import pegbar.testing.LongRun;

/** Plays into OpenAL's loopback device, and compares the player's clock with the sound that comes out. */
class OpenAlPlayerTest {
    private static final int DEVICE_RATE = 48_000;
    private static final int SONG_RATE = 44_100;
    private static final double PICTURE_FRAME = 1.0 / 60;
    private static final int DEVICE_PERIOD = 512;

    private final long loopback = SOFTLoopback.alcLoopbackOpenDeviceSOFT((CharSequence) null);
    private final OpenAlDevice device = new OpenAlDevice(
            loopback,
            ALC10.ALC_FREQUENCY,
            DEVICE_RATE,
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_SHORT_SOFT,
            0);
    /** For each click that was heard, the position that the player gave just after it. */
    private final List<Double> clicks = new ArrayList<>();

    private long rendered;
    private long lastLoud = -DEVICE_RATE;
    private int loudest;

    @AfterEach
    void closeDevice() {
        device.close();
    }

    @Test
    @LongRun
    void thePictureStaysWithinOneFrameOfTheSoundForFiveMinutes() {
        try (OpenAlPlayer player = player(301)) {
            player.play();
            listen(player, 300.5, true);
            assertClicksAt(IntStream.rangeClosed(1, 300).toArray());
        }
    }

    @Test
    void seekingSlowingAndLoopingKeepTheClockOnTheSound() {
        try (OpenAlPlayer player = player(10)) {
            player.seek(Ticks.ofSeconds(3.5));
            player.play();
            listen(player, 1, true);
            player.setSpeed(0.5);
            listen(player, 2, true);
            player.setSpeed(1);
            player.setLoop(Ticks.ofSeconds(5.75), Ticks.ofSeconds(7.25));
            listen(player, 3.2, true);
            assertClicksAt(4, 5, 6, 7, 6, 7);
        }
    }

    @Test
    void theInstrumentalAndTheVoicesAreHeardTogether() {
        try (OpenAlPlayer player = player(2)) {
            player.play();
            listen(player, 1.5, true);
            assertEquals(16_000, loudest, 2500);
        }
    }

    @Test
    void whenTheDeviceRunsDryThePictureWaitsForTheSound() {
        try (OpenAlPlayer player = player(5)) {
            player.play();
            listen(player, 2, false);
            assertEquals(0.35, Ticks.toSeconds(player.position()), 0.03);
            listen(player, 2, true);
            assertClicksAt(1, 2);
        }
    }

    @Test
    void itIsSilentWhilePausedAndStopsAtTheEnd() {
        try (OpenAlPlayer player = player(3)) {
            player.play();
            listen(player, 0.9, true);
            player.pause();
            listen(player, 1, true);
            assertClicksAt();
            player.play();
            listen(player, 3, true);
            assertClicksAt(1, 2);
            assertFalse(player.isPlaying());
            assertEquals(Ticks.ofSeconds(3), player.position());
        }
    }

    @Test
    void aSongWithoutMusicPlaysSilentlyAndSaysSo() {
        try (AudioPlayer player = AudioPlayers.open(SongMix.EMPTY, Ticks.ofSeconds(60))) {
            player.play();
            assertTrue(player.isPlaying());
            assertTrue(player.silenceReason().orElseThrow().contains("silently"));
        }
    }

    /** Both tracks click at each whole second. The ordinary clock runs 1% fast, which is 3 s in five minutes. */
    private OpenAlPlayer player(int seconds) {
        short[] samples = new short[seconds * SONG_RATE];
        for (int second = 1; second < seconds; second++) {
            Arrays.fill(samples, second * SONG_RATE, second * SONG_RATE + 40, (short) 8000);
        }
        Sound sound = new Sound(samples, 1, SONG_RATE);
        SongMix mix = new SongMix(List.of(
                new SongMix.Track(SongMix.Part.INSTRUMENTAL, sound, 0),
                new SongMix.Track(SongMix.Part.VOICES, sound, 0)));
        return new OpenAlPlayer(device, mix, mix.duration(), () -> Math.round(rendered * 1.01e9 / DEVICE_RATE));
    }

    private void listen(OpenAlPlayer player, double seconds, boolean feed) {
        short[] heard = new short[2 * DEVICE_PERIOD];
        for (long end = rendered + Math.round(seconds * DEVICE_RATE); rendered < end; ) {
            if (feed) player.feed();
            SOFTLoopback.alcRenderSamplesSOFT(loopback, heard, DEVICE_PERIOD);
            long first = rendered;
            rendered += DEVICE_PERIOD;
            for (int frame = 0; frame < DEVICE_PERIOD; frame++) {
                loudest = Math.max(loudest, heard[2 * frame]);
                if (heard[2 * frame] < 4000) continue;
                if (first + frame - lastLoud > DEVICE_RATE / 10) clicks.add(Ticks.toSeconds(player.position()));
                lastLoud = first + frame;
            }
        }
    }

    private void assertClicksAt(int... seconds) {
        assertEquals(seconds.length, clicks.size(), clicks::toString);
        for (int i = 0; i < seconds.length; i++) assertEquals(seconds[i], clicks.get(i), PICTURE_FRAME);
    }
}
