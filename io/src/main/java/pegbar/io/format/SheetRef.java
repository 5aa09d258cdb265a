package pegbar.io.format;

import java.util.List;

/**
 * A sheet as a file names it.
 *
 * @param names the names to try, best first
 */
public record SheetRef(Layout layout, List<String> names) {
    /** Where games look for a sheet. */
    public enum Layout {
        /** An image beside the atlas that names it. */
        BESIDE,
        /** An atlas and its image under an {@code images} folder, named without an extension. */
        FUNKIN,
        /** An image under the game's asset root. */
        ASSET_ROOT
    }
}
