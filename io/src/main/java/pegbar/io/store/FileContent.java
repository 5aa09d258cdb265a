package pegbar.io.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The content of a file to write. It may be produced while it is written, so that it is never all in memory. */
public interface FileContent {
    void writeTo(OutputStream out) throws IOException;

    static FileContent of(byte[] bytes) {
        return out -> out.write(bytes);
    }

    static FileContent copyOf(Path file) {
        return out -> Files.copy(file, out);
    }
}
