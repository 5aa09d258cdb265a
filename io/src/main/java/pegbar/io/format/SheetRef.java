package pegbar.io.format;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sheet as a file names it.
 *
 * @param names the files to try, best first
 * @param nameAsWritten the part of those names that stands in the file
 * @param clip the id of the clip that names it; null if the character does
 */
public record SheetRef(
        Layout layout,
        List<String> names,
        String nameAsWritten,
        @Nullable Integer clip) {
    /** Ends the name of an Adobe Animate atlas. */
    public static final String ANIMATE_SUFFIX = "/Animation.json";

    /** Ends the name of the first sheet in a {@link Layout#NUMBERED} folder. */
    public static final String FIRST_SHEET_SUFFIX = "/1.xml";

    /** Where games look for a sheet. */
    public enum Layout {
        /** An image beside the atlas that names it. */
        BESIDE,
        /** An atlas and its image under an {@code images} folder. */
        FUNKIN,
        /** An atlas under an {@code images} folder, or a folder there with sheets called 1, 2 and so on. */
        NUMBERED,
        /** An atlas, by its path from the file that names it. */
        RELATIVE,
        /** The layers of our own character. Its names stand for all that their frames depend on. */
        LAYERS,
        /** An image under the game's asset root. */
        ASSET_ROOT
    }

    public static SheetRef of(Layout layout, String folder, String written, String... endings) {
        return new SheetRef(
                layout,
                Stream.of(endings).map(ending -> folder + written + ending).toList(),
                written,
                null);
    }

    public SheetRef ofClip(int id) {
        return new SheetRef(layout, names, nameAsWritten, id);
    }
}
