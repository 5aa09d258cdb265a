package pegbar.io.paths;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DistinctFoldersTest {
    private static List<String> labels(String... files) {
        List<Path> all = Stream.of(files).map(Path::of).toList();
        return all.stream().map(file -> DistinctFolders.of(file, all)).toList();
    }

    @Test
    void onlyFilesThatShareANameGetAFolder() {
        assertEquals(
                List.of("old", "new", ""),
                labels("/mods/old/characters/bf.json", "/mods/new/characters/bf.json", "/mods/new/characters/gf.json"));
    }

    @Test
    void moreFoldersAreShownWhereOneIsNotEnough() {
        assertEquals(List.of("a/x", "b/x", "y"), labels("/a/x/bf.json", "/b/x/bf.json", "/b/y/bf.json"));
        assertEquals(List.of("mod", "backup"), labels("/mod/bf.json", "/mod/backup/BF.json"));
    }
}
