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

/** What reading JSON and RON have in common: white space, comments, and bracketed items with an optional last comma. */
abstract class TreeParser {
    static final char END = '\uFFFF';

    final Source source;
    final String text;
    int at;

    private final ParseBudget budget;
    private final List<Node> comments = new ArrayList<>();
    private final Deque<Integer> open = new ArrayDeque<>();

    TreeParser(Source source) {
        this.source = source;
        this.text = source.text();
        budget = new ParseBudget(source.name());
    }

    abstract Node value();

    abstract boolean commentsNest();

    /** Whether text may follow the value. */
    boolean ignoresTheRest(Node root) {
        return false;
    }

    /** Reads the one value of the text. */
    Tree finish(Dialect dialect) {
        skipSpace();
        Node root = value();
        skipSpace();
        if (at < text.length() && !ignoresTheRest(root)) {
            throw source.error(
                    at, "there is more text after the end of the value; remove it, or check the brackets above");
        }
        return new Tree(source, dialect, root, List.copyOf(comments));
    }

    final char peek() {
        return peek(0);
    }

    final char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : END;
    }

    final boolean take(String expected) {
        if (!text.startsWith(expected, at)) return false;
        at += expected.length();
        return true;
    }

    final void skipSpace() {
        while (true) {
            int start = at;
            if (" \t\r\n\u000B\f\u0085\u200E\u200F\u2028\u2029".indexOf(peek()) >= 0) {
                at++;
                continue;
            }
            if (take("//")) {
                at = source.lineEnd(at);
            } else if (take("/*")) {
                skipBlockComment(start);
            } else {
                return;
            }
            if (comments.isEmpty() || comments.get(comments.size() - 1).start() < start) {
                budget.count();
                comments.add(Node.leaf(Node.Type.OTHER, start, at, ""));
            }
        }
    }

    private void skipBlockComment(int start) {
        int depth = 1;
        while (depth > 0) {
            if (at >= text.length()) throw source.cutShort("comment", start);
            if (take("*/")) {
                depth--;
            } else if (commentsNest() && take("/*")) {
                depth++;
            } else {
                at++;
            }
        }
    }

    /** Reads from an opening bracket to its {@code close}; {@code key} reads a key, or is null for plain elements. */
    final Node container(Node.Type type, int start, String name, char close, @Nullable Supplier<Node> key) {
        if (open.size() >= Limits.NESTING) {
            throw source.error(
                    at,
                    "values are nested more than " + Limits.NESTING
                            + " deep; check for brackets that are never closed");
        }
        open.push(at++);
        List<Node.Item> items = new ArrayList<>();
        skipSpace();
        while (peek() != close) {
            Node keyNode = key == null ? null : key.get();
            budget.count();
            if (keyNode != null) {
                budget.count();
                skipSpace();
                if (!take(":")) throw expected("a colon");
                skipSpace();
            }
            Node value = value();
            skipSpace();
            int comma = take(",") ? at - 1 : -1;
            if (comma < 0 && peek() != close) throw expected("a comma or " + close);
            items.add(new Node.Item(keyNode, value, comma));
            skipSpace();
        }
        open.pop();
        return new Node(type, start, ++at, name, List.copyOf(items));
    }

    final InputException expected(String what) {
        if (text.substring(at).isBlank()) {
            return open.isEmpty()
                    ? source.error(at, "the file holds no value; restore it from a copy")
                    : source.cutShort("bracket", open.getFirst());
        }
        return source.error(
                at,
                "found " + Character.toString(text.codePointAt(at)) + " where " + what
                        + " should be; correct the text here");
    }

    /** Reads a quoted string from its opening quote; {@code escape} reads what follows a backslash. */
    final String quoted(char quote, Consumer<StringBuilder> escape) {
        int start = at++;
        StringBuilder out = new StringBuilder();
        while (peek() != quote) {
            if (at >= text.length() || (peek() == '\\' && at + 1 >= text.length())) {
                throw source.cutShort("string", start);
            }
            if (take("\\")) {
                escape.accept(out);
            } else {
                out.append(text.charAt(at++));
            }
        }
        at++;
        return out.toString();
    }

    final InputException badEscape(int backslash) {
        return source.error(
                backslash,
                text.substring(backslash, backslash + 2)
                        + " is not a valid escape here; write / in paths, or \\\\ for a backslash");
    }

    /** Reads what a pattern matches here, or nothing. */
    final @Nullable String match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) return null;
        at = matcher.end();
        return matcher.group();
    }
}
