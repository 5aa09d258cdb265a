package pegbar.io.catalogue;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.ops.check.CheckJob;

/**
 * What a scan remembers about one file, so that the next scan need not read it again.
 *
 * @param realPath the real path of the item's file
 * @param atlases the real paths of the atlases that the file draws from, apart from itself
 * @param inputs the real path of every file that was read for the item, or that was looked for and is missing
 */
record ScannedFile(CatalogueItem item, Path realPath, Set<Path> atlases, Set<Path> inputs) {

    /** {@code stamps} describes the state of a file on the disk. */
    static ScannedFile of(Path file, CheckJob.CheckedFile checked, Function<Path, String> stamps) {
        Path real = FileCache.realPath(file);
        OpenFile open = checked.open();
        Set<Path> inputs = new TreeSet<>(Set.of(real));
        Set<Path> atlases = new TreeSet<>();
        Map<Path, Long> images = new HashMap<>();
        for (CharacterSheets sheets :
                open == null ? List.<CharacterSheets>of() : open.sheets().values()) {
            sheets.files().forEach(used -> inputs.add(FileCache.realPath(used)));
            sheets.missingFiles().forEach(missing -> inputs.add(FileCache.realPath(missing)));
            sheets.atlasFiles().forEach(atlas -> atlases.add(atlas.path()));
            sheets.images().forEach(image -> images.put(FileCache.realPath(image.path()), image.memoryBytes()));
        }
        atlases.remove(real);
        inputs.addAll(atlases);
        inputs.addAll(images.keySet());
        boolean atlas = open == null
                ? SheetLoader.imagesFolder(file).isPresent()
                : open.document().format().isAtlas();
        Set<Path> uses = new TreeSet<>(atlases.isEmpty() ? images.keySet() : atlases);
        uses.remove(real);
        CatalogueItem item = new CatalogueItem(
                file,
                Document.baseNameOf(SheetLoader.isKnownByFolder(file) ? requireNonNull(file.getParent()) : file),
                atlas ? CatalogueItem.Kind.ATLAS : CatalogueItem.Kind.CHARACTER,
                open == null ? null : open.document().format(),
                open == null
                        ? 0
                        : open.document().characters().stream()
                                .mapToInt(character -> character.clips().size())
                                .sum(),
                Map.copyOf(images),
                List.copyOf(uses),
                List.of(),
                checked.findings(),
                inputs.stream().map(input -> input + " " + stamps.apply(input)).collect(Collectors.joining("\n")));
        return new ScannedFile(item, real, Set.copyOf(atlases), Set.copyOf(inputs));
    }
}
