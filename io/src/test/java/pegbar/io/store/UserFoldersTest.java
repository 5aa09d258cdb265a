package pegbar.io.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFoldersTest {
    private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows());

    @Test
    void foldersFollowThePlatformUnlessOverridden() {
        Path user = windows.getPath("C:\\Users\\a");
        assertEquals(
                "E:\\Roam\\Pegbar",
                UserFolders.of(Map.of("APPDATA", "E:\\Roam"), "Windows 11", user)
                        .config()
                        .toString());
        assertEquals(
                user.resolve(".local/share/pegbar"),
                UserFolders.of(Map.of(), "Linux", user).data());
        assertEquals(
                UserFolders.in(windows.getPath("F:\\p")),
                UserFolders.of(Map.of("PEGBAR_HOME", "F:\\p"), "Mac OS X", user));
    }
}
