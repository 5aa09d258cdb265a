package pegbar.io.session;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;

/**
 * The sheets of a file's characters after a change on disk. Where a sheet has become unusable, the old one is kept.
 *
 * @param sheets by character id
 * @param changed whether any usable sheet differs from the old one
 * @param replaced whether an old image or atlas, other than the file itself, has been overwritten
 * @param trouble why an old sheet was kept; null if none was
 */
public record ReloadedSheets(
        Map<Integer, CharacterSheets> sheets,
        boolean changed,
        boolean replaced,
        @Nullable Problem trouble) {
    /**
     * Reads the sheets again.
     *
     * @param old the sheets that are shown now, by the names that found them
     * @param decode decodes a new image, so that a half-written one is noticed before it is shown
     * @param onRepaint hears of an old image and its new version before that is decoded, if no frame has moved
     */
    public static ReloadedSheets read(
            Path path,
            Document document,
            Map<List<SheetRef>, CharacterSheets> old,
            FileCache cache,
            Consumer<ImageFile> decode,
            BiConsumer<ImageFile, ImageFile> onRepaint) {
        Map<Integer, CharacterSheets> all = new HashMap<>();
        boolean changed = false;
        boolean replaced = false;
        Problem trouble = null;
        for (CharacterDef character : document.characters()) {
            CharacterSheets now = SheetLoader.load(path, document, character, cache);
            CharacterSheets before = old.get(document.sheets(character));
            if (before != null && now.isSameOnDisk(before)) {
                all.put(
                        character.id(),
                        now.problems().isEmpty() && before.problems().isEmpty() ? before : now);
                continue;
            }
            if (before != null) reportRepaints(before, now, onRepaint);
            Problem unusable = before == null ? null : whyUnusable(now, before, decode);
            all.put(character.id(), unusable == null ? now : requireNonNull(before));
            changed |= unusable == null;
            replaced |= before != null && wasOverwritten(before, now, path);
            if (unusable != null) trouble = unusable;
        }
        return new ReloadedSheets(all, changed, replaced, trouble);
    }

    private static void reportRepaints(
            CharacterSheets before, CharacterSheets now, BiConsumer<ImageFile, ImageFile> onRepaint) {
        if (before.pages().size() != now.pages().size() || !before.atlas().equals(now.atlas())) return;
        for (int page = 0; page < now.pages().size(); page++) {
            ImageFile old = before.pages().get(page).file();
            ImageFile fresh = now.pages().get(page).file();
            if (old != null
                    && fresh != null
                    && !old.equals(fresh)
                    && old.width() == fresh.width()
                    && old.height() == fresh.height()) {
                onRepaint.accept(old, fresh);
            }
        }
    }

    private static @Nullable Problem whyUnusable(
            CharacterSheets now, CharacterSheets before, Consumer<ImageFile> decode) {
        if (now.hasLostFilesSince(before)) {
            return now.problems().stream()
                    .min(Comparator.comparing(Problem::severity))
                    .orElseThrow();
        }
        try {
            now.images().stream()
                    .filter(image -> !before.images().contains(image))
                    .forEach(decode);
            return null;
        } catch (InputException e) {
            return e.problem();
        }
    }

    private static boolean wasOverwritten(CharacterSheets before, CharacterSheets now, Path ownFile) {
        return before.images().stream().anyMatch(ImageFile::wasChangedOutside)
                || before.atlasFiles().stream()
                        .filter(old -> !old.path().equals(ownFile))
                        .anyMatch(old -> now.atlasFiles().stream()
                                .anyMatch(atlas -> atlas.path().equals(old.path())
                                        && !Arrays.equals(
                                                atlas.document().bytes(),
                                                old.document().bytes())));
    }
}
