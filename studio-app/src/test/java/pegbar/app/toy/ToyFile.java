package pegbar.app.toy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.PageRef;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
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

    /** A frame that has not changed keeps its line. Frames may also have been added, removed or moved. */
    @Override
    public String write(DocumentContent edited) {
        SourceText source = source();
        StringJoiner lines =
                new StringJoiner(source.newline(), "", source.text().endsWith("\n") ? source.newline() : "");
        lines.add("toy " + edited.pages().get(0).image());
        for (Frame frame : edited.atlas().frames()) {
            if (frame.isRotated() || frame.frame() != null) {
                throw unsupportedError(frame, "a toy atlas holds no trim or rotation; pack it to another format");
            }
            if (frame.equals(originalFrame(frame))) {
                int start = startOf(frame.id());
                lines.add(source.text().substring(start, source.lineEnd(start)));
            } else {
                lines.add(line(frame));
            }
        }
        return lines.toString();
    }
}
