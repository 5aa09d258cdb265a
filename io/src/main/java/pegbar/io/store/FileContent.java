package pegbar.io.store;

import java.io.IOException;
import java.io.OutputStream;

/** What goes into a file. It may be made while it is written, so that it is never whole in memory. */
public interface FileContent {
    void writeTo(OutputStream out) throws IOException;

    static FileContent of(byte[] bytes) {
        return out -> out.write(bytes);
    }
}
