package pegbar.io.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;

class SettingsFileTest {
    private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows());
    private final Path file = Fixtures.write(windows.getPath("C:\\Game\\bf.json"), "old");

    @Test
    void settingsOfFormatVersion1StillOpenAndPathsAreWrittenWithSlashes() throws IOException {
        UserFolders home = UserFolders.in(windows.getPath("C:\\Home"));
        String frozen;
        try (InputStream in = SettingsFileTest.class.getResourceAsStream("/pegbar/io/store/settings-v1.json")) {
            frozen = new String(in.readAllBytes(), UTF_8);
        }
        Settings expected = new Settings(true, List.of(file), List.of(windows.getPath("D:\\Spiele\\Grün")), Map.of());
        new SettingsFile(home).update(old -> expected);
        assertEquals(frozen, Files.readString(home.settings()));
        Fixtures.write(home.settings(), frozen);
        assertEquals(expected, new SettingsFile(home).read());
    }

    @Test
    void damagedSettingsAreKeptAside() throws IOException {
        UserFolders home = UserFolders.in(windows.getPath("C:\\Home"));
        Fixtures.write(home.settings(), "{\"format_");
        assertEquals(Settings.DEFAULT.withRecent(file), new SettingsFile(home).update(old -> old.withRecent(file)));
        assertEquals("{\"format_", Files.readString(home.config().resolve("settings.unreadable.json")));
    }

    @Test
    void aGameStaysAmongTheRecentFilesWhileItsWholeCastIsOpened() {
        Path game = Path.of("game");
        Settings settings = Settings.DEFAULT.withRecent(game);
        for (int i = 0; i < 50; i++) settings = settings.withRecent(game.resolve(i + ".json"));
        assertEquals(
                List.of(game.resolve("49.json"), game, game.resolve("48.json")),
                settings.recent().subList(0, 3));
    }
}
