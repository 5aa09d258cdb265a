package pegbar.io.song;

import java.nio.file.Files;
import java.util.List;
import pegbar.io.InputException;
import pegbar.model.audio.SongMix;

/**
 * A song's decoded music.
 *
 * @param warnings one sentence for each track that is missing or cannot be played
 */
public record SongAudio(SongMix mix, List<String> warnings) {
    /** Decodes every track that it can. This takes a second or two, so do not call it on the window's thread. */
    public static SongAudio load(ChartFile chart) {
        List<SongAudio> loaded =
                chart.tracks().parallelStream().map(SongAudio::load).toList();
        return new SongAudio(
                new SongMix(loaded.stream()
                        .flatMap(one -> one.mix().tracks().stream())
                        .toList()),
                loaded.stream().flatMap(one -> one.warnings().stream()).toList());
    }

    private static SongAudio load(SongTrack track) {
        try {
            return new SongAudio(
                    new SongMix(
                            List.of(new SongMix.Track(track.part(), OggDecoder.decode(track.file()), track.start()))),
                    List.of());
        } catch (InputException e) {
            String why = Files.exists(track.file())
                    ? e.problem().message()
                    : "it was not found in " + ChartFiles.above(track.file(), 1);
            return new SongAudio(
                    SongMix.EMPTY,
                    List.of("The song plays without " + track.file().getFileName() + ": " + why + "."));
        }
    }
}
