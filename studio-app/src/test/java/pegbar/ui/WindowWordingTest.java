package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;
import pegbar.ui.app.services.Notice;

/** The window speaks an artist's words. This test reads every text in the code that can reach the window. */
class WindowWordingTest {
    private static final List<String> SOURCES =
            List.of("model/src/main/java", "io/src/main/java", "studio-app/src/main/java/pegbar/ui");

    /** These classes write only to a terminal. */
    private static final Set<String> ONLY_FOR_COMMANDS =
            Set.of("CheckReport", "Simulation", "Inspection", "SingReport", "StudioApp");

    /** These texts name a key or a file name that the user has to type or look for, or they are lists of names. */
    private static final List<String> ABOUT_THE_TEXT_OF_A_FILE = List.of(
            "run_strip4.png",
            "stage_light",
            "halloween_bg",
            "ora clip pdn",
            "unique_name_in_owner",
            "stage spooky philly",
            "gradient particle limoSunset",
            "christmasTree",
            "weebTreesBack",
            "precacheImage");

    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//[^\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|'(?:\\\\.|[^'])'|\"((?:[^\"\\\\]++|\\\\.)*+)\"", Pattern.DOTALL);
    private static final Pattern PROSE = Pattern.compile("^[A-Z][a-z]+$|\\b[A-Za-z]+[,;:]? [a-z]+ |^_?[A-Z][a-z]+ \\w");
    private static final Pattern UNWANTED = Pattern.compile("(?<![\\w-])--[a-z]|-Xmx|'pegbar [a-z]+'|\\b[a-z]+_[a-z_]+"
            + "|\\d:\\d+: |(?i:(?<![\\w-])clips?(?![\\w-]))|\\bdx\\b"
            // The names of animations and of products are no keys.
            + "|\\b(?!dance(Left|Right)|sing[A-Z]|libGDX|macOS)[a-z]+[A-Z][A-Za-z]*");

    private static boolean isUnwanted(String literal) {
        String text = WindowText.of(literal.replace("\\n", " "));
        return PROSE.matcher(text).find()
                && UNWANTED.matcher(text).find()
                && ABOUT_THE_TEXT_OF_A_FILE.stream().noneMatch(text::contains);
    }

    @Test
    void noTextMentionsAFlagARawKeyABarePositionOrAClip() throws IOException {
        Path root = root();
        List<String> found = new ArrayList<>();
        int read = 0;
        for (String source : SOURCES) {
            try (Stream<Path> files = Files.walk(root.resolve(source))) {
                for (Path file :
                        files.filter(one -> one.toString().endsWith(".java")).toList()) {
                    String name = String.valueOf(file.getFileName()).replace(".java", "");
                    if (ONLY_FOR_COMMANDS.contains(name)) continue;
                    read++;
                    COMMENT_OR_LITERAL
                            .matcher(Files.readString(file))
                            .results()
                            .map(match -> match.group(1))
                            .filter(text -> text != null && isUnwanted(text))
                            .forEach(text -> found.add(name + ": " + text));
                }
            }
        }
        assertTrue(read > 500, "the sources were found");
        assertEquals(List.of(), found, "put advice for a command in brackets that end with \"on the command line\"");
    }

    @Test
    void noControlIsDisabledWithoutAReason() throws IOException {
        Pattern disabling = Pattern.compile("setDisable\\b|disableProperty\\(\\)\\s*\\.(bind|set)");
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root().resolve(SOURCES.get(2)))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (disabling.matcher(Files.readString(file)).find()) found.add(String.valueOf(file.getFileName()));
            }
        }
        assertEquals(List.of("DisabledReasons.java"), found, "disable a control through DisabledReasons");
    }

    private static Path root() {
        Path here = Path.of("").toAbsolutePath();
        return Files.isDirectory(here.resolve(SOURCES.get(0))) ? here : here.resolve("..");
    }

    @Test
    void theGuardKnowsEachKindOfSlip() {
        List<String> slips = List.of(
                "add its folder with --assets",
                "These fields are left behind: healthbar_colors",
                "1:1: this is not a character",
                "An atlas holds no clips",
                "it has no healthIcon, so the game shows none",
                "Add Clip",
                "Clips");
        assertEquals(slips, slips.stream().filter(WindowWordingTest::isUnwanted).toList());
    }

    @Test
    void aMessageLosesItsFlagsAndNamesItsPlaceInWords() {
        String message = "it exists; allow replacing (--force on the command line)";
        assertEquals(
                "C:\\mod\\a.json: it exists; allow replacing",
                new Notice(Severity.ERROR, at(1, 1, message).toString()).text());
        assertEquals(
                "C:\\mod\\a.json, line 14, column 3: it exists; allow replacing", WindowText.of(at(14, 3, message)));
        assertEquals("Saved at 12:30:15: done", WindowText.of("Saved at 12:30:15: done"));
    }

    private static Problem at(int line, int column, String message) {
        return Problem.error(ProblemCode.USAGE, new FilePosition("C:\\mod\\a.json", line, column), message);
    }
}
