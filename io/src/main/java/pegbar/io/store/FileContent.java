package pegbar.io.store;

import java.io.IOException;
import java.io.OutputStream;

/** The content of a file to write. It may be produced while it is written, so that it is never all in memory. */
public interface FileContent {
    void writeTo(OutputStream out) throws IOException;

    static FileContent of(byte[] bytes) {
        return out -> out.write(bytes);
    }
}
