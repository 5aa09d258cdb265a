package pegbar.app.toy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.PageRef;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;

/** One toy atlas as it was read. */
final class ToyFile extends AtlasFile {
    private static final Pattern LINE = Pattern.compile("(\\d{1,9}) (\\d{1,9}) (\\d{1,9}) (\\d{1,9}) (.+)");

    /** The offset of each frame's line, by the frame's id. */
    private final List<Integer> starts;

    private ToyFile(ToyFormat format, SniffedText file, List<Frame> frames, String image, List<Integer> starts) {
        super(format, file, new Atlas(frames), List.of(new PageRef(image)), List.of());
        this.starts = starts;
    }

    static ToyFile read(ToyFormat format, SniffedText file) {
        SourceText source = file.source();
        List<Frame> frames = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        for (int at = source.nextLine(0); at < source.text().length(); at = source.nextLine(at)) {
            if (source.text().substring(at, source.lineEnd(at)).isBlank()) continue;
            Matcher line = LINE.matcher(source.text()).region(at, source.lineEnd(at));
            if (!line.matches()) throw source.error(at, "this line is not \"x y width height name\"; correct it");
            Rect rect = new Rect(number(line, 1), number(line, 2), number(line, 3), number(line, 4));
            frames.add(new Frame(frames.size(), line.group(5), 0, rect, false, null));
            starts.add(at);
        }
        return new ToyFile(format, file, frames, source.text().substring(4, source.lineEnd(0)), starts);
    }

    private static int number(Matcher line, int group) {
        return Integer.parseInt(line.group(group));
    }

    static String line(Frame frame) {
        return numbers(frame.rect()).stream().map(DecimalText::format).collect(Collectors.joining(" ")) + " "
                + frame.name();
    }

    @Override
    public int startOf(int id) {
        return starts.get(id);
    }

    @Override
    public Set<AtlasAbility> abilities() {
        return Set.of(AtlasAbility.EDITS);
    }

    /** Only the values that differ are replaced. If frames were added, removed or moved, the lines are listed anew. */
    @Override
    public String write(DocumentContent edited) {
        SourceText source = source();
        List<Frame> frames = edited.atlas().frames();
        TextReplacements changes = new TextReplacements()
                .replace(4, source.lineEnd(0), edited.pages().get(0).image());
        if (frames.stream()
                .map(Frame::id)
                .toList()
                .equals(IntStream.range(0, starts.size()).boxed().toList())) {
            frames.forEach(frame ->
                    changes.replace(startOf(frame.id()), source.lineEnd(startOf(frame.id())), editedLine(frame)));
        } else {
            changes.replace(
                    source.nextLine(0),
                    source.text().length(),
                    frames.stream()
                            .map(frame -> editedLine(frame) + source.newline())
                            .collect(Collectors.joining()));
        }
        return changes.applyTo(source.text());
    }

    /** A frame's line, in which each value that has not changed keeps its spelling. */
    private String editedLine(Frame frame) {
        if (frame.isRotated()
                || frame.frame() != null
                || !LINE.matcher(line(frame)).matches()) {
            throw unsupportedError(
                    frame,
                    "a toy atlas holds only whole rectangles, with no trim or rotation; pack it to another format");
        }
        if (originalFrame(frame) == null) return line(frame);
        int start = startOf(frame.id());
        Matcher old = LINE.matcher(source().text()).region(start, source().lineEnd(start));
        old.matches();
        TextReplacements changes = new TextReplacements().replace(old.start(5), old.end(5), frame.name());
        for (int group = 1; group <= 4; group++) {
            double value = numbers(frame.rect()).get(group - 1);
            if (value != number(old, group)) {
                changes.replace(old.start(group), old.end(group), DecimalText.format(value));
            }
        }
        return changes.applyTo(source().text(), start, old.end());
    }
}
