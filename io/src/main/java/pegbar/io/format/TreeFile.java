package pegbar.io.format;

import java.util.List;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Atlas;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;

/** What JSON and RON character formats share: reading, locating and patching through a {@link TreeLayout}. */
public abstract class TreeFile implements ParsedFile {
    private final TreeLayout layout;
    private final SyntaxTree tree;
    private final DocumentContent content;

    protected TreeFile(TreeLayout layout, SyntaxTree tree, String stem) {
        this.layout = layout;
        this.tree = tree;
        this.content = new DocumentContent(layout.read(tree, stem), Atlas.EMPTY);
    }

    @Override
    public final SourceText source() {
        return tree.source();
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
    public String write(DocumentContent edited) {
        return TreePatcher.patch(layout, tree, content.characters(), edited.characters());
    }

    @Override
    public final FilePosition locate(FieldReference subject) {
        if (subject.character() < 0) return source().place(tree.root().start());
        TreeNode character = layout.character(tree, subject.character());
        Integer clip = subject.clip();
        TreeNode node;
        if (clip == null) {
            node = layout.characterNodes(character)
                    .getOrDefault(subject.key(), character.get(subject.key()).orElse(character));
        } else if (clip < 0) {
            node = character.get(TreeLayout.CLIPS).orElse(character);
        } else {
            TreeNode.Item item = TreeLayout.clips(character).get(clip);
            node = layout.clipNodes(item).getOrDefault(subject.key(), item.value());
        }
        return source().place(node.start());
    }

    @Override
    public final TreeSyntax valueSyntax() {
        return tree.syntax();
    }
}
