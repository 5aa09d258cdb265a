package pegbar.io.syntax;

import java.util.regex.Pattern;

/** JSON, also with the comments and trailing commas that people leave in it. */
final class JsonReader extends TreeParser {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][+-]?\\d+)?");
    private static final Pattern WORD = Pattern.compile("true|false|null");
    private static final Pattern UNICODE = Pattern.compile("u\\p{XDigit}{4}");

    JsonReader(Source source) {
        super(source);
    }

    @Override
    boolean commentsNest() {
        return false;
    }

    /** V-Slice cuts its character files off after the last brace, and real ones have stray bytes there. */
    @Override
    boolean ignoresTheRest(Node root) {
        return root.has("assetPath") && text.indexOf('}', at) < 0;
    }

    @Override
    Node value() {
        int start = at;
        if (peek() == '{') return container(Node.Type.STRUCT, start, "", '}', this::key);
        if (peek() == '[') return container(Node.Type.LIST, start, "", ']', null);
        if (peek() == '"') return key();
        String number = match(NUMBER);
        if (number != null) return Node.leaf(Node.Type.NUMBER, start, at, number);
        String word = match(WORD);
        if (word != null) return Node.leaf(Node.Type.WORD, start, at, word);
        throw expected("a value");
    }

    private Node key() {
        if (peek() != '"') throw expected("a name in double quotes");
        int start = at;
        String decoded = quoted('"', this::escape);
        return Node.leaf(Node.Type.STRING, start, at, decoded);
    }

    private void escape(StringBuilder out) {
        int simple = "\"\\/bfnrt".indexOf(peek());
        if (simple >= 0) {
            out.append("\"\\/\b\f\n\r\t".charAt(simple));
            at++;
            return;
        }
        String unicode = match(UNICODE);
        if (unicode == null) throw badEscape(at - 1);
        out.append((char) Integer.parseInt(unicode.substring(1), 16));
    }
}
