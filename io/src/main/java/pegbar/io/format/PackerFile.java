package pegbar.io.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Splices;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Place;
import pegbar.model.check.Subject;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Rect;

/** Packer text: one {@code name = x y width height} to a line, with no trim or rotation. */
final class PackerFile extends AtlasFile {
    private static final String NUMBER = "(-?\\d{1,9}(?:\\.\\d{1,9})?)";
    private static final Pattern LINE = Pattern.compile(
            "\\s*+([^=]{0,500}?[^=\\s])\\s*+=\\s*+" + String.join("\\s++", NUMBER, NUMBER, NUMBER, NUMBER) + "\\s*+");

    private final List<MatchResult> lines;

    private PackerFile(Sniffed file, List<MatchResult> lines, List<Frame> frames) {
        super(file, frames, List.of(), Optional.empty());
        this.lines = lines;
    }

    static boolean startsLikeOne(Source source) {
        int start = source.text().length() - source.text().stripLeading().length();
        return LINE.matcher(source.text()).region(start, source.lineEnd(start)).matches();
    }

    static Optional<Reading> read(Sniffed file) {
        Source source = file.source();
        if (!startsLikeOne(source)) return Optional.empty();
        List<MatchResult> lines = new ArrayList<>();
        List<Frame> frames = new ArrayList<>();
        Matcher line = LINE.matcher(source.text());
        for (int at = 0; at < source.text().length(); at = source.nextLine(at)) {
            if (source.text().substring(at, source.lineEnd(at)).isBlank()) continue;
            if (!line.region(at, source.lineEnd(at)).matches()) {
                throw source.error(at, "this line is not \"name = x y width height\"; complete or remove it");
            }
            double[] n = IntStream.rangeClosed(2, 5)
                    .mapToDouble(group -> Double.parseDouble(line.group(group)))
                    .toArray();
            frames.add(new Frame(frames.size(), line.group(1), 0, new Rect(n[0], n[1], n[2], n[3]), false, null));
            lines.add(line.toMatchResult());
        }
        return Optional.of(new PackerFile(file, lines, frames));
    }

    @Override
    public Place locate(Subject subject) {
        return source().place(0);
    }

    @Override
    public Place locate(Frame frame) {
        return source().place(lines.get(frame.id()).start(1));
    }

    @Override
    public String write(Content edited) {
        Splices splices = new Splices();
        forEachChange(edited, (before, after) -> patch(before, after, splices));
        return splices.applyTo(source().text());
    }

    private void patch(Frame before, Frame after, Splices splices) {
        MatchResult line = lines.get(after.id());
        if (after.rotated()
                || after.frame() != null
                || !LINE.matcher(after.name() + " = 0 0 0 0").matches()
                || after.name().lines().count() != 1) {
            throw new InputException(
                    "cannot-hold",
                    source().place(line.start()),
                    "packer text holds no trim or rotation, and no = or line break in a name; use a Sparrow atlas");
        }
        if (!before.name().equals(after.name())) splices.replace(line.start(1), line.end(1), after.name());
        for (int i = 0; i < 4; i++) {
            double value = numbers(after.rect()).get(i);
            if (numbers(before.rect()).get(i) != value) {
                splices.replace(line.start(i + 2), line.end(i + 2), Decimals.plain(value));
            }
        }
    }
}
