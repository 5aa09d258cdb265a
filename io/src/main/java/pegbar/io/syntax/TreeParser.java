package pegbar.io.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;

/**
 * The parsing that JSON and RON share: white space, comments, and items in brackets with an optional trailing comma.
 */
abstract class TreeParser {
    static final char END = '\uFFFF';

    final SourceText source;
    final String text;
    int position;

    private final ParseBudget budget;
    private final List<TreeNode> comments = new ArrayList<>();
    private final Deque<Integer> open = new ArrayDeque<>();

    TreeParser(SourceText source) {
        this.source = source;
        this.text = source.text();
        budget = new ParseBudget(source.name());
    }

    abstract TreeNode readValue();

    abstract boolean hasNestedComments();

    /** Returns true if other text may follow the root value. */
    boolean allowsTrailingText(TreeNode root) {
        return false;
    }

    /** Parses the whole text, which holds one root value. */
    SyntaxTree parseWholeText(TreeSyntax syntax) {
        skipSpace();
        TreeNode root = readValue();
        skipSpace();
        if (position < text.length() && !allowsTrailingText(root)) {
            throw source.error(
                    position, "there is more text after the end of the value; remove it, or check the brackets above");
        }
        return new SyntaxTree(source, syntax, root, List.copyOf(comments));
    }

    final char peek() {
        return peek(0);
    }

    final char peek(int ahead) {
        return position + ahead < text.length() ? text.charAt(position + ahead) : END;
    }

    final boolean skipIfNext(String expected) {
        if (!text.startsWith(expected, position)) return false;
        position += expected.length();
        return true;
    }

    final void skipSpace() {
        while (true) {
            int start = position;
            if (" \t\r\n\u000B\f\u0085\u200E\u200F\u2028\u2029".indexOf(peek()) >= 0) {
                position++;
                continue;
            }
            if (skipIfNext("//")) {
                position = source.lineEnd(position);
            } else if (skipIfNext("/*")) {
                skipBlockComment(start);
            } else {
                return;
            }
            if (comments.isEmpty() || comments.get(comments.size() - 1).start() < start) {
                budget.count();
                comments.add(TreeNode.leaf(TreeNode.Type.OTHER, start, position, ""));
            }
        }
    }

    private void skipBlockComment(int start) {
        int depth = 1;
        while (depth > 0) {
            if (position >= text.length()) throw source.unexpectedEndError("comment", start);
            if (skipIfNext("*/")) {
                depth--;
            } else if (hasNestedComments() && skipIfNext("/*")) {
                depth++;
            } else {
                position++;
            }
        }
    }

    /** Reads from an opening bracket to its {@code close}; {@code key} reads a key, or is null for plain elements. */
    final TreeNode readContainer(
            TreeNode.Type type, int start, String name, char close, @Nullable Supplier<TreeNode> key) {
        if (open.size() >= Limits.NESTING) {
            throw source.error(
                    position,
                    "values are nested more than " + Limits.NESTING
                            + " deep; check for brackets that are never closed");
        }
        open.push(position++);
        List<TreeNode.Item> items = new ArrayList<>();
        skipSpace();
        while (peek() != close) {
            TreeNode keyNode = key == null ? null : key.get();
            budget.count();
            if (keyNode != null) {
                budget.count();
                skipSpace();
                if (!skipIfNext(":")) throw expectedError("a colon");
                skipSpace();
            }
            TreeNode value = readValue();
            skipSpace();
            int comma = skipIfNext(",") ? position - 1 : -1;
            if (comma < 0 && peek() != close) throw expectedError("a comma or " + close);
            items.add(new TreeNode.Item(keyNode, value, comma));
            skipSpace();
        }
        open.pop();
        return new TreeNode(type, start, ++position, name, List.copyOf(items));
    }

    final InputException expectedError(String what) {
        if (text.substring(position).isBlank()) {
            return open.isEmpty()
                    ? source.error(position, "the file holds no value; restore it from a copy")
                    : source.unexpectedEndError("bracket", open.getFirst());
        }
        return source.error(
                position,
                "found " + Character.toString(text.codePointAt(position)) + " where " + what
                        + " should be; correct the text here");
    }

    /** Reads a quoted string from its opening quote; {@code escape} reads what follows a backslash. */
    final String readQuoted(char quote, Consumer<StringBuilder> escape) {
        int start = position++;
        StringBuilder out = new StringBuilder();
        while (peek() != quote) {
            if (position >= text.length() || (peek() == '\\' && position + 1 >= text.length())) {
                throw source.unexpectedEndError("string", start);
            }
            if (skipIfNext("\\")) {
                escape.accept(out);
            } else {
                out.append(text.charAt(position++));
            }
        }
        position++;
        return out.toString();
    }

    final InputException badEscapeError(int backslash) {
        return source.error(
                backslash,
                text.substring(backslash, backslash + 2)
                        + " is not a valid escape here; write / in paths, or \\\\ for a backslash");
    }

    /** Reads the text that a pattern matches at the current position. Returns null if it does not match. */
    final @Nullable String readMatch(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) return null;
        position = matcher.end();
        return matcher.group();
    }
}
