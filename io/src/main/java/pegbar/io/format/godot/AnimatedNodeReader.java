package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.atlas.SmallFrames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.GodotEngine;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;

/** Finds the characters of a scene or a resource: its animated nodes, and the SpriteFrames that no node uses. */
final class AnimatedNodeReader {
    private static final String GODOT_3 =
            "Pegbar plays files of Godot 3 but cannot edit them; edit this one in Godot, or convert the project to Godot 4";
    private static final String KEYED =
            "an AnimationPlayer keys these frames, which Pegbar plays but cannot edit; edit them in Godot, or export them as SpriteFrames";

    private static final double SMALLEST_SCALE = 0.005;

    final List<AnimatedNode> found = new ArrayList<>();
    final Set<Problem> problems = new LinkedHashSet<>();
    final Map<String, Integer> regionOffsets = new HashMap<>();

    private final GodotText text;
    private final GodotProject project;
    private final Map<String, Long> usesOfName;
    private final IdentityHashMap<GodotSection, SpriteFrames> framesBySection = new IdentityHashMap<>();

    AnimatedNodeReader(GodotText text, GodotProject project, String baseName) {
        this.text = text;
        this.project = project;
        List<GodotResource> nodes = text.sections("node").map(this::own).toList();
        AnimationPlayers players = new AnimationPlayers(nodes);
        Predicate<GodotResource> isKeyed =
                node -> Set.of("Sprite2D", "Sprite3D", "Sprite").contains(node.type())
                        && !players.animationsOf(node).isEmpty();
        List<GodotResource> animated = nodes.stream()
                .filter(node -> framesReference(node).isReference() || isKeyed.test(node))
                .toList();
        usesOfName = animated.stream()
                .collect(Collectors.groupingBy(
                        node -> node.section().attribute("name").text(), Collectors.counting()));
        for (GodotResource node : animated) {
            if (isKeyed.test(node)) addKeyedSprite(node, players);
            else addAnimatedSprite(node);
        }
        for (GodotSection section : text.sections()) {
            boolean isMain = section.tag().equals("resource");
            if ((isMain || section.tag().equals(GodotText.EMBEDDED))
                    && text.typeOf(section).equals(SpriteFrames.TYPE)
                    && !framesBySection.containsKey(section)) {
                add(
                        isMain ? baseName : section.id(),
                        own(section),
                        new Fields(List.of(), Map.of()),
                        framesOf(own(section)));
            }
        }
        problems.addAll(players.problems);
        take(players.resources);
        problems.addAll(project.problems());
    }

    /** A node that is inherited from another scene has no type here, so it is known by its property alone. */
    private GodotValue framesReference(GodotResource node) {
        boolean isSprite = node.type().isEmpty() || node.type().startsWith("AnimatedSprite");
        if (!isSprite) return GodotValue.ABSENT;
        GodotValue frames = node.get("sprite_frames");
        return frames.isPresent() || !text.isGodot3() ? frames : node.get("frames");
    }

    private void addAnimatedSprite(GodotResource node) {
        List<FieldSpec> playing = text.isGodot3()
                ? List.of(GodotFields.SHOWN, GodotFields.SPEED_SCALE)
                : List.of(GodotFields.SHOWN, GodotFields.AUTOPLAY, GodotFields.SPEED_SCALE);
        Fields fields = GodotFields.read(
                GodotFields.ofNode(playing, isThreeDimensional(node), text.isGodot3()), text, node::get);
        GodotValue reference = framesReference(node);
        TextureReader reader = new TextureReader();
        Optional<GodotResource> resource =
                reader.follow(node, reference).filter(one -> one.type().equals(SpriteFrames.TYPE));
        take(reader);
        if (resource.isPresent()) {
            add(nameOf(node), node, fields, framesOf(resource.get()));
            return;
        }
        Optional<String> path = node.externalPath(reference);
        String why = "the animations of \"" + nameOf(node) + "\" are in " + path.orElse("a resource")
                + ", which Pegbar cannot read; in Godot, save the SpriteFrames as a .tres file";
        if (path.filter(project::has).isPresent()) {
            problems.add(Problem.warning(ProblemCode.MISSING_PART, text.source().place(reference.start()), why)
                    .withValue(path.orElseThrow()));
        }
        found.add(new AnimatedNode(
                character(nameOf(node), node, fields, GodotFields.ANIMATION, List.of()),
                node.section(),
                null,
                path.stream().toList(),
                text.isGodot3() ? GODOT_3 : "",
                why));
    }

    private void add(String name, GodotResource owner, Fields fields, SpriteFrames frames) {
        String file = frames.resource.path();
        String clipsReadOnly = text.isGodot3()
                ? GODOT_3
                : !file.isEmpty()
                        ? "these animations are kept in " + file + "; open that file to edit them"
                        : !frames.droppedEntries.isEmpty()
                                ? "some animations or frames are incomplete, and would be lost; correct them in a text editor first"
                                : "";
        found.add(new AnimatedNode(
                character(name, owner, fields, frames.specs, frames.clips),
                owner.section(),
                frames,
                Stream.concat(Stream.of(file), frames.textures.resourceFiles.stream())
                        .filter(path -> !path.isEmpty())
                        .distinct()
                        .toList(),
                text.isGodot3() ? GODOT_3 : "",
                clipsReadOnly));
    }

    private void addKeyedSprite(GodotResource node, AnimationPlayers players) {
        TextureReader textures = new TextureReader();
        List<AnimationPlayers.Keyed> animations = players.animationsOf(node);
        List<Clip> clips = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (AnimationPlayers.Keyed keyed : animations) {
            String name = names.add(keyed.name())
                    ? keyed.name()
                    : keyed.player().section().nodePath() + "/" + keyed.name();
            clips.add(KeyedAnimation.clipOf(clips.size(), name, node, keyed.animation(), keyed.tracks(), textures));
        }
        take(textures);
        GodotValue speed =
                animations.get(0).player().get(text.isGodot3() ? "playback_speed" : GodotFields.SPEED_SCALE.key());
        Fields fields = GodotFields.read(
                GodotFields.ofNode(List.of(GodotFields.SPEED_SCALE), isThreeDimensional(node), text.isGodot3()),
                text,
                key -> key.equals(GodotFields.SPEED_SCALE.key()) ? speed : node.get(key));
        String why = text.isGodot3() ? GODOT_3 : KEYED;
        found.add(new AnimatedNode(
                character(nameOf(node), node, fields, GodotFields.ANIMATION, clips),
                node.section(),
                null,
                Stream.concat(players.resources.resourceFiles.stream(), textures.resourceFiles.stream())
                        .distinct()
                        .toList(),
                why,
                why));
    }

    private SpriteFrames framesOf(GodotResource resource) {
        return framesBySection.computeIfAbsent(resource.section(), section -> {
            SpriteFrames frames = new SpriteFrames(resource);
            problems.addAll(frames.droppedEntries);
            take(frames.textures);
            return frames;
        });
    }

    private void take(TextureReader reader) {
        problems.addAll(reader.problems);
        reader.regionOffsets.forEach(regionOffsets::putIfAbsent);
    }

    private CharacterDef character(
            String name, GodotResource owner, Fields fields, List<FieldSpec> specs, List<Clip> clips) {
        return new CharacterDef(
                found.size(),
                name,
                new GodotEngine(
                        inheritedFilter(owner.section(), clips),
                        isThreeDimensional(owner),
                        sceneScale(owner.section())),
                fields,
                specs,
                clips);
    }

    private double sceneScale(GodotSection node) {
        double scale = text.nodeAndParents(node).stream()
                .map(one -> one.get("scale").numbers())
                .filter(axes -> axes.size() == 2)
                .mapToDouble(axes -> Math.abs(axes.get(1)))
                .reduce(1, (a, b) -> a * b);
        // A node that starts too small to see is grown by a script, to a size that the file does not give.
        return scale >= SMALLEST_SCALE && scale <= 1 / SMALLEST_SCALE ? scale : 1;
    }

    private Filter inheritedFilter(GodotSection node, List<Clip> clips) {
        if (text.isGodot3()) {
            return clips.stream()
                    .flatMap(clip -> ListedFrame.of(clip).stream())
                    .findFirst()
                    .map(entry -> project.importedFilter(entry.sheet()))
                    .orElse(Filter.LINEAR);
        }
        // A SpriteFrames by itself has no filter. That is chosen by each node which uses it.
        if (!node.tag().equals("node") && hasOnlySmallRegions(clips)) return Filter.NEAREST;
        return text.nodeAndParents(node).stream()
                .skip(1)
                .flatMap(parent -> GodotEngine.filterOfNode(
                        (int) parent.get("texture_filter").number(0))
                        .stream())
                .findFirst()
                .orElseGet(project::defaultFilter);
    }

    private static boolean hasOnlySmallRegions(List<Clip> clips) {
        return clips.stream()
                .flatMap(clip -> ListedFrame.of(clip).stream())
                .flatMap(entry -> TextureCut.parse(entry.sheet(), entry.frame()).stream())
                .allMatch(cut -> !cut.region().isEmpty() && SmallFrames.isSmall(cut.region()));
    }

    /** A node is known by its name, or by its path if another animated node has the same name. */
    private String nameOf(GodotResource node) {
        String name = node.section().attribute("name").text();
        String path = node.section().nodePath();
        return usesOfName.getOrDefault(name, 0L) < 2 ? name : path.isEmpty() ? "." : path;
    }

    private static boolean isThreeDimensional(GodotResource node) {
        return node.type().endsWith("3D");
    }

    private GodotResource own(GodotSection section) {
        return new GodotResource(project, text, "", section);
    }
}
