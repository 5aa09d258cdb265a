package pegbar.io.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.SheetChecks;
import pegbar.model.image.Page;

/**
 * One character, with everything that a rule may read about it.
 *
 * @param path the file that holds the character
 * @param playable the character on the side, and with the engine profile, that it is checked for
 */
public record RuleInput(
        Path path, Document document, PlayableCharacter playable, CharacterSheets sheets, CheckContext context) {
    CharacterDef character() {
        return playable.character();
    }

    /** Waits until an image is decoded. A quick rule must use {@link CheckContext#pixels} instead. */
    Page awaitPixels(ImageFile image) {
        return context.pixels().apply(image).orElseThrow();
    }

    /** The checks for the frames of one page. Empty for a grid, and for frames that are made of parts. */
    Optional<SheetChecks> sheetChecks(int page) {
        List<Frame> frames = sheets.atlas().frames();
        List<Frame> cuts = sheets.pages().get(page).cuts();
        if (!cuts.isEmpty()) {
            return Optional.of(new SheetChecks(
                    cuts.stream().map(frame -> frame.withPage(page)).toList(), frame -> document.locate(frame)));
        }
        return sheets.atlasFile(page)
                .filter(file -> !file.document().format().has(FormatTrait.COMPOSED_FRAMES))
                .map(file -> new SheetChecks(
                        sheets.pages().size() == 1
                                ? frames
                                : frames.stream()
                                        .filter(frame -> frame.page() == page)
                                        .toList(),
                        file.document()::locate));
    }
}
