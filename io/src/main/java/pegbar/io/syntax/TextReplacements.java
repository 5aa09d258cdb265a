package pegbar.io.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Replacements of spans that do not overlap, applied to a text all at once. */
public final class TextReplacements {
    private record Splice(int start, int end, String text) {}

    private final List<Splice> splices = new ArrayList<>();

    public TextReplacements replace(int start, int end, String text) {
        splices.add(new Splice(start, end, text));
        return this;
    }

    /** Insertions at one offset keep their order. */
    public TextReplacements insert(int at, String text) {
        return replace(at, at, text);
    }

    public void addAll(TextReplacements others) {
        splices.addAll(others.splices);
    }

    public TextReplacements delete(int start, int end) {
        return replace(start, end, "");
    }

    public String applyTo(String text) {
        return applyTo(text, 0, text.length());
    }

    /** The same for a part of a text, which holds every span. */
    public String applyTo(String text, int from, int to) {
        splices.sort(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end));
        StringBuilder out = new StringBuilder(to - from + 64);
        int copied = from;
        for (Splice splice : splices) {
            out.append(text, copied, splice.start).append(splice.text);
            copied = splice.end;
        }
        return out.append(text, copied, to).toString();
    }
}
