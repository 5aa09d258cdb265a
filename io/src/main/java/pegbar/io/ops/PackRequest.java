package pegbar.io.ops;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.image.ImageFile;
import pegbar.io.workspace.PageStore;
import pegbar.io.workspace.Sheets;
import pegbar.model.image.Page;
import pegbar.model.pack.Anchor;
import pegbar.model.pack.PackOptions;

/**
 * What to do besides packing.
 *
 * @param dropUnused whether frames that nothing plays are left out
 * @param anchor where loose images of different sizes are held together; null leaves each its own box
 * @param pages gives an image's pixels
 * @param roots further folders to find characters and sheets in
 * @param open files that are being edited, which count in place of those on the disk
 */
public record PackRequest(
        PackOptions options,
        boolean dropUnused,
        @Nullable Anchor anchor,
        Function<ImageFile, Page> pages,
        Supplier<List<Path>> roots,
        List<OpenFile> open) {
    public static PackRequest of(PackOptions options, Supplier<List<Path>> roots) {
        return new PackRequest(options, false, null, decoder(), roots, List.of());
    }

    Users users(Sheets sheets, Path near) {
        return Users.of(sheets, near, roots).with(open);
    }

    /** Decodes images on the thread that asks, and keeps as many as there is room for. */
    public static Function<ImageFile, Page> decoder() {
        PageStore store = PageStore.blocking();
        return image -> store.load(image).await();
    }

    void check(Path file) {
        options.objection().ifPresent(why -> {
            throw new InputException("usage", file, why + "; choose another value");
        });
    }
}
