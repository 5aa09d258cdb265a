package pegbar.io.document;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.scene.SceneFile;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.SceneMerge;

/** Scenes, as documents of a session. */
final class SceneKind implements DocumentKind<SceneDocument> {
    @Override
    public String id() {
        return "scene";
    }

    @Override
    public Class<SceneDocument> type() {
        return SceneDocument.class;
    }

    @Override
    public SceneDocument read(Path file, byte[] bytes) {
        SceneFile source = SceneFile.read(file, bytes);
        return new SceneDocument(source, source.scene());
    }

    @Override
    public byte[] bytes(SceneDocument document) {
        return document.source().bytes(document.scene());
    }

    @Override
    public boolean hasSameValues(SceneDocument first, SceneDocument second) {
        return first.scene().equals(second.scene());
    }

    @Override
    public MergeResult<SceneDocument> merge(Path file, SceneDocument base, SceneDocument mine, SceneDocument theirs) {
        if (hasSameValues(base, mine)) return MergeResult.withoutConflicts(theirs);
        SceneDef before = asWritten(file, base);
        // Equal ids mean the same entity only within one reading of a file.
        SceneDef edited = mine.source().equals(base.source())
                ? asWritten(file, mine)
                : asWritten(file, mine).withIdsOf(before);
        SceneMerge keepingMine = new SceneMerge(true);
        return new MergeResult<>(
                theirs.with(keepingMine.of(before, edited, theirs.scene())),
                theirs.with(new SceneMerge(false).of(before, edited, theirs.scene())),
                keepingMine.conflicts());
    }

    /** Saving rounds numbers. Without the same rounding here, a value that we saved would look like their change. */
    private SceneDef asWritten(Path file, SceneDocument document) {
        List<EntityDef> exact = document.scene().entities();
        try {
            List<EntityDef> written = read(file, bytes(document)).scene().entities();
            return new SceneDef(IntStream.range(0, exact.size())
                    .mapToObj(i -> written.get(i)
                            .withIdAndName(exact.get(i).id(), exact.get(i).name()))
                    .toList());
        } catch (InputException e) {
            // An edit that cannot be saved yet must still survive the merge.
            return document.scene();
        }
    }

    /**
     * An older version moves onto the new text, so that saving it keeps any unknown keys that another program added. If
     * the new text lacks one of its entities, it stays on its own text, which has that entity's unknown keys.
     */
    @Override
    public SceneDocument afterReread(SceneDocument version, SceneDocument reread) {
        SceneDef moved = version.scene().withIdsOf(reread.scene());
        boolean lacksEntity = IntStream.range(0, moved.entities().size())
                .anyMatch(i -> moved.entities().get(i).id() < 0
                        && version.scene().entities().get(i).id() >= 0);
        return lacksEntity ? version : reread.with(moved);
    }
}
