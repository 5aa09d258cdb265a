package pegbar.io.format;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.ImageCuts;

/**
 * A sheet as a file names it.
 *
 * @param names the files to try, best first
 * @param nameAsWritten the part of those names that stands in the file
 * @param clip the id of the clip that names it; null if the character does
 * @param key what the listed frames of the clips call this sheet; empty if the clips do not list their frames
 * @param cuts the frames of an image that has no atlas; null for an atlas or a grid
 * @param image the path of the image that the game loads in place of the atlas's own; empty if there is none
 */
public record SheetRef(
        Layout layout,
        List<String> names,
        String nameAsWritten,
        @Nullable Integer clip,
        String key,
        @Nullable ImageCuts cuts,
        String image) {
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
        ASSET_ROOT,
        /** An image that has no atlas, by its exact path from the file that names it. */
        IMAGE,
        /** A file that holds clips or frames of the character, but is no sheet, by its exact path from the file that names it. */
        RESOURCE
    }

    public SheetRef(Layout layout, List<String> names, String nameAsWritten, @Nullable Integer clip) {
        this(layout, names, nameAsWritten, clip, "", null, "");
    }

    /** An image that a character's file cuts into frames. Its key is its name as written. */
    public static SheetRef ofImage(String pathFromFile, String written, ImageCuts cuts) {
        return new SheetRef(Layout.IMAGE, List.of(pathFromFile), written, null, written, cuts, "");
    }

    public SheetRef withKey(String other) {
        return new SheetRef(layout, names, nameAsWritten, clip, other, cuts, image);
    }

    public SheetRef withImage(String path) {
        return new SheetRef(layout, names, nameAsWritten, clip, key, cuts, path);
    }

    public static SheetRef of(Layout layout, String folder, String written, String... endings) {
        return new SheetRef(
                layout,
                Stream.of(endings).map(ending -> folder + written + ending).toList(),
                written,
                null);
    }

    public SheetRef ofClip(int id) {
        return new SheetRef(layout, names, nameAsWritten, id, key, cuts, image);
    }
}
