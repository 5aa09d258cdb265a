package pegbar.io.format.ron;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SniffedText;
import pegbar.io.format.TreeFile;
import pegbar.io.format.TreeLayout;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Engines;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** A Bevy game's list of grid characters: {@code characters.ron}. */
final class RonFile extends TreeFile {

    private static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.of(
                    "name",
                    FieldRole.NAME,
                    FieldKind.TEXT,
                    FieldValue.of(""),
                    "Name",
                    "A label. The game chooses characters by their place in the list."),
            FieldSpec.of(
                    "max_health",
                    FieldRole.HEALTH,
                    FieldKind.FLOAT,
                    FieldValue.of(100),
                    "Health",
                    "No effect on movement or animation."),
            FieldSpec.of(
                    "base_move_speed",
                    FieldRole.SPEED,
                    FieldKind.FLOAT,
                    FieldValue.of(140),
                    "Speed",
                    "World units a second."),
            FieldSpec.of(
                            "run_speed_multiplier",
                            FieldRole.RUN_MULTIPLIER,
                            FieldKind.FLOAT,
                            FieldValue.of(1.8),
                            "Run multiplier",
                            "Multiplies the speed while Shift is held.")
                    .withStep(0.1),
            FieldSpec.of(
                    "texture_path",
                    FieldRole.SHEET,
                    FieldKind.TEXT,
                    FieldValue.of(""),
                    "Sheet",
                    "The image's path under the game's assets folder."),
            FieldSpec.of(
                    "tile_size",
                    FieldRole.TILE_SIZE,
                    FieldKind.UNSIGNED,
                    FieldValue.of(64),
                    "Tile size",
                    "The side of a cell, in pixels."),
            FieldSpec.of(
                    "atlas_columns",
                    FieldRole.COLUMNS,
                    FieldKind.UNSIGNED,
                    FieldValue.of(9),
                    "Columns",
                    "The columns that the game counts; the image may be wider."));

    private static final List<FieldSpec> CLIP = List.of(
            FieldSpec.of(
                    "animation",
                    FieldRole.NAME,
                    FieldKind.WORD,
                    FieldValue.of("Walk"),
                    "Name",
                    "What the game plays it by. The game fails to load a name that its code does not list."),
            FieldSpec.of(
                    "start_row",
                    FieldRole.START_ROW,
                    FieldKind.UNSIGNED,
                    FieldValue.of(0),
                    "Start row",
                    "Counted from 0 at the top."),
            FieldSpec.of(
                            "start_column",
                            FieldRole.START_COLUMN,
                            FieldKind.UNSIGNED,
                            FieldValue.of(0),
                            "Start column",
                            "Older versions of the game ignore it.")
                    .optional(),
            FieldSpec.of(
                    "frame_count",
                    FieldRole.FRAME_COUNT,
                    FieldKind.UNSIGNED,
                    FieldValue.of(1),
                    "Frames",
                    "Frames for each facing."),
            FieldSpec.of(
                            "frame_time",
                            FieldRole.FRAME_TIME,
                            FieldKind.FLOAT,
                            FieldValue.of(0.1),
                            "Frame time",
                            "Seconds a frame.")
                    .withStep(0.005),
            FieldSpec.of(
                    "directional",
                    FieldRole.DIRECTIONAL,
                    FieldKind.FLAG,
                    FieldValue.of(false),
                    "Directional",
                    "Four rows, facing up, left, down and right; otherwise one row for all."));

    private static final TreeLayout LAYOUT = new TreeLayout(Engines.BEVY, CHARACTER, CLIP, RonFile::entries, true);

    private final List<Problem> problems;

    private RonFile(TreeLayout layout, SyntaxTree tree, String stem) {
        super(layout, tree, stem);
        List<Problem> all = new ArrayList<>(new RonProblems(tree, LAYOUT).problems);
        if (tree.source().hasByteOrderMark()) {
            all.add(
                    0,
                    Problem.warning(
                                    ProblemCode.BYTE_ORDER_MARK,
                                    tree.source().place(0),
                                    "the file starts with a byte order mark, which the game refuses; save it as UTF-8 without one")
                            .withFix(Fix.ofText("Remove the mark")));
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

    static Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return file.tree(TreeSyntax.RON)
                .filter(tree -> entries(tree.root()).stream()
                        .anyMatch(entry -> entry.has("texture_path") || entry.has("tile_size")))
                .map(tree -> new RonFile(layout(tree, near.get()), tree, file.baseName()));
    }

    /** The layout for the game that the file lies in. */
    private static TreeLayout layout(SyntaxTree tree, CompanionFiles near) {
        List<String> inUse = entries(tree.root()).stream()
                .flatMap(entry -> TreeLayout.clips(entry).stream())
                .map(TreeNode.Item::name)
                .distinct()
                .toList();
        return RustEnums.animationNames(near, inUse)
                .map(names -> new TreeLayout(Engines.bevy(names), CHARACTER, CLIP, RonFile::entries, true))
                .orElse(LAYOUT);
    }

    private static List<TreeNode> entries(TreeNode root) {
        List<TreeNode.Item> items = root.get(TreeLayout.LIST)
                .filter(list -> list.type() == TreeNode.Type.LIST)
                .map(TreeNode::items)
                .orElse(List.of());
        return new AbstractList<>() {
            @Override
            public TreeNode get(int index) {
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
    public SourceText encode(DocumentContent edited) {
        SourceText text = source().withText(write(edited));
        if (edited.repairs().contains(ProblemCode.GAME_REFUSES)) {
            text = text.withText(
                    new RonProblems(TreeSyntax.RON.parse(text), LAYOUT).spellingFixes.applyTo(text.text()));
        }
        return edited.repairs().contains(ProblemCode.BYTE_ORDER_MARK) ? text.asPlainUtf8() : text;
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        return List.of(
                SheetRef.of(SheetRef.Layout.ASSET_ROOT, "", character.fields().text(FieldRole.SHEET), ""));
    }
}
