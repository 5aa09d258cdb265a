package pegbar.io.format.sparrow;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.Formats;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.format.XmlValues;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Sparrow XML, read as Flixel reads it. */
final class SparrowFile extends AtlasFile {
    private static final String FRAME = "SubTexture";
    private static final String IMAGE = "imagePath";
    static final List<String> RECT = List.of("x", "y", "width", "height");
    private static final List<String> RECT_V1 = List.of("x", "y", "w", "h");
    static final List<String> TRIM = List.of("frameX", "frameY", "frameWidth", "frameHeight");
    static final List<String> PIVOT = List.of("pivotX", "pivotY");
    private static final Set<String> KNOWN = Stream.of(RECT, RECT_V1, TRIM, PIVOT, List.of("name", "rotated"))
            .flatMap(List::stream)
            .collect(Collectors.toSet());

    /** Where the root and each frame start. The elements themselves are large, and are read again when saving. */
    private final int start;

    private final int[] starts;

    private SparrowFile(
            SniffedText file, XmlElement root, List<XmlElement> elements, List<Frame> frames, List<Problem> problems) {
        super(
                Formats.get(SparrowFormat.class),
                file,
                new Atlas(frames),
                List.of(new PageRef(root.value(IMAGE).orElse(""))),
                problems);
        start = root.start();
        starts = elements.stream().mapToInt(XmlElement::start).toArray();
    }

    private static List<XmlElement> elements(XmlElement root) {
        return root.children().stream()
                .filter(child -> child.name().equals(FRAME))
                .toList();
    }

    static Optional<ParsedFile> read(SniffedText file) {
        XmlElement root = file.xml();
        if (root == null) return Optional.empty();
        List<XmlElement> elements = elements(root);
        // TexturePacker's generic XML has the same root, and calls its frames sprites.
        boolean generic =
                root.children().stream().anyMatch(child -> child.name().equals("sprite"));
        if (elements.isEmpty() && (generic || !root.name().equals("TextureAtlas"))) return Optional.empty();
        FrameReader reader = new FrameReader(file.source());
        List<Frame> frames = IntStream.range(0, elements.size())
                .mapToObj(id -> reader.frame(id, elements.get(id)))
                .toList();
        if (frames.isEmpty()) {
            reader.report(ProblemCode.NO_FRAMES, root.start(), "the atlas has no frames; export it again");
        }
        reader.problems.computeIfPresent(
                ProblemCode.SPARROW_V1, (code, problem) -> problem.withFix(Fix.ofText("Write Sparrow v2")));
        if (file.source().isUtf16()) {
            reader.problems.put(
                    ProblemCode.UTF_16,
                    Problem.of(
                                    Severity.NOTE,
                                    ProblemCode.UTF_16,
                                    file.source().place(0),
                                    "the atlas is UTF-16 text, which games may not load; save it as UTF-8")
                            .withFix(Fix.ofText("Write UTF-8")));
        }
        return Optional.of(new SparrowFile(file, root, elements, frames, List.copyOf(reader.problems.values())));
    }

    @Override
    public FilePosition locate(FieldReference subject) {
        return source().place(start);
    }

    @Override
    public int startOf(int id) {
        return starts[id];
    }

    @Override
    public Set<AtlasAbility> abilities() {
        return EnumSet.of(
                AtlasAbility.EDITS, AtlasAbility.TRIM, AtlasAbility.TURNS, AtlasAbility.PIVOTS, AtlasAbility.BLANKS);
    }

    @Override
    public List<String> ownFields() {
        XmlElement root = XmlReader.parse(source());
        return Stream.concat(
                        root.attributes().stream().map(XmlElement.Attribute::name),
                        root.children().stream().map(XmlElement::name))
                .filter(name -> !name.equals(IMAGE) && !name.equals(FRAME))
                .distinct()
                .toList();
    }

    /** The text before the first frame. Some exporters state the image's size on the root, and it follows the image. */
    private String head(XmlElement root, PageRef page) {

        TextReplacements replacements = new TextReplacements();
        if (!page.image().equals(pages().get(0).image())) root.set(IMAGE, page.image(), replacements);
        if (page.width() == 0) return replacements.applyTo(source().text(), 0, starts[0]);
        if (root.attribute("width").isPresent()) root.set("width", Integer.toString(page.width()), replacements);
        if (root.attribute("height").isPresent()) root.set("height", Integer.toString(page.height()), replacements);
        return replacements.applyTo(source().text(), 0, starts[0]);
    }

    /** Each frame keeps its own text, and the comments above it. Those above the first are the file's. */
    @Override
    public String write(DocumentContent edited) {
        XmlElement root = XmlReader.parse(source());
        List<XmlElement> elements = elements(root);
        String text = source().text();
        List<Frame> frames = edited.atlas().frames();
        if (elements.isEmpty()) return frames.isEmpty() ? text : fill(root, frames);
        String plain = source().newline() + source().indent(starts[0]);
        IntFunction<String> lead = id -> id == 0 || id >= starts.length
                ? plain
                : text.substring(elements.get(id - 1).end(), starts[id]);
        StringBuilder out = new StringBuilder(text.length())
                .append(head(root, edited.pages().get(0)));
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            Frame before = originalFrame(frame);
            out.append(i == 0 ? lead.apply(frame.id()).stripLeading() : lead.apply(frame.id()));
            out.append(
                    before == null
                            ? SparrowWriter.subTexture(frame)
                            : patch(
                                    elements.get(frame.id()),
                                    before,
                                    frame,
                                    edited.repairs().contains(ProblemCode.SPARROW_V1)));
        }
        // The comments above a deleted frame may be about more than it, so they stay.
        Set<Integer> kept = frames.stream().map(Frame::id).collect(Collectors.toSet());
        IntStream.range(0, starts.length)
                .filter(id -> !kept.contains(id))
                .forEach(id -> out.append(lead.apply(id).stripTrailing()));
        return out.append(text, elements.get(elements.size() - 1).end(), text.length())
                .toString();
    }

    private String fill(XmlElement root, List<Frame> frames) {
        String text = source().text();
        String newline = source().newline();
        String all = frames.stream()
                .map(frame -> "\t" + SparrowWriter.subTexture(frame) + newline)
                .collect(Collectors.joining());
        return (text.startsWith("/>", root.end() - 2)
                        ? new TextReplacements()
                                .replace(root.end() - 2, root.end(), ">" + newline + all + "</" + root.name() + ">")
                        : new TextReplacements().insert(text.lastIndexOf('<', root.end() - 1), all))
                .applyTo(text);
    }

    @Override
    public SourceText encode(DocumentContent edited) {
        String text = write(edited);
        return edited.repairs().contains(ProblemCode.UTF_16)
                ? SourceText.of(
                        source().name(),
                        text.replaceFirst("(?i)^(\\s*<\\?xml[^>]*encoding=.)utf-16(?:le|be)?", "$1utf-8"))
                : source().withText(text);
    }

    private String patch(XmlElement element, Frame before, Frame after, boolean toV2) {
        TextReplacements replacements = new TextReplacements();
        if (!before.name().equals(after.name())) element.set("name", after.name(), replacements);
        if (before.isRotated() != after.isRotated()) {
            element.set("rotated", Boolean.toString(after.isRotated()), replacements);
        }
        patchNumbers(element, isV1(element) ? RECT_V1 : RECT, before.rect(), after.rect(), replacements);
        Rect trim = after.frame();
        if (trim != null) {
            patchNumbers(element, TRIM, before.frame(), trim, replacements);
        } else if (before.frame() != null) {
            TRIM.forEach(key -> element.remove(key, replacements));
        }
        Vec2 pivot = after.attributes().pivot();
        if (!Objects.equals(pivot, before.attributes().pivot())) {
            if (pivot == null) {
                PIVOT.forEach(key -> element.remove(key, replacements));
            } else {
                element.set(PIVOT.get(0), DecimalText.format(pivot.x()), replacements);
                element.set(PIVOT.get(1), DecimalText.format(pivot.y()), replacements);
            }
        }
        if (toV2 && isV1(element)) {
            element.rename("w", "width", replacements);
            if (element.attribute("height").isEmpty()) element.rename("h", "height", replacements);
        }
        return replacements.applyTo(source().text(), element.start(), element.end());
    }

    /** A missing attribute is written too, since Flixel wants all four or none. */
    private static void patchNumbers(
            XmlElement element, List<String> keys, @Nullable Rect before, Rect after, TextReplacements replacements) {
        if (after.equals(before)) return;
        for (int i = 0; i < keys.size(); i++) {
            double value = numbers(after).get(i);
            if (before == null
                    || numbers(before).get(i) != value
                    || element.attribute(keys.get(i)).isEmpty()) {
                element.set(keys.get(i), DecimalText.format(value), replacements);
            }
        }
    }

    private static boolean isV1(XmlElement element) {
        return element.attribute("width").isEmpty() && element.attribute("w").isPresent();
    }

    /** Reads frames, and reports each kind of fault once, where it first occurs. */
    private static final class FrameReader {
        private final SourceText source;
        private final Map<ProblemCode, Problem> problems = new LinkedHashMap<>();

        FrameReader(SourceText source) {
            this.source = source;
        }

        Frame frame(int id, XmlElement element) {
            boolean v1 = isV1(element);
            if (v1) {
                report(
                        ProblemCode.SPARROW_V1,
                        element.start(),
                        "this is Sparrow v1, with w and h, which Flixel refuses; export it as Sparrow v2");
            }
            if (element.attribute("name").isEmpty()) missing(element, "name");
            Rect rect = rect(element, v1 ? RECT_V1 : RECT, Rect.EMPTY);
            Frame whole = new Frame(
                    id,
                    element.value("name").orElse(""),
                    0,
                    rect,
                    element.value("rotated").orElse("").equals("true"),
                    null);
            // In Flixel frameX alone switches trimming on.
            return whole.withTrim(element.attribute("frameX").isEmpty() ? null : rect(element, TRIM, whole.box()))
                    .with(attributes(element));
        }

        private static FrameAttributes attributes(XmlElement element) {
            FrameAttributes attributes = FrameAttributes.NONE;
            for (XmlElement.Attribute attribute : element.attributes()) {
                if (attribute.name().equals(PIVOT.get(0))) {
                    Vec2 pivot = new Vec2(
                            XmlValues.number(attribute.value()),
                            XmlValues.number(element.value(PIVOT.get(1)).orElse("0")));
                    if (Double.isFinite(pivot.length())) attributes = attributes.withPivot(pivot);
                } else if (!KNOWN.contains(attribute.name())) {
                    Map<String, String> extras = new LinkedHashMap<>(attributes.extras());
                    extras.put(attribute.name(), attribute.value());
                    attributes = attributes.withExtras(extras);
                }
            }
            return attributes;
        }

        private Rect rect(XmlElement element, List<String> keys, Rect fallback) {
            return new Rect(
                    number(element, keys.get(0), fallback.x()),
                    number(element, keys.get(1), fallback.y()),
                    number(element, keys.get(2), fallback.width()),
                    number(element, keys.get(3), fallback.height()));
        }

        private double number(XmlElement element, String key, double fallback) {
            XmlElement.Attribute attribute = element.attribute(key).orElse(null);
            if (attribute == null) {
                missing(element, key);
                return fallback;
            }
            double value = XmlValues.number(attribute.value());
            if (Double.isFinite(value)) return value;
            report(
                    ProblemCode.BAD_VALUE,
                    key + "=" + attribute.value(),
                    attribute.valueStart(),
                    key + "=\"" + attribute.value() + "\" is not a number, and is taken as "
                            + DecimalText.format(fallback) + "; correct it");
            return fallback;
        }

        private void missing(XmlElement element, String key) {
            report(
                    ProblemCode.MISSING_FIELD,
                    key,
                    element.start(),
                    "this frame has no " + key + ", so Flixel will refuse the file; add it");
        }

        void report(ProblemCode code, int offset, String message) {
            report(code, "", offset, message);
        }

        private void report(ProblemCode code, String value, int offset, String message) {
            problems.computeIfAbsent(
                    code,
                    key -> Problem.warning(code, source.place(offset), message).withValue(value));
        }
    }
}
