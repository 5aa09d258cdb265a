package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.paths.SlashPaths;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.io.testing.TestImages;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;
import pegbar.testing.LongRun;

/** Saves that fail or die part-way. {@code -Dpegbar.kills=200} kills more of them at random. */
class InterruptedSaveTest {
    private static final List<String> NAMES = List.of("a.png", "new.xml", "a.json");
    private static final List<String> OLD = List.of("old", "none", "old");
    private static final List<String> NEW = List.of("new", "new", "new");

    @TempDir
    Path folder;

    /** A save whose steps are counted. */
    private static void save(Path folder, IntConsumer step) {
        AtomicInteger count = new AtomicInteger();
        AtomicWriter.FileOperations real = new AtomicWriter.FileOperations() {};
        Map<Path, byte[]> files = new LinkedHashMap<>();
        NAMES.forEach(name -> files.put(folder.resolve("game").resolve(name), "new".getBytes(UTF_8)));
        new AtomicWriter(
                        new AtomicWriter.FileOperations() {
                            private void next() throws IOException {
                                try {
                                    step.accept(count.getAndIncrement());
                                } catch (UncheckedIOException e) {
                                    throw e.getCause();
                                }
                            }

                            @Override
                            public void write(Path file, FileContent content) throws IOException {
                                next();
                                real.write(file, content);
                            }

                            @Override
                            public void rename(Path from, Path to) throws IOException {
                                next();
                                real.rename(from, to);
                            }

                            @Override
                            public void sync(Path synced) throws IOException {
                                next();
                            }
                        },
                        UserFolders.in(folder.resolve("home")))
                .writeAll(files);
    }

    /** The other process: it fails at one step and dies at another, or else saves and repacks until it is killed. */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        if (args.length > 1) {
            save(folder, step -> {
                if (step == Integer.parseInt(args[1])) Runtime.getRuntime().halt(9);
                if (step == Integer.parseInt(args[2])) {
                    throw new UncheckedIOException(new IOException("Input/output error"));
                }
            });
            return;
        }
        Path atlas = folder.resolve("out/a.xml");
        for (int round = 0; ; round++) {
            PackOptions options = new PackOptions(64, round % 7, 0, 0, round % 2 == 0, false, true, true, 1);
            Fixtures.WRITER.write(
                    PackJob.plan(
                                    List.of(),
                                    List.of(folder.resolve("in")),
                                    PackRequest.of(options, List::of),
                                    TestFormats.output("sparrow"),
                                    atlas,
                                    Progress.NONE)
                            .outputs(),
                    true,
                    Progress.NONE);
            new AtomicWriter(new AtomicWriter.FileOperations() {}, UserFolders.standard())
                    .write(
                            folder.resolve("out/a.txt"),
                            Integer.toString(round % 10).repeat(50_000).getBytes(UTF_8));
            if (round == 2) System.out.println("running");
        }
    }

    private void reset() {
        OwnFolders.remove(folder.resolve("game"));
        Stream.of("a.png", "a.json")
                .forEach(name -> AtomicWriter.PLAIN.write(folder.resolve("game").resolve(name), "old".getBytes(UTF_8)));
    }

    private List<String> contents() throws IOException {
        List<String> all = new ArrayList<>();
        for (String name : NAMES) {
            all.add(
                    Files.exists(folder.resolve("game").resolve(name))
                            ? Files.readString(folder.resolve("game").resolve(name))
                            : "none");
        }
        assertEquals(
                all.equals(OLD) ? 2 : 3,
                OwnFolders.entries(folder.resolve("game")).size(),
                "files are left over");
        return all;
    }

    private int steps() {
        AtomicInteger count = new AtomicInteger();
        reset();
        save(folder, step -> count.incrementAndGet());
        return count.get();
    }

    @Test
    void aFailureAtEveryWriteSyncAndRenameLeavesAllOldOrAllNew() throws IOException {
        for (int failing = steps() - 1; failing >= 0; failing--) {
            reset();
            int at = failing;
            try {
                save(folder, step -> {
                    if (step == at) throw new UncheckedIOException(new IOException("No space left on device"));
                });
                assertEquals(NEW, contents(), "step " + at);
            } catch (InputException e) {
                assertTrue(e.getMessage().contains("No space left"));
                assertEquals(OLD, contents(), "step " + at);
            }
        }
    }

    @LongRun
    @Test
    void aCrashAtAnyStepIsRepairedAtTheNextStart() throws Exception {
        int steps = steps();
        Set<List<String>> outcomes = new HashSet<>();
        // In the last two, the last rename fails first, and death comes while the others are being put back.
        for (int dying = 0; dying < steps + 2; dying++) {
            reset();
            assertEquals(
                    "9 ",
                    ChildJvm.run(ChildJvm.with(
                            folder.resolve("home"),
                            "-XX:TieredStopAtLevel=1",
                            getClass().getName(),
                            folder,
                            dying,
                            dying < steps ? -1 : steps - 2)));
            JournalRecovery.recoverAll(UserFolders.in(folder.resolve("home")));
            outcomes.add(contents());
        }
        assertEquals(Set.of(OLD, NEW), outcomes);
        assertEquals(List.of(), OwnFolders.entries(folder.resolve("home/journal")));
    }

    @Test
    void whatWasWrittenSinceACrashIsNotReplaced() throws Exception {
        int steps = steps();
        reset();
        ChildJvm.run(ChildJvm.with(folder.resolve("home"), getClass().getName(), folder, steps - 2, -1));
        Files.writeString(folder.resolve("game/a.json"), "by hand");
        assertTrue(JournalRecovery.recoverAll(UserFolders.in(folder.resolve("home")))
                .get(0)
                .contains("changed since"));
        assertEquals("by hand", Files.readString(folder.resolve("game/a.json")));
    }

    @LongRun
    @Test
    void killedAtRandomInSavesAndRepacksEveryFileIsWhole() throws Exception {
        Random random = new Random(10);
        List<List<Integer>> frames = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            frames.add(TestImages.read(TestImages.patch(folder.resolve("in/a000" + i + ".png"), 16, 12, random)));
        }
        UserFolders home = UserFolders.in(folder.resolve("home"));
        int interrupted = 0;
        for (int kill = 0; kill < Integer.getInteger("pegbar.kills", 6); kill++) {
            Process process = ChildJvm.with(
                            home.data(), "-XX:TieredStopAtLevel=1", getClass().getName(), folder)
                    .start();
            try {
                assertEquals("running", process.inputReader().readLine());
                for (int look = random.nextInt(40); look >= 0; look--) {
                    assertEquals(List.of(), JournalRecovery.recoverAll(home), "a running copy's journal was touched");
                    Thread.sleep(1);
                }
            } finally {
                process.destroyForcibly().waitFor();
            }
            interrupted += JournalRecovery.recoverAll(home).size();
            assertEquals(frames, TestImages.frames(folder.resolve("out/a.xml")));
            assertTrue(Files.readString(folder.resolve("out/a.txt")).matches("(\\d)\\1{49999}"));
            assertEquals(3, OwnFolders.entries(folder.resolve("out")).size());
        }
        System.out.println("Kills that fell inside a save: " + interrupted);
    }

    @Test
    void restoringTakesBackLaterSavesTooAndCanItselfBeTakenBack() throws IOException {
        Path atlas = folder.toRealPath().resolve("a.xml");
        Path image = atlas.resolveSibling("a.png");
        Stream.of("1", "2", "3")
                .forEach(text -> new AtomicWriter(new AtomicWriter.FileOperations() {}, UserFolders.standard())
                        .writeAll(
                                text.equals("2")
                                        ? Map.of(atlas, text.getBytes(UTF_8))
                                        : Map.of(atlas, text.getBytes(UTF_8), image, text.getBytes(UTF_8))));
        PreviousVersions versions = new PreviousVersions(UserFolders.standard());
        Fixtures.WRITER.restore(versions.of(Set.of(atlas)));
        assertEquals("11", Files.readString(atlas) + Files.readString(image));
        Fixtures.WRITER.restore(versions.of(Set.of(atlas)).subList(0, 1));
        assertEquals("33", Files.readString(atlas) + Files.readString(image));
    }

    @Test
    void aSaveWhoseNewBytesAreGoneIsRolledBackAndOneOnAMissingDriveWaits() throws Exception {
        int steps = steps();
        reset();
        ChildJvm.run(ChildJvm.with(folder.resolve("home"), getClass().getName(), folder, steps - 2, -1));
        Files.move(folder.resolve("game"), folder.resolve("away"));
        assertEquals(List.of(), JournalRecovery.recoverAll(UserFolders.in(folder.resolve("home"))));
        Files.move(folder.resolve("away"), folder.resolve("game"));
        for (Path file : OwnFolders.entries(folder.resolve("game"))) {
            if (file.toString().endsWith(".tmp") && Files.readString(file).equals("new")) Files.delete(file);
        }
        assertTrue(JournalRecovery.recoverAll(UserFolders.in(folder.resolve("home")))
                .get(0)
                .endsWith("rolled back"));
        assertEquals(OLD, contents());
    }

    @Test
    void filesThatCannotBePutBackAtOnceAreAtTheNextStart() throws IOException {
        int steps = steps();
        reset();
        assertThrows(
                InputException.class,
                () -> save(folder, step -> {
                    if (step == steps - 2 || step > steps) {
                        throw new UncheckedIOException(new IOException("Input/output error"));
                    }
                }));
        assertEquals("new", Files.readString(folder.resolve("game/a.png")));
        JournalRecovery.recoverAll(UserFolders.in(folder.resolve("home")));
        assertEquals(OLD, contents());
    }

    @Test
    void aLongRunOfQuickSavesPushesOutNeitherItsFirstVersionNorAnotherFiles() throws IOException {
        PreviousVersions versions = new PreviousVersions(UserFolders.in(folder.resolve("home")));
        Path other = Fixtures.write(folder.resolve("other"), "1");
        Path busy = Fixtures.write(folder.resolve("busy"), "1");
        for (int second = 0; second < 520; second++) {
            versions.saveVersion(List.of(second == 0 ? other : busy), Instant.ofEpochSecond(second));
        }
        List<PreviousVersions.Version> kept = versions.of(Set.of(other, busy));
        assertEquals(
                List.of(500, 519L, 1L, 0L),
                List.of(
                        kept.size(),
                        kept.get(0).time().getEpochSecond(),
                        kept.get(498).time().getEpochSecond(),
                        kept.get(499).time().getEpochSecond()));
    }

    @Test
    void theFrozenFirstJournalAndVersionAreUnderstood() throws IOException {
        Path root = folder.toRealPath();
        for (String[] copy : new String[][] {
            {"journal-v1.json", "journal/left/plan.json"},
            {"version-v1.json", "versions/000000000007000000000-5-0000abcd/files.json"}
        }) {
            Fixtures.write(
                    root.resolve(copy[1]),
                    new String(getClass().getResourceAsStream(copy[0]).readAllBytes(), UTF_8)
                            .replace("ROOT", SlashPaths.of(root)));
        }
        Map.of(
                        "a.json",
                        "old",
                        ".pegbar-1.tmp",
                        "new",
                        "journal/left/lock",
                        "",
                        "journal/left/ready",
                        "3 2000\n",
                        "versions/000000000007000000000-5-0000abcd/0",
                        "older")
                .forEach((name, text) -> Fixtures.write(root.resolve(name), text));
        Files.setLastModifiedTime(root.resolve("a.json"), FileTime.fromMillis(1000));
        JournalRecovery.recoverAll(UserFolders.in(root));
        assertEquals("new", Files.readString(root.resolve("a.json")));
        Fixtures.WRITER.restore(new PreviousVersions(UserFolders.in(root)).of(Set.of(root.resolve("a.json"))));
        assertEquals("older", Files.readString(root.resolve("a.json")));
    }
}
