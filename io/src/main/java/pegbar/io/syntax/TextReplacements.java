package pegbar.io.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects replacements of spans that do not overlap, and applies them to a text all at once. */
public final class TextReplacements {
    private record Splice(int start, int end, String text) {}

    private final List<Splice> replacements = new ArrayList<>();

    public TextReplacements replace(int start, int end, String text) {
        replacements.add(new Splice(start, end, text));
        return this;
    }

    /** Inserts text. Insertions at the same offset keep their order. */
    public TextReplacements insert(int at, String text) {
        return replace(at, at, text);
    }

    public void addAll(TextReplacements others) {
        replacements.addAll(others.replacements);
    }

    public TextReplacements delete(int start, int end) {
        return replace(start, end, "");
    }

    public String applyTo(String text) {
        return applyTo(text, 0, text.length());
    }

    /** Applies the replacements to a part of a text, and returns that part. Every span must lie within the part. */
    public String applyTo(String text, int from, int to) {
        replacements.sort(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end));
        StringBuilder out = new StringBuilder(to - from + 64);
        int copied = from;
        for (Splice replacement : replacements) {
            out.append(text, copied, replacement.start).append(replacement.text);
            copied = replacement.end;
        }
        return out.append(text, copied, to).toString();
    }
}
