package pegbar.io.format.phaser;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.JsonValues;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.TreeValues;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** An animation file of Phaser: a list under {@code anims}, or one animation alone. */
final class PhaserAnimsFile implements ParsedFile {
    static final String ANIMS = "anims";

    /** Starts the keys under which an entry keeps the members of its frame that Pegbar does not know. */
    static final String UNKNOWN = "member.";

    private static final Set<String> FRAME_MEMBERS = Set.of("key", "frame", "duration");

    private final SyntaxTree tree;
    private final Map<String, Texture> textures;
    private final Map<Path, FileTime> companions;
    private final DocumentContent content;

    PhaserAnimsFile(SyntaxTree tree, String name, CompanionFiles near) {
        this.tree = tree;
        List<TreeNode> nodes = animations(tree.root());
        Map<String, Set<String>> wanted = new LinkedHashMap<>();
        for (TreeNode node : nodes) {
            requireObject(node, "an animation");
            wholeTexture(node).ifPresent(key -> wanted.computeIfAbsent(key, any -> new HashSet<>()));
            for (TreeNode.Item frame : JsonValues.items(node, "frames")) {
                requireObject(frame.value(), "a frame");
                wanted.computeIfAbsent(textureKey(node, frame.value()), any -> new HashSet<>())
                        .add(JsonValues.text(frame.value(), "frame"));
            }
        }
        wanted.remove("");
        TextureSearch search = new TextureSearch(near, wanted);
        textures = search.textures();
        List<Clip> clips = new ArrayList<>();
        for (TreeNode node : nodes) clips.add(clip(clips.size(), node, search));
        companions = near.filesRead();
        Map<String, FieldValue> values = new LinkedHashMap<>();
        tree.root()
                .get(PhaserFields.TIME_SCALE.key())
                .filter(any -> tree.root().has(ANIMS))
                .ifPresent(node ->
                        values.put(PhaserFields.TIME_SCALE.key(), TreeValues.read(tree, node, FieldKind.NUMBER)));
        content = new DocumentContent(
                List.of(new CharacterDef(
                        0,
                        name,
                        PhaserEngine.INSTANCE,
                        new Fields(PhaserFields.CHARACTER, values),
                        PhaserFields.CLIP,
                        clips)),
                Atlas.EMPTY);
    }

    static boolean holdsAnimations(TreeNode root) {
        if (!root.has(ANIMS)) {
            return root.has("key")
                    && root.has("frames")
                    && JsonValues.text(root, "type").equals("frame");
        }
        List<TreeNode> all = animations(root);
        return root.get(ANIMS).orElseThrow().type() == TreeNode.Type.LIST
                && (all.isEmpty() || all.stream().anyMatch(node -> node.has("key") && node.has("frames")));
    }

    static List<TreeNode> animations(TreeNode root) {
        return root.has(ANIMS)
                ? JsonValues.items(root, ANIMS).stream()
                        .map(TreeNode.Item::value)
                        .toList()
                : List.of(root);
    }

    private void requireObject(TreeNode node, String what) {
        if (node.type() != TreeNode.Type.STRUCT) {
            throw tree.source()
                    .error(node.start(), what + " with named fields should be here; correct or remove this entry");
        }
    }

    /** The key of a texture whose frames are all played, if the animation names one in place of a list. */
    private static Optional<String> wholeTexture(TreeNode animation) {
        return animation
                .get("frames")
                .filter(node -> node.type() == TreeNode.Type.STRING)
                .map(TreeNode::text);
    }

    private static String textureKey(TreeNode animation, TreeNode frame) {
        return (frame.has("key") ? frame.get("key") : animation.get("defaultTextureKey"))
                .filter(node -> node.type() != TreeNode.Type.WORD)
                .map(TreeNode::text)
                .orElse("");
    }

    private Clip clip(int id, TreeNode node, TextureSearch search) {
        Map<String, FieldValue> values = new LinkedHashMap<>();
        for (TreeNode.Item member : node.items()) {
            FieldKind kind = PhaserFields.CLIP.stream()
                    .filter(spec -> spec.key().equals(member.name()))
                    .map(FieldSpec::kind)
                    .findFirst()
                    .orElse(FieldKind.RAW);
            values.put(
                    member.name(),
                    kind == FieldKind.ROWS
                            ? ListedFrame.valueOf(entries(node, search))
                            : TreeValues.read(tree, member.value(), kind));
        }
        return PhaserFields.withShownRate(new Clip(id, new Fields(PhaserFields.CLIP, values)));
    }

    private List<ListedFrame> entries(TreeNode animation, TextureSearch search) {
        String whole = wholeTexture(animation).orElse(null);
        if (whole == null) {
            return JsonValues.items(animation, "frames").stream()
                    .map(frame -> entry(animation, frame.value(), search))
                    .toList();
        }
        Texture texture = textures.get(whole);
        List<String> names = new ArrayList<>(texture == null ? List.of() : search.framesOf(texture));
        // One entry stands for a texture that has no frames, so that the texture is reported.
        if (names.isEmpty()) names.add("");
        if (!JsonValues.text(animation, "sortFrames").equals("false")) {
            names.sort(Comparator.comparingDouble(name -> Double.parseDouble("0" + name.replaceAll("[^0-9]", ""))));
        }
        return names.stream().map(name -> ListedFrame.of(whole, name)).toList();
    }

    private ListedFrame entry(TreeNode animation, TreeNode node, TextureSearch search) {
        String key = textureKey(animation, node);
        ListedFrame entry = ListedFrame.of(key, frameName(textures.get(key), node, search));
        if (node.has("duration")) entry = entry.withDuration(JsonValues.number(node, "duration"));
        for (TreeNode.Item member : node.items()) {
            if (!FRAME_MEMBERS.contains(member.name())) {
                entry = entry.with(UNKNOWN + member.name(), new FieldValue.Raw(tree.sourceTextOf(member.value())));
            }
        }
        return entry;
    }

    /** A plain image has one frame, whatever is asked for. No name, or the number 0, means the first frame. */
    private static String frameName(@Nullable Texture texture, TreeNode node, TextureSearch search) {
        String name = node.get("frame")
                .filter(value -> value.type() != TreeNode.Type.WORD)
                .map(TreeNode::text)
                .orElse("");
        if (texture == null) return name;
        if (texture.cuts() instanceof Texture.Whole) return Texture.WHOLE_IMAGE;
        boolean first = name.isEmpty()
                || (name.equals("0") && node.get("frame").orElseThrow().type() == TreeNode.Type.NUMBER);
        if (!first) return name;
        return texture.cuts() != null
                ? "0"
                : search.framesOf(texture).stream().findFirst().orElse(name);
    }

    @Override
    public SourceText source() {
        return tree.source();
    }

    @Override
    public DocumentContent content() {
        return content;
    }

    @Override
    public Map<Path, FileTime> companionFiles() {
        return companions;
    }

    @Override
    public List<Problem> problems() {
        return List.of();
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        return keys(character)
                .filter(textures::containsKey)
                .map(key -> requireNonNull(textures.get(key)).sheet(key))
                .toList();
    }

    private static Stream<String> keys(CharacterDef character) {
        return character.clips().stream()
                .flatMap(clip -> ListedFrame.of(clip).stream())
                .map(ListedFrame::sheet)
                .filter(key -> !key.isEmpty())
                .distinct();
    }

    @Override
    public List<CharacterDef> followEdit(List<CharacterDef> before, List<CharacterDef> after) {
        return after.stream()
                .map(character -> character.withEachClip(PhaserFields::withShownRate))
                .toList();
    }

    @Override
    public List<Problem> check(CharacterDef character) {
        List<Problem> problems = new ArrayList<>();
        Set<String> reported = new HashSet<>(textures.keySet());
        for (Clip clip : character.clips()) {
            for (ListedFrame entry : ListedFrame.of(clip)) {
                if (entry.sheet().isEmpty() || !reported.add(entry.sheet())) continue;
                problems.add(problem(
                                Severity.ERROR,
                                ProblemCode.MISSING_FILE,
                                clip,
                                "frames",
                                "the texture \"" + entry.sheet()
                                        + "\" was not found; list it in an asset pack of this project, or put its atlas beside this file under that name")
                        .withValue(entry.sheet()));
            }
            checkTiming(clip).ifPresent(problems::add);
        }
        return problems;
    }

    private Optional<Problem> checkTiming(Clip clip) {
        double rate = PhaserFields.rate(clip);
        if (ListedFrame.of(clip).isEmpty()) return Optional.empty();
        if (!(rate > 0)) {
            return Optional.of(problem(
                    Severity.WARNING,
                    ProblemCode.RATE_NOT_POSITIVE,
                    clip,
                    "frameRate",
                    "\"" + clip.name() + "\" has no FPS above 0, so it does not play; set its FPS"));
        }
        double duration = PhaserFields.number(clip.fields(), PhaserFields.DURATION);
        if (duration == 0 || Math.abs(PhaserFields.impliedRate(clip) / rate - 1) < 0.01) return Optional.empty();
        return Optional.of(
                problem(
                        Severity.NOTE,
                        ProblemCode.BAD_VALUE,
                        clip,
                        "duration",
                        "\"" + clip.name()
                                + "\" has both an FPS and a duration, and Phaser ignores the duration; change the FPS to change its speed"));
    }

    private Problem problem(Severity severity, ProblemCode code, Clip clip, String key, String message) {
        FieldReference subject = new FieldReference(0, clip.id(), key);
        return Problem.of(severity, code, locate(subject), message).withSubject(subject);
    }

    @Override
    public FilePosition locate(FieldReference subject) {
        Integer clip = subject.clip();
        TreeNode root = tree.root();
        TreeNode owner = clip == null || clip < 0 || !root.has(ANIMS)
                ? root
                : JsonValues.items(root, ANIMS).get(clip).value();
        return source().place(owner.get(subject.key()).orElse(owner).start());
    }

    @Override
    public String write(DocumentContent edited) {
        return new PhaserAnimsPatcher(tree, textures)
                .patch(content.characters().get(0), edited.characters().get(0));
    }
}
