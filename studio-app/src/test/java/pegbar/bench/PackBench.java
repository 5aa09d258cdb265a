package pegbar.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.testing.TestRequirements;

/** {@code pegbar pack} beside libGDX's TexturePacker, as whole processes with the same settings. */
final class PackBench {
    private static final String SETTINGS =
            "{paddingX:2, paddingY:2, edgePadding:false, rotation:true, pot:false, minWidth:1, minHeight:1, maxWidth:8192, maxHeight:8192,"
                    + " stripWhitespaceX:true, stripWhitespaceY:true, alias:true, bleed:false, silent:true, fast:%b}";
    private static final String CHARACTERS = "funkin-psych/base/images/characters/";
    private static final int GENERATED = 5000;

    private PackBench() {}

    static void run() throws IOException {
        Path work = Files.createTempDirectory("pegbar-pack");
        for (String atlas : List.of(
                CHARACTERS + "BOYFRIEND.xml",
                "sparrow/with-image/starling-2x/atlas.xml",
                CHARACTERS + "spooky_kids_assets.xml")) {
            Path frames =
                    work.resolve(atlas.contains("starling") ? "starling-2x" : Document.baseNameOf(Path.of(atlas)));
            Benchmarks.process(
                            Benchmarks.launcher(),
                            "unpack",
                            TestRequirements.corpus(atlas).toString(),
                            "-o",
                            frames.toString())
                    .run();
            compare(frames, List.of(false, true), 5);
        }
        // Even its fast mode needs many minutes for so many sprites, so that alone is run, once.
        compare(generated(work.resolve("generated")), List.of(true), 1);
        try (Stream<Path> all = Files.walk(work)) {
            for (Path file : all.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        }
    }

    private static void compare(Path frames, List<Boolean> modes, int rounds) throws IOException {
        List<Path> outputs = new ArrayList<>(List.of(frames.resolveSibling(frames.getFileName() + "-pegbar")));
        List<Runnable> rivals = new ArrayList<>(List.of(Benchmarks.process(
                Benchmarks.launcher(),
                "pack",
                frames.toString(),
                "-o",
                outputs.get(0).resolve("out.atlas").toString(),
                "--rotate",
                "--force")));
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.matches(".*gdx(-tools)?-[\\d.]+jar"))
                .collect(Collectors.joining(File.pathSeparator));
        for (boolean fast : modes) {
            Path out = frames.resolveSibling(frames.getFileName() + "-gdx-" + fast);
            Path settings = Files.writeString(frames.resolveSibling(fast + ".json"), SETTINGS.formatted(fast));
            outputs.add(out);
            rivals.add(Benchmarks.process(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:MaxRAMPercentage=60",
                    "-Djava.awt.headless=true",
                    "-cp",
                    classes,
                    "com.badlogic.gdx.tools.texturepacker.TexturePacker",
                    frames.toString(),
                    out.toString(),
                    "out",
                    settings.toString()));
        }
        double[] ms = InterleavedTimer.medians(rounds, 1, rivals.toArray(Runnable[]::new));
        InterleavedTimer.print("%s", frames.getFileName());
        for (int i = 0; i < outputs.size(); i++) {
            try (Stream<Path> files = Files.list(outputs.get(i))) {
                List<ImageFile> pages = files.filter(file -> file.toString().endsWith(".png"))
                        .map(ImageFile::of)
                        .toList();
                InterleavedTimer.print(
                        "  %-12s %6.0f ms (%.2f x) %,11d pixels %,10d bytes",
                        i == 0 ? "Pegbar" : modes.get(i - 1) ? "libGDX fast" : "libGDX",
                        ms[i],
                        ms[i] / ms[0],
                        pages.stream().mapToLong(page -> page.memoryBytes() / 4).sum(),
                        pages.stream().mapToLong(ImageFile::size).sum());
            }
        }
    }

    /** Shaded, soft-edged blobs of 8 to 64 pixels a side, each somewhere in a clear canvas of 72. */
    private static Path generated(Path folder) throws IOException {
        Files.createDirectories(folder);
        Random random = new Random(5000);
        for (int i = 0; i < GENERATED; i++) {
            int width = 8 + random.nextInt(57);
            int height = 8 + random.nextInt(57);
            int corner = random.nextInt(72 - height) * 72 + random.nextInt(72 - width);
            int colour = random.nextInt() | Argb.BLACK;
            int[] pixels = new int[72 * 72];
            for (int at = 0; at < width * height; at++) {
                double edge = 1 - Math.hypot((at % width + 0.5) / width * 2 - 1, (at / width + 0.5) / height * 2 - 1);
                int shade = Argb.mix(Argb.BLACK, colour, 128 + 32 * (4 * (at / width) / height));
                pixels[corner + at / width * 72 + at % width] =
                        edge <= 0 ? 0 : (int) (255 * Math.min(1, edge * 8)) << 24 | (shade & ~Argb.BLACK);
            }
            Files.write(folder.resolve("sprite" + i + ".png"), PngEncoder.encode(Page.of(72, 72, pixels)));
        }
        return folder;
    }
}
