package pegbar.io.ops.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import pegbar.io.Limits;

/** Hashes the contents of files, each only once. */
final class ContentHashes {
    static final String MISSING = "missing";

    private static final int HASH_BYTES = 12;

    private final Map<Path, String> known = new HashMap<>();

    /** The hash that a file had when it was first asked for. */
    String of(Path file) {
        return known.computeIfAbsent(
                file, key -> Files.isRegularFile(file) ? of(Limits.read(file, Limits.IMAGE_BYTES)) : MISSING);
    }

    /** One hash of an export's settings, and of the names and contents of its sources. It is the same on every computer. */
    String ofSources(RememberedExport remembered) {
        ExportsFile file = remembered.file;
        ExportRequest export = remembered.export;
        Map<String, Object> parts = new TreeMap<>();
        parts.put("kind", export.settings().kind());
        parts.put("output", remembered.name());
        parts.put("inputs", export.inputs().stream().map(file::relative).toList());
        parts.put("assets", remembered.assetRoots.stream().map(file::relative).toList());
        export.settings().values().forEach((key, value) -> {
            if (value != null) parts.put("setting " + key, value);
        });
        remembered.sourceFiles().forEach(source -> parts.put("file " + file.relative(source), of(source)));
        return of(parts.toString().getBytes(UTF_8));
    }

    /** Git may change the line ends of a text file, so they do not count. A file with a zero byte is not text. */
    static String of(byte[] bytes) {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        int start = 0;
        if (IntStream.range(0, bytes.length).noneMatch(i -> bytes[i] == 0)) {
            for (int i = 0; i + 1 < bytes.length; i++) {
                if (bytes[i] == '\r' && bytes[i + 1] == '\n') {
                    digest.update(bytes, start, i - start);
                    start = i + 1;
                }
            }
        }
        digest.update(bytes, start, bytes.length - start);
        return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
    }
}
