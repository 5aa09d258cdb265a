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

/** Gives problems the severity that they have for the game, and the fixes that are safe when nobody reviews them. */
public final class ModChecks {
    private ModChecks() {}

    /**
     * Returns a file's problems with the severities and fixes that {@code check} gives them.
     *
     * @param named whether the user named this file; if not, and it is an atlas, then no character uses it
     */
    public static List<Problem> adjust(List<Problem> problems, OpenFile file, boolean named) {
        boolean looseAtlas = !named
                && file.document().format().findsFramesByPrefix()
                && SheetLoader.imagesFolder(file.path()).isPresent();
        return problems.stream()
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
                    case PATH_CASE -> withUnsafeFixIfAmbiguous(problem, file);
                    default -> problem;
                })
                .toList();
    }

    /** Where two files differ only in letter case, either may be the one that was meant. */
    private static Problem withUnsafeFixIfAmbiguous(Problem problem, OpenFile file) {
        Fix fix = problem.fix();
        boolean ambiguous = file.sheets().values().stream()
                .flatMap(sheets -> sheets.files().stream())
                .anyMatch(sheet ->
                        existsInAnotherCase(sheet, file.path().toAbsolutePath().normalize()));
        return fix != null && ambiguous
                ? problem.withFix(Fix.ofCharacter(fix.label(), false, fix.character()))
                : problem;
    }

    /** Whether a sheet's file, or a folder on the way to it from a character, is also there in another letter case. */
    private static boolean existsInAnotherCase(Path sheet, Path character) {
        Path folder = sheet.getParent();
        if (folder == null || character.startsWith(sheet)) return false;
        String name = String.valueOf(sheet.getFileName());
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> name.equalsIgnoreCase(String.valueOf(entry.getFileName())))
                                    .count()
                            > 1
                    || existsInAnotherCase(folder, character);
        } catch (IOException | UncheckedIOException e) {
            return true;
        }
    }
}
