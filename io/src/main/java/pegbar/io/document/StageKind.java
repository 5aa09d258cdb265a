package pegbar.io.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pegbar.io.stage.StageDocument;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageMerge;
import pegbar.model.stage.StageProp;

/** Funkin' stages, as documents of a session. */
final class StageKind implements DocumentKind<StageDocument> {
    @Override
    public String id() {
        return "stage";
    }

    @Override
    public Class<StageDocument> type() {
        return StageDocument.class;
    }

    @Override
    public StageDocument read(Path file, byte[] bytes) {
        return StageDocument.read(file, bytes);
    }

    @Override
    public byte[] bytes(StageDocument document) {
        return document.bytes();
    }

    @Override
    public boolean hasSameValues(StageDocument first, StageDocument second) {
        return first.stage().equals(second.stage());
    }

    @Override
    public MergeResult<StageDocument> merge(Path file, StageDocument base, StageDocument mine, StageDocument theirs) {
        Map<String, String> ids = idsWhenReadAgain(file, base);
        StageDef before = withIds(base.stage(), ids);
        StageDef edited = withIds(mine.stage(), ids);
        StageMerge keepingMine = new StageMerge(true);
        return new MergeResult<>(
                theirs.with(keepingMine.of(before, edited, theirs.stage())),
                theirs.with(new StageMerge(false).of(before, edited, theirs.stage())),
                keepingMine.conflicts());
    }

    /** Props with the same name are told apart by their order in the file, which a save may have changed. */
    private Map<String, String> idsWhenReadAgain(Path file, StageDocument saved) {
        List<StageProp> props = saved.stage().props();
        List<StageProp> reread = read(file, saved.bytes()).stage().props();
        Map<String, String> ids = new HashMap<>();
        for (int i = 0; i < props.size(); i++) {
            ids.put(props.get(i).id(), reread.get(i).id());
        }
        return ids;
    }

    private static StageDef withIds(StageDef stage, Map<String, String> ids) {
        return stage.withItems(stage.items().stream()
                .map(item ->
                        item instanceof StageProp prop ? prop.withId(ids.getOrDefault(prop.id(), prop.id())) : item)
                .toList());
    }
}
