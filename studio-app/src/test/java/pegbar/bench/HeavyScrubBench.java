package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.AtomicWriter;
import pegbar.model.character.Clip;
import pegbar.model.clip.Timeline;
import pegbar.model.rig.SpriteTree;
import pegbar.samples.Sample;
import pegbar.testing.TestRequirements;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Viewport;

/** Scrubbing the corpus's Animate characters, and a song on the sample's stage and on a stage of ten full layers. */
final class HeavyScrubBench {
    private static final int LAYERS = 10;

    private final BenchWindow bench;
    private final Viewport viewport;
    private final BlockingQueue<Long> arrivals;

    private HeavyScrubBench(BenchWindow bench) {
        this.bench = bench;
        viewport = bench.window.viewport();
        arrivals = ScrubBench.arrivals(viewport);
        InterleavedTimer.print("%s", bench.fx(() -> viewport.status().get()));
    }

    static void animate() throws Exception {
        try (BenchWindow window = new BenchWindow()) {
            HeavyScrubBench bench = new HeavyScrubBench(window);
            for (String folder : List.of(
                    "animate/ninja-girl",
                    "animate/bf-death",
                    "animate/abotSystem",
                    "funkin-vslice/base/images/characters/gf")) {
                bench.animate(TestRequirements.corpus(folder + "/Animation.json"));
            }
        }
    }

    static void song() throws Exception {
        try (BenchWindow window = new BenchWindow()) {
            HeavyScrubBench bench = new HeavyScrubBench(window);
            Path home = window.studio.home().data();
            bench.song("the sample's stage", Sample.JUNO.copyTo(home.resolve("plain"), AtomicWriter.PLAIN::write));
            bench.song(
                    "ten full layers", withLayers(Sample.JUNO.copyTo(home.resolve("full"), AtomicWriter.PLAIN::write)));
        }
    }

    private void open(Path file) throws InterruptedException {
        Platform.runLater(() -> bench.studio.opener().open(file));
        settle();
    }

    private void settle() throws InterruptedException {
        Thread.sleep(2000);
        bench.await(() ->
                viewport.isArtShown().get() && bench.studio.images().progress().get() == 1);
    }

    /** Goes through the animation with the most parts, fitted to the view. A held drawing is shown only once. */
    private void animate(Path file) throws InterruptedException {
        open(file);
        TabSnapshot shown = bench.fx(() -> bench.studio.tabs().current().orElseThrow());
        Clip heaviest = shown.character().clips().stream()
                .max(Comparator.comparingInt(clip -> parts(shown.playable().timeline(clip))))
                .orElseThrow();
        Timeline timeline = shown.playable().timeline(heaviest);
        int[] changes = IntStream.range(0, timeline.size())
                .filter(i -> !timeline.frames()
                        .get(i)
                        .rig()
                        .map(rig -> rig.tree())
                        .equals(timeline.frames()
                                .get((i + 1) % timeline.size())
                                .rig()
                                .map(rig -> rig.tree())))
                .toArray();
        DocumentTab tab = shown.editor();
        Platform.runLater(() -> {
            tab.selectClip(heaviest.id());
            tab.playback().seek(changes[changes.length - 1]);
            viewport.fit();
        });
        settle();
        String name = "%s, %d drawings of up to %d parts, %s"
                .formatted(file.getParent().getFileName(), changes.length, parts(timeline), canvas());
        ScrubBench.time(arrivals, name, step -> tab.playback().seek(changes[step % changes.length]));
    }

    private static int parts(Timeline timeline) {
        return timeline.frames().stream()
                .flatMap(frame -> frame.rig().stream())
                .mapToInt(rig -> parts(rig.tree()))
                .max()
                .orElse(0);
    }

    private static int parts(SpriteTree tree) {
        return (tree.part().isPresent() ? 1 : 0)
                + tree.children().stream().mapToInt(HeavyScrubBench::parts).sum();
    }

    /** Drags through the whole song, so the camera moves and no layer keeps its place. */
    private void song(String name, Path character) throws InterruptedException {
        open(character);
        Platform.runLater(() -> bench.studio.workspace().name().set(ActiveWorkspace.STAGE));
        settle();
        Platform.runLater(() -> ((ComboBox<?>) bench.stage.getScene().lookup("#stage-choose-song"))
                .getSelectionModel()
                .selectLast());
        settle();
        Node strip = bench.fx(() -> bench.stage.getScene().lookup("#song-timeline"));
        double length = bench.fx(strip::getLayoutBounds).getWidth() - 100;
        ScrubBench.time(
                arrivals,
                "a song on " + name + ", " + canvas(),
                step -> ScrubBench.drag(strip, 80 + 3 * step % length));
    }

    /** Gives the sample's stage the layers of {@link FunkinStageBench}, and a third character. */
    private static Path withLayers(Path character) throws IOException {
        Path mod = character.getParent().getParent();
        Files.copy(character, mod.resolve("characters/gf.json"));
        Files.delete(mod.resolve("stages/rooftop.lua"));
        StringBuilder objects = new StringBuilder();
        for (int i = 0; i < LAYERS; i++) {
            Files.write(
                    mod.resolve("images/layer" + i + ".png"), PngEncoder.encode(FunkinStageBench.layer(i, 1800, 1200)));
            objects.append(i == LAYERS - 1 ? "{'type': 'gf'}, {'type': 'dad'}, {'type': 'boyfriend'}, " : "")
                    .append("{'type': 'sprite', 'name': 'layer%1$d', 'image': 'layer%1$d', 'x': -260, 'y': -200, "
                            .formatted(i))
                    .append("'scale': [1, 1], 'scroll': [%1$s, %1$s], 'antialiasing': true, 'filters': 3}"
                            .formatted(0.2 + i / 10.0))
                    .append(i < LAYERS - 1 ? ", " : "");
        }
        String stage =
                "{'defaultZoom': 0.9, 'boyfriend': [770, 100], 'girlfriend': [400, 130], 'opponent': [100, 100], "
                        + "'objects': [" + objects + "]}";
        Files.writeString(mod.resolve("stages/rooftop.json"), stage.replace('\'', '"'));
        return character;
    }

    private String canvas() {
        return bench.fx(() -> "canvas " + (int) viewport.node().getWidth() + " x "
                + (int) viewport.node().getHeight());
    }
}
