package pegbar.io.song;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.song.TempoMap;

/** A value in a chart's JSON. It may be absent, and {@code null} counts as absent. Numbers and flags may be in quotes. */
record ChartValue(SourceText source, @Nullable TreeNode node) {
    /** Reads a file. The games ignore what follows its last brace, and old charts have zero bytes there. */
    static ChartValue read(Path file) {
        SourceText source = text(file);
        int end = source.text().lastIndexOf('}') + 1;
        boolean isCutShort = source.text().substring(end).chars().anyMatch(c -> c == '"' || c == '[' || c == ',');
        SourceText kept =
                end == 0 || isCutShort ? source : source.withText(source.text().substring(0, end));
        return new ChartValue(source, TreeSyntax.JSON.parse(kept).root());
    }

    static SourceText text(Path file) {
        return SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES));
    }

    ChartValue absent() {
        return new ChartValue(source, null);
    }

    boolean exists() {
        return node != null
                && !(node.type() == TreeNode.Type.WORD && node.text().equals("null"));
    }

    boolean isObject() {
        return node != null && node.type() == TreeNode.Type.STRUCT;
    }

    boolean isList() {
        return node != null && node.type() == TreeNode.Type.LIST;
    }

    ChartValue get(String key) {
        return new ChartValue(source, node == null ? null : node.get(key).orElse(null));
    }

    ChartValue at(int index) {
        return node != null && isList() && index >= 0 && index < node.items().size()
                ? new ChartValue(source, node.items().get(index).value())
                : absent();
    }

    ChartValue or(ChartValue other) {
        return exists() ? this : other;
    }

    List<ChartValue> list() {
        return node == null || !isList()
                ? List.of()
                : node.items().stream()
                        .map(item -> new ChartValue(source, item.value()))
                        .toList();
    }

    List<String> keys() {
        return node == null || !isObject()
                ? List.of()
                : node.items().stream().map(TreeNode.Item::name).distinct().toList();
    }

    String text(String fallback) {
        return node == null || !exists() || node.text().isEmpty() ? fallback : node.text();
    }

    double number(double fallback) {
        double value = DecimalText.parse(text("")).orElse(fallback);
        return Double.isFinite(value) ? value : fallback;
    }

    boolean flag(boolean fallback) {
        return text(String.valueOf(fallback)).equals("true");
    }

    /** A time in milliseconds, as ticks. It is 0 if absent, and never further from 0 than twice the longest song. */
    long millis() {
        long limit = 2 * TempoMap.LONGEST_SONG;
        return Math.max(-limit, Math.min(limit, Ticks.ofSeconds(number(0) / 1000)));
    }

    /** A number that must be there. {@code owner} is the value that should hold it. */
    double requireNumber(ChartValue owner, String what) {
        double value = number(Double.NaN);
        if (Double.isNaN(value)) {
            throw or(owner)
                    .error(what + " is not a number; correct it, or save the chart again in the game's chart editor");
        }
        return value;
    }

    /** A tempo that must be there. */
    double requireBpm(ChartValue owner) {
        double bpm = requireNumber(owner, "the song's \"bpm\"");
        if (bpm < TempoMap.MIN_BPM || bpm > TempoMap.MAX_BPM) {
            throw error("the tempo is " + text("") + " beats a minute; give a tempo from 1 to 10000");
        }
        return bpm;
    }

    FilePosition place() {
        return source.place(node == null ? 0 : node.start());
    }

    InputException error(String message) {
        return new InputException(ProblemCode.BAD_VALUE, place(), message);
    }
}
