package pegbar.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.util.Subscription;
import pegbar.io.format.Document;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.Roster;
import pegbar.io.store.AtomicWriter;
import pegbar.model.character.CharacterDef;
import pegbar.model.edit.Edit;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.playtest.Pace;
import pegbar.samples.Sample;
import pegbar.testing.Needs;

/** Times opening, editing and saving a list of 1,000 characters against one of 100, and how soon a change is followed. */
final class CastBench {
    private CastBench() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory("pegbar-cast");
        Path meadow = Sample.MEADOW.copyTo(folder, AtomicWriter.PLAIN::write);
        Path few = list(meadow, 100);
        Path many = list(meadow, 1000);
        for (boolean all : List.of(false, true)) {
            double[] ms = Timing.medians(31, 1, () -> openEditSave(few, all), () -> openEditSave(many, all));
            Timing.print(
                    "open, check, edit %s and save: 100 characters %.1f ms, 1,000 %.1f ms: %.1f x; target 12 x",
                    all ? "every row" : "one value", ms[0], ms[1], ms[1] / ms[0]);
        }
        try (BenchWindow bench = new BenchWindow()) {
            double[] ms = Timing.medians(9, 1, () -> inWindow(bench, few), () -> inWindow(bench, many));
            Timing.print("the same in the window, one value: %.0f ms and %.0f ms: %.1f x", ms[0], ms[1], ms[1] / ms[0]);
            Path juno = Sample.JUNO.copyTo(folder, AtomicWriter.PLAIN::write);
            follow(bench, meadow, meadow);
            follow(bench, juno, juno.resolveSibling("../images/characters/juno.xml"));
            follow(bench, juno, juno.resolveSibling("../images/characters/juno.png"));
            Path bf = folder.resolve("characters/bf.json");
            for (String file : List.of(
                    "characters/bf.json", "images/characters/BOYFRIEND.xml", "images/characters/BOYFRIEND.png")) {
                AtomicWriter.PLAIN.write(
                        folder.resolve(file), Files.readAllBytes(Needs.corpus("funkin-psych/base/" + file)));
            }
            follow(bench, bf, folder.resolve("images/characters/BOYFRIEND.png"));
        }
    }

    private static void inWindow(BenchWindow bench, Path path) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.runLater(() -> bench.studio.open(path, editor -> {
            editor.edit(new Edit<>("Speed", old -> old.with(Role.SPEED, Value.of(Pace.speed(old, false) + 1))), null);
            closed.complete(
                    bench.studio.saving().save(editor) && bench.studio.saving().close(editor));
        }));
        if (!closed.join()) throw new IllegalStateException("it was not saved");
    }

    /** From the end of a write until the window shows something else. A line feed is added, which every format ignores. */
    private static void follow(BenchWindow bench, Path opened, Path changed) throws Exception {
        Platform.runLater(() -> bench.studio.open(opened));
        double[] ms = new double[9];
        for (int i = 0; i < ms.length; i++) {
            Thread.sleep(1500 + 7L * i);
            CompletableFuture<Long> shown = new CompletableFuture<>();
            Subscription listening =
                    bench.fx(() -> bench.studio.shown().subscribe((before, now) -> shown.complete(System.nanoTime())));
            Files.write(changed, new byte[] {'\n'}, StandardOpenOption.APPEND);
            long start = System.nanoTime();
            ms[i] = (shown.get(10, TimeUnit.SECONDS) - start) / 1e6;
            Platform.runLater(listening::unsubscribe);
        }
        Timing.print(
                "%s is followed in %.0f ms, at worst %.0f; target 500",
                changed.getFileName(), Timing.percentile(ms, 50), Timing.percentile(ms, 100));
    }

    private static Path list(Path meadow, int count) {
        Document document = Document.read(meadow);
        List<CharacterDef> all = IntStream.range(0, count)
                .mapToObj(i -> document.characters().get(i % 2).withId(-1 - i).with(Role.NAME, Value.of("walker" + i)))
                .toList();
        Path file = meadow.resolveSibling(count + ".characters.ron");
        AtomicWriter.PLAIN.write(file, document.withCharacters(all).bytes());
        return file;
    }

    private static void openEditSave(Path path, boolean all) {
        OpenFile file = OpenFile.open(path, List::of);
        if (!file.problems().isEmpty()) {
            throw new IllegalStateException(file.problems().toString());
        }
        Document document = file.document();
        Roster.Column speed = Roster.columns(document).get(2);
        AtomicWriter.PLAIN.write(
                path,
                Roster.apply(
                                document,
                                document.characters().stream()
                                        .skip(all ? 0 : document.characters().size() - 1)
                                        .map(character -> new Roster.Entry(character.id(), speed, "+=1"))
                                        .toList())
                        .bytes());
    }
}
