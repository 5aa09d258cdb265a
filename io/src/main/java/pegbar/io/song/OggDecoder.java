package pegbar.io.song;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pegbar.io.InputException;
import pegbar.io.LfsPointer;
import pegbar.io.Limits;
import pegbar.model.audio.Sound;
import pegbar.model.check.ProblemCode;

/** Decodes Ogg Vorbis. The decoder is written in Java, because a crash in native code would lose unsaved work. */
final class OggDecoder {
    private static final long MAX_BYTES = 256L << 20;
    private static final int MAX_MINUTES = 30;
    private static final int HEADER_PACKETS = 3;

    private final Path file;
    private final Info info = new Info();
    private final Comment comment = new Comment();
    private final DspState decoder = new DspState();
    private final Block block = new Block(decoder);
    private short[] samples = new short[0];
    private int length;
    private int headers;

    private OggDecoder(Path file) {
        this.file = file;
    }

    /**
     * Decodes a whole file. Of more than two channels, it keeps the first two.
     *
     * @throws InputException if the file is not Ogg Vorbis, is damaged, or is too long
     */
    static Sound decode(Path file) {
        byte[] bytes = Limits.read(file, MAX_BYTES);
        LfsPointer.refuseIfPointer(file.toString(), bytes);
        OggDecoder reader = new OggDecoder(file);
        try {
            return reader.decode(bytes);
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            // The library does not check every value that it reads.
            throw reader.damagedError();
        }
    }

    private Sound decode(byte[] bytes) {
        List<Page> pages = pages(bytes);
        if (pages.isEmpty()) throw notVorbisError();
        info.init();
        comment.init();
        StreamState stream = new StreamState();
        stream.init(pages.get(0).serialno());
        // The last page says how many frames there are, so a sound that is too long is refused before it is decoded.
        long frames = pages.stream()
                .filter(page -> page.serialno() == pages.get(0).serialno())
                .mapToLong(Page::granulepos)
                .reduce(0, Math::max);
        Packet packet = new Packet();
        for (Page page : pages) {
            if (stream.pagein(page) < 0) continue;
            for (int got = stream.packetout(packet); got != 0; got = stream.packetout(packet)) {
                // After a gap, the rest of the music would come too early for the notes.
                if (got < 0) throw damagedError();
                if (headers < HEADER_PACKETS) {
                    readHeader(packet, frames);
                } else {
                    readAudio(packet);
                }
            }
        }
        if (headers < HEADER_PACKETS) throw damagedError();
        return new Sound(length == samples.length ? samples : Arrays.copyOf(samples, length), channels(), info.rate);
    }

    private static List<Page> pages(byte[] bytes) {
        SyncState sync = new SyncState();
        sync.init();
        int start = sync.buffer(bytes.length + 1);
        System.arraycopy(bytes, 0, sync.data, start, bytes.length);
        sync.wrote(bytes.length);
        List<Page> pages = new ArrayList<>();
        while (true) {
            Page page = new Page();
            int got = sync.pageout(page);
            if (got == 0) return pages;
            if (got > 0) pages.add(page);
        }
    }

    private void readHeader(Packet packet, long frames) {
        if (info.synthesis_headerin(comment, packet) < 0) throw headers == 0 ? notVorbisError() : damagedError();
        if (++headers < HEADER_PACKETS) return;
        if (frames > 60L * MAX_MINUTES * info.rate) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    file,
                    "it is longer than " + MAX_MINUTES + " minutes; check that it is the right file");
        }
        if (frames > Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 10) / channels()) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    file,
                    "it is too long for Pegbar's memory; close other files (or raise -Xmx in PEGBAR_JAVA_OPTS on the command line)");
        }
        samples = new short[(int) frames * channels()];
        decoder.synthesis_init(info);
        block.init(decoder);
    }

    private void readAudio(Packet packet) {
        if (block.synthesis(packet) == 0) decoder.synthesis_blockin(block);
        float[][][] decoded = new float[1][][];
        int[] starts = new int[info.channels];
        int channels = channels();
        int ready = decoder.synthesis_pcmout(decoded, starts);
        int kept = Math.min(ready, (samples.length - length) / channels);
        for (int channel = 0; channel < channels && kept > 0; channel++) {
            float[] values = decoded[0][channel];
            for (int i = 0; i < kept; i++) {
                int value = Math.round(values[starts[channel] + i] * 32768);
                samples[length + i * channels + channel] =
                        (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, value));
            }
        }
        length += kept * channels;
        decoder.synthesis_read(ready);
    }

    private int channels() {
        return Math.min(2, info.channels);
    }

    private InputException notVorbisError() {
        return new InputException(
                ProblemCode.UNKNOWN_FORMAT,
                file,
                "this is not Ogg Vorbis, which the games need; export it again as Ogg Vorbis, because renaming another kind of file is not enough");
    }

    private InputException damagedError() {
        return new InputException(
                ProblemCode.UNREADABLE,
                file,
                "its sound is damaged or cut short; restore it from a copy, or export it again");
    }
}
