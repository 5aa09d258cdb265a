package pegbar.io.format;

import java.util.ArrayList;
import java.util.List;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Splices;
import pegbar.io.syntax.Tree;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Kind;
import pegbar.model.field.Value;

/** What is valid RON, and yet stops the game from loading a character list. */
final class RonFaults {
    /** The code of the faults that saving can put right. */
    static final String SPELLING = "game-refuses";

    final List<Problem> problems = new ArrayList<>();
    final Splices respellings = new Splices();
    private final Tree tree;

    RonFaults(Tree tree, TreeLayout layout) {
        this.tree = tree;
        struct(tree.root(), "CharactersList", List.of());
        for (Node character : layout.characters().apply(tree.root())) {
            struct(character, "CharacterEntry", layout.characterSpecs());
            for (Node.Item clip : TreeLayout.clips(character)) {
                Node key = clip.key();
                if (key != null && key.type() == Node.Type.STRING && Kind.WORD.accepts(Value.of(key.text()))) {
                    respell(key, key.text(), "an animation's name takes no quotes");
                }
                struct(
                        clip.value(),
                        "AnimationDefinition",
                        layout.clipSpecs().subList(1, layout.clipSpecs().size()));
            }
        }
    }

    private void struct(Node struct, String name, List<FieldSpec> specs) {
        if (!struct.text().isEmpty() && !struct.text().equals(name)) {
            problems.add(Problem.warning(
                    "struct-name",
                    tree.source().place(struct.start()),
                    "the reference game calls this " + name + ", and refuses any other name; remove " + struct.text()
                            + " unless your game's type has that name"));
        }
        for (FieldSpec spec : specs) {
            List<Node.Item> given = struct.items().stream()
                    .filter(item -> item.name().equals(spec.key()))
                    .toList();
            if (given.size() > 1) {
                problems.add(Problem.error(
                        "repeated-field",
                        tree.source().place(given.get(1).start()),
                        spec.key() + " is given twice, so the game refuses the file; remove one in a text editor"));
            }
            if (given.isEmpty()) continue;
            Node node = given.get(given.size() - 1).value();
            Value value = TreeValues.read(tree, node, spec.kind());
            if (!(value instanceof Value.Num) || !spec.accepts(value)) continue;
            boolean floating = !node.text().contains("0x")
                    && node.text().chars().anyMatch(c -> c == '.' || c == 'e' || c == 'E' || c == 'f');
            if (node.type() == Node.Type.STRING) {
                respell(node, TreeValues.spell(Dialect.RON, spec.kind(), value), "a number takes no quotes");
            } else if (spec.kind() == Kind.UNSIGNED && floating) {
                respell(node, value.display(), spec.key() + " must be written as a whole number");
            }
        }
    }

    private void respell(Node node, String right, String why) {
        respellings.replace(node.start(), node.end(), right);
        problems.add(Problem.error(
                        SPELLING,
                        tree.source().place(node.start()),
                        why + ", so the game refuses the file; write " + right)
                .fixedBy(Fix.ofText("Correct the spelling")));
    }
}
