package pegbar.io.syntax;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A JSON or RON value and its span.
 *
 * @param text a string's decoded text, a number's or word's spelling, or the name before a RON struct or tuple
 */
public record TreeNode(Type type, int start, int end, String text, List<Item> items) {
    /** The type of a value. A JSON object is a {@link #STRUCT}; {@code true} and {@code null} are {@link #WORD}s. */
    public enum Type {
        STRUCT,
        MAP,
        LIST,
        TUPLE,
        STRING,
        NUMBER,
        WORD,
        OTHER
    }

    /**
     * An element, or a key with its value.
     *
     * @param comma the offset of the comma after it, or -1
     */
    public record Item(@Nullable TreeNode key, TreeNode value, int comma) {
        public int start() {
            return key == null ? value.start : key.start;
        }

        public int end() {
            return value.end;
        }

        public String name() {
            return key == null ? "" : key.text;
        }

        int endWithComma() {
            return comma < 0 ? end() : comma + 1;
        }
    }

    static TreeNode leaf(Type type, int start, int end, String text) {
        return new TreeNode(type, start, end, text, List.of());
    }

    /** Returns the position of the item with this key, or -1. If the key occurs twice, the last item counts. */
    public int indexOf(String key) {
        int at = items.size() - 1;
        while (at >= 0 && !items.get(at).name().equals(key)) at--;
        return at;
    }

    public Optional<TreeNode> get(String key) {
        return indexOf(key) < 0 ? Optional.empty() : Optional.of(items.get(indexOf(key)).value);
    }

    public boolean has(String key) {
        return indexOf(key) >= 0;
    }
}
