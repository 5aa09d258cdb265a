package pegbar.audio;

import java.util.Optional;
import pegbar.model.audio.AudioPlayer;
import pegbar.model.audio.SilentPlayer;
import pegbar.model.audio.SongMix;

/** Opens the best player that this computer has. */
public final class AudioPlayers {
    private AudioPlayers() {}

    /**
     * Opens a player on the system's sound device. Without a device, or without music, the player is silent and says why.
     * Opening a device can be slow, so do not call this on the window's thread.
     *
     * @param duration the length of the song in ticks, which may be more than that of its music
     */
    public static AudioPlayer open(SongMix mix, long duration) {
        if (mix.tracks().isEmpty()) {
            return new SilentPlayer(
                    duration, "The song has no music that can be played, so it plays silently.", System::nanoTime);
        }
        try {
            Optional<OpenAlDevice> device = OpenAlDevice.openDefault();
            if (device.isEmpty()) {
                return new SilentPlayer(
                        duration, "No sound device was found, so the song plays silently.", System::nanoTime);
            }
            OpenAlPlayer player = new OpenAlPlayer(device.get(), mix, duration, System::nanoTime);
            player.startFeeding();
            return player;
        } catch (LinkageError | IllegalStateException e) {
            return new SilentPlayer(
                    duration,
                    "The sound library OpenAL could not be started, so the song plays silently.",
                    System::nanoTime);
        }
    }
}
