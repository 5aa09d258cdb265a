package pegbar.io.song;

import java.nio.file.Path;
import pegbar.model.audio.SongMix;

/**
 * One audio file of a song.
 *
 * @param file where it is, or where it should be
 * @param start the chart's time at which it starts, in ticks
 */
public record SongTrack(SongMix.Part part, Path file, long start) {}
