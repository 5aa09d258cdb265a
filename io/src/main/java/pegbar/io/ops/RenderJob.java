package pegbar.io.ops;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.AtomicWriter;
import pegbar.io.workspace.PageStore;
import pegbar.model.check.Problem;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.raster.CpuRenderer;

/** Writes a still or numbered PNGs. */
public final class RenderJob {
    /** Hears how far a job is, on any thread, and may cancel it by throwing {@link CancellationException}. */
    public interface Progress {
        void report(int done, int total);
    }

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N} _!()+,=-]");
    private static final int LONGEST_NAME = 60;

    /** The pictures being worked on at once are kept to about this many pixels. */
    private static final long PIXELS_AT_ONCE = 1L << 26;

    private final ClipPictures pictures;
    private final List<Map.Entry<Integer, Path>> outputs = new ArrayList<>();

    /**
     * Plans the files, and refuses to replace an input.
     *
     * @param numbered whether {@code out} is a folder for one PNG a frame
     */
    public RenderJob(OpenFile file, RenderOptions options, Path out, boolean numbered, PageStore store) {
        pictures = new ClipPictures(file, options, store);
        Integer frame = options.frame();
        if (numbered) {
            String name = UNSAFE.matcher(pictures.clipName()).replaceAll("_");
            String stem = name.substring(0, Math.min(name.length(), LONGEST_NAME));
            (frame == null ? IntStream.range(0, pictures.count()) : IntStream.of(frame))
                    .forEach(index -> outputs.add(
                            Map.entry(index, out.resolve(String.format(Locale.ROOT, "%s%04d.png", stem, index)))));
        } else {
            outputs.add(Map.entry(frame == null ? 0 : frame, out));
        }
        refuseToReplace(file);
    }

    /** Fails if one of the outputs is a file that {@code input} was read from. */
    public void refuseToReplace(OpenFile input) {
        List<Path> inputs = Stream.concat(
                        Stream.of(input.path()),
                        input.sheets().values().stream().flatMap(sheets -> sheets.files().stream()))
                .toList();
        for (Path output : files()) {
            if (Files.exists(output) && inputs.stream().anyMatch(read -> isSameFile(read, output))) {
                throw new InputException(
                        "would-replace-input",
                        output,
                        "the picture is drawn from this file, so it was not replaced; choose another output");
            }
        }
    }

    public List<Path> files() {
        return outputs.stream().map(Map.Entry::getValue).toList();
    }

    /** What is wrong with the clip, though it can be drawn. */
    public List<Problem> problems() {
        return pictures.problems();
    }

    /** The pixels that it will draw in all. */
    public long pixels() {
        return pictures.area() * outputs.size();
    }

    /** Draws every frame with one renderer, on this thread. */
    public void run(Renderer renderer, Progress progress) {
        work(renderer, new AtomicInteger(), new AtomicInteger(), progress);
    }

    /** Draws frames side by side on the CPU, or the bands of a single one. */
    public void runOnCpu(Progress progress) {
        int cores = Runtime.getRuntime().availableProcessors();
        int workers = (int) Math.max(1, Math.min(Math.min(cores, outputs.size()), PIXELS_AT_ONCE / pictures.area()));
        AtomicInteger next = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        AtomicReference<RuntimeException> failure = new AtomicReference<>();
        IntStream.range(0, workers).parallel().forEach(worker -> {
            try {
                work(new CpuRenderer(cores / workers), next, done, progress);
            } catch (RuntimeException e) {
                next.set(outputs.size());
                failure.compareAndSet(null, e);
            }
        });
        RuntimeException first = failure.get();
        if (first != null) throw first;
    }

    private void work(Renderer renderer, AtomicInteger next, AtomicInteger done, Progress progress) {
        Painter painter = new Painter(renderer);
        for (int i = next.getAndIncrement(); i < outputs.size(); i = next.getAndIncrement()) {
            AtomicWriter.STANDARD.write(
                    outputs.get(i).getValue(),
                    PngEncoder.encode(pictures.draw(painter, outputs.get(i).getKey())));
            progress.report(done.incrementAndGet(), outputs.size());
        }
    }

    private static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException e) {
            return false;
        }
    }
}
