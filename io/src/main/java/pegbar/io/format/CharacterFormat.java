package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.syntax.SourceText;
import pegbar.model.character.CharacterDef;

/** A format whose files hold characters: their clips and settings, and the names of their sheets. */
public abstract non-sealed class CharacterFormat extends Format {
    private volatile @Nullable CharacterDef blankCharacter;
    private volatile @Nullable Set<String> baseGameSheets;

    protected CharacterFormat(String id, String title, List<String> fileEndings, FormatTrait... traits) {
        super(id, title, fileEndings, traits);
    }

    /** The text of a file with one character that has no sheet and no clips. A new character is patched into it. */
    public abstract String blankText();

    /** The ending that a new file gets. */
    public String newFileEnding() {
        return fileEndings().get(0);
    }

    /** The character of {@link #blankText}, which tells the fields that the format has. */
    final CharacterDef blankCharacter() {
        CharacterDef made = blankCharacter;
        if (made == null) {
            Path file = Path.of("blank" + newFileEnding());
            made = read(
                            SniffedText.of(SourceText.of(file.toString(), blankText()), "blank"),
                            () -> new CompanionFiles(file, other -> false))
                    .orElseThrow()
                    .content()
                    .characters()
                    .get(0);
            blankCharacter = made;
        }
        return made;
    }

    /**
     * Whether a sheet comes with the format's game, so that a mod need not hold it. The resource
     * {@code base-game-sheets.txt} in the format's package lists such sheets, by their paths under {@code images}.
     */
    public final boolean comesWithGame(String sheet) {
        Set<String> sheets = baseGameSheets;
        if (sheets == null) {
            try (InputStream list = getClass().getResourceAsStream("base-game-sheets.txt")) {
                String text = list == null ? "" : new String(list.readAllBytes(), UTF_8);
                sheets = text.toLowerCase(Locale.ROOT).lines().collect(Collectors.toSet());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            baseGameSheets = sheets;
        }
        return sheets.contains(sheet.toLowerCase(Locale.ROOT));
    }
}
