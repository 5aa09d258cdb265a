package pegbar.io.format.ron;

import java.util.ArrayList;
import java.util.List;
import pegbar.io.format.TreeLayout;
import pegbar.io.format.TreeValues;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** What is valid RON, and yet stops the game from loading a character list. */
final class RonProblems {

    final List<Problem> problems = new ArrayList<>();
    final TextReplacements spellingFixes = new TextReplacements();
    private final SyntaxTree tree;

    RonProblems(SyntaxTree tree, TreeLayout layout) {
        this.tree = tree;
        struct(tree.root(), "CharactersList", List.of());
        for (TreeNode character : layout.characters().apply(tree.root())) {
            struct(character, "CharacterEntry", layout.characterSpecs());
            for (TreeNode.Item clip : TreeLayout.clips(character)) {
                TreeNode key = clip.key();
                if (key != null
                        && key.type() == TreeNode.Type.STRING
                        && FieldKind.WORD.accepts(FieldValue.of(key.text()))) {
                    respell(key, key.text(), "an animation's name takes no quotes");
                }
                struct(
                        clip.value(),
                        "AnimationDefinition",
                        layout.clipSpecs().subList(1, layout.clipSpecs().size()));
            }
        }
    }

    private void struct(TreeNode struct, String name, List<FieldSpec> specs) {
        if (!struct.text().isEmpty() && !struct.text().equals(name)) {
            problems.add(Problem.warning(
                            ProblemCode.STRUCT_NAME,
                            tree.source().place(struct.start()),
                            "the Bevy tutorial game that this format comes from calls this " + name
                                    + ", and refuses any other name; remove " + struct.text()
                                    + " unless your game's type has that name")
                    .withValue(struct.text()));
        }
        for (FieldSpec spec : specs) {
            List<TreeNode.Item> given = struct.items().stream()
                    .filter(item -> item.name().equals(spec.key()))
                    .toList();
            if (given.size() > 1) {
                problems.add(Problem.error(
                                ProblemCode.REPEATED_FIELD,
                                tree.source().place(given.get(1).start()),
                                spec.key()
                                        + " is given twice, so the game refuses the file; remove one in a text editor")
                        .withValue(spec.key()));
            }
            if (given.isEmpty()) continue;
            TreeNode node = given.get(given.size() - 1).value();
            FieldValue value = TreeValues.read(tree, node, spec.kind());
            if (!(value instanceof FieldValue.NumberValue) || !spec.accepts(value)) continue;
            boolean floating = !node.text().contains("0x")
                    && node.text().chars().anyMatch(c -> c == '.' || c == 'e' || c == 'E' || c == 'f');
            if (node.type() == TreeNode.Type.STRING) {
                respell(node, TreeValues.toSourceText(TreeSyntax.RON, spec.kind(), value), "a number takes no quotes");
            } else if (spec.kind() == FieldKind.UNSIGNED && floating) {
                respell(node, value.display(), spec.key() + " must be written as a whole number");
            }
        }
    }

    private void respell(TreeNode node, String right, String why) {
        spellingFixes.replace(node.start(), node.end(), right);
        problems.add(Problem.error(
                        ProblemCode.GAME_REFUSES,
                        tree.source().place(node.start()),
                        why + ", so the game refuses the file; write " + right)
                .withValue(node.text())
                .withFix(Fix.ofText("Correct the spelling")));
    }
}
