package pegbar.io.syntax;

import java.util.List;

/** A parsed JSON or RON text, and the ways to change its lists and structs in the style that they already have. */
public final class Tree {
    private final Source source;
    private final Dialect dialect;
    private final Node root;
    private final List<Node> comments;

    Tree(Source source, Dialect dialect, Node root, List<Node> comments) {
        this.source = source;
        this.dialect = dialect;
        this.root = root;
        this.comments = comments;
    }

    public Source source() {
        return source;
    }

    public Dialect dialect() {
        return dialect;
    }

    public Node root() {
        return root;
    }

    public String spelling(Node node) {
        return between(node.start(), node.end());
    }

    boolean hasComments() {
        return !comments.isEmpty();
    }

    /** The tree of the text with the splices applied. */
    public Tree apply(Splices splices) {
        return dialect.parse(source.withText(splices.applyTo(source.text())));
    }

    /** An item's text without its comments, as the pattern for a neighbour. */
    public String pattern(Node.Item item) {
        StringBuilder out = new StringBuilder();
        int copied = item.start();
        for (Node comment : comments) {
            if (comment.start() < item.start() || comment.end() > item.end()) continue;
            boolean wholeLine = startsLine(comment.start())
                    && between(comment.end(), source.lineEnd(comment.end())).isBlank();
            int from = wholeLine ? source.lineStart(comment.start()) : comment.start();
            while (!wholeLine && from > copied && source.text().charAt(from - 1) == ' ') from--;
            out.append(between(copied, Math.max(copied, from)));
            copied = wholeLine ? source.nextLine(comment.end()) : comment.end();
        }
        return out.append(between(copied, item.end())).toString();
    }

    /** Adds an item at a position. In an empty container, line breaks and tabs in its text take the file's style. */
    public Splices insert(Node container, int position, String item) {
        List<Node.Item> items = container.items();
        Splices splices = new Splices();
        if (items.isEmpty()) return fillEmpty(container, item);
        if (position == 0) return splices.insert(items.get(0).start(), item + "," + gap(container, 0));
        Node.Item before = items.get(position - 1);
        int after = before.endWithComma();
        // A comment at the end of the line stays with its own item.
        int at = startsLine(before.start()) && endsLine(after) ? source.lineEnd(after) : after;
        if (before.comma() < 0) splices.insert(before.end(), ",");
        return splices.insert(at, gap(container, position - 1) + item + (before.comma() < 0 ? "" : ","));
    }

    /** Removes an item, with its lines if it has them to itself. Comments on other lines stay. */
    public Splices remove(Node container, int position) {
        List<Node.Item> items = container.items();
        Node.Item item = items.get(position);
        Splices splices = new Splices();
        int start = item.start();
        int end = item.endWithComma();
        int floor = position == 0 ? container.start() : items.get(position - 1).endWithComma();
        if (item.comma() < 0 && position > 0) splices.delete(floor - 1, floor);
        if (startsLine(start) && endsLine(end)) return splices.delete(source.lineStart(start), source.nextLine(end));
        if (position + 1 < items.size()
                && between(end, items.get(position + 1).start()).isBlank()) {
            return splices.delete(start, items.get(position + 1).start());
        }
        return splices.delete(between(floor, start).isBlank() ? floor : start, end);
    }

    /** The white space that would come before a new neighbour of an item. */
    public String gap(Node container, int position) {
        List<Node.Item> items = container.items();
        int start = items.get(position).start();
        if (startsLine(start)) return source.newline() + source.indent(start);
        String written = items.size() < 2
                ? " "
                : between(items.get(0).endWithComma(), items.get(1).start());
        return written.isBlank() ? written : " ";
    }

    private Splices fillEmpty(Node container, String item) {
        int close = container.end() - 1;
        String outer = source.newline() + source.indent(container.start());
        String first =
                root.items().isEmpty() ? "" : source.indent(root.items().get(0).start());
        String unit = first.substring(
                Math.min(first.length(), source.indent(root.start()).length()));
        String inner = outer + (unit.isEmpty() ? "\t" : unit);
        int from = close;
        while (Character.isWhitespace(source.text().charAt(from - 1))) from--;
        String text = item.replace("\t", unit.isEmpty() ? "\t" : unit).replace("\n", inner);
        return new Splices().replace(from, close, inner + text + (dialect == Dialect.RON ? "," : "") + outer);
    }

    private boolean startsLine(int offset) {
        int at = offset;
        while (at > 0 && (source.text().charAt(at - 1) == ' ' || source.text().charAt(at - 1) == '\t')) at--;
        return at == 0 || source.text().charAt(at - 1) == '\n' || source.text().charAt(at - 1) == '\r';
    }

    private boolean endsLine(int offset) {
        String rest = between(offset, source.lineEnd(offset)).strip();
        return rest.isEmpty() || rest.startsWith("//");
    }

    private String between(int from, int to) {
        return source.text().substring(from, to);
    }
}
