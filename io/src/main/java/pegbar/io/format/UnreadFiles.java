package pegbar.io.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import pegbar.io.InputException;
import pegbar.io.image.ImageDecoders;
import pegbar.io.syntax.OtherFileKinds;
import pegbar.model.check.ProblemCode;

/** Tells a file of a kind that Pegbar does not read from a damaged file of a kind that it does read. */
final class UnreadFiles {
    private static final Set<ProblemCode> PARSER_FAILURES =
            Set.of(ProblemCode.SYNTAX, ProblemCode.UNKNOWN_FORMAT, ProblemCode.ENCODING);

    /** Atlases of several formats are kept in .txt files. One of these is in any of them, even if it is damaged. */
    private static final Pattern ATLAS_WORDS = Pattern.compile(
            "\"frames?\"|\"animations\"|<TextureAtlas|<SubTexture|=[ \\t]*\\d+[ \\t]+\\d|(?m:^\\s*(xy|bounds):)|\\x00");

    private static final Pattern RON_START = Pattern.compile("[\\s\\[]*+\\(\\s*+\\w++:");

    private UnreadFiles() {}

    /** Returns an error that names the file's kind if it is of another kind, and otherwise the parser's own error. */
    static InputException explain(Path file, byte[] bytes, InputException failure) {
        if (!PARSER_FAILURES.contains(failure.problem().code())
                || bytes.length == 0
                || ImageDecoders.hasSignature(bytes)) {
            return failure;
        }
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        boolean hasOurEnding = Formats.forFileName(name).findAny().isPresent();
        return OtherFileKinds.byNameOrSignature(hasOurEnding ? "" : name, bytes)
                .or(() -> Optional.of("this is an image; open the atlas or the character file that uses it")
                        .filter(message -> ImageDecoders.hasImageName(file)))
                .or(() -> Optional.of(OtherFileKinds.plainText()).filter(message -> isPlainText(name, bytes)))
                .map(message -> new InputException(ProblemCode.UNKNOWN_FORMAT, file, message))
                .orElse(failure);
    }

    private static boolean isPlainText(String name, byte[] bytes) {
        if (!name.matches(".*\\.txt|licen[cs]e|readme|copying|credits|authors|notice")) return false;
        String text = new String(bytes, ISO_8859_1);
        return !text.isBlank()
                && !ATLAS_WORDS.matcher(text).find()
                && !RON_START.matcher(text).lookingAt();
    }
}
