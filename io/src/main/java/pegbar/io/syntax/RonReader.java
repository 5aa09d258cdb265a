package pegbar.io.syntax;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Rusty Object Notation, without a schema. */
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

    RonReader(Source source) {
        super(source);
    }

    @Override
    boolean commentsNest() {
        return true;
    }

    @Override
    Tree finish(Dialect dialect) {
        skipSpace();
        while (peek() == '#') attribute();
        return super.finish(dialect);
    }

    private void attribute() {
        for (String mark : List.of("#", "!", "[")) require(mark);
        Node name = name();
        skipSpace();
        if (name.text().equals("enable") && peek() == '(') {
            for (Node.Item item : container(Node.Type.TUPLE, at, "", ')', null).items()) {
                if (!EXTENSIONS.contains(item.value().text())) {
                    throw source.error(
                            item.start(),
                            "RON has no extension called \"" + item.value().text() + "\"; correct or remove it");
                }
            }
        } else if (name.text().equals("type") || name.text().equals("schema")) {
            require("=");
            value();
        } else {
            throw source.error(name.start(), "this is no RON attribute; write enable(...), type or schema");
        }
        skipSpace();
        require("]");
    }

    private void require(String mark) {
        if (!take(mark)) throw expected(mark);
        skipSpace();
    }

    @Override
    Node value() {
        int start = at;
        char c = peek();
        if (c == '[') return container(Node.Type.LIST, start, "", ']', null);
        if (c == '{') return container(Node.Type.MAP, start, "", '}', this::value);
        if (c == '(') return parenthesised(start, "");
        boolean bytes = c == 'b' && (peek(1) == '"' || peek(1) == '\'');
        if (bytes || c == '"' || c == '\'') return string(start, bytes);
        String raw = c == 'r' || c == 'b' ? match(RAW_STRING) : null;
        if (raw != null) return rawString(start, raw);
        String number = "+-.0123456789iN".indexOf(c) >= 0 ? match(NUMBER) : null;
        if (take("..")) {
            boolean inclusive = take("=");
            if (match(NUMBER) == null && inclusive) throw expected("the end of the range");
            return Node.leaf(Node.Type.OTHER, start, at, "");
        }
        if (number != null) return Node.leaf(Node.Type.NUMBER, start, at, number);
        if (!startsName()) throw expected("a value");
        Node word = name();
        skipSpace();
        if (peek() == '(') return parenthesised(start, word.text());
        at = word.end();
        return word;
    }

    /** After the bracket, a name and a colon make a struct; anything else a tuple. */
    private Node parenthesised(int start, String name) {
        int bracket = at++;
        skipSpace();
        boolean struct = false;
        if (startsName()) {
            name();
            skipSpace();
            struct = peek() == ':';
        }
        at = bracket;
        return struct
                ? container(Node.Type.STRUCT, start, name, ')', this::name)
                : container(Node.Type.TUPLE, start, name, ')', null);
    }

    private boolean startsName() {
        return at < text.length() && (peek() == '_' || Character.isUnicodeIdentifierStart(text.codePointAt(at)));
    }

    private Node name() {
        int start = at;
        String raw = peek() == 'r' && peek(1) == '#' ? match(RAW_NAME) : null;
        if (raw != null) return Node.leaf(Node.Type.WORD, start, at, raw.substring(2));
        if (!startsName()) throw expected("a name without quotes");
        while (at < text.length()
                && Character.isUnicodeIdentifierPart(text.codePointAt(at))
                && !Character.isIdentifierIgnorable(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
        return Node.leaf(Node.Type.WORD, start, at, text.substring(start, at));
    }

    private Node string(int start, boolean bytes) {
        if (bytes) at++;
        char quote = peek();
        String decoded = quoted(quote, this::escape);
        if (quote == '\'' && decoded.codePointCount(0, decoded.length()) != 1) {
            throw source.error(start, "single quotes hold exactly one character; put text in double quotes");
        }
        return Node.leaf(quote == '"' && !bytes ? Node.Type.STRING : Node.Type.OTHER, start, at, decoded);
    }

    private Node rawString(int start, String opening) {
        String closing = "\"" + opening.substring(opening.indexOf('r') + 1, opening.length() - 1);
        int end = text.indexOf(closing, at);
        if (end < 0) throw source.cutShort("string", start);
        String content = text.substring(at, end);
        at = end + closing.length();
        return Node.leaf(opening.startsWith("b") ? Node.Type.OTHER : Node.Type.STRING, start, at, content);
    }

    private void escape(StringBuilder out) {
        int backslash = at - 1;
        int simple = "'\"\\nrt0".indexOf(peek());
        if (simple >= 0) {
            out.append("'\"\\\n\r\t\0".charAt(simple));
            at++;
            return;
        }
        String code = match(CODE);
        int point = code == null
                ? -1
                : Integer.parseInt(code.startsWith("x") ? code.substring(1) : code.substring(2, code.length() - 1), 16);
        if (!Character.isValidCodePoint(point) || Character.getType(point) == Character.SURROGATE) {
            throw badEscape(backslash);
        }
        out.appendCodePoint(point);
    }
}
