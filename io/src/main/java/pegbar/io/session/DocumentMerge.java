package pegbar.io.session;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import pegbar.io.format.Document;
import pegbar.model.edit.ThreeWayMerge;

/** Merges unsaved edits with what another program has made of their file. */
public final class DocumentMerge {
    private DocumentMerge() {}

    /** My edits on top of their file. {@code keepMine} is asked about the values that both changed. */
    public static Document of(Document base, Document mine, Document theirs, Predicate<List<String>> keepMine) {
        Function<ThreeWayMerge, Document> by = merge -> theirs.withCharacters(
                        merge.mergeCharacters(base.characters(), mine.characters(), theirs.characters()))
                .with(merge.mergeAtlas(base.atlas(), mine.atlas(), theirs.atlas()));
        if (mine.hasSameValues(base)) return theirs;
        if (!mine.pages().equals(base.pages()) || !ThreeWayMerge.differsOnlyInTrim(base.atlas(), mine.atlas())) {
            return keepMine.test(List.of("its frames, which cannot be merged: one version must be kept whole"))
                    ? mine
                    : theirs;
        }
        ThreeWayMerge keeping = new ThreeWayMerge(true);
        Document kept = by.apply(keeping);
        return keeping.conflicts().isEmpty() || keepMine.test(keeping.conflicts())
                ? kept
                : by.apply(new ThreeWayMerge(false));
    }
}
