package pegbar.io.syntax;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses RON (Rusty Object Notation), without a schema. */
final class RonReader extends TreeParser {
    private static final String INTEGER_SUFFIX = "(?:[iu](?:8|16|32|64|128))?";
    private static final Pattern NUMBER = Pattern.compile(
            "[+-]?(?:0x\\p{XDigit}[\\p{XDigit}_]*+" + INTEGER_SUFFIX + "|0o[0-7][0-7_]*+" + INTEGER_SUFFIX
                    + "|0b[01][01_]*+" + INTEGER_SUFFIX + "|\\d[\\d_]*+[iu](?:8|16|32|64|128)"
                    + "|(?:inf|NaN|(?:\\d[\\d_]*+(?:\\.(?!\\.)(?:\\d[\\d_]*+)?)?|\\.\\d[\\d_]*+)(?:[eE][+-]?_*+\\d[\\d_]*+)?)(?:f32|f64)?)(?![\\p{L}\\d_])");
    private static final Pattern RAW_STRING = Pattern.compile("b?r#*+\"");
    private static final Pattern RAW_NAME = Pattern.compile("r#[\\p{javaUnicodeIdentifierPart}.+-]++");
    private static final Pattern CODE = Pattern.compile("x\\p{XDigit}{2}|u\\{\\p{XDigit}{1,6}}");
    private static final Set<String> EXTENSIONS =
            Set.of("implicit_some", "unwrap_newtypes", "unwrap_variant_newtypes", "explicit_struct_names");

    RonReader(SourceText source) {
        super(source);
    }

    @Override
    boolean hasNestedComments() {
        return true;
    }

    @Override
    SyntaxTree parseWholeText(TreeSyntax syntax) {
        skipSpace();
        while (peek() == '#') attribute();
        return super.parseWholeText(syntax);
    }

    private void attribute() {
        for (String mark : List.of("#", "!", "[")) require(mark);
        TreeNode name = name();
        skipSpace();
        if (name.text().equals("enable") && peek() == '(') {
            for (TreeNode.Item item :
                    readContainer(TreeNode.Type.TUPLE, position, "", ')', null).items()) {
                if (!EXTENSIONS.contains(item.value().text())) {
                    throw source.error(
                            item.start(),
                            "RON has no extension called \"" + item.value().text() + "\"; correct or remove it");
                }
            }
        } else if (name.text().equals("type") || name.text().equals("schema")) {
            require("=");
            readValue();
        } else {
            throw source.error(name.start(), "this is no RON attribute; write enable(...), type or schema");
        }
        skipSpace();
        require("]");
    }

    private void require(String mark) {
        if (!skipIfNext(mark)) throw expectedError(mark);
        skipSpace();
    }

    @Override
    TreeNode readValue() {
        int start = position;
        char c = peek();
        if (c == '[') return readContainer(TreeNode.Type.LIST, start, "", ']', null);
        if (c == '{') return readContainer(TreeNode.Type.MAP, start, "", '}', this::readValue);
        if (c == '(') return parenthesised(start, "");
        boolean bytes = c == 'b' && (peek(1) == '"' || peek(1) == '\'');
        if (bytes || c == '"' || c == '\'') return string(start, bytes);
        String raw = c == 'r' || c == 'b' ? readMatch(RAW_STRING) : null;
        if (raw != null) return rawString(start, raw);
        String number = "+-.0123456789iN".indexOf(c) >= 0 ? readMatch(NUMBER) : null;
        if (skipIfNext("..")) {
            boolean inclusive = skipIfNext("=");
            if (readMatch(NUMBER) == null && inclusive) throw expectedError("the end of the range");
            return TreeNode.leaf(TreeNode.Type.OTHER, start, position, "");
        }
        if (number != null) return TreeNode.leaf(TreeNode.Type.NUMBER, start, position, number);
        if (!startsName()) throw expectedError("a value");
        TreeNode word = name();
        skipSpace();
        if (peek() == '(') return parenthesised(start, word.text());
        position = word.end();
        return word;
    }

    /** Reads a value in parentheses. It is a struct if it starts with a name and a colon, and otherwise a tuple. */
    private TreeNode parenthesised(int start, String name) {
        int bracket = position++;
        skipSpace();
        boolean struct = false;
        if (startsName()) {
            name();
            skipSpace();
            struct = peek() == ':';
        }
        position = bracket;
        return struct
                ? readContainer(TreeNode.Type.STRUCT, start, name, ')', this::name)
                : readContainer(TreeNode.Type.TUPLE, start, name, ')', null);
    }

    private boolean startsName() {
        return position < text.length()
                && (peek() == '_' || Character.isUnicodeIdentifierStart(text.codePointAt(position)));
    }

    private TreeNode name() {
        int start = position;
        String raw = peek() == 'r' && peek(1) == '#' ? readMatch(RAW_NAME) : null;
        if (raw != null) return TreeNode.leaf(TreeNode.Type.WORD, start, position, raw.substring(2));
        if (!startsName()) throw expectedError("a name without quotes");
        while (position < text.length()
                && Character.isUnicodeIdentifierPart(text.codePointAt(position))
                && !Character.isIdentifierIgnorable(text.codePointAt(position))) {
            position += Character.charCount(text.codePointAt(position));
        }
        return TreeNode.leaf(TreeNode.Type.WORD, start, position, text.substring(start, position));
    }

    private TreeNode string(int start, boolean bytes) {
        if (bytes) position++;
        char quote = peek();
        String decoded = readQuoted(quote, this::escape);
        if (quote == '\'' && decoded.codePointCount(0, decoded.length()) != 1) {
            throw source.error(start, "single quotes hold exactly one character; put text in double quotes");
        }
        return TreeNode.leaf(
                quote == '"' && !bytes ? TreeNode.Type.STRING : TreeNode.Type.OTHER, start, position, decoded);
    }

    private TreeNode rawString(int start, String opening) {
        String closing = "\"" + opening.substring(opening.indexOf('r') + 1, opening.length() - 1);
        int end = text.indexOf(closing, position);
        if (end < 0) throw source.unexpectedEndError("string", start);
        String content = text.substring(position, end);
        position = end + closing.length();
        return TreeNode.leaf(
                opening.startsWith("b") ? TreeNode.Type.OTHER : TreeNode.Type.STRING, start, position, content);
    }

    private void escape(StringBuilder out) {
        int backslash = position - 1;
        int simple = "'\"\\nrt0".indexOf(peek());
        if (simple >= 0) {
            out.append("'\"\\\n\r\t\0".charAt(simple));
            position++;
            return;
        }
        String code = readMatch(CODE);
        int point = code == null
                ? -1
                : Integer.parseInt(code.startsWith("x") ? code.substring(1) : code.substring(2, code.length() - 1), 16);
        if (!Character.isValidCodePoint(point) || Character.getType(point) == Character.SURROGATE) {
            throw badEscapeError(backslash);
        }
        out.appendCodePoint(point);
    }
}
