package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.InputException;
import pegbar.io.testing.Fixtures;

class AtomicWriterTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    private final FileSystem windows = Jimfs.newFileSystem(com.google.common.jimfs.Configuration.windows().toBuilder()
            .setAttributeViews("basic", "dos")
            .build());
    private final Path file = Fixtures.write(windows.getPath("C:\\Game\\bf.json"), "old");

    private void assertOnlyTheFileHolds(String text) throws IOException {
        assertEquals(text, Files.readString(file));
        try (Stream<Path> all = Files.list(file.getParent())) {
            assertEquals(List.of(file), all.toList());
        }
    }

    @Test
    void aNameThatWindowsTakesForADeviceIsRefusedThere() throws IOException {
        for (String name : List.of("nul", "AUX.png", "com1.tar.gz", "con\\idle.png", "idle.")) {
            InputException refusal =
                    assertThrows(InputException.class, () -> AtomicWriter.PLAIN.write(file.resolveSibling(name), NEW));
            assertTrue(refusal.getMessage().contains("Windows does not allow the name"), name);
        }
        assertOnlyTheFileHolds("old");
        AtomicWriter.PLAIN.write(file.resolveSibling("..\\console.png"), NEW);
        assertEquals("new", Files.readString(windows.getPath("C:\\console.png")));
    }

    private static AtomicWriter refusingRenames(int times) {
        AtomicInteger left = new AtomicInteger(times);
        return new AtomicWriter(
                new AtomicWriter.FileOperations() {
                    @Override
                    public void rename(Path from, Path to) throws IOException {
                        if (left.getAndDecrement() > 0) throw new AccessDeniedException(to.toString());
                        AtomicWriter.FileOperations.super.rename(from, to);
                    }

                    @Override
                    public void pause(long millis) {}
                },
                null);
    }

    @Test
    void filesThatBelongTogetherChangeTogetherOrNotAtAll() throws IOException {
        Map<Path, byte[]> set = new LinkedHashMap<>();
        Stream.of(file, file.resolveSibling("new.xml"), file.resolveSibling("new.png"))
                .forEach(one -> set.put(one, NEW));
        // Three files and one backup are written, and three are renamed.
        for (int failing = 0; failing < 7; failing++) {
            AtomicInteger left = new AtomicInteger(failing);
            AtomicWriter writer = new AtomicWriter(
                    new AtomicWriter.FileOperations() {
                        @Override
                        public void write(Path beside, FileContent bytes) throws IOException {
                            if (left.getAndDecrement() == 0) throw new IOException("No space left on device");
                            AtomicWriter.FileOperations.super.write(beside, bytes);
                        }

                        @Override
                        public void rename(Path from, Path to) throws IOException {
                            if (left.getAndDecrement() == 0) throw new IOException("Input/output error");
                            AtomicWriter.FileOperations.super.rename(from, to);
                        }
                    },
                    null);
            assertThrows(InputException.class, () -> writer.writeAll(set));
            assertOnlyTheFileHolds("old");
        }
        new AtomicWriter(new AtomicWriter.FileOperations() {}, UserFolders.standard()).writeAll(set);
        for (Path one : set.keySet()) assertArrayEquals(NEW, Files.readAllBytes(one));
    }

    @Test
    void aWriteThatFailsPartWayLeavesTheOldFile() throws IOException {
        AtomicWriter full = new AtomicWriter(
                new AtomicWriter.FileOperations() {
                    @Override
                    public void write(Path beside, FileContent bytes) throws IOException {
                        Files.write(beside, new byte[1]);
                        throw new IOException("No space left on device");
                    }
                },
                null);
        assertTrue(assertThrows(InputException.class, () -> full.write(file, NEW))
                .getMessage()
                .startsWith("C:\\Game\\bf.json: it could not be written (No space"));
        assertOnlyTheFileHolds("old");
    }

    @Test
    void aRefusedRenameIsTriedAgainButNotForever() throws IOException {
        assertThrows(InputException.class, () -> refusingRenames(1000).write(file, NEW));
        assertOnlyTheFileHolds("old");
        refusingRenames(5).write(file, NEW);
        assertOnlyTheFileHolds("new");
    }

    @Test
    void aReadOnlyFileIsNamedAndKept() throws IOException {
        Files.setAttribute(file, "dos:readonly", true);
        assertTrue(assertThrows(
                        InputException.class,
                        () -> new AtomicWriter(new AtomicWriter.FileOperations() {}, UserFolders.standard())
                                .write(file, NEW))
                .getMessage()
                .startsWith("C:\\Game\\bf.json: it is read-only"));
        assertOnlyTheFileHolds("old");
    }

    @Test
    void linksAndPermissionsSurviveASave() throws IOException {
        FileSystem unix = Jimfs.newFileSystem(com.google.common.jimfs.Configuration.unix().toBuilder()
                .setAttributeViews("basic", "owner", "posix")
                .build());
        Path real = Fixtures.write(unix.getPath("/game/real.ron"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(unix.getPath("/game/link.ron"), real);
        new AtomicWriter(new AtomicWriter.FileOperations() {}, UserFolders.standard()).write(link, NEW);
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("new", Files.readString(real));
        assertEquals("rw-rw----", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
        Files.delete(real);
        new AtomicWriter(new AtomicWriter.FileOperations() {}, UserFolders.standard()).write(link, NEW);
        assertTrue(Files.isSymbolicLink(link) && Files.exists(real));
    }
}
