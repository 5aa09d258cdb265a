package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.build.BuildContext;
import pegbar.io.ops.build.ExportRecording;
import pegbar.io.ops.build.ExportRequest;
import pegbar.io.ops.build.PackSettings;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.store.UserFolders;
import pegbar.model.pack.PackOptions;

/** Times a {@code pegbar build} with nothing to do against {@code pegbar inspect}, as whole processes. */
final class BuildBench {
    private static final int CHARACTERS = 300;
    private static final int FRAMES = 20;

    private BuildBench() {}

    static void run() throws IOException {
        Path folder = Files.createTempDirectory("pegbar-build");
        try {
            generate(folder);
            String launcher = Benchmarks.launcher();
            double[] ms = InterleavedTimer.medians(
                    15,
                    1,
                    Benchmarks.process(
                            launcher,
                            "inspect",
                            folder.resolve("sheets/characters/hero-000.json").toString()),
                    Benchmarks.process(
                            launcher, "build", folder.resolve("sheets").toString()),
                    Benchmarks.process(
                            launcher, "build", folder.resolve("frames").toString()));
            InterleavedTimer.print(
                    "inspect %.0f ms; build of %d characters %.0f ms (%.2f x); of as many folders of %d frames %.0f ms (%.2f x); target 2 x",
                    ms[0], CHARACTERS, ms[1], ms[1] / ms[0], FRAMES, ms[2], ms[2] / ms[0]);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Writes the two mods into the folder that the argument names, for timing by other means. */
    public static void main(String[] args) throws IOException {
        generate(Files.createDirectories(Path.of(args[0])));
    }

    /** Packing 600 sheets would take long, so each output is a copy of a 4096 px sheet that is recorded as built. */
    private static void generate(Path folder) throws IOException {
        Path sheet = Files.write(folder.resolve("sheet.png"), PngEncoder.encode(OverviewBench.sheet()));
        Path frame = Files.write(folder.resolve("frame.png"), PngEncoder.encode(InterleavedTimer.disc(64)));
        Path sheets = OverviewBench.mod(folder.resolve("sheets"), sheet, CHARACTERS);
        Path frames = folder.resolve("frames");
        BuildContext context = new BuildContext(UserFolders.in(folder.resolve("home")), List::of);
        PackSettings settings = new PackSettings(null, PackOptions.DEFAULT, false, null, null, LayerOverrides.NONE);
        for (Path mod : List.of(sheets, frames)) {
            Path packed = Files.createDirectories(mod.resolve("packed"));
            Files.createDirectories(mod.resolve(".git"));
            for (int i = 0; i < CHARACTERS; i++) {
                String name = "hero-%03d".formatted(i);
                Path input = mod.resolve(mod.equals(sheets) ? "characters/" + name + ".json" : "art/" + name);
                for (int n = 0; mod.equals(frames) && n < FRAMES; n++) {
                    Files.createLink(Files.createDirectories(input).resolve("idle%04d.png".formatted(n)), frame);
                }
                Path atlas =
                        Files.copy(sheets.resolve("images/characters/" + name + ".xml"), packed.resolve(name + ".xml"));
                Path image = Files.createLink(packed.resolve(name + ".png"), sheet);
                ExportRecording.start(new ExportRequest(List.of(input), atlas, settings), List.of(), context)
                        .remember(List.of(atlas, image));
            }
        }
    }
}
