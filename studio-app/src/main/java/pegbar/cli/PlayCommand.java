package pegbar.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlException;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.font.SystemTypeface;
import pegbar.io.image.PngEncoder;
import pegbar.io.scene.Project;
import pegbar.io.script.PlayJob;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Painter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", sortOptions = false, description = "Run a scene project's start scene without a window.")
final class PlayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    private Path project = Path.of("");

    @Option(names = "--frames", required = true, paramLabel = "N", description = "How many frames to run.")
    private int frames;

    @Option(
            names = "--dt",
            paramLabel = "SECONDS",
            description = "The length of each. Default: a sixtieth of a second.")
    private double dt = 1.0 / 60;

    @Option(names = "--hold", split = ",", paramLabel = "KEY", description = "Keys that stay down, such as KeyW.")
    private List<String> held = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png",
            description = "Also draw the last frame. It needs OpenGL.")
    private @Nullable Path output;

    @Option(names = "--size", paramLabel = "WxH", description = "The size of that picture. Default: 1280x720.")
    private String size = "1280x720";

    @Mixin
    private final CommandContext context;

    PlayCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        int[] sides = size.matches("[1-9]\\d{0,3}x[1-9]\\d{0,3}")
                ? Stream.of(size.split("x", 2)).mapToInt(Integer::parseInt).toArray()
                : new int[0];
        if (sides.length == 0
                || (output != null
                        && !output.toString().toLowerCase(Locale.ROOT).endsWith(".png"))) {
            throw new InputException(
                    ProblemCode.USAGE,
                    project,
                    "the picture is a PNG of at most 9999 pixels a side; give a name such as out.png, and a size such as 800x600");
        }
        Project opened = Project.open(project);
        if (output != null
                && Files.exists(output)
                && FileCache.realPath(output).startsWith(opened.root().resolve("assets"))) {
            throw new InputException(
                    ProblemCode.WOULD_REPLACE_INPUT,
                    output,
                    "this is one of the project's assets, so it was not replaced; choose another output");
        }
        PlayJob job = new PlayJob(opened, context.roots(), frames, dt, held);
        if (output != null) {
            try (GlRenderer gl = GlRenderer.open(GlOptions.EXACT)) {
                context.writer()
                        .write(WritePlan.forRender()
                                .put(
                                        output,
                                        PngEncoder.encode(job.picture(
                                                new Painter(gl, SystemTypeface.load()), sides[0], sides[1]))));
            } catch (GlException e) {
                throw new InputException(
                        ProblemCode.NO_OPENGL,
                        output,
                        "models, sprites and characters are drawn only with OpenGL 3.3, and " + e.getMessage()
                                + "; leave -o out to run the scripts alone");
            }
        }
        job.errors().forEach(context.err::println);
        context.out.print(json ? job.json() : job.text());
        return job.hasFailed() ? Cli.EXIT_PROBLEMS_FOUND : 0;
    }
}
