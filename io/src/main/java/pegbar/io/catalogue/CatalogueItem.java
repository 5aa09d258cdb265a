package pegbar.io.catalogue;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Format;
import pegbar.io.rules.Finding;
import pegbar.model.check.Severity;

/**
 * One character file, atlas, stage or chart of a game. All paths are absolute.
 *
 * @param file the file as it is found under the game's folder
 * @param format null for a stage or a chart, and if the file is too damaged to be read
 * @param gameFileFormat the name of the format of a stage or a chart; null for any other file
 * @param engineTitle the name of the item's engine, or of its format if that belongs to no engine
 * @param images the video memory in bytes of each image that the item draws from, by the image's real path
 * @param uses the real paths of a character's atlases. An item that has no other atlas lists its images.
 * @param usedBy the {@code file} of each character, stage or chart that uses this item
 * @param findings what checking the file finds. An atlas that characters use has those that they find in it.
 * @param fileState a text that changes whenever the file, one of its atlases or one of its images changes
 */
public record CatalogueItem(
        Path file,
        String name,
        Kind kind,
        @Nullable Format format,
        @Nullable String gameFileFormat,
        String engineTitle,
        int clips,
        Map<Path, Long> images,
        List<Path> uses,
        List<Path> usedBy,
        List<Finding> findings,
        String fileState) {

    /** What an item's file holds. */
    public enum Kind {
        CHARACTER,
        STAGE,
        CHART,
        ATLAS;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isCharacter() {
        return kind == Kind.CHARACTER;
    }

    public boolean isAtlas() {
        return kind == Kind.ATLAS;
    }

    public long videoBytes() {
        return images.values().stream().mapToLong(Long::longValue).sum();
    }

    public int errors() {
        return count(Severity.ERROR);
    }

    public int warnings() {
        return count(Severity.WARNING);
    }

    public int count(Severity severity) {
        return (int) findings.stream()
                .filter(finding -> finding.problem().severity() == severity)
                .count();
    }

    public CatalogueItem withFindings(List<Finding> others) {
        return new CatalogueItem(
                file,
                name,
                kind,
                format,
                gameFileFormat,
                engineTitle,
                clips,
                images,
                uses,
                usedBy,
                List.copyOf(others),
                fileState);
    }

    CatalogueItem withUsedBy(List<Path> users) {
        if (users.equals(usedBy)) return this;
        return new CatalogueItem(
                file,
                name,
                kind,
                format,
                gameFileFormat,
                engineTitle,
                clips,
                images,
                uses,
                List.copyOf(users),
                findings,
                fileState);
    }
}
