package pegbar.io.format.packer;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.Formats;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;

/** Packer text: one {@code name = x y width height} to a line, with no trim or rotation. */
final class PackerFile extends AtlasFile {
    private static final String NUMBER = "(-?\\d{1,9}(?:\\.\\d{1,9})?)";
    private static final Pattern LINE = Pattern.compile(
            "\\s*+([^=]{0,500}?[^=\\s])\\s*+=\\s*+" + String.join("\\s++", NUMBER, NUMBER, NUMBER, NUMBER) + "\\s*+");

    private final List<MatchResult> lines;

    private PackerFile(SniffedText file, List<MatchResult> lines, List<Frame> frames) {
        super(Formats.get(PackerFormat.class), file, new Atlas(frames), List.of(new PageRef("")), List.of());
        this.lines = lines;
    }

    static boolean looksLikePackerText(SourceText source) {
        int start = source.text().length() - source.text().stripLeading().length();
        return LINE.matcher(source.text()).region(start, source.lineEnd(start)).matches();
    }

    static Optional<ParsedFile> read(SniffedText file) {
        SourceText source = file.source();
        if (!looksLikePackerText(source)) return Optional.empty();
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
    public int startOf(int id) {
        return lines.get(id).start(1);
    }

    @Override
    public Set<AtlasAbility> abilities() {
        return EnumSet.of(AtlasAbility.EDITS, AtlasAbility.BLANKS);
    }

    @Override
    public String write(DocumentContent edited) {
        String text = source().text();
        List<Frame> frames = edited.atlas().frames();
        StringBuilder out = new StringBuilder().append(text, 0, lines.get(0).start());
        for (int i = 0; i < frames.size(); i++) {
            // Blank lines stay where they are, and a new frame is spelt like the first.
            if (i > 0) {
                out.append(
                        i < lines.size()
                                ? text.substring(
                                        lines.get(i - 1).end(), lines.get(i).start())
                                : source().newline());
            }
            Frame frame = frames.get(i);
            out.append(patch(atlas().frames().get(originalFrame(frame) == null ? 0 : frame.id()), frame));
        }
        return out.append(text, lines.get(lines.size() - 1).end(), text.length())
                .toString();
    }

    private String patch(Frame before, Frame after) {
        MatchResult line = lines.get(before.id());
        TextReplacements replacements = new TextReplacements();
        if (after.isRotated()
                || after.frame() != null
                || !LINE.matcher(after.name() + " = 0 0 0 0").matches()
                || after.name().lines().count() != 1) {
            throw unsupportedError(
                    after,
                    "packer text holds no trim or rotation, and no = or line break in a name; use a Sparrow atlas");
        }
        if (!before.name().equals(after.name())) replacements.replace(line.start(1), line.end(1), after.name());
        for (int i = 0; i < 4; i++) {
            double value = numbers(after.rect()).get(i);
            if (numbers(before.rect()).get(i) != value) {
                replacements.replace(line.start(i + 2), line.end(i + 2), DecimalText.format(value));
            }
        }
        return replacements.applyTo(source().text(), line.start(), line.end());
    }
}
