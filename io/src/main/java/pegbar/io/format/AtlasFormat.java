package pegbar.io.format;

import java.util.List;
import java.util.function.Supplier;

/** A format whose files say where the frames are in some images. It reads its files as an {@link AtlasFile}. */
public abstract non-sealed class AtlasFormat extends Format {
    protected AtlasFormat(String id, String title, List<String> fileEndings, FormatTrait... traits) {
        super(id, title, fileEndings, traits);
    }

    /** What follows a sheet's name in the path of its atlas. It starts with a slash if the sheet is a folder. */
    public String sheetEnding() {
        return fileEndings().get(0);
    }

    /** What follows a sheet's name in the usual path of its first image. */
    public String firstImageEnding() {
        return ".png";
    }

    /** Whether a file that has an image's name, and one of the format's endings, may be the atlas of that image. */
    public boolean mayDescribeImage(Supplier<String> text) {
        return !has(FormatTrait.OWN_IMAGE);
    }
}
