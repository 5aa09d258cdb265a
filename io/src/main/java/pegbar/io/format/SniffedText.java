package pegbar.io.format;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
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
record SniffedText(
        SourceText source,
        String baseName,
        @Nullable XmlElement xml,
        @Nullable SyntaxTree tree) {
    private static final String KNOWN =
            "Pegbar opens Sparrow, packer text, TexturePacker, Aseprite, libGDX and Adobe Animate atlases, Psych, V-Slice, Codename and its own characters, and characters.ron";
    /** The games skip whatever stands before the first tag. Some tools write a second byte order mark there. */
    private static final Pattern XML_START = Pattern.compile("[\\uFEFF\\s]*+<");

    private static final Pattern RON_START =
            Pattern.compile("\\(|#\\s*!|[A-Za-z_]\\w*+\\s*+\\(\\s*+(?:\\w++\\s*+:|/|$)");

    static SniffedText of(SourceText source, String stem) {
        String text = source.text().stripLeading();
        if (XML_START.matcher(text).lookingAt()) return new SniffedText(source, stem, XmlReader.parse(source), null);
        if (PackerFile.looksLikePackerText(source)
                || (!text.startsWith("/") && !text.startsWith("(") && GdxFile.looksLikeGdxAtlas(source))) {
            return new SniffedText(source, stem, null, null);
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

    Optional<SyntaxTree> tree(TreeSyntax syntax) {
        return Optional.ofNullable(tree).filter(parsed -> parsed.syntax() == syntax);
    }

    /** Says in plain words what a file that no format took appears to be. */
    InputException unknownFormatError() {
        String message = "this is not an atlas or a character; " + KNOWN;
        Optional<String> lookAlike = NonCharacterFiles.of(this);
        if (lookAlike.isPresent()) {
            message = "this is " + lookAlike.get() + ", not a character; open its atlas to see its frames";
        } else if (source.text().isBlank()) {
            message = "the file is empty; restore it from a copy, or export it again";
        } else if (xml != null) {
            message = "this is XML about <" + xml.name() + ">, with no SubTexture frames; " + KNOWN;
        } else if (tree != null && tree.syntax() == TreeSyntax.RON) {
            message =
                    "this is valid RON, but not a list of characters with a texture_path and animations; open the characters.ron that holds your sprite sheets";
        } else if (tree != null) {
            TreeNode root = tree.root();
            String what = root.has("L") || root.has("ATLAS")
                    ? "part of an Adobe Animate atlas, whose Animation.json is the file to open"
                    : "JSON, but not a character with an image and animations";
            message = "this is " + what + "; " + KNOWN;
        }
        return new InputException(
                ProblemCode.UNKNOWN_FORMAT,
                source.place(
                        xml != null ? xml.start() : tree != null ? tree.root().start() : 0),
                message);
    }

    /** A RON map or list starts as JSON does. If it is neither, the error that got further is the true one. */
    private static SyntaxTree jsonOrRon(SourceText source) {
        try {
            return TreeSyntax.JSON.parse(source);
        } catch (InputException asJson) {
            try {
                SyntaxTree ron = TreeSyntax.RON.parse(source);
                if (!ron.root().has("animations")) return ron;
            } catch (InputException asRon) {
                if (source.name().endsWith(".ron")) throw asRon;
            }
            throw asJson;
        }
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
