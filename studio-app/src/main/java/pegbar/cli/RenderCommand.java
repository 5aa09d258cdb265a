package pegbar.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlException;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.inspect.CommandWarnings;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.CastSheet;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.LoopChoice;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.ops.render.ShowcaseOptions;
import pegbar.io.ops.render.StageRender;
import pegbar.io.song.ChartFiles;
import pegbar.io.stage.StageFiles;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        sortOptions = false,
        description =
                "Draw clips as a still, a GIF, an APNG, a strip or numbered PNGs, or draw a cast, a stage or a song.")
final class RenderCommand implements Runnable {
    /** Below this total number of pixels, starting a GPU takes longer than the CPU needs for the whole job. */
    private static final long MIN_PIXELS_FOR_GPU = 1L << 29;

    private static final Set<String> NOT_FOR_A_CAST = Set.of(
            "--character",
            "--frame",
            "--all",
            "--layout",
            "--hold",
            "--strip",
            "--loop",
            "--matte",
            "--side",
            "--effect",
            "--rect",
            "--variant",
            "--zone");

    private enum RendererChoice {
        AUTO,
        GL,
        CPU
    }

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Atlases or character files, or one stage or chart. Several each get a folder under OUT.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description =
                    "NAME.png for a still, NAME.gif or NAME.apng for an animation, or FOLDER/ for one PNG a frame.")
    private String output = "";

    @Option(names = "--character", paramLabel = "NAME", description = "Default: the first.")
    private @Nullable String character;

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            description = "Default: the first that has frames. Repeat it for one GIF or APNG of several clips.")
    private List<String> clips = new ArrayList<>();

    @Option(
            names = "--frame",
            paramLabel = "N",
            description = "Counted from 0. Default: 0 for a still, all for a folder.")
    private @Nullable Integer frame;

    @Option(names = "--all", description = "Every clip, each to OUT with the clip's name added.")
    private boolean allClips;

    @Option(
            names = "--layout",
            paramLabel = "HOW",
            description = "Put the clips in one GIF or APNG: sequence (one after another) or grid (side by side).")
    private ShowcaseOptions.@Nullable Layout layout;

    @Option(names = "--labels", description = "Write each clip's name under it, in one GIF or APNG.")
    private boolean labels;

    @Option(
            names = "--hold",
            paramLabel = "SECONDS",
            description = "The shortest time for which each of several clips is shown. Default: 1.")
    private @Nullable Double hold;

    @Option(
            names = "--cast",
            description =
                    "Draw every character of the files or folders in NAME.png, at true relative size, with names.")
    private boolean cast;

    @Option(names = "--strip", description = "Put every frame side by side in NAME.png.")
    private boolean strip;

    @Option(
            names = "--loop",
            negatable = true,
            description = "Make a GIF or an APNG repeat, or play once. Default: as the game plays the clip.")
    private @Nullable Boolean loop;

    @Option(
            names = "--matte",
            paramLabel = "COLOUR",
            converter = OptionConverters.ColourConverter.class,
            description = "Blend a GIF's soft edges with this, in place of cutting them at half alpha.")
    private int matte = Argb.CLEAR;

    @Option(
            names = "--budget",
            paramLabel = "PIXELS",
            description =
                    "The largest canvas of an animation or a strip; the scale is lowered to fit. Default: 16777216.")
    private long budget = ExportOptions.DEFAULT_BUDGET;

    @Option(names = "--facing", paramLabel = "WAY", description = "up, left, down (default) or right.")
    private Facing facing = Facing.DOWN;

    @Option(names = "--side", paramLabel = "SIDE", description = "opponent (default), player or girlfriend.")
    private StageSide side = StageSide.OPPONENT;

    @Option(
            names = "--scale",
            paramLabel = "K",
            converter = OptionConverters.ScaleConverter.class,
            description = "Multiplies the file's own scale, such as 2 or 200%%.")
    private double scale = 1;

    @Option(names = "--filter", paramLabel = "FILTER", description = "nearest or linear. Default: the file's.")
    private @Nullable Filter filter;

    @Option(
            names = "--background",
            paramLabel = "COLOUR",
            converter = OptionConverters.ColourConverter.class,
            description = "#RRGGBB, #RRGGBBAA or a name. Default: transparent.")
    private int background = Argb.CLEAR;

    @Option(
            names = "--effect",
            paramLabel = "NAME[=AMOUNT]",
            converter = OptionConverters.EffectConverter.class,
            description =
                    "chromatic-aberration, vignette, grayscale, scanlines, protanopia, deuteranopia or tritanopia, with an amount from 0 to 1. Repeatable; applied in order.")
    private List<Effect> effects = new ArrayList<>();

    @Option(
            names = "--rect",
            paramLabel = "X,Y,W,H",
            converter = OptionConverters.RectConverter.class,
            description = "Draw this rectangle of the engine's default stage, not the clip's own box.")
    private @Nullable Rect rect;

    @Option(
            names = "--renderer",
            paramLabel = "WHICH",
            description = "auto (default), gl or cpu. All give the same pixels; gl fails if there is no context.")
    private RendererChoice rendererChoice = RendererChoice.AUTO;

    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private final ProfileOption profile = new ProfileOption();

    @Mixin
    private final StageOptions stage = new StageOptions();

    @Mixin
    private final SongOptions song = new SongOptions();

    @Mixin
    private final LayerOverrideOptions overrides = new LayerOverrideOptions();

    @Mixin
    private final CommandContext context;

    RenderCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        if (files.stream().anyMatch(StageFiles::isStage)) {
            drawStage();
            return;
        }
        if (files.stream().anyMatch(ChartFiles::isChart)) {
            write(List.of(planSong()));
            return;
        }
        givenOptions()
                .filter(name -> StageOptions.NAMES.contains(name) || SongOptions.NAMES.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    context.open(files.get(0));
                    String kind = SongOptions.NAMES.contains(name) ? "chart" : "stage";
                    throw new InputException(
                            ProblemCode.USAGE,
                            files.get(0),
                            name + " is for a " + kind + ", and this is not one; leave it out");
                });
        if (cast) {
            drawCast();
            return;
        }
        write(plan());
    }

    private void write(List<RenderJob> jobs) {
        boolean large = jobs.stream().mapToLong(RenderJob::totalPixels).sum() >= MIN_PIXELS_FOR_GPU;
        if (rendererChoice == RendererChoice.GL || (rendererChoice == RendererChoice.AUTO && large)) {
            try (GlRenderer gl = GlRenderer.open(GlOptions.EXACT)) {
                if (rendererChoice == RendererChoice.GL || !gl.driver().software()) {
                    if (context.verbose) {
                        context.err.println(
                                "drawing with OpenGL on " + gl.driver().renderer());
                    }
                    jobs.forEach(job -> context.writer().write(job.plan(gl), true, new ProgressBar(context.err)));
                    return;
                }
            } catch (GlException e) {
                if (rendererChoice == RendererChoice.GL) throw e;
                if (context.verbose) context.err.println(e.getMessage());
            }
        }
        if (context.verbose) context.err.println("drawing on the CPU");
        jobs.forEach(job -> context.writer().write(job.planOnCpu(), true, new ProgressBar(context.err)));
    }

    /** Plans every job, so that all bad input is refused before anything is written. */
    private List<RenderJob> plan() {
        Path out = Path.of(output);
        ExportOptions export = new ExportOptions(
                kind(out),
                allClips && !isShowcase(),
                budget,
                matte,
                loop == null ? LoopChoice.AS_IN_THE_GAME : LoopChoice.of(loop));
        RenderOptions options = renderOptions();
        Function<ImageFile, Page> pages = PackRequest.decoder();
        List<OpenFile> opened = files.stream()
                .map(file -> overrides.applyTo(context.open(file).withProfile(profile.chosen), context))
                .toList();
        List<RenderJob> jobs = new ArrayList<>();
        Set<String> folders = new HashSet<>();
        for (OpenFile file : opened) {
            String folder = FrameNames.uniqueName(Document.baseNameOf(file.path()), folders);
            folders.add(folder);
            RenderJob job = isShowcase()
                    ? new RenderJob(file, options, showcaseOptions(), out, export, pages)
                    : new RenderJob(file, options, files.size() > 1 ? out.resolve(folder) : out, export, pages);
            opened.forEach(job::refuseToReplaceInputs);
            CommandWarnings.of(file, job, context.verbose).forEach(context.err::println);
            jobs.add(job);
        }
        return jobs;
    }

    private RenderOptions renderOptions() {
        return new RenderOptions(
                character,
                clips.isEmpty() ? null : clips.get(0),
                frame,
                facing,
                side,
                scale,
                filter,
                background,
                List.copyOf(effects),
                rect);
    }

    /** Whether the options ask for one animation of several clips. */
    private boolean isShowcase() {
        return clips.size() > 1 || layout != null || labels || hold != null;
    }

    private ShowcaseOptions showcaseOptions() {
        return new ShowcaseOptions(
                clips,
                layout == null ? ShowcaseOptions.Layout.SEQUENCE : layout,
                labels,
                hold == null ? ShowcaseOptions.DEFAULT_HOLD_SECONDS : hold);
    }

    private Stream<String> givenOptions() {
        return requireNonNull(spec).commandLine().getParseResult().matchedOptions().stream()
                .map(OptionSpec::longestName);
    }

    private RenderJob planSong() {
        Path out = Path.of(output);
        if (files.size() > 1) {
            throw new InputException(ProblemCode.USAGE, out, "a chart is drawn by itself; give one file");
        }
        givenOptions()
                .filter(name -> !SongOptions.appliesToChart(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new InputException(ProblemCode.USAGE, out, name + " has no effect on a chart; leave it out");
                });
        ExportOptions export = new ExportOptions(kind(out), false, budget, matte, LoopChoice.of(loop == null || loop));
        return song.plan(files.get(0), out, export, stage, scale, behindStage(), context);
    }

    /** The games draw black behind a stage. */
    private int behindStage() {
        return givenOptions().anyMatch("--background"::equals) ? background : Argb.BLACK;
    }

    private void drawStage() {
        Path out = Path.of(output);
        if (files.size() > 1 || !output.toLowerCase(Locale.ROOT).endsWith(OutputKind.STILL.fileEnding())) {
            throw new InputException(
                    ProblemCode.USAGE,
                    out,
                    "a stage is drawn by itself as one PNG; give one file, and end the output with .png");
        }
        givenOptions()
                .filter(name -> !StageOptions.NAMES.contains(name) && !StageOptions.SHARED_NAMES.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new InputException(ProblemCode.USAGE, out, name + " has no effect on a stage; leave it out");
                });

        List<Path> roots = context.roots();
        StageRender render = new StageRender(
                files.get(0),
                new StageRender.Options(stage.camera, stage.zoom, stage.cast.bySide(), stage.hud, behindStage()),
                new FileCache(() -> roots));
        render.notes().forEach(note -> context.err.println(files.get(0) + ": " + note));
        if (rendererChoice != RendererChoice.GL) {
            context.writer().write(render.plan(out, new CpuRenderer()), true, Progress.NONE);
            return;
        }
        try (GlRenderer gl = GlRenderer.open(GlOptions.EXACT)) {
            context.writer().write(render.plan(out, gl), true, Progress.NONE);
        }
    }

    private void drawCast() {
        Path out = Path.of(output);
        if (!output.toLowerCase(Locale.ROOT).endsWith(OutputKind.STILL.fileEnding())) {
            throw new InputException(ProblemCode.USAGE, out, "a cast is one PNG; end the name with .png");
        }
        List<String> unused = givenOptions().filter(NOT_FOR_A_CAST::contains).toList();
        if (!unused.isEmpty() || clips.size() > 1 || budget < 1) {
            throw new InputException(
                    ProblemCode.USAGE,
                    out,
                    unused.isEmpty()
                            ? "a cast needs at most one --clip, and a budget of at least 1; correct these options"
                            : unused.get(0) + " has no effect on a cast; leave it out");
        }
        CastSheet sheet = CastSheet.draw(
                files.stream().flatMap(this::characterFiles).distinct().toList(),
                file -> context.open(file).withProfile(profile.chosen),
                renderOptions(),
                budget,
                new ProgressBar(context.err));
        sheet.notes().forEach(note -> context.err.println(out + ": " + note));
        context.writer().write(sheet.plan(out), true, Progress.NONE);
    }

    /** Returns the characters under a folder, or a file itself. */
    private Stream<Path> characterFiles(Path path) {
        if (!Files.isDirectory(path)) return Stream.of(context.open(path).path());
        List<Path> found = new GameScanner(path, context::roots).scan().castFiles();
        if (found.isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_FRAMES,
                    path,
                    "it holds no character or atlas; choose the folder of a game or a mod");
        }
        return found.stream();
    }

    private OutputKind kind(Path out) {
        Function<String, InputException> refusal = why -> new InputException(ProblemCode.USAGE, out, why);
        boolean folder = output.endsWith("/") || output.endsWith(File.separator);
        if (!folder && files.size() > 1) throw refusal.apply("several files need a folder; end the output with /");
        OutputKind kind = folder
                ? OutputKind.NUMBERED
                : Stream.of(OutputKind.STILL, OutputKind.GIF, OutputKind.APNG)
                        .filter(one -> output.toLowerCase(Locale.ROOT).endsWith(one.fileEnding()))
                        .findFirst()
                        .orElseThrow(
                                () -> refusal.apply(
                                        "this names neither a picture nor a folder; end it with .png for a still, .gif or .apng for an animation, or / for numbered frames"));
        if (strip && kind != OutputKind.STILL) throw refusal.apply("a strip is one PNG; end the name with .png");
        if (frame != null && (strip || kind == OutputKind.GIF || kind == OutputKind.APNG)) {
            throw refusal.apply("an animation or a strip has every frame; leave --frame out");
        }
        if (loop != null && kind != OutputKind.GIF && kind != OutputKind.APNG) {
            throw refusal.apply("only an animation can loop; end the name with .gif or .apng, or leave the option out");
        }
        if (isShowcase() && kind != OutputKind.GIF && kind != OutputKind.APNG) {
            throw refusal.apply(
                    "several clips, --layout, --labels and --hold make an animation; end the name with .gif or .apng");
        }
        if (allClips && !clips.isEmpty()) throw refusal.apply("--all takes every clip; leave --clip out");
        if (budget < 1) {
            throw refusal.apply("the budget must be at least 1; give the most pixels that a canvas may have");
        }
        return strip ? OutputKind.STRIP : kind;
    }
}
