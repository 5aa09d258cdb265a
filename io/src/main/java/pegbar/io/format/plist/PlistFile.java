package pegbar.io.format.plist;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;

/**
 * A cocos2d atlas. Each alias of a frame is a frame of its own, which follows that frame. An alias is saved as an alias
 * for as long as it follows its frame and has the same values.
 */
final class PlistFile extends AtlasFile {
    private static final String FRAMES = "frames";
    private static final String METADATA = "metadata";
    private static final String IMAGE = "textureFileName";
    private static final Set<String> KNOWN_METADATA =
            Set.of("format", "size", IMAGE, "realTextureFileName", "premultiplyAlpha", "smartupdate");

    private final PlistFrames format;
    private final List<Origin> origins;

    /**
     * Where a frame is in the file.
     *
     * @param entry the position of its entry, or of the entry that it is an alias of
     * @param alias its position among that entry's aliases, or -1 if it is the entry itself
     */
    private record Origin(int start, int entry, int alias) {}

    private PlistFile(
            PlistFormat owner,
            SniffedText file,
            List<Frame> frames,
            PageRef page,
            List<Problem> problems,
            PlistFrames format,
            List<Origin> origins) {
        super(owner, file, new Atlas(frames), List.of(page), problems);
        this.format = format;
        this.origins = origins;
    }

    static Optional<ParsedFile> read(PlistFormat owner, SniffedText file, PlistDict root) {
        PlistDict list = root.dict(FRAMES).orElse(null);
        if (list == null) return Optional.empty();
        SourceText source = file.source();
        PlistFrames format =
                new PlistFrames(root.dict(METADATA).map(PlistFile::formatNumber).orElse(0));
        List<Frame> frames = new ArrayList<>();
        List<Origin> origins = new ArrayList<>();
        for (int i = 0; i < list.entries().size(); i++) {
            PlistDict.Entry entry = list.entries().get(i);
            if (!PlistDict.isDict(entry.value())) {
                throw source.error(
                        entry.value().start(), "a frame must be a <dict>; correct it, or export the atlas again");
            }
            PlistDict dict = PlistDict.of(source, entry.value());
            Frame frame = format.read(frames.size(), entry.name(), dict);
            frames.add(frame);
            origins.add(new Origin(entry.key().start(), i, -1));
            List<XmlElement> aliases = aliases(format, dict);
            for (int alias = 0; alias < aliases.size(); alias++) {
                frames.add(frame.withId(frames.size()).withName(XmlReader.text(source, aliases.get(alias))));
                origins.add(new Origin(aliases.get(alias).start(), i, alias));
            }
        }
        List<Problem> problems = new ArrayList<>(format.problems());
        if (frames.isEmpty()) {
            problems.add(Problem.warning(
                    ProblemCode.NO_FRAMES,
                    source.place(list.element().start()),
                    "the atlas has no frames; export it again"));
        }
        return Optional.of(new PlistFile(owner, file, frames, page(root), problems, format, origins));
    }

    private static List<XmlElement> aliases(PlistFrames format, PlistDict frame) {
        return format.isNewest() ? frame.items(PlistFrames.ALIASES) : List.of();
    }

    private static int formatNumber(PlistDict metadata) {
        double number = metadata.numbers("format").stream().findFirst().orElse(0.0);
        if (number >= 0 && number <= PlistFrames.NEWEST) return (int) number;
        throw new InputException(
                ProblemCode.BAD_VALUE,
                metadata.source()
                        .place(metadata.entry("format").orElseThrow().value().start()),
                "cocos2d has the formats 0 to 3, but this is format " + DecimalText.format(number)
                        + "; export the atlas again for cocos2d");
    }

    private static PageRef page(PlistDict root) {
        Optional<PlistDict> metadata = root.dict(METADATA);
        List<Double> size = metadata.map(dict -> dict.numbers("size"))
                .filter(numbers -> numbers.size() == 2)
                .or(() -> root.dict("texture")
                        .map(dict -> Stream.concat(dict.numbers("width").stream(), dict.numbers("height").stream())
                                .toList()))
                .filter(numbers -> numbers.size() == 2)
                .orElse(List.of(0.0, 0.0));
        return new PageRef(
                metadata.map(dict -> dict.text(IMAGE)).orElse(""),
                size.get(0).intValue(),
                size.get(1).intValue(),
                metadata.filter(dict -> dict.isTrue("premultiplyAlpha")).isPresent(),
                null);
    }

    /** The elements are large, so they are read again when they are needed. */
    private PlistDict root() {
        return PlistDict.root(source(), XmlReader.parse(source())).orElseThrow();
    }

    @Override
    public int startOf(int id) {
        return origins.get(id).start();
    }

    @Override
    public Set<AtlasAbility> abilities() {
        Set<AtlasAbility> abilities = EnumSet.of(AtlasAbility.EDITS, AtlasAbility.TRIM);
        if (format.holdsRotation()) abilities.add(AtlasAbility.TURNS);
        if (format.isNewest()) abilities.add(AtlasAbility.PIVOTS);
        return abilities;
    }

    @Override
    public List<String> ownFields() {
        PlistDict root = root();
        return Stream.concat(Stream.of(root), root.dict(METADATA).stream())
                .flatMap(dict -> dict.entries().stream())
                .map(PlistDict.Entry::name)
                .filter(name -> !KNOWN_METADATA.contains(name)
                        && !Set.of(FRAMES, METADATA, "texture").contains(name))
                .toList();
    }

    @Override
    public String write(DocumentContent edited) {
        PlistDict root = root();
        TextReplacements changes = new TextReplacements();
        patchPage(root, edited.pages().get(0), changes);
        List<Frame> frames = edited.atlas().frames();
        frames.forEach(this::checkCanHold);
        if (!frames.equals(atlas().frames())) {
            PlistDict list = root.dict(FRAMES).orElseThrow();
            changes.replace(list.element().start(), list.element().end(), list(list, frames));
            // With this mark, TexturePacker would take the edited file for its own export, and skip the next one.
            root.dict(METADATA).ifPresent(metadata -> metadata.put("smartupdate", null, changes));
        }
        return changes.applyTo(source().text());
    }

    private void checkCanHold(Frame frame) {
        if (frame.isRotated() && !format.holdsRotation()) {
            throw unsupportedError(frame, "this older kind of plist cannot hold rotated frames; pack without rotation");
        }
        if (frame.attributes().pivot() != null && !format.isNewest()) {
            throw unsupportedError(
                    frame,
                    "this older kind of plist cannot hold pivots; remove the pivot, or export the atlas again as the newest kind");
        }
    }

    private void patchPage(PlistDict root, PageRef page, TextReplacements changes) {
        PageRef old = pages().get(0);
        PlistDict metadata =
                root.dict(METADATA).filter(dict -> !dict.entries().isEmpty()).orElse(null);
        if (!page.image().equals(old.image())) {
            String image = PlistWriter.element("string", page.image());
            if (metadata == null) {
                root.put(
                        METADATA,
                        "<dict><key>format</key><integer>0</integer><key>" + IMAGE + "</key>" + image + "</dict>",
                        changes);
            } else {
                metadata.put(IMAGE, image, changes);
                if (metadata.has("realTextureFileName")) metadata.put("realTextureFileName", image, changes);
            }
        }
        if (metadata != null && page.premultiplied() != old.premultiplied()) {
            metadata.put("premultiplyAlpha", PlistWriter.flag(page.premultiplied()), changes);
        }
        if (page.width() == 0) return;
        if (metadata != null && metadata.has("size")) {
            metadata.change(
                    "size",
                    PlistWriter.point(old.width(), old.height()),
                    PlistWriter.point(page.width(), page.height()),
                    changes);
        }
        root.dict("texture")
                .filter(dict -> dict.has("width") && dict.has("height"))
                .ifPresent(texture -> {
                    texture.change("width", PlistWriter.number(old.width()), PlistWriter.number(page.width()), changes);
                    texture.change(
                            "height", PlistWriter.number(old.height()), PlistWriter.number(page.height()), changes);
                });
    }

    /** The dictionary of frames. Each entry keeps its own text and the comments above it. */
    private String list(PlistDict list, List<Frame> frames) {
        String text = source().text();
        List<PlistDict.Entry> entries = list.entries();
        String closing = source().newline() + source().indent(list.element().start());
        String outer = entries.isEmpty()
                ? closing + "\t"
                : list.spaceBefore(entries.get(0).key());
        String inner = entries.isEmpty()
                ? outer + "\t"
                : list.spaceBefore(entries.get(0).value().children().get(0));
        StringBuilder out = new StringBuilder(
                entries.isEmpty() ? "<dict>" : text.substring(list.element().start(), list.leadStart(0)));
        Set<Integer> kept = new HashSet<>();
        int next = 0;
        while (next < frames.size()) {
            Frame frame = frames.get(next++);
            Frame before = originalFrame(frame);
            if (before == null || origins.get(frame.id()).alias() >= 0) {
                out.append(outer).append(PlistWriter.entry(format, frame, outer, inner));
                continue;
            }
            int firstAlias = next;
            while (next < frames.size() && isAliasOf(frames.get(next), frame)) next++;
            kept.add(origins.get(frame.id()).entry());
            out.append(entry(list, before, frame, frames.subList(firstAlias, next)));
        }
        // The comments above a deleted frame may be about more than it, so they stay.
        for (int i = 0; i < entries.size(); i++) {
            if (!kept.contains(i)) {
                out.append(
                        text.substring(list.leadStart(i), entries.get(i).key().start())
                                .stripTrailing());
            }
        }
        return out
                + (entries.isEmpty()
                        ? closing + "</dict>"
                        : text.substring(
                                entries.get(entries.size() - 1).value().end(),
                                list.element().end()));
    }

    private boolean isAliasOf(Frame alias, Frame frame) {
        return originalFrame(alias) != null
                && origins.get(alias.id()).alias() >= 0
                && origins.get(alias.id()).entry() == origins.get(frame.id()).entry()
                && alias.withId(frame.id()).withName(frame.name()).equals(frame);
    }

    private String entry(PlistDict list, Frame before, Frame after, List<Frame> aliases) {
        int position = origins.get(after.id()).entry();
        PlistDict.Entry entry = list.entries().get(position);
        PlistDict dict = PlistDict.of(source(), entry.value());
        TextReplacements changes = new TextReplacements();
        if (!before.name().equals(after.name())) {
            changes.replace(entry.key().start(), entry.key().end(), PlistWriter.element("key", after.name()));
        }
        format.patch(dict, before, after, changes);
        List<XmlElement> old = aliases(format, dict);
        for (int i = 0; i < old.size(); i++) {
            XmlElement alias = old.get(i);
            if (i >= aliases.size()) {
                changes.delete(alias.start() - dict.spaceBefore(alias).length(), alias.end());
            } else if (!aliases.get(i).name().equals(XmlReader.text(source(), alias))) {
                changes.replace(
                        alias.start(),
                        alias.end(),
                        PlistWriter.element("string", aliases.get(i).name()));
            }
        }
        return changes.applyTo(
                source().text(), list.leadStart(position), entry.value().end());
    }
}
