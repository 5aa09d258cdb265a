package pegbar.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsCommandLineTest {
    /** The examples of Microsoft's page "Parsing C command-line arguments". */
    @Test
    void splitsAsMicrosoftsLibraryDoes() {
        assertEquals(List.of("a b c", "d", "e"), WindowsCommandLine.split("\"a b c\" d e"));
        assertEquals(List.of("ab\"c", "\\", "d"), WindowsCommandLine.split("\"ab\\\"c\" \"\\\\\" d"));
        assertEquals(List.of("a\\\\\\b", "de fg", "h"), WindowsCommandLine.split("a\\\\\\b d\"e f\"g h"));
        assertEquals(List.of("a\\\"b", "c", "d"), WindowsCommandLine.split("a\\\\\\\"b c d"));
        assertEquals(List.of("a\\\\b c", "d", "e"), WindowsCommandLine.split("a\\\\\\\\\"b c\" d e"));
        assertEquals(List.of("ab\" c d"), WindowsCommandLine.split("a\"b\"\" c d"));
    }

    @Test
    void keepsOtherScriptsAndEmptyArguments() {
        assertEquals(
                List.of("set", "模组\\hero.json", "", "x=1,2"),
                WindowsCommandLine.split(" set  模组\\hero.json \"\" x=1,2 "));
    }

    @Test
    void expandsOnlyWildcardsOutsideQuotes(@TempDir Path folder) throws IOException {
        for (String name : List.of("b.JSON", "a.json", "a.png")) Files.createFile(folder.resolve(name));
        String in = folder + "/";
        assertEquals(List.of(in + "a.json", in + "b.JSON"), WindowsCommandLine.split("\"" + in + "\"*.json"));
        assertEquals(List.of(in + "*.json"), WindowsCommandLine.split("\"" + in + "*.json\""));
        assertEquals(List.of(in + "?.xml"), WindowsCommandLine.split("\"" + in + "\"?.xml"));
    }
}
