package pegbar.io.syntax;

import java.util.regex.Pattern;

/** Parses JSON, and also accepts the comments and trailing commas that people leave in it. */
final class JsonReader extends TreeParser {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][+-]?\\d+)?");
    private static final Pattern WORD = Pattern.compile("true|false|null");
    private static final Pattern UNICODE = Pattern.compile("u\\p{XDigit}{4}");

    JsonReader(SourceText source) {
        super(source);
    }

    @Override
    boolean hasNestedComments() {
        return false;
    }

    /** V-Slice ignores everything after the last brace of a character file, and real files have stray bytes there. */
    @Override
    boolean allowsTrailingText(TreeNode root) {
        return root.has("assetPath") && text.indexOf('}', position) < 0;
    }

    @Override
    TreeNode readValue() {
        int start = position;
        if (peek() == '{') return readContainer(TreeNode.Type.STRUCT, start, "", '}', this::key);
        if (peek() == '[') return readContainer(TreeNode.Type.LIST, start, "", ']', null);
        if (peek() == '"') return key();
        String number = readMatch(NUMBER);
        if (number != null) return TreeNode.leaf(TreeNode.Type.NUMBER, start, position, number);
        String word = readMatch(WORD);
        if (word != null) return TreeNode.leaf(TreeNode.Type.WORD, start, position, word);
        throw expectedError("a value");
    }

    private TreeNode key() {
        if (peek() != '"') throw expectedError("a name in double quotes");
        int start = position;
        String decoded = readQuoted('"', this::escape);
        return TreeNode.leaf(TreeNode.Type.STRING, start, position, decoded);
    }

    private void escape(StringBuilder out) {
        int simple = "\"\\/bfnrt".indexOf(peek());
        if (simple >= 0) {
            out.append("\"\\/\b\f\n\r\t".charAt(simple));
            position++;
            return;
        }
        String unicode = readMatch(UNICODE);
        if (unicode == null) throw badEscapeError(position - 1);
        out.append((char) Integer.parseInt(unicode.substring(1), 16));
    }
}
