package pegbar.io.syntax;

import java.util.List;

/** A parsed JSON or RON text. It changes lists and structs in the style that they already have. */
public final class SyntaxTree {
    private final SourceText source;
    private final TreeSyntax syntax;
    private final TreeNode root;
    private final List<TreeNode> comments;

    SyntaxTree(SourceText source, TreeSyntax syntax, TreeNode root, List<TreeNode> comments) {
        this.source = source;
        this.syntax = syntax;
        this.root = root;
        this.comments = comments;
    }

    public SourceText source() {
        return source;
    }

    public TreeSyntax syntax() {
        return syntax;
    }

    public TreeNode root() {
        return root;
    }

    public String sourceTextOf(TreeNode node) {
        return between(node.start(), node.end());
    }

    boolean hasComments() {
        return !comments.isEmpty();
    }

    /** Applies the replacements to the text, and parses the result. */
    public SyntaxTree apply(TextReplacements replacements) {
        return syntax.parse(source.withText(replacements.applyTo(source.text())));
    }

    /** Returns an item's text without its comments, as the template for a new item beside it. */
    public String itemTemplate(TreeNode.Item item) {
        StringBuilder out = new StringBuilder();
        int copied = item.start();
        for (TreeNode comment : comments) {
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

    /**
     * Adds an item at a position. In an empty container, line breaks and tabs in the item's text are changed to the
     * file's style.
     */
    public TextReplacements insert(TreeNode container, int position, String item) {
        if (container.items().isEmpty()) return fillEmpty(container, item);
        List<ListRewriter.Entry> entries = ListRewriter.unchanged(container);
        entries.add(position, new ListRewriter.Entry(Math.max(0, position - 1), item, true));
        return ListRewriter.of(this, container, entries);
    }

    /** Removes an item and the comment at the end of its line. Comments on other lines stay. */
    public TextReplacements remove(TreeNode container, int position) {
        List<ListRewriter.Entry> entries = ListRewriter.unchanged(container);
        entries.remove(position);
        return ListRewriter.of(this, container, entries);
    }

    /** Returns the white space to put before a new item beside the item at this position. */
    public String whitespaceBefore(TreeNode container, int position) {
        List<TreeNode.Item> items = container.items();
        int start = items.get(position).start();
        if (startsLine(start)) return source.newline() + source.indent(start);
        String written = items.size() < 2
                ? " "
                : between(items.get(0).endWithComma(), items.get(1).start());
        return written.isBlank() ? written : " ";
    }

    private TextReplacements fillEmpty(TreeNode container, String item) {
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
        return new TextReplacements()
                .replace(from, close, inner + text + (syntax == TreeSyntax.RON ? "," : "") + outer);
    }

    private boolean startsLine(int offset) {
        int at = offset;
        while (at > 0 && (source.text().charAt(at - 1) == ' ' || source.text().charAt(at - 1) == '\t')) at--;
        return at == 0 || source.text().charAt(at - 1) == '\n' || source.text().charAt(at - 1) == '\r';
    }

    private String between(int from, int to) {
        return source.text().substring(from, to);
    }
}
