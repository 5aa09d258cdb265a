package pegbar.io.format.codename;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.XmlElement;

/** The characters of Codename Engine. */
public final class CodenameFormat extends CharacterFormat {
    public CodenameFormat() {
        super("codename", "Codename Engine character", List.of(".xml"), FormatTrait.SHEET_NAMED_AFTER_FILE);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return explainLookAlike(file).isPresent() ? Optional.empty() : CodenameFile.read(file);
    }

    /** Dialogue portraits and menu characters have the same root element, but the game reads them by other rules. */
    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return Optional.ofNullable(file.xml())
                .filter(root -> root.name().equals("character"))
                .flatMap(root -> otherKind(file, root))
                .map(SniffedText::notACharacter);
    }

    /** The game decides by the folder. For a file that lies somewhere else, its document type decides. */
    private static Optional<String> otherKind(SniffedText file, XmlElement root) {
        String folder = file.folder();
        if (folder.contains("/data/characters/")) return Optional.empty();
        String type = Pattern.compile("<!DOCTYPE\\s+codename-engine-(dialogue|week)-")
                .matcher(file.source().text().substring(0, root.start()))
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
        if (folder.contains("/dialogue/characters/") || type.equals("dialogue")) {
            return Optional.of("a Codename Engine dialogue portrait");
        }
        return folder.contains("/weeks/characters/") || type.equals("week")
                ? Optional.of("a Codename Engine story menu character")
                : Optional.empty();
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return text.get().contains("<character");
    }

    @Override
    public String blankText() {
        return "<!DOCTYPE codename-engine-character>\n<character>\n</character>\n";
    }

    @Override
    public Optional<EngineLayout> layout() {
        return Optional.of(new CodenameLayout(this));
    }
}
