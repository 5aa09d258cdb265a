package pegbar.io.review;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.image.Page;

/**
 * Says which of a character's frames have pixels that can be read, and why the others have none. A damaged image counts as
 * a missing one. Its methods wait for images to be decoded, so they must not be called on the JavaFX thread.
 */
public final class ReadableArt {
    private final CharacterSheets sheets;
    private final Function<ImageFile, Page> decoder;
    private final List<Problem> errors;
    private final Map<ImageFile, Optional<Problem>> damage = new ConcurrentHashMap<>();

    /** False if something other than a sheet failed to load, such as a palette, because every frame may then look wrong. */
    private final boolean trusted;

    public ReadableArt(CharacterSheets sheets, Function<ImageFile, Page> decoder) {
        this.sheets = sheets;
        this.decoder = decoder;
        errors = sheets.problems().stream()
                .filter(problem -> problem.severity() == Severity.ERROR)
                .toList();
        trusted = errors.isEmpty() || !hasEverySheet();
    }

    private boolean hasEverySheet() {
        return sheets.complete()
                && !sheets.pages().isEmpty()
                && sheets.images().size() == sheets.pages().size();
    }

    /**
     * Returns the reasons why some of a file's art cannot be read. The list is empty only if all of the art can be
     * read.
     */
    public List<Problem> problems(Path file) {
        List<Problem> all = new ArrayList<>(errors);
        if (all.isEmpty() && !hasEverySheet()) {
            all.add(sheets.incompleteError(file).problem());
        }
        sheets.images().forEach(image -> damageOf(image).ifPresent(all::add));
        return all.stream().distinct().toList();
    }

    /**
     * Describes {@link #problems} in words. A damaged file's name is added; a missing file's message already has its
     * name.
     */
    public static String causes(List<Problem> problems) {
        Stream<String> each = problems.stream()
                .map(problem -> problem.code() == ProblemCode.MISSING_FILE ? problem.message() : problem.toString());
        return String.join(". Also, ", each.distinct().toList());
    }

    public boolean canDraw(Frame frame) {
        return trusted
                && sheets.canDraw(frame)
                && frame.pages()
                        .allMatch(page ->
                                sheets.image(page).flatMap(this::damageOf).isEmpty());
    }

    /** Returns the character with the pixels that can be read. This call decodes nothing. */
    public CharacterPixels characterPixels(PlayableCharacter playable) {
        return new CharacterPixels(
                playable,
                frame -> canDraw(frame) ? Optional.of(sheets.pixels(frame, decoder)) : Optional.empty(),
                this::canDraw,
                sheets.complete());
    }

    private Optional<Problem> damageOf(ImageFile image) {
        return damage.computeIfAbsent(image, same -> {
            try {
                requireNonNull(decoder.apply(image));
                return Optional.empty();
            } catch (InputException e) {
                return Optional.of(e.problem());
            }
        });
    }
}
