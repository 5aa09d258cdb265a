package pegbar.io.document;

import java.util.List;

/**
 * The two possible results of a merge. They differ only where both sides changed the same value.
 *
 * @param conflicts those values, in words
 */
public record MergeResult<D>(D keepingMine, D takingTheirs, List<String> conflicts) {
    public static <D> MergeResult<D> withoutConflicts(D merged) {
        return new MergeResult<>(merged, merged, List.of());
    }
}
