package pegbar.io.ops;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.Payload;
import pegbar.io.workspace.Shelf;
import pegbar.model.work.Progress;

/** Files that are written together or not at all, and that replace nothing unless they may. */
public final class Outputs {
    private final Map<Path, Function<Progress, byte[]>> files = new LinkedHashMap<>();
    private final Set<Path> kept = new HashSet<>();
    private final Set<Path> same = new HashSet<>();

    void put(Path file, byte[] bytes) {
        files.put(file, progress -> bytes);
    }

    /** A file whose bytes are made only if it is written. */
    void putLater(Path file, Function<Progress, byte[]> bytes) {
        files.put(file, bytes);
    }

    /** Marks a file as never to be replaced. */
    void protect(Path file) {
        kept.add(Shelf.realPath(file));
    }

    /** Leaves alone the files that already hold what they would be given. */
    void passOverEqualFiles() {
        files.forEach((file, bytes) -> {
            if (Files.isRegularFile(file)
                    && Arrays.equals(Limits.read(file, Limits.IMAGE_BYTES), bytes.apply(Progress.NONE))) {
                same.add(file);
            }
        });
    }

    public List<Path> files() {
        return List.copyOf(files.keySet());
    }

    /** The files that would be replaced. */
    public List<Path> clashes() {
        return files().stream()
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !same.contains(file))
                .toList();
    }

    public void write(boolean replace, Progress progress) {
        List<Path> clashes = clashes();
        for (Path clash : clashes) {
            if (kept.contains(Shelf.realPath(clash))) {
                throw new InputException(
                        "in-use",
                        clash,
                        "the result is made from this file, which is never replaced; choose another folder or name");
            }
        }
        if (!replace && !clashes.isEmpty()) {
            throw new InputException(
                    "exists",
                    clashes.get(0),
                    "it exists" + (clashes.size() > 1 ? ", as do " + (clashes.size() - 1) + " more of the files" : "")
                            + ", so nothing was written; choose another folder, or allow replacing (--force on the command line)");
        }
        Map<Path, Payload> wanted = new LinkedHashMap<>();
        for (Map.Entry<Path, Function<Progress, byte[]>> file : files.entrySet()) {
            Progress own = progress.part(100 * wanted.size() / files.size(), 100 * (wanted.size() + 1) / files.size());
            if (same.contains(file.getKey())) continue;
            wanted.put(file.getKey(), out -> {
                out.write(file.getValue().apply(own));
                own.report(1, 1);
            });
        }
        AtomicWriter.STANDARD.stream(wanted);
    }
}
