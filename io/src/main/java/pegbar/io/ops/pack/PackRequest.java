package pegbar.io.ops.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.pack.StripOptions;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.PackOptions;

/**
 * What to do besides packing.
 *
 * @param dropUnused whether frames that nothing plays are left out
 * @param anchor where loose images of different sizes are held together; null leaves each its own box
 * @param pages gives an image's pixels
 * @param roots further folders to find characters and sheets in
 * @param openDocuments files that are being edited, which count in place of those on the disk
 */
public record PackRequest(
        PackOptions options,
        boolean dropUnused,
        @Nullable AlignmentAnchor anchor,
        Function<ImageFile, Page> pages,
        Supplier<List<Path>> roots,
        List<OpenFile> openDocuments,
        StripOptions strips) {
    /** Makes a request that cuts the images whose names give their cells. */
    public PackRequest(
            PackOptions options,
            boolean dropUnused,
            @Nullable AlignmentAnchor anchor,
            Function<ImageFile, Page> pages,
            Supplier<List<Path>> roots,
            List<OpenFile> openDocuments) {
        this(options, dropUnused, anchor, pages, roots, openDocuments, StripOptions.DEFAULT);
    }

    public PackRequest with(StripOptions other) {
        return new PackRequest(options, dropUnused, anchor, pages, roots, openDocuments, other);
    }

    public static PackRequest of(PackOptions options, Supplier<List<Path>> roots) {
        return new PackRequest(options, false, null, decoder(), roots, List.of());
    }

    public AtlasDependents users(CharacterSheets sheets, Path near) {
        return AtlasDependents.of(sheets, near, roots).with(openDocuments);
    }

    /** Decodes images on the thread that asks, and keeps as many as there is room for. */
    public static Function<ImageFile, Page> decoder() {
        PageStore store = PageStore.blocking();
        return image -> store.load(image).await();
    }

    public void check(Path file) {
        options.validate().ifPresent(why -> {
            throw new InputException(ProblemCode.USAGE, file, why + "; choose another value");
        });
    }
}
