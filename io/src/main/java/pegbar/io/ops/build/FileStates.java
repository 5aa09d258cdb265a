package pegbar.io.ops.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import pegbar.io.store.BuildCache;

/**
 * A checksum of the sizes and times of an export's files. While it stays the same, the files need not be read again.
 *
 * @param isReliable false if a file changed so recently that a further change might get the same time
 */
record FileStates(String checksum, boolean isReliable) {
    private static final long FINE_CLOCK_MILLIS = 20;
    private static final long COARSE_CLOCK_MILLIS = 2000;

    static FileStates of(RememberedExport export) {
        List<Path> files = new ArrayList<>(export.sourceFiles());
        files.addAll(export.built.files().keySet());
        return of(export.text, files);
    }

    static FileStates of(String text, List<Path> files) {
        long now = System.currentTimeMillis();
        boolean reliable = true;
        StringBuilder states = new StringBuilder(text);
        for (Path file : files) {
            states.append('\n').append(file);
            try {
                // Unix also has the time of the last change of any kind, which a program cannot set back.
                boolean unix =
                        file.getFileSystem().supportedFileAttributeViews().contains("unix");
                Map<String, Object> state =
                        Files.readAttributes(file, unix ? "unix:size,ino,ctime" : "size,creationTime,lastModifiedTime");
                for (Object value : state.values()) {
                    states.append(' ');
                    if (value instanceof FileTime time) {
                        long margin =
                                time.to(TimeUnit.MICROSECONDS) % 10_000 == 0 ? COARSE_CLOCK_MILLIS : FINE_CLOCK_MILLIS;
                        reliable &= Math.abs(now - time.toMillis()) > margin;
                        states.append(time.to(TimeUnit.NANOSECONDS));
                    } else {
                        states.append(value);
                    }
                }
            } catch (IOException e) {
                states.append(" missing");
            }
        }
        return new FileStates(BuildCache.checksum(states.toString()), reliable);
    }
}
