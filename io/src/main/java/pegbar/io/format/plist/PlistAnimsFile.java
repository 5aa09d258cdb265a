package pegbar.io.format.plist;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.XmlValues;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** A cocos2d list of animations. Its frames are in the atlases that it names, or else in those beside it that have them. */
final class PlistAnimsFile implements ParsedFile {
    static final String ANIMATIONS = "animations";
    private static final String FRAMES = "frames";
    private static final String NOTIFICATION = "notification";
    private static final int MOST_ENTRIES = 2000;

    private final SourceText source;
    private final PlistDict list;
    private final boolean timed;
    private final DocumentContent content;
    private final List<String> atlases;

    PlistAnimsFile(PlistDict root, String name, CompanionFiles near) {
        source = root.source();
        list = root.dict(ANIMATIONS).orElseThrow();
        Optional<PlistDict> properties = root.dict("properties");
        timed = properties
                .filter(dict -> dict.numbers("format").equals(List.of(2.0)))
                .isPresent();
        List<FieldSpec> specs = timed ? CocosEngine.TIMED : CocosEngine.PLAIN;
        List<Clip> clips = new ArrayList<>();
        for (PlistDict.Entry entry : list.entries()) clips.add(clip(clips.size(), entry, specs));
        content = new DocumentContent(
                List.of(new CharacterDef(0, name, CocosEngine.INSTANCE, Fields.withDefaults(List.of()), specs, clips)),
                Atlas.EMPTY);
        List<String> named = properties.stream()
                .flatMap(dict -> dict.items("spritesheets").stream())
                .map(item -> XmlReader.text(source, item))
                .toList();
        atlases = named.isEmpty() ? atlasesWithFrames(clips, near) : named;
    }

    private PlistDict dict(XmlElement element, String what) {
        if (PlistDict.isDict(element)) return PlistDict.of(source, element);
        throw source.error(
                element.start(), what + " must be a <dict> here; correct it, or correct the format under properties");
    }

    private Clip clip(int id, PlistDict.Entry entry, List<FieldSpec> specs) {
        PlistDict dict = dict(entry.value(), "an animation");
        Map<String, FieldValue> values = new LinkedHashMap<>();
        for (FieldSpec spec : specs) {
            if (spec.role() == FieldRole.NAME) {
                values.put(spec.key(), FieldValue.of(entry.name()));
            } else if (dict.has(spec.key())) {
                values.put(
                        spec.key(),
                        switch (spec.kind()) {
                            case ROWS ->
                                ListedFrame.valueOf(dict.items(FRAMES).stream()
                                        .map(this::entry)
                                        .toList());
                            case FLAG -> FieldValue.of(dict.isTrue(spec.key()));
                            default -> XmlValues.read(dict.text(spec.key()), FieldKind.NUMBER);
                        });
            }
        }
        return new Clip(id, new Fields(specs, values));
    }

    private ListedFrame entry(XmlElement item) {
        if (!timed) return ListedFrame.of("", XmlReader.text(source, item));
        PlistDict dict = dict(item, "a frame");
        ListedFrame entry = ListedFrame.of("", dict.text("spriteframe"))
                .withDuration(dict.numbers("delayUnits").stream().findFirst().orElse(1.0));
        return dict.entry(NOTIFICATION)
                .map(note -> entry.with(NOTIFICATION, new FieldValue.Raw(dict.sourceOf(note.value()))))
                .orElse(entry);
    }

    /** The nearest atlases that together have the frames. */
    private static List<String> atlasesWithFrames(List<Clip> clips, CompanionFiles near) {
        Set<String> wanted = clips.stream()
                .flatMap(clip -> ListedFrame.of(clip).stream())
                .map(ListedFrame::frame)
                .collect(Collectors.toCollection(HashSet::new));
        List<String> found = new ArrayList<>();
        for (String name : near.search(
                "", MOST_ENTRIES, file -> file.toLowerCase(Locale.ROOT).endsWith(".plist"))) {
            if (!wanted.isEmpty() && wanted.removeAll(near.frameNames(name))) found.add(name);
        }
        return found;
    }

    @Override
    public SourceText source() {
        return source;
    }

    @Override
    public DocumentContent content() {
        return content;
    }

    @Override
    public List<Problem> problems() {
        return List.of();
    }

    @Override
    public List<Problem> check(CharacterDef character) {
        if (!atlases.isEmpty()
                || character.clips().stream()
                        .allMatch(clip -> ListedFrame.of(clip).isEmpty())) {
            return List.of();
        }
        return List.of(Problem.error(
                ProblemCode.MISSING_FILE,
                source.place(list.element().start()),
                "no atlas in this folder has the frames of these animations; put their atlas beside this file"));
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        return atlases.stream()
                .map(atlas -> SheetRef.of(SheetRef.Layout.RELATIVE, "", atlas, ""))
                .toList();
    }

    @Override
    public FilePosition locate(FieldReference subject) {
        Integer clip = subject.clip();
        return source.place((clip == null || clip < 0
                        ? list.element()
                        : list.entries().get(clip).key())
                .start());
    }

    @Override
    public String write(DocumentContent edited) {
        List<Clip> clips = edited.characters().get(0).clips();
        List<Clip> before = content.characters().get(0).clips();
        if (clips.equals(before)) return source.text();
        List<PlistDict.Entry> entries = list.entries();
        String line = source.newline() + source.indent(list.element().start()) + "\t";
        List<String> texts = new ArrayList<>();
        for (Clip clip : clips) {
            texts.add(
                    clip.id() < 0
                                    || clip.id() >= entries.size()
                                    || dict(entries.get(clip.id()).value(), "an animation")
                                            .entries()
                                            .isEmpty()
                            ? line + newClip(clip, line)
                            : patch(before.get(clip.id()), clip));
        }
        String end = entries.isEmpty()
                ? line.substring(0, line.length() - 1) + "</dict>"
                : source.text()
                        .substring(
                                entries.get(entries.size() - 1).value().end(),
                                list.element().end());
        return new TextReplacements()
                .replace(list.element().start(), list.element().end(), "<dict>" + String.join("", texts) + end)
                .applyTo(source.text());
    }

    private String newClip(Clip clip, String line) {
        Map<String, String> values = new LinkedHashMap<>();
        for (FieldSpec spec : clip.fields().known()) {
            if (spec.role() != FieldRole.NAME) values.put(spec.key(), spell(spec, clip, line + "\t"));
        }
        return PlistWriter.element("key", clip.name()) + line + PlistWriter.dict(values, line, line + "\t");
    }

    /** An animation's text, with the white space and the comments above it. */
    private String patch(Clip before, Clip after) {
        PlistDict.Entry entry = list.entries().get(before.id());
        PlistDict dict = PlistDict.of(source, entry.value());
        TextReplacements changes = new TextReplacements();
        for (FieldSpec spec : after.fields().known()) {
            if (Objects.equals(
                    before.fields().values().get(spec.key()),
                    after.fields().values().get(spec.key()))) {
                continue;
            }
            List<XmlElement> items = dict.items(FRAMES);
            if (spec.role() == FieldRole.NAME) {
                changes.replace(entry.key().start(), entry.key().end(), PlistWriter.element("key", after.name()));
            } else if (spec.role() == FieldRole.FRAME_LIST && !items.isEmpty()) {
                patchFrames(dict, ListedFrame.of(before), ListedFrame.of(after), changes);
            } else {
                dict.put(
                        spec.key(),
                        spell(
                                spec,
                                after,
                                dict.spaceBefore(dict.entries().get(0).key())),
                        changes);
            }
        }
        return changes.applyTo(
                source.text(), list.leadStart(before.id()), entry.value().end());
    }

    private void patchFrames(
            PlistDict dict, List<ListedFrame> before, List<ListedFrame> after, TextReplacements changes) {
        List<XmlElement> items = dict.items(FRAMES);
        XmlElement last = items.get(items.size() - 1);
        String line = dict.spaceBefore(last);
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            if (i >= before.size()) {
                changes.insert(last.end(), line + spell(after.get(i), line));
            } else if (i >= after.size()) {
                changes.delete(
                        items.get(i).start() - dict.spaceBefore(items.get(i)).length(),
                        items.get(i).end());
            } else if (!before.get(i).equals(after.get(i))) {
                patchFrame(items.get(i), values(before.get(i)), after.get(i), line, changes);
            }
        }
    }

    private void patchFrame(
            XmlElement item, Map<String, String> old, ListedFrame entry, String line, TextReplacements changes) {
        if (!timed || item.children().isEmpty()) {
            changes.replace(item.start(), item.end(), spell(entry, line));
            return;
        }
        PlistDict dict = PlistDict.of(source, item);
        values(entry).forEach((key, value) -> {
            if (!value.equals(old.get(key))) dict.put(key, value, changes);
        });
    }

    private String spell(FieldSpec spec, Clip clip, String line) {
        FieldValue value = clip.fields().get(spec);
        if (value instanceof FieldValue.Flag flag) return PlistWriter.flag(flag.on());
        if (value instanceof FieldValue.NumberValue number) {
            return PlistWriter.element(spec.kind() == FieldKind.INTEGER ? "integer" : "real", number.display());
        }
        return ListedFrame.of(clip).stream()
                .map(entry -> line + "\t" + spell(entry, line + "\t"))
                .collect(Collectors.joining("", "<array>", line + "</array>"));
    }

    private String spell(ListedFrame entry, String line) {
        if (timed) return PlistWriter.dict(values(entry), line, line + "\t");
        if (entry.duration().orElse(1) == 1) return PlistWriter.element("string", entry.frame());
        throw new InputException(
                ProblemCode.CANNOT_HOLD,
                source.place(list.element().start()),
                "this older kind of animation list gives every frame the same time; set the frame's units back to 1, and repeat the frame instead");
    }

    /** The keys of a frame in format 2. Some versions of cocos2d-x require all three. */
    private static Map<String, String> values(ListedFrame entry) {
        Map<String, String> values = new LinkedHashMap<>();
        values.put("spriteframe", PlistWriter.element("string", entry.frame()));
        values.put("delayUnits", PlistWriter.number(entry.duration().orElse(1)));
        values.put(
                NOTIFICATION,
                entry.row()
                        .getOrDefault(NOTIFICATION, new FieldValue.Raw("<dict/>"))
                        .display());
        return values;
    }
}
