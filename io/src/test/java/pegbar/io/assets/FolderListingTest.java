package pegbar.io.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;

class FolderListingTest {
    @Test
    void aLinkBackUpIsListedButMarked() throws IOException {
        Path top = Jimfs.newFileSystem(Configuration.unix()).getPath("/My Games");
        Path inner = Fixtures.write(top.resolve("a/b.xml"), "").getParent();
        Fixtures.write(inner.resolve("song.ogg"), "");
        Files.createSymbolicLink(inner.resolve("up"), top);
        Files.createSymbolicLink(inner.resolve("self"), inner.resolve("self"));
        assertEquals(
                List.of(
                        new FolderListing.Entry(inner.resolve("up"), true, true),
                        new FolderListing.Entry(inner.resolve("b.xml"), false, false)),
                FolderListing.of(inner));
    }
}
