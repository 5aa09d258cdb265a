package pegbar.cli;

import java.io.File;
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
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.inspect.CommandWarnings;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.LoopChoice;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        sortOptions = false,
        description = "Draw a clip as a still, a GIF, an APNG, a strip or numbered PNGs.")
final class RenderCommand implements Runnable {
    /** Below this total number of pixels, starting a GPU takes longer than the CPU needs for the whole job. */
    private static final long MIN_PIXELS_FOR_GPU = 1L << 29;

    private enum RendererChoice {
        AUTO,
        GL,
        CPU
    }

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Atlases or character files. Several each get a folder under OUT.")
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

    @Option(names = "--clip", paramLabel = "NAME", description = "Default: the first that has frames.")
    private @Nullable String clip;

    @Option(
            names = "--frame",
            paramLabel = "N",
            description = "Counted from 0. Default: 0 for a still, all for a folder.")
    private @Nullable Integer frame;

    @Option(names = "--all", description = "Every clip, each to OUT with the clip's name added.")
    private boolean allClips;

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
            description = "Multiplies the file's own scale.")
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

    @Mixin
    private final ProfileOption profile = new ProfileOption();

    @Mixin
    private final LayerOverrideOptions overrides = new LayerOverrideOptions();

    @Mixin
    private final CommandContext context;

    RenderCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        List<RenderJob> jobs = plan();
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
                kind(out), allClips, budget, matte, loop == null ? LoopChoice.AS_IN_THE_GAME : LoopChoice.of(loop));
        RenderOptions options = new RenderOptions(
                character, clip, frame, facing, side, scale, filter, background, List.copyOf(effects), rect);
        Function<ImageFile, Page> pages = PackRequest.decoder();
        List<OpenFile> opened = files.stream()
                .map(file -> overrides.applyTo(context.open(file).withProfile(profile.chosen), context))
                .toList();
        List<RenderJob> jobs = new ArrayList<>();
        Set<String> folders = new HashSet<>();
        for (OpenFile file : opened) {
            String folder = FrameNames.uniqueName(Document.baseNameOf(file.path()), folders);
            folders.add(folder);
            RenderJob job = new RenderJob(file, options, files.size() > 1 ? out.resolve(folder) : out, export, pages);
            opened.forEach(job::refuseToReplaceInputs);
            CommandWarnings.of(file, job, context.verbose).forEach(context.err::println);
            jobs.add(job);
        }
        return jobs;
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
        if (allClips && clip != null) throw refusal.apply("--all takes every clip; leave --clip out");
        if (budget < 1) {
            throw refusal.apply("the budget must be at least 1; give the most pixels that a canvas may have");
        }
        return strip ? OutputKind.STRIP : kind;
    }
}
