package pegbar.io.format;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Element;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Tree;
import pegbar.io.syntax.XmlReader;

/**
 * A text, parsed in the syntax that its first characters announce.
 *
 * @param stem the file's name without folder or extension
 */
record Sniffed(
        Source source,
        String stem,
        @Nullable Element xml,
        @Nullable Tree tree) {
    private static final String KNOWN =
            "Pegbar opens Sparrow, packer text, TexturePacker, Aseprite, libGDX and Adobe Animate atlases, Psych, V-Slice, Codename and its own characters, and characters.ron";
    /** The games skip whatever stands before the first tag. Some tools write a second byte order mark there. */
    private static final Pattern XML_START = Pattern.compile("[\\uFEFF\\s]*+<");

    private static final Pattern RON_START =
            Pattern.compile("\\(|#\\s*!|[A-Za-z_]\\w*+\\s*+\\(\\s*+(?:\\w++\\s*+:|/|$)");

    static Sniffed of(Source source, String stem) {
        String text = source.text().stripLeading();
        if (XML_START.matcher(text).lookingAt()) return new Sniffed(source, stem, XmlReader.parse(source), null);
        if (PackerFile.startsLikeOne(source)
                || (!text.startsWith("/") && !text.startsWith("(") && GdxFile.startsLikeOne(source))) {
            return new Sniffed(source, stem, null, null);
        }
        String code = afterComments(text);
        boolean json = code.startsWith("{") || code.startsWith("[");
        if (!json && !RON_START.matcher(code).lookingAt() && !text.startsWith("/*")) {
            return new Sniffed(source, stem, null, null);
        }
        if (!json && text.startsWith("//") && !text.contains("\n")) {
            throw source.error(
                    0,
                    "its lines end in a bare carriage return, so to the game it is all one comment; save it with LF or CRLF line ends");
        }
        if (!json && source.isUtf16()) {
            throw source.error(0, "this is UTF-16 text, but RON must be UTF-8; save it as UTF-8 in a text editor");
        }
        return new Sniffed(source, stem, null, json ? jsonOrRon(source) : Dialect.RON.parse(source));
    }

    Optional<Tree> tree(Dialect dialect) {
        return Optional.ofNullable(tree).filter(parsed -> parsed.dialect() == dialect);
    }

    /** Says in plain words what a file that no format took appears to be. */
    InputException refusal() {
        String message = "this is not an atlas or a character; " + KNOWN;
        Optional<String> lookAlike = LookAlikes.of(this);
        if (lookAlike.isPresent()) {
            message = "this is " + lookAlike.get() + ", not a character; open its atlas to see its frames";
        } else if (source.text().isBlank()) {
            message = "the file is empty; restore it from a copy, or export it again";
        } else if (xml != null) {
            message = "this is XML about <" + xml.name() + ">, with no SubTexture frames; " + KNOWN;
        } else if (tree != null && tree.dialect() == Dialect.RON) {
            message =
                    "this is valid RON, but not a list of characters with a texture_path and animations; open the characters.ron that holds your sprite sheets";
        } else if (tree != null) {
            Node root = tree.root();
            String what = root.has("L") || root.has("ATLAS")
                    ? "part of an Adobe Animate atlas, whose Animation.json is the file to open"
                    : "JSON, but not a character with an image and animations";
            message = "this is " + what + "; " + KNOWN;
        }
        return new InputException(
                "unknown-format",
                source.place(
                        xml != null ? xml.start() : tree != null ? tree.root().start() : 0),
                message);
    }

    /** A RON map or list starts as JSON does. If it is neither, the error that got further is the true one. */
    private static Tree jsonOrRon(Source source) {
        try {
            return Dialect.JSON.parse(source);
        } catch (InputException asJson) {
            try {
                Tree ron = Dialect.RON.parse(source);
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
