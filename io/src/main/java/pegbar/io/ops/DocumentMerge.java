package pegbar.io.ops;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import pegbar.io.format.Document;
import pegbar.model.edit.Merge;

/** Merges unsaved edits with what another program has made of their file. */
public final class DocumentMerge {
    private DocumentMerge() {}

    /** My edits on top of their file. {@code keepMine} is asked about the values that both changed. */
    public static Document of(Document base, Document mine, Document theirs, Predicate<List<String>> keepMine) {
        Function<Merge, Document> by = merge -> theirs.withCharacters(
                        merge.characters(base.characters(), mine.characters(), theirs.characters()))
                .with(merge.atlas(base.atlas(), mine.atlas(), theirs.atlas()));
        if (mine.holdsTheSameAs(base)) return theirs;
        if (!mine.pages().equals(base.pages()) || !Merge.differsOnlyInTrim(base.atlas(), mine.atlas())) {
            return keepMine.test(List.of("its frames, which cannot be merged: one version must be kept whole"))
                    ? mine
                    : theirs;
        }
        Merge keeping = new Merge(true);
        Document kept = by.apply(keeping);
        return keeping.clashes().isEmpty() || keepMine.test(keeping.clashes()) ? kept : by.apply(new Merge(false));
    }
}
