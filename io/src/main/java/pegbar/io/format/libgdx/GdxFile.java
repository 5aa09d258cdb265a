package pegbar.io.format.libgdx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.Formats;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;
import pegbar.model.image.Turn;

/** A libGDX or Spine atlas, in either layout. */
final class GdxFile extends AtlasFile {
    private static final Pattern START = Pattern.compile(
            "\\s*+(?:[ \\t]*+\\w++[ \\t]*+:.*+\\R++){0,20}[^:\\r\\n{<]++\\R(?:[^:\\r\\n]++\\R)?[ \\t]*+(?:size|format|filter|repeat|pma|bounds|xy|rotate|index)[ \\t]*+:[ \\t]*+[\\w-]++(?:,[ \\t]*+[\\w-]++)*+[ \\t]*+(?:\\R|\\z)");

    private static final Set<String> ANGLES = Set.of("true", "false", "0", "90");
    private static final Map<String, String> DEFAULTS =
            Map.of("format", "RGBA8888", "filter", "Nearest, Nearest", "repeat", "none");

    private final List<Block> headers;
    private final List<Block> regions;
    private final boolean legacy;

    /** A page's or a region's lines: its name, and then its fields. */
    private record Block(List<String> lines, int start) {
        String name() {
            return lines.get(0).strip();
        }

        Map<String, String> fields() {
            Map<String, String> fields = new LinkedHashMap<>();
            lines.stream()
                    .skip(1)
                    .forEach(line -> fields.put(
                            key(line), line.substring(line.indexOf(':') + 1).strip()));
            return fields;
        }

        int end() {
            return start + lines.stream().mapToInt(String::length).sum();
        }
    }

    private GdxFile(
            SniffedText file,
            Atlas atlas,
            List<PageRef> pages,
            List<Problem> problems,
            List<Block> headers,
            List<Block> regions) {
        super(Formats.get(GdxFormat.class), file, atlas, pages, problems);
        this.headers = headers;
        this.regions = regions;
        legacy = regions.stream().limit(1).anyMatch(region -> region.fields().containsKey("xy"));
    }

    static boolean looksLikeGdxAtlas(SourceText source) {
        return START.matcher(source.text()).lookingAt();
    }

    static Optional<ParsedFile> read(SniffedText file) {
        SourceText source = file.source();
        if (file.tree() != null || file.xml() != null || !looksLikeGdxAtlas(source)) return Optional.empty();
        List<Block> headers = new ArrayList<>();
        List<Block> regions = new ArrayList<>();
        List<Integer> pageOf = new ArrayList<>();
        Block open = null;
        for (int at = 0; at < source.text().length(); at = source.nextLine(at)) {
            String line = source.text().substring(at, source.nextLine(at));
            if (line.isBlank()) {
                open = null;
            } else if (line.indexOf(':') < 0) {
                if (open != null) pageOf.add(headers.size() - 1);
                List<Block> list = open == null ? headers : regions;
                open = new Block(new ArrayList<>(List.of(line)), at);
                list.add(open);
            } else if (open != null) {
                open.lines.add(line);
            } else if (!headers.isEmpty()) {
                throw source.error(at, "this field follows a blank line, which ends a page; remove the blank line");
            }
        }
        if (headers.isEmpty()) return Optional.empty();
        List<Frame> frames = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (Block region : regions) {
            Map<String, String> fields = region.fields();
            frames.add(GdxFields.read(frames.size(), region.name(), pageOf.get(frames.size()), fields));
            if (problems.isEmpty() && !ANGLES.contains(fields.getOrDefault("rotate", "0"))) {
                problems.add(Problem.warning(
                                ProblemCode.BAD_VALUE,
                                source.place(region.start),
                                "\"" + region.name() + "\" is turned by " + fields.get("rotate")
                                        + ", and libGDX acts only on 90, so it shows as stored; pack it without such turns")
                        .withValue(region.name() + ": " + fields.get("rotate")));
            }
        }
        return Optional.of(new GdxFile(
                file, new Atlas(frames), headers.stream().map(GdxFile::page).toList(), problems, headers, regions));
    }

    private static PageRef page(Block header) {
        double[] size = GdxFields.numbers(header.fields(), "size", "", "");
        Map<String, String> settings = header.fields();
        settings.remove("size");
        return new PageRef(
                header.name(),
                (int) size[0],
                (int) size[1],
                "true".equals(header.fields().get("pma")),
                null,
                settings);
    }

    @Override
    public int startOf(int id) {
        return regions.get(id).start;
    }

    @Override
    public Set<AtlasAbility> abilities() {
        return EnumSet.of(AtlasAbility.EDITS, AtlasAbility.TRIM, AtlasAbility.TURNS, AtlasAbility.PAGES);
    }

    @Override
    public Turn turn() {
        return Turn.ANTICLOCKWISE;
    }

    @Override
    public boolean isPixelArt(Atlas frames) {
        return !headers.get(0).fields().getOrDefault("filter", "").contains("Linear");
    }

    @Override
    public List<String> outputIds(Atlas edited) {
        return legacy
                ? List.of(GdxFormat.OLD_LAYOUT, GdxFormat.NEW_LAYOUT)
                : List.of(GdxFormat.NEW_LAYOUT, GdxFormat.OLD_LAYOUT);
    }

    /** The id of the output that the text is written as. */
    private String variant() {
        return legacy ? GdxFormat.OLD_LAYOUT : GdxFormat.NEW_LAYOUT;
    }

    @Override
    public List<String> ownFields() {
        return pages().stream()
                .flatMap(page -> page.settings().entrySet().stream())
                .filter(field -> !field.getKey().equals("pma")
                        && !field.getValue()
                                .replace(" ", "")
                                .equals(DEFAULTS.getOrDefault(field.getKey(), "")
                                        .replace(" ", "")))
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
    }

    /** Spine stores regions at other angles, which libGDX and Pegbar read as upright. */
    @Override
    public void checkPackable() {
        for (Block region : regions) {
            String angle = region.fields().getOrDefault("rotate", "0");
            if (!ANGLES.contains(angle)) {
                throw new InputException(
                        ProblemCode.CANNOT_HOLD,
                        source().place(region.start),
                        "\"" + region.name() + "\" is turned by " + angle
                                + ", and packing would damage it; export the atlas again with turns of 90 only");
            }
        }
    }

    @Override
    public String write(DocumentContent edited) {
        return writePacked(edited, new AtlasRewriter.Changes(variant(), 1, List.of()));
    }

    @Override
    public String writePacked(DocumentContent edited, AtlasRewriter.Changes changes) {
        if (!changes.variant().equals(variant())) return inOtherLayout(edited, changes.scale());
        String text = source().text();
        StringBuilder out = new StringBuilder();
        for (int page = 0; page < edited.pages().size(); page++) {
            int like = pageLike(page, edited.pages().get(page));
            out.append(
                    page < headers.size()
                            ? text.substring(endBefore(headers.get(page).start), headers.get(page).start)
                            : source().newline());
            PageRef ref = edited.pages().get(page);
            out.append(
                    patch(headers.get(like), ref.image(), fields(pages().get(like), 1), fields(ref, changes.scale())));
            for (Frame frame : edited.atlas().frames()) {
                if (frame.page() == page) out.append(region(frame));
            }
        }
        if (!text.endsWith("\n") && !text.endsWith("\r") && endBefore(text.length()) == text.length()) {
            out.setLength(out.length() - source().newline().length());
        }
        return out + text.substring(endBefore(text.length()));
    }

    /** Where the last page or region that starts before an offset ends. */
    private int endBefore(int offset) {
        return Stream.concat(headers.stream(), regions.stream())
                .filter(block -> block.start < offset)
                .max(Comparator.comparingInt(Block::start))
                .map(Block::end)
                .orElse(0);
    }

    /** Writes every line anew, with the same names, settings and unknown fields. */
    private String inOtherLayout(DocumentContent edited, double scale) {
        String newline = source().newline();
        StringBuilder out = new StringBuilder();
        for (int page = 0; page < edited.pages().size(); page++) {
            PageRef ref = edited.pages().get(page);
            Map<String, String> changed = fields(ref, scale);
            Map<String, String> fields = new LinkedHashMap<>();
            fields.put("size", ref.width() + ", " + ref.height());
            if (!legacy) {
                Stream.of("format", "filter", "repeat").forEach(key -> fields.put(key, DEFAULTS.getOrDefault(key, "")));
            }
            ref.settings().forEach((key, value) -> fields.put(key, changed.getOrDefault(key, value)));
            out.append(!legacy || page > 0 ? newline : "").append(ref.image()).append(newline);
            fields.forEach(
                    (key, value) -> out.append(key).append(": ").append(value).append(newline));
            for (Frame frame : edited.atlas().frames()) {
                if (frame.page() == page) out.append(GdxFields.text(frame, !legacy, newline));
            }
        }
        return out.toString();
    }

    /** The fields of a page that follow its image. Spine states a scale, which follows too. */
    private static Map<String, String> fields(PageRef page, double scale) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("size", page.width() + ", " + page.height());
        fields.put("pma", Boolean.toString(page.premultiplied()));
        DecimalText.parse(page.settings().getOrDefault("scale", ""))
                .ifPresent(stated -> fields.put("scale", DecimalText.format(stated * scale)));
        return fields;
    }

    private String region(Frame frame) {
        String name = frame.name();
        if (name.isBlank()
                || !name.equals(name.strip())
                || name.contains(":")
                || name.lines().count() > 1) {
            throw unsupportedError(
                    frame,
                    "a libGDX name cannot be empty, have a colon or a line break, or start or end with a space; choose another name");
        }
        Frame before = originalFrame(frame);
        if (before == null) return GdxFields.text(frame, legacy, source().newline());
        Block block = regions.get(frame.id());
        boolean renamed = !before.name().equals(name);
        Map<String, String> stated = block.fields();
        boolean oldLayout = stated.containsKey("xy");
        Map<String, String> old = GdxFields.write(before, oldLayout);
        // A region may state a box that changes nothing, or leave it out, only while it is not trimmed or scaled.
        boolean resized = !before.trim().equals(frame.trim()) || (before.frame() == null) != (frame.frame() == null);
        if (resized && stated.containsKey("offsets")) old.putIfAbsent("offsets", "");
        if (resized) {
            Stream.of("orig", "offset").filter(key -> !stated.containsKey(key)).forEach(old::remove);
        }
        // A region may be called a_1 and have no index. Renamed, it gets the one that its new name says.
        Map<String, String> extras = new LinkedHashMap<>(frame.attributes().extras());
        if (renamed) extras.remove(GdxFields.INDEX);
        Frame after = frame.with(frame.attributes().withExtras(extras));
        return patch(block, renamed ? GdxFields.name(after) : block.name(), old, GdxFields.write(after, oldLayout));
    }

    /** A block with a name, and with the fields that differ between two sets replaced, removed or added. */
    private String patch(Block block, String name, Map<String, String> before, Map<String, String> after) {
        String newline = source().newline();
        List<String> lines = new ArrayList<>(block.lines);
        lines.replaceAll(line -> line.endsWith("\n") || line.endsWith("\r") ? line : line + newline);
        lines.set(0, lines.get(0).replace(block.name(), name));
        String last = lines.get(lines.size() - 1);
        for (String key : Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .toList()) {
            String value = after.get(key);
            if (Objects.equals(value, before.get(key))) continue;
            int at = IntStream.range(1, lines.size())
                    .filter(i -> key(lines.get(i)).equals(key))
                    .findFirst()
                    .orElse(lines.size());
            String like = at < lines.size() ? lines.remove(at) : last;
            if (value == null) continue;
            boolean tight = like.contains(":") && !like.contains(": ");
            lines.add(
                    at,
                    like.substring(0, like.length() - like.stripLeading().length())
                            + key
                            + (tight ? ":" : ": ")
                            + (tight || like.matches("(?s).*,\\S.*") ? value.replace(" ", "") : value)
                            + newline);
        }
        return String.join("", lines);
    }

    private static String key(String line) {
        return line.substring(0, line.indexOf(':')).strip();
    }
}
