package pegbar.io.document;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageDecoders;
import pegbar.io.image.ImageFile;

/**
 * The images that saving an atlas is about to replace. Older versions of its document rely on them being on the disk,
 * so their bytes are kept, and undo can go back past the save.
 */
final class ReplacedImages {
    private final Document saved;
    private final Map<Integer, ImageFile> replaced = new HashMap<>();

    /** Call it before anything is written. {@code disk} is the document as it was last read or saved. */
    ReplacedImages(Path atlas, Document disk, Document saved) {
        this.saved = saved;
        CharacterSheets sheets = SheetLoader.load(atlas, disk, disk.characters().get(0), new FileCache(List::of));
        for (int page = 0; page < disk.pages().size(); page++) {
            boolean stays =
                    page < saved.pages().size() && saved.pages().get(page).unsaved() == null;
            ImageFile image = page < saved.pages().size()
                    ? saved.pages().get(page).unsaved()
                    : sheets.image(page).orElse(null);
            if (stays || image == null) continue;
            if (Files.isRegularFile(image.path())) {
                byte[] bytes = Limits.read(image.path(), Limits.IMAGE_BYTES);
                if (ImageDecoders.hasSignature(bytes)) replaced.put(page, image.replacedBy(bytes));
            } else if (disk.format().findsFramesByPrefix()) {
                // A new PNG with the atlas's own name will be shown in place of an image of another kind.
                int own = page;
                sheets.image(page).ifPresent(old -> replaced.put(own, image.replacedBy(old.readAsPng())));
            }
        }
    }

    /** Once it is written: what makes any version of the document stand for the same pixels as before. */
    UnaryOperator<Document> documentUpdateAfterSave() {
        Map<Path, ImageFile> now = saved.unsavedImages().stream()
                .collect(Collectors.toMap(ImageFile::path, image -> ImageFile.of(image.path())));
        return version -> version.with(
                version.atlas(),
                IntStream.range(0, version.pages().size())
                        .mapToObj(page -> {
                            PageRef ref = version.pages().get(page);
                            ImageFile own = ref.unsaved() == null ? replaced.get(page) : ref.unsaved();
                            boolean onDisk = own == null
                                    || (page < saved.pages().size()
                                            && own.equals(
                                                    saved.pages().get(page).unsaved()));
                            return ref.with(
                                    onDisk
                                            ? null
                                            : requireNonNull(own).withFileState(now.getOrDefault(own.path(), own)));
                        })
                        .toList());
    }
}
