package pegbar.io.workspace;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.check.Checks;
import pegbar.model.check.Problem;
import pegbar.model.geom.IntRect;

/**
 * A character's frames and images, as far as they were found.
 *
 * @param atlas every sheet's frames, pooled; none for a grid
 * @param pages one for each sheet
 * @param complete whether every atlas was found and read
 * @param files the atlases and images that were used
 */
public record Sheets(Atlas atlas, List<Image> pages, boolean complete, List<Path> files, List<Problem> problems) {
    /**
     * A page's image.
     *
     * @param name as the game would ask for it
     * @param file null if it is missing or cannot be read
     */
    public record Image(String name, @Nullable ImageFile file) {}

    public Optional<ImageFile> image(int page) {
        return page < pages.size() ? Optional.ofNullable(pages.get(page).file) : Optional.empty();
    }

    public List<ImageFile> images() {
        return IntStream.range(0, pages.size())
                .mapToObj(this::image)
                .flatMap(Optional::stream)
                .toList();
    }

    /** Everything that is wrong with a character on these sheets, worst first. */
    public List<Problem> check(Document document, CharacterDef character) {
        List<IntRect> sizes = pages.stream()
                .map(page ->
                        page.file == null ? IntRect.EMPTY : new IntRect(0, 0, page.file.width(), page.file.height()))
                .toList();
        return Stream.concat(
                        problems.stream(),
                        Checks.of(new Figure(character, atlas), complete, sizes, document::locate).stream())
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
