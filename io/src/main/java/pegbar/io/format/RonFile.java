package pegbar.io.format;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Tree;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Engines;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/** A Bevy game's list of grid characters: {@code characters.ron}. */
final class RonFile extends TreeFile {
    private static final String MARK = "byte-order-mark";

    private static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.of(
                    "name",
                    Role.NAME,
                    Kind.TEXT,
                    Value.of(""),
                    "Name",
                    "A label. The game chooses characters by their place in the list."),
            FieldSpec.of(
                    "max_health",
                    Role.HEALTH,
                    Kind.FLOAT,
                    Value.of(100),
                    "Health",
                    "No effect on movement or animation."),
            FieldSpec.of("base_move_speed", Role.SPEED, Kind.FLOAT, Value.of(140), "Speed", "World units a second."),
            FieldSpec.of(
                            "run_speed_multiplier",
                            Role.RUN_MULTIPLIER,
                            Kind.FLOAT,
                            Value.of(1.8),
                            "Run multiplier",
                            "Multiplies the speed while Shift is held.")
                    .stepping(0.1),
            FieldSpec.of(
                    "texture_path",
                    Role.SHEET,
                    Kind.TEXT,
                    Value.of(""),
                    "Sheet",
                    "The image's path under the game's assets folder."),
            FieldSpec.of(
                    "tile_size",
                    Role.TILE_SIZE,
                    Kind.UNSIGNED,
                    Value.of(64),
                    "Tile size",
                    "The side of a cell, in pixels."),
            FieldSpec.of(
                    "atlas_columns",
                    Role.COLUMNS,
                    Kind.UNSIGNED,
                    Value.of(9),
                    "Columns",
                    "The columns that the game counts; the image may be wider."));

    private static final List<FieldSpec> CLIP = List.of(
            FieldSpec.of(
                    "animation",
                    Role.NAME,
                    Kind.WORD,
                    Value.of("Walk"),
                    "Name",
                    "The key in the animations map. The game fails to load a name that its enum lacks."),
            FieldSpec.of(
                    "start_row", Role.START_ROW, Kind.UNSIGNED, Value.of(0), "Start row", "Counted from 0 at the top."),
            FieldSpec.of(
                            "start_column",
                            Role.START_COLUMN,
                            Kind.UNSIGNED,
                            Value.of(0),
                            "Start column",
                            "Older versions of the game ignore it.")
                    .optional(),
            FieldSpec.of(
                    "frame_count", Role.FRAME_COUNT, Kind.UNSIGNED, Value.of(1), "Frames", "Frames for each facing."),
            FieldSpec.of("frame_time", Role.FRAME_TIME, Kind.FLOAT, Value.of(0.1), "Frame time", "Seconds a frame.")
                    .stepping(0.005),
            FieldSpec.of(
                    "directional",
                    Role.DIRECTIONAL,
                    Kind.FLAG,
                    Value.of(false),
                    "Directional",
                    "Four rows, facing up, left, down and right; otherwise one row for all."));

    private static final TreeLayout LAYOUT = new TreeLayout(Engines.BEVY, CHARACTER, CLIP, RonFile::entries, true);

    private final List<Problem> problems;

    private RonFile(TreeLayout layout, Tree tree, String stem) {
        super(layout, tree, stem);
        List<Problem> all = new ArrayList<>(new RonFaults(tree, LAYOUT).problems);
        if (tree.source().hasByteOrderMark()) {
            all.add(
                    0,
                    Problem.warning(
                                    MARK,
                                    tree.source().place(0),
                                    "the file starts with a byte order mark, which the game refuses; save it as UTF-8 without one")
                            .fixedBy(Fix.ofText("Remove the mark")));
        }
        problems = List.copyOf(all);
    }

    static String blank() {
        return """
        (
            characters: [
                (
                    texture_path: "",
                    animations: {
                        Walk: (start_row: 0, frame_count: 1, frame_time: 0.1, directional: false),
                    },
                ),
            ],
        )
        """;
    }

    static Optional<Reading> read(Sniffed file, Supplier<Neighbours> near) {
        return file.tree(Dialect.RON)
                .filter(tree -> entries(tree.root()).stream()
                        .anyMatch(entry -> entry.has("texture_path") || entry.has("tile_size")))
                .map(tree -> new RonFile(layout(tree, near.get()), tree, file.stem()));
    }

    /** The layout for the game that the file lies in. */
    private static TreeLayout layout(Tree tree, Neighbours near) {
        List<String> inUse = entries(tree.root()).stream()
                .flatMap(entry -> TreeLayout.clips(entry).stream())
                .map(Node.Item::name)
                .distinct()
                .toList();
        return RustEnums.animationNames(near, inUse)
                .map(names -> new TreeLayout(Engines.bevy(names), CHARACTER, CLIP, RonFile::entries, true))
                .orElse(LAYOUT);
    }

    private static List<Node> entries(Node root) {
        List<Node.Item> items = root.get(TreeLayout.LIST)
                .filter(list -> list.type() == Node.Type.LIST)
                .map(Node::items)
                .orElse(List.of());
        return new AbstractList<>() {
            @Override
            public Node get(int index) {
                return items.get(index).value();
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }

    @Override
    public List<Problem> problems() {
        return problems;
    }

    @Override
    public Source encode(Content edited) {
        Source text = source().withText(write(edited));
        if (edited.repairs().contains(RonFaults.SPELLING)) {
            text = text.withText(new RonFaults(Dialect.RON.parse(text), LAYOUT).respellings.applyTo(text.text()));
        }
        return edited.repairs().contains(MARK) ? text.asPlainUtf8() : text;
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        return List.of(
                SheetRef.of(SheetRef.Layout.ASSET_ROOT, "", character.fields().text(Role.SHEET), ""));
    }
}
