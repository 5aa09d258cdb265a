package pegbar.model.audio;

import java.util.Optional;

/** Plays a song, and is the clock that its picture follows. Times are ticks of the song. No method waits for the sound. */
public interface AudioPlayer extends AutoCloseable {
    double MIN_SPEED = 0.1;
    double MAX_SPEED = 2;

    /** Starts to play. At the end of the song, it starts from the beginning. */
    void play();

    void pause();

    /** Whether it plays. It pauses by itself at the end of the song. */
    boolean isPlaying();

    /** The time that is being heard now. */
    long position();

    void seek(long time);

    long duration();

    /** Sets the speed, where 1 is normal. Slower sound is also lower. */
    void setSpeed(double speed);

    /** Repeats a part of the song. From any time after that part, playing goes to its start. */
    void setLoop(long from, long to);

    void clearLoop();

    /** Sets the volume, from 0 to 1. */
    void setVolume(double volume);

    /** A sentence that says why nothing can be heard. Empty if there is sound. */
    Optional<String> silenceReason();

    @Override
    void close();
}
