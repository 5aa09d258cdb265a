package pegbar.bench;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.util.Subscription;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.CharacterTableModel;
import pegbar.io.rules.Rules;
import pegbar.io.store.AtomicWriter;
import pegbar.model.character.CharacterDef;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.samples.Sample;
import pegbar.testing.TestRequirements;

/** Times opening, editing and saving a list of 1,000 characters against one of 100, and how soon a change is followed. */
@SuppressWarnings("FutureReturnValueIgnored") // The benchmark waits for the last future.
final class CharacterListBench {
    private CharacterListBench() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory("pegbar-cast");
        Path meadow = Sample.MEADOW.copyTo(folder, AtomicWriter.PLAIN::write);
        Path few = list(meadow, 100);
        Path many = list(meadow, 1000);
        for (boolean all : List.of(false, true)) {
            double[] ms = InterleavedTimer.medians(31, 1, () -> openEditSave(few, all), () -> openEditSave(many, all));
            InterleavedTimer.print(
                    "open, check, edit %s and save: 100 characters %.1f ms, 1,000 %.1f ms: %.1f x; target 12 x",
                    all ? "every row" : "one value", ms[0], ms[1], ms[1] / ms[0]);
        }
        try (BenchWindow bench = new BenchWindow()) {
            double[] ms = InterleavedTimer.medians(9, 1, () -> inWindow(bench, few), () -> inWindow(bench, many));
            InterleavedTimer.print(
                    "the same in the window, one value: %.0f ms and %.0f ms: %.1f x", ms[0], ms[1], ms[1] / ms[0]);
            Path juno = Sample.JUNO.copyTo(folder, AtomicWriter.PLAIN::write);
            follow(bench, meadow, meadow);
            follow(bench, juno, juno.resolveSibling("../images/characters/juno.xml"));
            follow(bench, juno, juno.resolveSibling("../images/characters/juno.png"));
            Path bf = folder.resolve("characters/bf.json");
            for (String file : List.of(
                    "characters/bf.json", "images/characters/BOYFRIEND.xml", "images/characters/BOYFRIEND.png")) {
                AtomicWriter.PLAIN.write(
                        folder.resolve(file), Files.readAllBytes(TestRequirements.corpus("funkin-psych/base/" + file)));
            }
            follow(bench, bf, folder.resolve("images/characters/BOYFRIEND.png"));
        }
    }

    private static void inWindow(BenchWindow bench, Path path) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.runLater(() -> bench.studio.opener().open(path, editor -> {
            editor.edit(
                    new Edit<>(
                            "Speed",
                            old -> old.with(FieldRole.SPEED, FieldValue.of(MovementSpeeds.speed(old, false) + 1))),
                    null);
            bench.studio
                    .saving()
                    .save(editor)
                    .thenCompose(saved -> saved ? bench.studio.saving().close(editor) : completedFuture(false))
                    .thenAccept(closed::complete);
        }));
        if (!closed.join()) throw new IllegalStateException("it was not saved");
    }

    /** From the end of a write until the window shows something else. A line feed is added, which every format ignores. */
    private static void follow(BenchWindow bench, Path opened, Path changed) throws Exception {
        Platform.runLater(() -> bench.studio.opener().open(opened));
        double[] ms = new double[9];
        for (int i = 0; i < ms.length; i++) {
            Thread.sleep(1500 + 7L * i);
            CompletableFuture<Long> shown = new CompletableFuture<>();
            Subscription listening = bench.fx(
                    () -> bench.studio.tabs().snapshot().subscribe((before, now) -> shown.complete(System.nanoTime())));
            Files.write(changed, new byte[] {'\n'}, StandardOpenOption.APPEND);
            long start = System.nanoTime();
            ms[i] = (shown.get(10, TimeUnit.SECONDS) - start) / 1e6;
            Platform.runLater(listening::unsubscribe);
        }
        InterleavedTimer.print(
                "%s is followed in %.0f ms, at worst %.0f; target 500",
                changed.getFileName(), InterleavedTimer.percentile(ms, 50), InterleavedTimer.percentile(ms, 100));
    }

    private static Path list(Path meadow, int count) {
        Document document = Document.read(meadow);
        List<CharacterDef> all = IntStream.range(0, count)
                .mapToObj(i -> document.characters()
                        .get(i % 2)
                        .withId(-1 - i)
                        .with(FieldRole.NAME, FieldValue.of("walker" + i)))
                .toList();
        Path file = meadow.resolveSibling(count + ".characters.ron");
        AtomicWriter.PLAIN.write(file, document.withCharacters(all).bytes());
        return file;
    }

    private static void openEditSave(Path path, boolean all) {
        OpenFile file = OpenFile.open(path, List::of);
        if (!Rules.checkText(file).isEmpty()) {
            throw new IllegalStateException(Rules.checkText(file).toString());
        }
        Document document = file.document();
        CharacterTableModel.Column speed = CharacterTableModel.columns(document).get(2);
        AtomicWriter.PLAIN.write(
                path,
                CharacterTableModel.apply(
                                document,
                                document.characters().stream()
                                        .skip(all ? 0 : document.characters().size() - 1)
                                        .map(character ->
                                                new CharacterTableModel.CellInput(character.id(), speed, "+=1"))
                                        .toList())
                        .bytes());
    }
}
