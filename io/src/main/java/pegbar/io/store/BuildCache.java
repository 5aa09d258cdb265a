package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import pegbar.io.InputException;

/**
 * What this user knows about one exports file: the file states in which its exports were up to date, and the outputs
 * outside the game that the user has allowed. Losing it costs only time, or one more question.
 */
public final class BuildCache {
    private final Path states;
    private final Path allowed;

    public BuildCache(UserFolders home, Path exportsFile) {
        Path folder = home.data().resolve("builds");
        String name = checksum(exportsFile.toString());
        states = folder.resolve(name.concat(".states"));
        allowed = folder.resolve(name.concat(".allowed"));
    }

    /** A 64-bit checksum. It is much quicker to start than a cryptographic hash. */
    public static String checksum(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(bytes);
        low.update(bytes);
        return Long.toHexString(high.getValue() << Integer.SIZE | low.getValue());
    }

    public Set<String> upToDateStates() {
        return lines(states);
    }

    public void setUpToDateStates(Set<String> checksums) {
        save(states, checksums);
    }

    public boolean allows(Path output) {
        return lines(allowed).contains(output.toUri().toString().replaceFirst("/$", ""));
    }

    public void allow(Path output) {
        Set<String> all = lines(allowed);
        if (all.add(output.toUri().toString().replaceFirst("/$", ""))) save(allowed, all);
    }

    private static Set<String> lines(Path file) {
        try {
            return new HashSet<>(Files.readAllLines(file));
        } catch (IOException e) {
            return new HashSet<>();
        }
    }

    private static void save(Path file, Set<String> lines) {
        try {
            AtomicWriter.PLAIN.write(file, String.join("\n", lines).getBytes(UTF_8));
        } catch (InputException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the build cache was not saved", e);
        }
    }
}
