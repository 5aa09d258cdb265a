package pegbar.io.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engine;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/**
 * Where a JSON or RON format keeps its characters and clips. A character is a struct whose {@link #CLIPS} are a list of
 * structs, or a map from a clip's name to its struct.
 *
 * @param characters the characters' structs in a root
 * @param clipsAreNamedByKey whether the clips are a map
 */
public record TreeLayout(
        Engine engine,
        List<FieldSpec> characterSpecs,
        List<FieldSpec> clipSpecs,
        Function<TreeNode, List<TreeNode>> characters,
        boolean clipsAreNamedByKey) {
    public static final String CLIPS = "animations";
    public static final String LIST = "characters";

    public List<CharacterDef> read(SyntaxTree tree, String stem) {
        List<CharacterDef> all = new ArrayList<>();
        for (TreeNode node : characters.apply(tree.root())) {
            requireStruct(tree, node, "a character");
            TreeNode container = node.get(CLIPS).orElse(null);
            if (container != null
                    && container.type() != (clipsAreNamedByKey ? TreeNode.Type.MAP : TreeNode.Type.LIST)) {
                throw tree.source()
                        .error(
                                container.start(),
                                CLIPS + " must be " + (clipsAreNamedByKey ? "a map, in { }" : "a list, in [ ]")
                                        + "; correct its brackets");
            }
            List<Clip> clips = new ArrayList<>();
            for (TreeNode.Item item : clips(node)) {
                requireStruct(tree, item.value(), "an animation");
                clips.add(new Clip(clips.size(), fields(tree, clipSpecs, clipNodes(item))));
            }
            all.add(new CharacterDef(
                    all.size(), stem, engine, fields(tree, characterSpecs, characterNodes(node)), clipSpecs, clips));
        }
        return all;
    }

    public TreeNode character(SyntaxTree tree, int id) {
        return characters.apply(tree.root()).get(id);
    }

    public static List<TreeNode.Item> clips(TreeNode character) {
        return character.get(CLIPS).map(TreeNode::items).orElse(List.of());
    }

    /** The nodes of a character's own fields, by key. */
    public Map<String, TreeNode> characterNodes(TreeNode character) {
        Map<String, TreeNode> nodes = new LinkedHashMap<>();
        for (TreeNode.Item item : character.items()) {
            if (item.value().type() == TreeNode.Type.STRUCT && isGroup(item.name())) {
                nodes(item.value()).forEach((key, node) -> nodes.put(item.name() + "." + key, node));
            } else {
                nodes.put(item.name(), item.value());
            }
        }
        nodes.remove(CLIPS);
        return nodes;
    }

    /** Whether a character's key holds a nested object, whose fields are known as {@code key.field}. */
    public boolean isGroup(String key) {
        String start = key + ".";
        for (FieldSpec spec : characterSpecs) {
            if (spec.key().startsWith(start)) return true;
        }
        return false;
    }

    /** The nodes of a clip's fields, by key. In a map, the clip's key stands as its first field. */
    public Map<String, TreeNode> clipNodes(TreeNode.Item clip) {
        Map<String, TreeNode> nodes = nodes(clip.value());
        if (clip.key() != null) nodes.put(clipSpecs.get(0).key(), clip.key());
        return nodes;
    }

    private static Map<String, TreeNode> nodes(TreeNode struct) {
        Map<String, TreeNode> nodes = new LinkedHashMap<>();
        struct.items().forEach(item -> nodes.put(item.name(), item.value()));
        return nodes;
    }

    private static Fields fields(SyntaxTree tree, List<FieldSpec> specs, Map<String, TreeNode> nodes) {
        Map<String, FieldValue> values = new LinkedHashMap<>();
        nodes.forEach((key, node) -> {
            FieldKind kind = specs.stream()
                    .filter(spec -> spec.key().equals(key))
                    .map(FieldSpec::kind)
                    .findFirst()
                    .orElse(FieldKind.RAW);
            values.put(key, TreeValues.read(tree, node, kind));
        });
        return new Fields(specs, values);
    }

    private static void requireStruct(SyntaxTree tree, TreeNode node, String what) {
        if (node.type() != TreeNode.Type.STRUCT
                && !(node.type() == TreeNode.Type.TUPLE && node.items().isEmpty())) {
            throw tree.source()
                    .error(node.start(), what + " with named fields should be here; correct or remove this entry");
        }
    }
}
