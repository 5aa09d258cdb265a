package pegbar.io.ops.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;

/** Weighs a file's problems by what they mean for the game, rather than for showing the file in Pegbar. */
final class ModChecks {
    private ModChecks() {}

    /**
     * The problems that {@code check} reports for a file.
     *
     * @param named whether the user named this file; if not, and it is an atlas, then no character uses it
     */
    static List<Problem> problems(OpenFile file, int maxSize, boolean named) {
        boolean looseAtlas = !named
                && file.document().format().findsFramesByPrefix()
                && SheetLoader.imagesFolder(file.path()).isPresent();
        return file.problems(maxSize).stream()
                .map(problem -> switch (problem.code()) {
                    // The game draws the effect. Only Pegbar leaves it out.
                    case EFFECT_LEFT_OUT -> problem.withSeverity(Severity.NOTE);
                    case MISSING_FILE ->
                        looseAtlas
                                ? problem.withSeverity(
                                        Severity.NOTE,
                                        "this atlas has no image beside it, and no character uses it; add the image, unless the base game or a script supplies it")
                                : problem;
                    // Nothing says which frames of such an atlas are played, or on which image.
                    case FRAME_OUTSIDE_PAGE, DUPLICATE_FRAME_NAME ->
                        looseAtlas ? problem.withSeverity(Severity.NOTE) : problem;
                    case PATH_CASE -> withoutGuessing(problem, file);
                    default -> problem;
                })
                .toList();
    }

    /** Where two files differ only in letter case, either may be the one that was meant. */
    private static Problem withoutGuessing(Problem problem, OpenFile file) {
        Fix fix = problem.fix();
        boolean ambiguous = file.sheets().values().stream()
                .flatMap(sheets -> sheets.files().stream())
                .anyMatch(sheet -> hasTwin(sheet, file.path().toAbsolutePath().normalize()));
        return fix != null && ambiguous
                ? problem.withFix(Fix.ofCharacter(fix.label(), false, fix.character()))
                : problem;
    }

    /** Whether a sheet's file, or a folder on the way to it from a character, is also there in another letter case. */
    private static boolean hasTwin(Path sheet, Path character) {
        Path folder = sheet.getParent();
        if (folder == null || character.startsWith(sheet)) return false;
        String name = String.valueOf(sheet.getFileName());
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> name.equalsIgnoreCase(String.valueOf(entry.getFileName())))
                                    .count()
                            > 1
                    || hasTwin(folder, character);
        } catch (IOException | UncheckedIOException e) {
            return true;
        }
    }
}
