package pegbar.io.ops.check;

import java.nio.file.Path;
import java.util.List;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.check.Problem;

/**
 * A file of a game that is neither a character nor an atlas, but uses other files.
 *
 * @param sheets the atlases and images that it draws from
 * @param uses the other files that it uses, such as a chart's characters
 * @param watched the further files that were read for it, or that were looked for and are missing
 */
public record GameFile(
        Kind kind,
        String formatId,
        String engineTitle,
        List<CharacterSheets> sheets,
        List<Path> uses,
        List<Path> watched,
        List<Problem> problems) {
    /** What the file holds. */
    public enum Kind {
        STAGE,
        CHART
    }

    /** A file that is too damaged to read. */
    public static GameFile unreadable(Kind kind, Problem problem) {
        return new GameFile(kind, "unreadable", "Unreadable", List.of(), List.of(), List.of(), List.of(problem));
    }
}
