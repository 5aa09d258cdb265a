package pegbar.io.ops;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.image.ApngFilm;
import pegbar.io.image.Film;
import pegbar.io.image.GifFilm;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.Payload;
import pegbar.io.write.Outputs;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.check.Problem;
import pegbar.model.clip.Cadence;
import pegbar.model.convert.Losses;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.field.Decimals;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;
import pegbar.model.image.Palette;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Writes clips as pictures and animations. Frames are drawn side by side, and go to the disk a few at a time. */
public final class RenderJob {
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N} _!()+,=-]");
    private static final int LONGEST_NAME = 60;

    private final ExportOptions export;
    private final List<Take> takes = new ArrayList<>();
    private final Losses notes = new Losses();

    /** One clip, the positions of it that are drawn, and their files: one for each, or one for all. */
    private record Take(ClipPictures pictures, List<Integer> frames, List<Path> files) {}

    /** Draws pictures on so many threads at once. */
    private record Easel(int workers, IntFunction<Page> draw) {}

    /** Plans the files, and refuses to replace an input. For numbered PNGs, {@code out} is their folder; it is null if only the bytes are wanted. */
    public RenderJob(
            OpenFile file,
            RenderOptions options,
            @Nullable Path out,
            ExportOptions export,
            Function<ImageFile, Page> pages) {
        this.export = export;
        Set<String> taken = new HashSet<>();
        for (RenderOptions own : export.allClips() ? eachClip(file, options) : List.of(options)) {
            ClipPictures pictures = new ClipPictures(file, own, pages);
            if (export.medium() != Medium.STILL && export.medium() != Medium.NUMBERED) {
                pictures = withinBudget(pictures, own);
            }
            pictures.checkSize(export.medium() == Medium.STRIP ? pictures.count() : 1);
            String name = UNSAFE.matcher(pictures.clipName()).replaceAll("_");
            String stem = name.substring(0, Math.min(name.length(), LONGEST_NAME));
            while (!taken.add(stem.toLowerCase(Locale.ROOT))) stem += "_";
            takes.add(take(pictures, own.frame(), out == null ? file.path() : out, stem));
        }
        if (out != null) refuseToReplace(file);
    }

    private List<RenderOptions> eachClip(OpenFile file, RenderOptions options) {
        Figure figure = file.figure(file.character(options.character()))
                .on(options.side())
                .turned(options.facing());
        List<String> names =
                figure.character().clips().stream().map(Clip::name).distinct().toList();
        List<RenderOptions> playing = new ArrayList<>();
        for (String name : names) {
            if (figure.timeline(figure.character().clipNamed(name).orElseThrow())
                    .isEmpty()) {
                notes.add("clips with no frames are left out", name);
            } else {
                playing.add(options.ofClip(figure.playedAs(name)));
            }
        }
        return playing.isEmpty() ? List.of(options) : playing;
    }

    private ClipPictures withinBudget(ClipPictures wanted, RenderOptions options) {
        ClipPictures pictures = wanted.within(
                Math.min(export.budget(), Limits.PIXELS), export.medium() == Medium.STRIP ? wanted.count() : 1);
        if (pictures.scale() < options.scale()) {
            notes.add(
                    "the canvas would pass the budget of " + export.budget() + " pixels, so the scale is lowered",
                    pictures.clipName() + " to " + Decimals.rounded(pictures.scale(), 4));
        }
        return pictures;
    }

    private Take take(ClipPictures pictures, @Nullable Integer frame, Path out, String stem) {
        Medium medium = export.medium();
        List<Integer> all = IntStream.range(0, pictures.count()).boxed().toList();
        if (medium == Medium.NUMBERED) {
            List<Integer> frames = frame == null ? all : List.of(frame);
            return new Take(
                    pictures,
                    frames,
                    frames.stream()
                            .map(index -> out.resolve(stem + FrameNames.padded(index, 4) + ".png"))
                            .toList());
        }
        String name = String.valueOf(out.getFileName());
        List<Path> file = List.of(
                export.allClips()
                        ? out.resolveSibling(Document.stemOf(out) + "-" + stem
                                + name.substring(Document.stemOf(out).length()))
                        : out);
        if (medium == Medium.STILL || medium == Medium.STRIP) {
            return new Take(pictures, medium == Medium.STRIP ? all : List.of(frame == null ? 0 : frame), file);
        }
        Cadence cadence = cadence(pictures);
        if (cadence.dropped() > 0) {
            notes.add(
                    "browsers slow down frames under " + (medium == Medium.GIF ? 20 : 11)
                            + " ms, so some are left out and the total time is kept",
                    pictures.clipName() + " loses " + cadence.dropped());
        }
        return new Take(
                pictures, cadence.steps().stream().map(Cadence.Step::index).toList(), file);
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
        return takes.stream().flatMap(take -> take.files.stream()).toList();
    }

    /** What is wrong with the clips, though they can be drawn. */
    public List<Problem> problems() {
        return takes.stream()
                .flatMap(take -> take.pictures.problems().stream())
                .distinct()
                .toList();
    }

    /** Where the result will differ from what was asked for, in words. */
    public List<String> notes() {
        return notes.lines();
    }

    /** The size of the first clip's frames. */
    public IntRect size() {
        return takes.get(0).pictures.size();
    }

    /** The pixels that it will draw in all. */
    public long pixels() {
        return takes.stream()
                .mapToLong(take -> take.pictures.area() * take.frames.size())
                .sum();
    }

    /** The plan of its files, all drawn with one renderer on the thread that writes the plan. */
    public Outputs plan(Renderer renderer) {
        Painter painter = new Painter(renderer);
        return plan(take -> new Easel(1, index -> take.pictures.draw(painter, index)), 1);
    }

    /** A still's PNG, drawn on this thread. */
    public byte[] still(Painter painter) {
        return PngEncoder.encode(
                takes.get(0).pictures.draw(painter, takes.get(0).frames.get(0)));
    }

    /** The one file of the job, drawn on the CPU, unless it is larger than a limit. */
    public byte[] bytes(int limit, Progress progress) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Take take = takes.get(0);
        Progress limited = (done, total) -> {
            if (out.size() > limit) {
                throw new InputException(
                        "too-large",
                        files().get(0),
                        "the picture would be more than " + (limit >> 20) + " MB; lower the scale");
            }
            progress.report(done, total);
        };
        try {
            content(take, 0, onCpu(take, workers(take.frames.size()), new ConcurrentLinkedQueue<>()), limited)
                    .writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        limited.report(1, 1);
        return out.toByteArray();
    }

    /** The plan of its files, drawn on the CPU: several frames at a time, or the bands of a single one. */
    public Outputs planOnCpu() {
        boolean filePerFrame = export.medium() == Medium.STILL || export.medium() == Medium.NUMBERED;
        int workers = workers(
                filePerFrame
                        ? files().size()
                        : takes.stream()
                                .mapToInt(take -> take.frames.size())
                                .max()
                                .orElse(1));
        Queue<Painter> idle = new ConcurrentLinkedQueue<>();
        return plan(take -> onCpu(take, workers, idle), filePerFrame ? workers : 1);
    }

    /** How many pictures are drawn at a time. */
    private int workers(int pictures) {
        long largest =
                takes.stream().mapToLong(take -> take.pictures.area()).max().orElse(1);
        return Math.max(1, Math.min(pictures, Limits.atOnce(largest)));
    }

    private static Easel onCpu(Take take, int workers, Queue<Painter> idle) {
        return new Easel(workers, index -> {
            Painter painter = Objects.requireNonNullElseGet(
                    idle.poll(), () -> new Painter(new CpuRenderer(Parallel.cores() / workers)));
            Page picture = take.pictures.draw(painter, index);
            idle.add(painter);
            return picture;
        });
    }

    private Outputs plan(Function<Take, Easel> easels, int filesAtOnce) {
        Outputs plan = Outputs.forRender();
        plan.makeInParallel(filesAtOnce);
        for (Take take : takes) {
            Easel easel = easels.apply(take);
            IntStream.range(0, take.files.size())
                    .forEach(at -> plan.putStream(take.files.get(at), progress -> content(take, at, easel, progress)));
        }
        return plan;
    }

    /** Draws one of the files of a clip. */
    private Payload content(Take take, int at, Easel easel, Progress progress) {
        return switch (export.medium()) {
            case STILL, NUMBERED -> Payload.of(PngEncoder.encode(easel.draw.apply(take.frames.get(at))));
            case STRIP ->
                Payload.of(PngEncoder.encode(strip(take, easel, progress.part(0, 60)), progress.part(60, 100)));
            case GIF, APNG -> film(take, easel, progress);
        };
    }

    private static Page strip(Take take, Easel easel, Progress progress) {
        IntRect size = take.pictures.size();
        int width = size.width() * take.frames.size();
        int[] pixels = new int[width * size.height()];
        Parallel.map(take.frames.size(), easel.workers, progress, index -> {
            int[] frame = easel.draw.apply(index).pixels();
            for (int y = 0; y < size.height(); y++) {
                System.arraycopy(frame, y * size.width(), pixels, y * width + index * size.width(), size.width());
            }
            return index;
        });
        return Page.of(width, size.height(), pixels);
    }

    /** A GIF's frames are drawn twice, first for their colours, so that none has to be kept. */
    private Payload film(Take take, Easel easel, Progress progress) {
        IntRect size = take.pictures.size();
        Film film = new ApngFilm(size.width(), size.height(), cadence(take.pictures));
        if (export.medium() == Medium.GIF) {
            Palette.Census census = new Palette.Census(export.matte());
            List<Integer> distinct = take.pictures.distinct(take.frames);
            Parallel.stream(
                    distinct.size(),
                    easel.workers,
                    progress.part(0, 30),
                    i -> easel.draw.apply(distinct.get(i)),
                    census::add);
            film = new GifFilm(size.width(), size.height(), cadence(take.pictures), census.palette());
        }
        Film made = film;
        return out -> {
            out.write(made.start());
            Parallel.stream(
                    take.frames.size(),
                    easel.workers,
                    progress.part(30, 100),
                    step -> made.frame(step, easel.draw.apply(take.frames.get(step))),
                    bytes -> {
                        try {
                            out.write(bytes);
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    });
            out.write(made.end());
        };
    }

    private Cadence cadence(ClipPictures pictures) {
        Cadence own = export.medium() == Medium.GIF
                ? Cadence.ofGif(pictures.timeline())
                : Cadence.ofApng(pictures.timeline());
        return new Cadence(own.steps(), own.perSecond(), export.looping().repeats(own.loops()), own.dropped());
    }

    private static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException e) {
            return false;
        }
    }
}
