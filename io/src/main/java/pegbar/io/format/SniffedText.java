package pegbar.io.format;

import java.io.File;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.OtherFileKinds;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;
import pegbar.model.check.ProblemCode;

/**
 * A text, parsed in the syntax that its first characters announce.
 *
 * @param baseName the file's name without folder or extension
 */
public record SniffedText(
        SourceText source,
        String baseName,
        @Nullable XmlElement xml,
        @Nullable SyntaxTree tree) {
    /** The games skip whatever stands before the first tag. Some tools write a second byte order mark there. */
    private static final Pattern XML_START = Pattern.compile("[\\uFEFF\\s]*+<");

    private static final Pattern RON_START =
            Pattern.compile("\\(|#\\s*!|[A-Za-z_]\\w*+\\s*+\\(\\s*+(?:\\w++\\s*+:|/|$)");

    public static SniffedText of(SourceText source, String stem) {
        String text = source.text().stripLeading();
        if (XML_START.matcher(text).lookingAt()) return new SniffedText(source, stem, XmlReader.parse(source), null);
        for (Format format : Formats.all()) {
            if (format.hasOwnSyntax(source)) return new SniffedText(source, stem, null, null);
        }
        String code = afterComments(text);
        boolean json = code.startsWith("{") || code.startsWith("[");
        if (!json && !RON_START.matcher(code).lookingAt() && !text.startsWith("/*")) {
            return new SniffedText(source, stem, null, null);
        }
        if (!json && text.startsWith("//") && !text.contains("\n")) {
            throw source.error(
                    0,
                    "its lines end in a bare carriage return, so to the game it is all one comment; save it with LF or CRLF line ends");
        }
        if (!json && source.isUtf16()) {
            throw source.error(0, "this is UTF-16 text, but RON must be UTF-8; save it as UTF-8 in a text editor");
        }
        return new SniffedText(source, stem, null, json ? jsonOrRon(source) : TreeSyntax.RON.parse(source));
    }

    public Optional<SyntaxTree> tree(TreeSyntax syntax) {
        return Optional.ofNullable(tree).filter(parsed -> parsed.syntax() == syntax);
    }

    /** Says in plain words what a file that no format took appears to be. */
    InputException unknownFormatError() {
        String message = Formats.all().stream()
                .flatMap(format -> format.explainLookAlike(this).stream())
                .findFirst()
                .or(() -> OtherFileKinds.byText(source.text()))
                .orElseGet(this::describeUnknown);
        return new InputException(
                ProblemCode.UNKNOWN_FORMAT,
                source.place(
                        xml != null ? xml.start() : tree != null ? tree.root().start() : 0),
                message);
    }

    private String describeUnknown() {
        if (source.text().isBlank()) return "the file is empty; restore it from a copy, or export it again";
        String what = xml != null
                ? "XML about <" + xml.name() + ">, with no SubTexture frames"
                : tree != null
                        ? "JSON, but not a character with an image and animations"
                        : "not an atlas or a character";
        return Formats.all().stream()
                .filter(format -> !format.fileEndings().isEmpty())
                .map(Format::title)
                .collect(Collectors.joining(", ", "this is " + what + "; Pegbar opens these kinds of file: ", ""));
    }

    /** The message for a file that looks like a character, but is of another kind. */
    public static String notACharacter(String kind) {
        return "this is " + kind + ", not a character; open its atlas to see its frames";
    }

    /** The whole path of the file's folder in lower case, with a slash after each name. */
    public String folder() {
        String path = SlashPaths.of(new File(source.name()).getAbsolutePath())
                .replace("/./", "/")
                .toLowerCase(Locale.ROOT);
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /**
     * A RON map or list starts as JSON does, and JSON with a stray word such as {@code NaN} is valid RON. So a text counts
     * as RON only if its name says so, or if it has RON's round brackets.
     */
    private static SyntaxTree jsonOrRon(SourceText source) {
        try {
            return TreeSyntax.JSON.parse(source);
        } catch (InputException asJson) {
            try {
                SyntaxTree ron = TreeSyntax.RON.parse(source);
                boolean meant = source.name().toLowerCase(Locale.ROOT).endsWith(".ron") || hasRoundBrackets(ron.root());
                if (meant && !ron.root().has("animations")) return ron;
            } catch (InputException asRon) {
                if (source.name().endsWith(".ron")) throw asRon;
            }
            throw asJson;
        }
    }

    private static boolean hasRoundBrackets(TreeNode ron) {
        return ron.type() == TreeNode.Type.STRUCT
                || ron.type() == TreeNode.Type.TUPLE
                || ron.items().stream().anyMatch(item -> hasRoundBrackets(item.value()));
    }

    private static String afterComments(String text) {
        int at = 0;
        while (at < text.length()) {
            if (text.startsWith("//", at) || text.startsWith("/*", at)) {
                int end = text.startsWith("//", at)
                        ? text.indexOf(text.contains("\n") ? '\n' : '\r', at)
                        : text.indexOf("*/", at) + 1;
                at = end <= 0 ? text.length() : end + 1;
            } else if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                break;
            }
        }
        return text.substring(at);
    }
}
