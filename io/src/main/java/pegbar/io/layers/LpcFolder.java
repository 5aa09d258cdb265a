package pegbar.io.layers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.LayerLoader;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldValue;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerGrids;
import pegbar.model.layer.LpcOversizeAnimation;
import pegbar.model.layer.LpcWords;

/** Reads the items of a copy of the LPC character generator from its sheet definitions. */
public record LpcFolder(Path root, List<Item> items) {
    static final String SHEETS = "spritesheets";

    private static final String DEFINITIONS = "sheet_definitions";

    /** Something that a character wears or holds. It has one or more layers. */
    public record Item(String name, String slot, List<String> variants, boolean matchesBody, List<TreeNode> layers) {
        public boolean isOversize() {
            return layers.stream().anyMatch(layer -> layer.has("custom_animation"));
        }
    }

    /** Returns the generator's folder that contains a file or folder. */
    public static Optional<Path> findContaining(Path path) {
        return Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.isDirectory(folder.resolve(DEFINITIONS)))
                .findFirst();
    }

    /** Reads the generator's definitions. A definition that cannot be read is skipped. */
    public static LpcFolder read(Path folder) {
        Path root = findContaining(folder)
                .orElseThrow(() -> new InputException(
                        ProblemCode.UNKNOWN_FORMAT,
                        folder,
                        "it has no " + DEFINITIONS + " folder; choose the LPC generator's own folder"));
        List<Item> items = new ArrayList<>();
        for (TreeNode item : definitions(root)) {
            List<TreeNode> layers = item.items().stream()
                    .filter(member -> member.name().startsWith("layer_"))
                    .map(TreeNode.Item::value)
                    .toList();
            List<String> variants = item.get("variants").stream()
                    .flatMap(list -> list.items().stream())
                    .map(variant -> variant.value().text().replace(' ', '_'))
                    .toList();
            if (!layers.isEmpty()) {
                items.add(new Item(
                        text(item, "name"),
                        text(item, "type_name"),
                        variants.isEmpty() ? List.of("") : variants,
                        text(item, "match_body_color").equals("true"),
                        layers));
            }
        }
        items.sort(Comparator.comparing(Item::slot).thenComparing(Item::name));
        return new LpcFolder(root, items);
    }

    static List<TreeNode> definitions(Path root) {
        List<TreeNode> all = new ArrayList<>();
        for (Path file : FolderListing.filesUnder(
                root.resolve(DEFINITIONS), true, path -> path.toString().endsWith(".json"), problem -> {})) {
            try {
                all.add(TreeSyntax.JSON
                        .parse(SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES)))
                        .root());
            } catch (InputException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a definition is passed over", e);
            }
        }
        return all;
    }

    /** Returns the body types, such as {@code male} and {@code teen}. */
    public List<String> bodyTypes() {
        return items.stream()
                .flatMap(item -> item.layers.stream())
                .flatMap(layer -> layer.items().stream())
                .filter(member -> member.value().type() == TreeNode.Type.STRING
                        && !member.name().equals("custom_animation"))
                .map(TreeNode.Item::name)
                .distinct()
                .sorted(Comparator.comparing(type -> !type.equals("male")))
                .toList();
    }

    /** Returns the variants of an item that have images for a body type. */
    public List<String> variants(Item item, String body, Path character) {
        LayerLoader loader = new LayerLoader(character, new FileCache(List::of));
        return item.variants.stream()
                .filter(variant ->
                        !layers(item, body, variant, character, loader).isEmpty())
                .toList();
    }

    /**
     * Returns the character with an item in place of whatever was in the item's slot. The new layers are inserted by
     * their depth.
     */
    public CharacterDef withItem(CharacterDef character, Path file, Item item, String body, String variant) {
        List<Layer> all = Layer.of(character).stream()
                .filter(layer -> !layer.slot().equals(item.slot))
                .collect(Collectors.toCollection(ArrayList::new));
        for (Layer added : layers(item, body, variant, file, new LayerLoader(file, new FileCache(List::of)))) {
            int at = all.size();
            while (at > 0 && all.get(at - 1).z() > added.z()) at--;
            all.add(at, added);
        }
        return Layer.put(character, all);
    }

    /**
     * Returns the variant that an item gets when it is put on: the one that its slot has now, or else its first. An item
     * that must match the body takes the body's variant. It is empty if the item has no images for the body type.
     */
    public Optional<String> likelyVariant(CharacterDef character, Path file, Item item, String body) {
        LayerLoader loader = new LayerLoader(file, new FileCache(List::of));
        return Stream.concat(
                        Layer.of(character).stream()
                                .filter(layer -> layer.slot().equals(item.matchesBody ? "body" : item.slot))
                                .map(Layer::variant)
                                .filter(item.variants::contains),
                        item.variants.stream())
                .filter(variant -> !layers(item, body, variant, file, loader).isEmpty())
                .findFirst();
    }

    /** Returns those layers of an item that have images. It tries each of the generator's naming schemes. */
    private List<Layer> layers(Item item, String body, String variant, Path character, LayerLoader loader) {
        List<Layer> found = new ArrayList<>();
        for (TreeNode layer : item.layers) {
            String custom = text(layer, "custom_animation");
            if (!layer.has(body)
                    || (!custom.isEmpty() && LpcOversizeAnimation.named(custom).isEmpty())) continue;
            String folder = SlashPaths.relativePath(character, root.resolve(SHEETS)) + "/"
                    + text(layer, body).replaceFirst("/?$", "/");
            double z = DecimalText.parse(text(layer, "zPos")).orElse(0);
            String name = item.name
                    + (custom.isEmpty() ? "" : ", " + LpcWords.ofAnimation(custom))
                    + (item.layers.size() > 1 && z < 10 ? ", behind" : "");
            Stream<String> sheets = !custom.isEmpty()
                    ? Stream.of(folder + Layer.VARIANT)
                    : Stream.of(
                            folder.replaceFirst(LayerGrids.WHOLE_SHEET + "/$", "") + Layer.ANIMATION + "/"
                                    + Layer.VARIANT,
                            folder + Layer.VARIANT,
                            folder + Layer.ANIMATION);
            sheets.map(sheet -> Layer.named(name, sheet + ".png")
                            .with("slot", item.slot)
                            .with("variant", sheet.contains(Layer.VARIANT) ? variant : "")
                            .with("grid", LayerGrids.LPC + (custom.isEmpty() ? "" : ":" + custom))
                            .with("z", FieldValue.of(z)))
                    .filter(tried -> !loader.files(tried).isEmpty())
                    .findFirst()
                    .ifPresent(found::add);
        }
        return found;
    }

    static String text(TreeNode node, String key) {
        return node.get(key).map(TreeNode::text).orElse("");
    }
}
