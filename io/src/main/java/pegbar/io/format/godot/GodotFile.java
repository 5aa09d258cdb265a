package pegbar.io.format.godot;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.Document;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.playtest.GameMovement;

/** A Godot scene or resource that has animations. */
final class GodotFile implements ParsedFile {
    private final GodotText text;
    private final GodotProject project;
    private final List<AnimatedNode> nodes;
    private final List<Problem> problems;
    private final Map<String, Integer> regionOffsets;
    private final DocumentContent content;

    private GodotFile(GodotText text, GodotProject project, AnimatedNodeReader reader) {
        this.text = text;
        this.project = project;
        nodes = List.copyOf(reader.found);
        problems = List.copyOf(reader.problems);
        regionOffsets = reader.regionOffsets;
        content =
                new DocumentContent(nodes.stream().map(AnimatedNode::character).toList(), Atlas.EMPTY);
    }

    /** Empty if the scene or resource has no animated sprite. */
    static Optional<GodotFile> read(SourceText source, CompanionFiles near) {
        GodotText text = new GodotText(source);
        GodotProject project = new GodotProject(near.file(), near);
        AnimatedNodeReader reader = new AnimatedNodeReader(text, project, Document.baseNameOf(near.file()));
        return reader.found.isEmpty() ? Optional.empty() : Optional.of(new GodotFile(text, project, reader));
    }

    GodotText text() {
        return text;
    }

    List<AnimatedNode> nodes() {
        return nodes;
    }

    @Override
    public SourceText source() {
        return text.source();
    }

    @Override
    public DocumentContent content() {
        return content;
    }

    @Override
    public List<Problem> problems() {
        return problems;
    }

    @Override
    public Map<Path, FileTime> companionFiles() {
        return project.filesRead();
    }

    @Override
    public List<Problem> check(CharacterDef character) {
        return nodeOf(character.id())
                .map(node -> GodotChecks.of(character, node, this::locate))
                .orElse(List.of());
    }

    @Override
    public Optional<GameMovement> movementOf(CharacterDef character) {
        // The file's own project records what it reads, and may be in use on another thread.
        return nodeOf(character.id()).flatMap(node -> MovementScript.above(node.section(), text, project.fresh()));
    }

    @Override
    public Optional<String> whyReadOnly(CharacterDef character, boolean clips) {
        return nodeOf(character.id())
                .map(node -> clips ? node.clipsReadOnly() : node.fieldsReadOnly())
                .filter(why -> !why.isEmpty());
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        Map<String, Set<String>> namesByImage = new TreeMap<>();
        character.clips().stream()
                .flatMap(clip -> ListedFrame.of(clip).stream())
                .filter(entry -> !entry.sheet().isEmpty())
                .forEach(entry -> namesByImage
                        .computeIfAbsent(entry.sheet(), any -> new TreeSet<>(FrameNames::compareNaturally))
                        .add(entry.frame()));
        List<SheetRef> sheets = new ArrayList<>();
        namesByImage.forEach((image, names) -> sheets.add(
                TextureReader.isDrawable(image)
                        ? SheetRef.ofImage(
                                project.pathFromFile(image), image, new TextureCut.Cuts(image, List.copyOf(names)))
                        : resource(image)));
        nodeOf(character.id()).ifPresent(node -> node.resourceFiles().forEach(path -> sheets.add(resource(path))));
        return sheets;
    }

    private SheetRef resource(String written) {
        return new SheetRef(SheetRef.Layout.RESOURCE, List.of(project.pathFromFile(written)), written, null);
    }

    /** Looks for the files that are used by anything other than the animations and the sprites that Pegbar plays. */
    @Override
    public List<String> otherNamedFiles() {
        Set<Integer> played =
                nodes.stream().map(node -> node.section().start()).collect(Collectors.toCollection(HashSet::new));
        nodes.stream()
                .map(AnimatedNode::frames)
                .filter(frames -> frames != null && frames.resource.path().isEmpty())
                .forEach(frames ->
                        played.add(requireNonNull(frames).resource.section().start()));
        Set<Integer> used = new HashSet<>();
        List<String> files = new ArrayList<>();
        // A resource comes before its uses, so one pass from the end follows every chain of references.
        for (int i = text.sections().size() - 1; i >= 0; i--) {
            GodotSection section = text.sections().get(i);
            boolean isUsed = used.contains(section.start());
            if (section.tag().equals(GodotText.EXTERNAL) && isUsed) {
                files.add(section.attribute("path").text());
            }
            if (section.tag().equals(GodotText.EMBEDDED) ? isUsed : !played.contains(section.start())) {
                section.references()
                        .flatMap(reference -> text.declarationOf(reference).stream())
                        .forEach(declared -> used.add(declared.start()));
            }
        }
        return files;
    }

    @Override
    public Optional<BiFunction<Path, Rect, ListedFrame>> imageCutter() {
        return Optional.of(
                (image, region) -> TextureCut.of(region, Rect.EMPTY).entry(GodotProject.nameOf(image, project.file())));
    }

    /** Nodes that share a SpriteFrames keep the same clips, and a node follows when the animation that it names is renamed or removed. */
    @Override
    public List<CharacterDef> followEdit(List<CharacterDef> before, List<CharacterDef> after) {
        Map<Integer, CharacterDef> old =
                before.stream().collect(Collectors.toMap(CharacterDef::id, one -> one, (first, again) -> first));
        IdentityHashMap<SpriteFrames, List<Clip>> edited = new IdentityHashMap<>();
        for (CharacterDef now : after) {
            if (!old.getOrDefault(now.id(), now).clips().equals(now.clips())) {
                framesOf(now).ifPresent(frames -> edited.put(frames, now.clips()));
            }
        }
        return after.stream()
                .map(now -> framesOf(now)
                        .map(edited::get)
                        .map(clips -> followNames(old.getOrDefault(now.id(), now), now.withClips(clips)))
                        .orElse(now))
                .toList();
    }

    private static CharacterDef followNames(CharacterDef before, CharacterDef after) {
        Fields fields = after.fields();
        for (FieldSpec spec : List.of(GodotFields.SHOWN, GodotFields.AUTOPLAY)) {
            if (!fields.known().contains(spec)
                    || after.clipNamed(fields.get(spec).display()).isPresent()) continue;
            Clip named = before.clipNamed(before.fields().get(spec).display()).orElse(null);
            if (named == null) continue;
            Optional<Clip> successor = after.clip(named.id())
                    .or(() -> after.clips().stream().findFirst().filter(any -> spec.equals(GodotFields.SHOWN)));
            fields = successor.isPresent()
                    ? fields.with(spec, FieldValue.of(successor.get().name()))
                    : fields.without(spec.key());
        }
        return after.withFields(fields);
    }

    @Override
    public String write(DocumentContent edited) {
        GodotTextEdits edits = new GodotTextEdits(text);
        Set<SpriteFrames> written = new HashSet<>();
        for (CharacterDef character : edited.characters()) {
            AnimatedNode node = nodeOf(character.id())
                    .orElseThrow(() -> refusal(0, "Pegbar cannot add a node to a scene; add it in Godot"));
            Fields before = node.character().fields();
            for (FieldSpec spec : before.known()) {
                FieldValue value = character.fields().values().get(spec.key());
                if (Objects.equals(value, before.values().get(spec.key()))) continue;
                GodotValue old = node.section().get(spec.key());
                if (!node.fieldsReadOnly().isEmpty()) {
                    throw refusal(node.section().start(), node.fieldsReadOnly());
                }
                if (value == null) {
                    edits.removeProperty(node.section(), spec.key());
                } else if (old.isPresent() || !value.equals(spec.defaultValue())) {
                    edits.setProperty(
                            node.section(), spec.key(), GodotFields.spelling(spec, value, text.spelling(old)));
                }
            }
            if (character.clips().equals(node.character().clips())) continue;
            SpriteFrames frames = node.frames();
            if (frames == null || !node.clipsReadOnly().isEmpty()) {
                throw refusal(node.section().start(), node.clipsReadOnly());
            }
            if (written.add(frames)) SpriteFramesPatcher.patch(frames, character.clips(), edits);
        }
        return edits.apply();
    }

    @Override
    public FilePosition locate(FieldReference subject) {
        AnimatedNode node = nodeOf(subject.character()).orElse(null);
        if (node == null) return source().place(0);
        SpriteFrames frames = node.frames();
        Integer clip = subject.clip();
        if (clip != null
                && frames != null
                && frames.resource.path().isEmpty()
                && clip >= 0
                && clip < frames.animations().size()) {
            GodotValue animation = frames.animations().get(clip);
            return source().place(Math.max(
                    animation.start(), animation.get(subject.key()).start()));
        }
        return source().place(Math.max(
                node.section().start(), node.section().get(subject.key()).start()));
    }

    @Override
    public FilePosition locate(Frame frame) {
        return source().place(regionOffsets.getOrDefault(
                frame.name(), nodes.get(0).section().start()));
    }

    @Override
    public Optional<FilePosition> locate(SheetRef sheet) {
        return text.sections(GodotText.EXTERNAL)
                .map(external -> external.attribute("path"))
                .filter(path -> path.text().equals(sheet.nameAsWritten()))
                .findFirst()
                .map(path -> source().place(path.start()));
    }

    private InputException refusal(int offset, String why) {
        return new InputException(ProblemCode.CANNOT_HOLD, source().place(offset), why);
    }

    private Optional<SpriteFrames> framesOf(CharacterDef character) {
        return nodeOf(character.id()).map(AnimatedNode::frames);
    }

    private Optional<AnimatedNode> nodeOf(int character) {
        return character >= 0 && character < nodes.size() ? Optional.of(nodes.get(character)) : Optional.empty();
    }
}
