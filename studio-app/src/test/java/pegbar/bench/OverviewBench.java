package pegbar.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.model.image.Page;
import pegbar.samples.Sample;

/** Opens a generated mod of 300 characters with 4096 px sheets. Each opening is a new JVM with a heap of 1 GB. */
final class OverviewBench {
    private static final int TRIES = 3;
    private static final int SIDE = 4096;
    private static final int CELL = 400;
    private static final int CELLS_IN_ROW = 10;
    private static final List<String> CLIPS = List.of("idle", "singLEFT", "singDOWN", "singUP", "singRIGHT");

    private OverviewBench() {}

    static void run() throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("studio-app/target")), "bench-overview")
                .toRealPath();
        Path sheet = Files.write(folder.resolve("sheet.png"), PngEncoder.encode(sheet()));
        Path large = mod(folder.resolve("large"), sheet, 300);
        Path tenth = mod(folder.resolve("tenth"), sheet, 30);
        Path small = Sample.ALL.get(0).copyTo(folder.resolve("sample"), AtomicWriter.PLAIN::write);
        double[] scans = InterleavedTimer.medians(
                6, 1, () -> new GameScanner(tenth, List::of).scan(), () -> new GameScanner(large, List::of).scan());
        InterleavedTimer.print(
                "catalogue of 30: %.0f ms; of 300: %.0f ms (%.1f x; target 12)",
                scans[0], scans[1], scans[1] / scans[0]);
        double[] firstTenth = child("game", tenth, folder.resolve("home-tenth"));
        double[] first = child("game", large, folder.resolve("home"));
        InterleavedTimer.print(
                "first opening of 300: cards after %.0f ms; %.0f pictures after %.0f ms (%.1f x that of 30; target 12)",
                first[0], first[2], first[1], first[1] / firstTenth[1]);

        double[][] times = new double[2][TRIES];
        for (int i = 0; i < TRIES; i++) {
            times[0][i] = child("character", small, folder.resolve("home-small"))[0];
            times[1][i] = child("game", large, folder.resolve("home"))[1];
        }
        double one = InterleavedTimer.percentile(times[0], 50);
        double again = InterleavedTimer.percentile(times[1], 50);
        InterleavedTimer.print(
                "opening %s: %.0f ms; second opening of 300, until the screen has its pictures: %.0f ms (%.2f x; target 2)",
                small.getFileName(), one, again, again / one);
        double[] paged = child("scroll", large, folder.resolve("home"));
        InterleavedTimer.print("paging through all 300 characters in a 1 GB heap: at most %.0f MB in use", paged[3]);
    }

    static Page sheet() {
        Page disc = InterleavedTimer.disc(CELL - 8);
        int[] pixels = new int[SIDE * SIDE];
        for (int cell = 0; cell < CELLS_IN_ROW * CELLS_IN_ROW; cell++) {
            for (int y = 0; y < disc.height(); y++) {
                System.arraycopy(
                        disc.pixels(),
                        y * disc.width(),
                        pixels,
                        (cell / CELLS_IN_ROW * CELL + y) * SIDE + cell % CELLS_IN_ROW * CELL,
                        disc.width());
            }
        }
        return Page.of(SIDE, SIDE, pixels);
    }

    /** Every sheet is a hard link to one image. Pegbar knows sheets by their paths, so it decodes each of them. */
    static Path mod(Path mod, Path image, int characters) throws IOException {
        Path sheets = Files.createDirectories(mod.resolve("images/characters"));
        Path files = Files.createDirectories(mod.resolve("characters"));
        StringBuilder atlas = new StringBuilder("<TextureAtlas>\n");
        for (int cell = 0; cell < CELLS_IN_ROW * CELLS_IN_ROW; cell++) {
            atlas.append("<SubTexture name=\"%s%04d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n"
                    .formatted(
                            CLIPS.get(cell / 20),
                            cell % 20,
                            cell % CELLS_IN_ROW * CELL,
                            cell / CELLS_IN_ROW * CELL,
                            CELL - 8,
                            CELL - 8));
        }
        String clips = String.join(
                ", ",
                CLIPS.stream()
                        .map(clip -> "{\"anim\": \"%s\", \"name\": \"%s\", \"fps\": 24, \"offsets\": [0, 0]}"
                                .formatted(clip, clip))
                        .toList());
        for (int i = 0; i < characters; i++) {
            String name = "hero-%03d".formatted(i);
            Files.createLink(sheets.resolve(name + ".png"), image);
            Files.writeString(sheets.resolve(name + ".xml"), atlas + "</TextureAtlas>\n");
            Files.writeString(
                    files.resolve(name + ".json"),
                    "{\"image\": \"characters/" + name + "\", \"animations\": [" + clips + "]}");
        }
        return mod;
    }

    private static double[] child(String what, Path path, Path home) throws IOException {
        ProcessBuilder command = Benchmarks.java(OverviewBench.class, what, path.toString(), home.toString());
        command.command().add(1, "-Xmx1g");
        String output = new String(command.start().getInputStream().readAllBytes(), UTF_8).strip();
        return Stream.of(output.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    public static void main(String[] args) {
        try (BenchWindow bench = new BenchWindow(UserFolders.in(Path.of(args[2])))) {
            long start = System.nanoTime();
            Platform.runLater(() -> bench.studio.opener().open(Path.of(args[1])));
            List<Number> figures = new ArrayList<>();
            if (args[0].equals("character")) {
                figures.add(millisUntil(
                        start, () -> bench.window.viewport().isArtShown().get()));
                Platform.runLater(() ->
                        bench.studio.tabs().active().get().playback().playing().set(false));
                Thread.sleep(1000);
            } else {
                figures.add(millisUntil(start, () -> !pictures(bench).isEmpty()));
                figures.add(millisUntil(start, () -> isScreenFull(bench)));
                figures.add(bench.fx(() -> pictures(bench).size()));
            }
            if (args[0].equals("scroll")) figures.add(pageThrough(bench));
            bench.await(() -> bench.studio.jobs().tasks().isEmpty());
            System.out.println(
                    String.join(" ", figures.stream().map(String::valueOf).toList()));
        } catch (Exception e) {
            System.getLogger("pegbar").log(System.Logger.Level.ERROR, "the benchmark failed", e);
        }
        System.exit(0);
    }

    /** Waits for the pictures of every screen of characters. Returns the heap's peak in megabytes. */
    private static long pageThrough(BenchWindow bench) throws Exception {
        Node grid = bench.fx(() -> bench.stage.getScene().lookup("#overview-cards"));
        while (!bench.fx(() -> String.valueOf(grid.getAccessibleText())).startsWith("images/")) {
            Platform.runLater(() -> {
                grid.fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false));
                bench.stage.getScene().getRoot().layout();
            });
            millisUntil(0, () -> isScreenFull(bench));
        }
        long peak = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getPeakUsage().getUsed())
                .sum();
        return peak >> 20;
    }

    private static boolean isScreenFull(BenchWindow bench) {
        List<ImageView> pictures = pictures(bench);
        return !pictures.isEmpty() && pictures.stream().allMatch(view -> view.getImage() != null);
    }

    private static List<ImageView> pictures(BenchWindow bench) {
        return bench.stage.getScene().getRoot().lookupAll(".overview-card").stream()
                .filter(Node::isVisible)
                .map(card -> (ImageView) card.lookup("ImageView"))
                .toList();
    }

    private static double millisUntil(long start, BooleanSupplier condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
        while (!CompletableFuture.supplyAsync(condition::getAsBoolean, Platform::runLater)
                .get()) {
            if (System.nanoTime() > deadline) throw new IllegalStateException("the window never showed it");
            Thread.sleep(10);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
