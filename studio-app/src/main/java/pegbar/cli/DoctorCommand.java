package pegbar.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import pegbar.about.BuildInfo;
import pegbar.gl.Driver;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlException;
import pegbar.io.settings.GlDriverRecord;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "doctor",
        sortOptions = false,
        description = "Show versions, the GL driver or why there is none, and the folders in use.")
final class DoctorCommand implements Runnable {
    @Mixin
    private final CommandContext context;

    DoctorCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        Runtime runtime = Runtime.getRuntime();
        line("Pegbar", BuildInfo.version());
        line("Java", Runtime.version() + ", " + System.getProperty("java.vendor"));
        line(
                "System",
                System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                        + runtime.availableProcessors() + " cores, " + (runtime.maxMemory() >> 20) + " MB of heap");
        line("Settings", context.home.settings().toString());
        line("Data", context.home.data().toString());
        List<Path> roots = context.roots();
        line(
                "Asset roots",
                roots.isEmpty() ? "none" : roots.stream().map(Path::toString).collect(Collectors.joining(", ")));
        new GlDriverRecord(context.home)
                .reasonToAvoid()
                .ifPresent(why -> line(
                        "Window",
                        "draws on the CPU, because " + why + "; choose View > Renderer > Automatic to try again"));
        line("LWJGL", GlRenderer.libraryVersion());
        try (GlRenderer gl = GlRenderer.open(GlOptions.LIVE)) {
            Driver driver = gl.driver();
            line("OpenGL", driver.version() + ", through " + driver.context());
            line("Driver", driver.renderer() + (driver.software() ? ", software" : ""));
            line("Textures", "up to " + driver.maxTextureSide() + " pixels a side; larger pages are tiled");
            line("Blending", gl.blending().description());
        } catch (GlException e) {
            line("OpenGL", "none: " + e.getMessage());
            line("Driver", "the CPU renderer, which draws the same pixels");
        }
    }

    private void line(String label, String value) {
        context.out.printf(Locale.ROOT, "%-12s %s%n", label, value);
    }
}
