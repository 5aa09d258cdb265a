package pegbar.io.ops.render;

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
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.AnimationEncoder;
import pegbar.io.image.ApngEncoder;
import pegbar.io.image.GifEncoder;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.FileContent;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.RoundedFrameDelays;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;
import pegbar.model.image.Palette;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/**
 * Writes clips as pictures and animations. Frames are drawn in parallel, and are written to the disk a few at a time.
 */
public final class RenderJob {
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N} _!()+,=-]");
    private static final int MAX_NAME_LENGTH = 60;

    private final ExportOptions export;
    private final List<ClipOutput> clipOutputs = new ArrayList<>();
    private final ConversionLosses notes = new ConversionLosses();

    /** One clip, its timeline positions that are drawn, and their files: one file for each position, or one for all. */
    private record ClipOutput(PictureSequence pictures, List<Integer> frames, List<Path> files) {}

    /** A function that draws a picture, and the number of threads that may call it at once. */
    private record ParallelRenderer(int workers, IntFunction<Page> draw) {}

    /**
     * Plans the files, and refuses to replace an input. For numbered PNGs, {@code out} is their folder. It is null if
     * the caller wants only the bytes.
     */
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
            if (export.kind() != OutputKind.STILL && export.kind() != OutputKind.NUMBERED) {
                pictures = withinBudget(pictures, own);
            }
            pictures.checkSize(export.kind() == OutputKind.STRIP ? pictures.count() : 1);
            String name = UNSAFE.matcher(pictures.clipName()).replaceAll("_");
            String stem = name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH));
            while (!taken.add(stem.toLowerCase(Locale.ROOT))) stem += "_";
            clipOutputs.add(clipOutput(pictures, own.frame(), out == null ? file.path() : out, stem));
        }
        if (out != null) refuseToReplaceInputs(file);
    }

    /** Plans one GIF or APNG of several clips, and refuses to replace an input. */
    public RenderJob(
            OpenFile file,
            RenderOptions options,
            ShowcaseOptions arrangement,
            Path out,
            ExportOptions export,
            Function<ImageFile, Page> pages) {
        this.export = export;
        if (!(arrangement.holdSeconds() >= 0 && arrangement.holdSeconds() <= ShowcaseOptions.MAX_HOLD_SECONDS)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    out,
                    "give a time from 0 to " + ShowcaseOptions.MAX_HOLD_SECONDS + " seconds for each animation");
        }
        List<String> names = arrangement.clips().isEmpty()
                ? eachClip(file, options).stream()
                        .map(own -> new ClipPictures(file, own, pages).clipName())
                        .toList()
                : arrangement.clips();
        MultiClipAnimation pictures = MultiClipAnimation.of(
                file,
                options,
                new ShowcaseOptions(names, arrangement.layout(), arrangement.labelled(), arrangement.holdSeconds()),
                Math.min(export.budget(), Limits.PIXELS),
                pages);
        noteLoweredScale(pictures, options);
        clipOutputs.add(clipOutput(pictures, null, out, ""));
        refuseToReplaceInputs(file);
    }

    /** Plans a still, a GIF or an APNG of a song, and refuses to replace an input. */
    public RenderJob(SongPictures pictures, Path out, ExportOptions export) {
        this.export = export;
        clipOutputs.add(clipOutput(pictures, null, out, ""));
        refuseToReplace(pictures.inputs());
    }

    /** Returns the pictures of a job of several clips, for a preview. */
    public MultiClipAnimation showcase() {
        return (MultiClipAnimation) clipOutputs.get(0).pictures;
    }

    private List<RenderOptions> eachClip(OpenFile file, RenderOptions options) {
        PlayableCharacter playable = file.playable(file.character(options.character()))
                .withSide(options.side())
                .withFacing(options.facing());
        List<String> names =
                playable.character().clips().stream().map(Clip::name).distinct().toList();
        List<RenderOptions> playing = new ArrayList<>();
        for (String name : names) {
            if (playable.timeline(playable.character().clipNamed(name).orElseThrow())
                    .isEmpty()) {
                notes.add("animations with no frames are left out", name);
            } else {
                playing.add(options.ofClip(playable.nameOnThisSide(name)));
            }
        }
        return playing.isEmpty() ? List.of(options) : playing;
    }

    private ClipPictures withinBudget(ClipPictures wanted, RenderOptions options) {
        ClipPictures pictures = wanted.scaledToFit(
                Math.min(export.budget(), Limits.PIXELS), export.kind() == OutputKind.STRIP ? wanted.count() : 1);
        noteLoweredScale(pictures, options);
        return pictures;
    }

    private void noteLoweredScale(PictureSequence pictures, RenderOptions options) {
        if (pictures.scale() < options.scale()) {
            notes.add(
                    "the picture would be over the limit of " + export.budget() + " pixels, so the scale is lowered",
                    pictures.clipName() + " to " + DecimalText.formatRounded(pictures.scale(), 4));
        }
    }

    private ClipOutput clipOutput(PictureSequence pictures, @Nullable Integer frame, Path out, String stem) {
        OutputKind kind = export.kind();
        List<Integer> all = IntStream.range(0, pictures.count()).boxed().toList();
        if (kind == OutputKind.NUMBERED) {
            List<Integer> frames = frame == null ? all : List.of(frame);
            return new ClipOutput(
                    pictures,
                    frames,
                    frames.stream()
                            .map(index -> out.resolve(stem + FrameNames.padded(index, 4) + ".png"))
                            .toList());
        }
        String name = String.valueOf(out.getFileName());
        List<Path> file = List.of(
                export.allClips()
                        ? out.resolveSibling(Document.baseNameOf(out) + "-" + stem
                                + name.substring(Document.baseNameOf(out).length()))
                        : out);
        if (kind == OutputKind.STILL || kind == OutputKind.STRIP) {
            return new ClipOutput(pictures, kind == OutputKind.STRIP ? all : List.of(frame == null ? 0 : frame), file);
        }
        RoundedFrameDelays delays = delays(pictures);
        if (delays.droppedFrames() > 0) {
            notes.add(
                    "browsers slow down frames under " + (kind == OutputKind.GIF ? 20 : 11)
                            + " ms, so some are left out and the total time is kept",
                    pictures.clipName() + " loses " + delays.droppedFrames());
        }
        return new ClipOutput(
                pictures,
                delays.steps().stream().map(RoundedFrameDelays.Step::index).toList(),
                file);
    }

    /** Throws if one of the outputs is a file that {@code input} was read from. */
    public void refuseToReplaceInputs(OpenFile input) {
        refuseToReplace(Stream.concat(
                        Stream.of(input.path()),
                        input.sheets().values().stream().flatMap(sheets -> sheets.files().stream()))
                .toList());
    }

    private void refuseToReplace(List<Path> inputs) {
        for (Path output : files()) {
            if (Files.exists(output) && inputs.stream().anyMatch(read -> isSameFile(read, output))) {
                throw new InputException(
                        ProblemCode.WOULD_REPLACE_INPUT,
                        output,
                        "the picture is drawn from this file, so it was not replaced; choose another output");
            }
        }
    }

    public List<Path> files() {
        return clipOutputs.stream()
                .flatMap(clipOutput -> clipOutput.files.stream())
                .toList();
    }

    /** Returns the problems of the clips. These problems do not prevent drawing. */
    public List<Problem> problems() {
        return clipOutputs.stream()
                .flatMap(clipOutput -> clipOutput.pictures.problems().stream())
                .distinct()
                .toList();
    }

    /** Returns messages that say how the result will differ from what was asked for. */
    public List<String> notes() {
        return notes.lines();
    }

    /** Returns the size of the first clip's frames. */
    public IntRect size() {
        return clipOutputs.get(0).pictures.size();
    }

    /** Returns the total number of pixels that the job will draw. */
    public long totalPixels() {
        return clipOutputs.stream()
                .mapToLong(clipOutput -> clipOutput.pictures.pixelsPerPicture() * clipOutput.frames.size())
                .sum();
    }

    /** Returns the plan that writes the files. All are drawn with one renderer, on the thread that writes the plan. */
    public WritePlan plan(Renderer renderer) {
        Painter painter = new Painter(renderer);
        return plan(clipOutput -> new ParallelRenderer(1, index -> clipOutput.pictures.draw(painter, index)), 1);
    }

    /** Draws any frame of the job's clip on this thread, and returns it as a PNG. */
    public byte[] renderStill(Painter painter, int frame) {
        return PngEncoder.encodePicture(clipOutputs.get(0).pictures.draw(painter, frame));
    }

    /** Draws the job's only file on the CPU, and returns its bytes. Throws if it is larger than {@code limit} bytes. */
    public byte[] renderToBytes(int limit, Progress progress) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ClipOutput clipOutput = clipOutputs.get(0);
        Progress limited = (done, total) -> {
            if (out.size() > limit) {
                throw new InputException(
                        ProblemCode.TOO_LARGE,
                        files().get(0),
                        "the picture would be more than " + (limit >> 20) + " MB; lower the scale");
            }
            progress.report(done, total);
        };
        try {
            content(
                            clipOutput,
                            0,
                            onCpu(clipOutput, workers(clipOutput.frames.size()), new ConcurrentLinkedQueue<>()),
                            limited)
                    .writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        limited.report(1, 1);
        return out.toByteArray();
    }

    /**
     * Returns the plan that writes the files, drawn on the CPU. It draws several frames in parallel, or the bands of a
     * single frame.
     */
    public WritePlan planOnCpu() {
        boolean filePerFrame = export.kind() == OutputKind.STILL || export.kind() == OutputKind.NUMBERED;
        int workers = workers(
                filePerFrame
                        ? files().size()
                        : clipOutputs.stream()
                                .mapToInt(clipOutput -> clipOutput.frames.size())
                                .max()
                                .orElse(1));
        Queue<Painter> idle = new ConcurrentLinkedQueue<>();
        return plan(clipOutput -> onCpu(clipOutput, workers, idle), filePerFrame ? workers : 1);
    }

    /** Returns the number of pictures to draw at a time. */
    private int workers(int pictures) {
        long largest = clipOutputs.stream()
                .mapToLong(clipOutput -> clipOutput.pictures.pixelsPerPicture())
                .max()
                .orElse(1);
        return Math.max(1, Math.min(pictures, Limits.parallelImageCount(largest)));
    }

    private static ParallelRenderer onCpu(ClipOutput clipOutput, int workers, Queue<Painter> idle) {
        return new ParallelRenderer(workers, index -> {
            Painter painter = Objects.requireNonNullElseGet(
                    idle.poll(), () -> new Painter(new CpuRenderer(Parallel.cores() / workers)));
            Page picture = clipOutput.pictures.draw(painter, index);
            idle.add(painter);
            return picture;
        });
    }

    private WritePlan plan(Function<ClipOutput, ParallelRenderer> renderers, int filesAtOnce) {
        WritePlan plan = WritePlan.forRender();
        plan.makeInParallel(filesAtOnce);
        for (ClipOutput clipOutput : clipOutputs) {
            ParallelRenderer parallelRenderer = renderers.apply(clipOutput);
            IntStream.range(0, clipOutput.files.size())
                    .forEach(at -> plan.putStream(
                            clipOutput.files.get(at), progress -> content(clipOutput, at, parallelRenderer, progress)));
        }
        return plan;
    }

    /** Draws one of the files of a clip. */
    private FileContent content(ClipOutput clipOutput, int at, ParallelRenderer parallelRenderer, Progress progress) {
        return switch (export.kind()) {
            case STILL ->
                FileContent.of(PngEncoder.encodePicture(parallelRenderer.draw.apply(clipOutput.frames.get(at))));
            case NUMBERED -> FileContent.of(PngEncoder.encode(parallelRenderer.draw.apply(clipOutput.frames.get(at))));
            case STRIP ->
                FileContent.of(PngEncoder.encode(
                        strip(clipOutput, parallelRenderer, progress.subRange(0, 60)), progress.subRange(60, 100)));
            case GIF, APNG -> animation(clipOutput, parallelRenderer, progress);
        };
    }

    private static Page strip(ClipOutput clipOutput, ParallelRenderer parallelRenderer, Progress progress) {
        IntRect size = clipOutput.pictures.size();
        int width = size.width() * clipOutput.frames.size();
        int[] pixels = new int[width * size.height()];
        Parallel.map(clipOutput.frames.size(), parallelRenderer.workers, progress, index -> {
            int[] frame = parallelRenderer.draw.apply(index).pixels();
            for (int y = 0; y < size.height(); y++) {
                System.arraycopy(frame, y * size.width(), pixels, y * width + index * size.width(), size.width());
            }
            return index;
        });
        return Page.of(width, size.height(), pixels);
    }

    /**
     * Returns the content of a GIF or an APNG. A GIF's frames are drawn twice, first to count their colours, so that no
     * frame has to be kept in memory.
     */
    private FileContent animation(ClipOutput clipOutput, ParallelRenderer parallelRenderer, Progress progress) {
        IntRect size = clipOutput.pictures.size();
        AnimationEncoder encoder = new ApngEncoder(size.width(), size.height(), delays(clipOutput.pictures));
        if (export.kind() == OutputKind.GIF) {
            Palette.Census census = new Palette.Census(export.matte());
            List<Integer> distinct = clipOutput.pictures.distinctPositions(clipOutput.frames);
            Parallel.stream(
                    distinct.size(),
                    parallelRenderer.workers,
                    progress.subRange(0, 30),
                    i -> parallelRenderer.draw.apply(distinct.get(i)),
                    census::add);
            encoder = new GifEncoder(size.width(), size.height(), delays(clipOutput.pictures), census.palette());
        }
        AnimationEncoder made = encoder;
        return out -> {
            out.write(made.header());
            Parallel.stream(
                    clipOutput.frames.size(),
                    parallelRenderer.workers,
                    progress.subRange(30, 100),
                    step -> made.encodeFrame(step, parallelRenderer.draw.apply(clipOutput.frames.get(step))),
                    bytes -> {
                        try {
                            out.write(bytes);
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    });
            out.write(made.trailer());
        };
    }

    private RoundedFrameDelays delays(PictureSequence pictures) {
        RoundedFrameDelays own = export.kind() == OutputKind.GIF
                ? RoundedFrameDelays.ofGif(pictures.timeline())
                : RoundedFrameDelays.ofApng(pictures.timeline());
        return new RoundedFrameDelays(
                own.steps(), own.unitsPerSecond(), export.looping().repeats(own.loops()), own.droppedFrames());
    }

    private static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException e) {
            return false;
        }
    }
}
