package pegbar.io.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Adds, removes and moves the items of JSON and RON lists and objects. Characters, atlases and Pegbar's own files all
 * use it. An item keeps its text and its comments wherever it moves, and a new item is spaced like its neighbour.
 */
public final class ListRewriter {
    /**
     * An item of the new list.
     *
     * @param from the index of the old item that this item is, or whose style it copies
     * @param text the item's text, or null to use the old item's text
     * @param isCopy whether the item is new, and so has none of the old item's comments
     */
    public record Entry(int from, @Nullable String text, boolean isCopy) {}

    private final SyntaxTree tree;
    private final SourceText source;
    private final TreeNode container;
    private final List<TreeNode.Item> items;

    /**
     * The offset at which each item's text ends, including its line comment. The first offset is for the opening
     * bracket.
     */
    private final int[] ends;

    private ListRewriter(SyntaxTree tree, TreeNode container) {
        this.tree = tree;
        this.container = container;
        source = tree.source();
        items = container.items();
        ends = new int[items.size() + 1];
        ends[0] = withLineComment(container.start() + 1);
        for (int i = 0; i < items.size(); i++) {
            ends[i + 1] = withLineComment(items.get(i).endWithComma());
        }
    }

    /** Returns one entry for each unchanged item, in a list that the caller may change. */
    static List<Entry> unchanged(TreeNode container) {
        return IntStream.range(0, container.items().size())
                .mapToObj(i -> new Entry(i, null, false))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Returns the replacements that turn a container's items into the entries. The container must have items. */
    public static TextReplacements of(SyntaxTree tree, TreeNode container, List<Entry> entries) {
        return new ListRewriter(tree, container).replacements(entries);
    }

    /** Returns the new text of a container. If the container has no items, every entry must have its own text. */
    public static String text(SyntaxTree tree, TreeNode container, List<Entry> entries) {
        if (!container.items().isEmpty()) {
            return of(tree, container, entries).applyTo(tree.source().text(), container.start(), container.end());
        }
        if (entries.isEmpty() && container.end() > container.start()) return tree.sourceTextOf(container);
        boolean object = container.type() == TreeNode.Type.STRUCT;
        return entries.stream()
                .map(Entry::text)
                .collect(Collectors.joining("," + tree.source().newline(), object ? "{" : "[", object ? "}" : "]"));
    }

    private TextReplacements replacements(List<Entry> entries) {
        Set<Integer> kept =
                entries.stream().filter(entry -> !entry.isCopy).map(Entry::from).collect(Collectors.toSet());
        boolean lastComma = items.get(items.size() - 1).comma() >= 0;
        StringBuilder out = new StringBuilder(commentsOfRemovedItems(0, kept));
        for (int at = 0; at < entries.size(); at++) {
            Entry entry = entries.get(at);
            TreeNode.Item item = items.get(entry.from);
            String lead = between(ends[entry.from], item.start());
            if (entry.isCopy || (lead.isBlank() && (at == 0) != (entry.from == 0))) {
                lead = leadingWhitespace(at, entry.from);
            }
            append(out, lead);
            out.append(
                    entry.text != null
                            ? entry.text
                            : entry.isCopy ? tree.itemTemplate(item) : between(item.start(), item.end()));
            if (!entry.isCopy && item.comma() >= 0) out.append(between(item.end(), item.comma()));
            if (at + 1 < entries.size() || lastComma) out.append(',');
            if (!entry.isCopy) {
                out.append(between(item.endWithComma(), ends[entry.from + 1]))
                        .append(commentsOfRemovedItems(entry.from + 1, kept));
            }
        }
        append(out, between(ends[items.size()], container.end()));
        return new TextReplacements().replace(ends[0], container.end(), out.toString());
    }

    /**
     * Returns the comments above the removed items that start at index {@code from}. These comments may be about more
     * than one item, so they are kept.
     */
    private String commentsOfRemovedItems(int from, Set<Integer> kept) {
        StringBuilder comments = new StringBuilder();
        for (int i = from; i < items.size() && !kept.contains(i); i++) {
            comments.append(between(ends[i], items.get(i).start()).stripTrailing());
        }
        return comments.toString();
    }

    private String leadingWhitespace(int at, int from) {
        String first = between(ends[0], items.get(0).start());
        if (at == 0 && first.isBlank()) return first;
        String second = items.size() > 1 ? between(ends[1], items.get(1).start()) : "";
        return at > 0 && second.isBlank() && second.lines().count() > 2
                ? second
                : tree.whitespaceBefore(container, from);
    }

    /** Appends text. It starts a new line first if the current line ends in a comment. */
    private void append(StringBuilder out, String text) {
        int line = out.length();
        while (line > Math.max(0, out.length() - 400) && out.charAt(line - 1) != '\n' && out.charAt(line - 1) != '\r') {
            line--;
        }
        boolean breaks = text.startsWith("\n") || text.startsWith("\r");
        if (!breaks
                && tree.hasComments()
                && out.substring(line).replaceAll("\"[^\"]*+\"", "").contains("//")) {
            out.append(source.newline());
        }
        out.append(text);
    }

    private int withLineComment(int from) {
        int at = from;
        while (at < source.text().length()
                && (source.text().charAt(at) == ' ' || source.text().charAt(at) == '\t')) {
            at++;
        }
        return source.text().startsWith("//", at) ? source.lineEnd(at) : from;
    }

    private String between(int from, int to) {
        return source.text().substring(from, to);
    }
}
