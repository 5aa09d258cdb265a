package pegbar.io.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.format.SheetRef;
import pegbar.io.paths.SlashPaths;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

/** Decides how much it matters to the game that a character's sheet was not found. A mod lies over its base game. */
public final class MissingSheets {

    /** The base game keeps its own characters here, and has nothing to fall back on. */
    private static final Pattern IN_BASE_GAME =
            Pattern.compile("(?:^|/)assets/(?:shared/|preload/)?(?:data/)?characters/[^/]*$");

    private MissingSheets() {}

    /** The problems of loading, with each missing sheet reported once, and as a note if the game does not miss it. */
    public static List<Problem> adjustSeverities(List<Problem> problems, Document document, CharacterDef character) {
        List<Problem> judged = new ArrayList<>(problems);
        if (problems.isEmpty()
                || document.format().isAtlas()
                || !character.engine().isRhythmGame()) return judged;
        for (SheetRef ref : document.sheets(character)) {
            String sheet = (ref.layout() == SheetRef.Layout.NUMBERED ? "characters/" : "") + ref.nameAsWritten();
            List<Problem> own =
                    judged.stream().filter(problem -> isAbout(problem, sheet)).toList();
            if (own.isEmpty()) continue;
            // The atlas comes first. Where it is missing, its image is no further news.
            Problem first = own.get(0);
            int at = judged.indexOf(first);
            judged.removeAll(own);
            judged.add(at, adjustSeverities(first, sheet, document, character));
        }
        return judged;
    }

    private static Problem adjustSeverities(Problem problem, String sheet, Document document, CharacterDef character) {
        if (document.format() instanceof CharacterFormat format
                && format.comesWithGame(sheet)
                && !IN_BASE_GAME.matcher(SlashPaths.of(problem.place().file())).find()) {
            return problem.withSeverity(
                    Severity.NOTE,
                    "the sheet \"" + sheet + "\" comes with the base game, so this character's frames were not checked;"
                            + " add the game's folder as an asset root (--assets on the command line) to check them");
        }
        return character.clips().isEmpty() ? problem.withSeverity(Severity.NOTE) : problem;
    }

    private static boolean isAbout(Problem problem, String sheet) {
        return problem.code() == ProblemCode.MISSING_FILE
                && Formats.atlases()
                        .filter(format -> format.findsFramesByPrefix() || format.has(FormatTrait.COMPOSED_FRAMES))
                        .flatMap(format -> Stream.of(format.sheetEnding(), ".png"))
                        .anyMatch(ending -> problem.message().contains("\"" + sheet + ending + "\""));
    }
}
