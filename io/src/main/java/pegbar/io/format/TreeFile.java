package pegbar.io.format;

import java.util.List;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Tree;
import pegbar.model.atlas.Atlas;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.check.Subject;

/** What JSON and RON character formats share: reading, locating and patching through a {@link TreeLayout}. */
abstract class TreeFile implements Reading {
    private final TreeLayout layout;
    private final Tree tree;
    private final Content content;

    TreeFile(TreeLayout layout, Tree tree, String stem) {
        this.layout = layout;
        this.tree = tree;
        this.content = new Content(layout.read(tree, stem), Atlas.EMPTY);
    }

    @Override
    public final Source source() {
        return tree.source();
    }

    @Override
    public final Content content() {
        return content;
    }

    @Override
    public List<Problem> problems() {
        return List.of();
    }

    @Override
    public final String write(Content edited) {
        return TreePatcher.patch(layout, tree, content.characters(), edited.characters());
    }

    @Override
    public final Place locate(Subject subject) {
        if (subject.character() < 0) return source().place(tree.root().start());
        Node character = layout.character(tree, subject.character());
        Integer clip = subject.clip();
        Node node;
        if (clip == null) {
            node = layout.characterNodes(character)
                    .getOrDefault(subject.key(), character.get(subject.key()).orElse(character));
        } else if (clip < 0) {
            node = character.get(TreeLayout.CLIPS).orElse(character);
        } else {
            Node.Item item = TreeLayout.clips(character).get(clip);
            node = layout.clipNodes(item).getOrDefault(subject.key(), item.value());
        }
        return source().place(node.start());
    }
}
