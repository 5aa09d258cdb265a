package pegbar.samples.art;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The song of the Juno sample. One tune gives both the chart and the sung voices, so that they always agree. */
final class JunoSong {
    static final int RATE = 32_000;

    private static final int BPM = 120;
    private static final double EIGHTH = 30.0 / BPM;
    private static final int BARS = 12;

    /** The lowest note of each bar's chord, in semitones from middle C. The chords are A minor, F, C and G. */
    private static final int[] ROOTS = {-3, -7, 0, -5};

    /** The pitches that a tune's digits stand for, in semitones from middle C. */
    private static final int[] SCALE = {0, 2, 4, 7, 9, 12, 14, 16};

    /** Each singer's bars, with one letter for each eighth: a digit starts a note, a hyphen holds it, and a dot rests. */
    private static final Map<Singer, String> TUNES = Map.of(
            Singer.JUNO,
                    "........ 4.45.43. 2.343--. ........ ........ 5.5654.3 4.232--. ........ ........ 4.5.6.5. 3.4.2--- 0---....",
            Singer.MOCHI,
                    "........ ........ ........ 3.34.32. 4.565--. ........ ........ 6.6765.4 5.454--. ........ 5.6.7--- 5---....");

    /** A sung note. Its start and length are in eighths. */
    private record Note(int start, int length, int degree) {}

    private JunoSong() {}

    private static List<Note> notes(Singer singer) {
        return Pattern.compile("\\d-*")
                .matcher(Objects.requireNonNull(TUNES.get(singer)).replace(" ", ""))
                .results()
                .map(note -> new Note(
                        note.start(), note.group().length(), note.group().charAt(0) - '0'))
                .toList();
    }

    /** The chart, in the format of Psych Engine 1.0, where the player has the lanes from 0 to 3. */
    static String chart() {
        return """
            {
            \t"song": "Night Light",
            \t"format": "psych_v1",
            \t"bpm": %s,
            \t"speed": 1.6,
            \t"needsVoices": true,
            \t"player1": "mochi",
            \t"player2": "juno",
            \t"gfVersion": "gf",
            \t"stage": "rooftop",
            \t"events": [],
            \t"notes": [
            %s
            \t]
            }
            """.formatted(
                BPM, IntStream.range(0, BARS).mapToObj(JunoSong::section).collect(Collectors.joining(",\n")));
    }

    private static String section(int bar) {
        long millis = Math.round(EIGHTH * 1000);
        String written = Stream.of(Singer.values())
                .flatMap(singer -> notes(singer).stream()
                        .filter(note -> note.start / 8 == bar)
                        .map(note -> List.of(
                                        note.start * millis,
                                        note.degree % 4 + (singer == Singer.JUNO ? 4 : 0),
                                        (note.length - 1) * millis)
                                .toString()))
                .collect(Collectors.joining(", "));
        boolean playerSings = notes(Singer.MOCHI).stream().anyMatch(note -> note.start / 8 == bar);
        return "\t\t{\"sectionBeats\": 4, \"mustHitSection\": " + playerSings + ", \"sectionNotes\": [" + written
                + "]}";
    }

    /** A singer's voice, as 16-bit samples of one channel with the low byte first. */
    static byte[] voice(Singer singer) {
        double[] track = silence();
        for (Note note : notes(singer)) {
            double pitch = hertz(SCALE[note.degree] + (singer == Singer.JUNO ? -12 : 0));
            double length = note.length * EIGHTH - 0.02;
            // Each direction is sung on its own vowel, which stresses the overtones near one frequency.
            double vowel = new double[] {1700, 600, 2300, 1000}[note.degree % 4];
            add(track, note.start, length, time -> {
                double turns = pitch * time + 0.14 * Math.min(1, time * 2) * sine(5.5 * time);
                double sum = 0;
                for (int overtone = 1; overtone <= 8; overtone++) {
                    double distance = (overtone * pitch - vowel) / 450;
                    sum += sine(overtone * turns)
                            * (0.5 + 1.5 / (1 + distance * distance))
                            / (overtone * StrictMath.sqrt(overtone));
                }
                return 0.16 * sum;
            });
        }
        return samples(track);
    }

    /** Drums, a bass and broken chords, in the same form as {@link #voice}. */
    static byte[] instrumental() {
        double[] track = silence();
        Random noise = new Random(3);
        int last = (BARS - 1) * 8;
        for (int eighth = 0; eighth <= last; eighth++) {
            int root = eighth == last ? 0 : ROOTS[(eighth / 8 + 3) % ROOTS.length];
            int third = root == ROOTS[0] ? 3 : 4;
            double length = eighth == last ? 1.6 : EIGHTH;
            double bass = hertz(root - (eighth % 2 == 0 ? 24 : 12));
            double chord = hertz(root + new int[] {0, 7, 12, 12 + third}[eighth % 4]);
            add(
                    track,
                    eighth,
                    length,
                    time -> 0.16
                            * (sine(bass * time) + 0.4 * sine(2 * bass * time))
                            * StrictMath.exp(-2 * time / length));
            add(
                    track,
                    eighth,
                    2 * length,
                    time -> 0.08
                            * (sine(chord * time) + 0.3 * sine(3 * chord * time))
                            * StrictMath.exp(-2 * time / length));
            add(track, eighth, 0.04, time -> 0.05 * (noise.nextDouble() - 0.5));
            if (eighth % 2 == 0) {
                add(
                        track,
                        eighth,
                        0.2,
                        time -> 0.3 * sine(48 * time - 3 * StrictMath.exp(-30 * time)) * StrictMath.exp(-14 * time));
            }
            if (eighth % 4 == 2) {
                add(
                        track,
                        eighth,
                        0.18,
                        time -> (0.3 * (noise.nextDouble() - 0.5) + 0.08 * sine(190 * time))
                                * StrictMath.exp(-20 * time));
            }
        }
        return samples(track);
    }

    private static double[] silence() {
        return new double[(int) (BARS * 8 * EIGHTH * RATE)];
    }

    /** Adds a sound, which fades in and out quickly so that it does not click. */
    private static void add(double[] track, int eighth, double seconds, DoubleUnaryOperator wave) {
        int start = (int) (eighth * EIGHTH * RATE);
        for (int i = 0; i < seconds * RATE && start + i < track.length; i++) {
            double time = (double) i / RATE;
            track[start + i] += wave.applyAsDouble(time) * Math.min(1, Math.min(time / 0.004, (seconds - time) / 0.02));
        }
    }

    private static double hertz(int semitones) {
        return 261.63 * StrictMath.pow(2, semitones / 12.0);
    }

    private static double sine(double turns) {
        return StrictMath.sin(2 * Math.PI * turns);
    }

    private static byte[] samples(double[] track) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * track.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double value : track) bytes.putShort((short) (Math.max(-1, Math.min(1, value)) * Short.MAX_VALUE));
        return bytes.array();
    }
}
