package pegbar.ui.navigation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileSearchTest {
    private static final List<FileSearch.Candidate> FILES = List.of(
            file("characters", "bf-pixel-dead.json"),
            file("images/week6", "senpai.xml"),
            file("characters", "pico-bf.json"),
            file("characters", "bf.json"));

    private static FileSearch.Candidate file(String folder, String name) {
        return new FileSearch.Candidate(Path.of(folder, name), folder, "File", false);
    }

    private static List<String> find(String query) {
        return FileSearch.find(query, FILES).stream()
                .map(FileSearch.Candidate::name)
                .toList();
    }

    @Test
    void theWholeNameComesBeforeItsStartAndItsMiddle() {
        assertEquals(List.of("bf.json", "bf-pixel-dead.json", "pico-bf.json"), find(" BF "));
    }

    @Test
    void lettersMayBeLeftOutAndWordsMayComeInAnyOrder() {
        assertEquals(List.of("bf-pixel-dead.json"), find("bfpxd"));
        assertEquals(List.of("bf-pixel-dead.json"), find("dead bf"));
        assertEquals(List.of(), find("dead senpai"));
    }

    @Test
    void foldersAreSearchedToo() {
        assertEquals(List.of("senpai.xml"), find("week6"));
        assertEquals(List.of("senpai.xml"), find("img\\sen"));
    }
}
