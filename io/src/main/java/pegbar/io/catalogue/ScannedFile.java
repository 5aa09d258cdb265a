package pegbar.io.catalogue;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Format;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.ops.check.GameFile;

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
        GameFile other = checked.other();
        Set<Path> inputs = new TreeSet<>(Set.of(real));
        Set<Path> atlases = new TreeSet<>();
        Map<Path, Long> images = new HashMap<>();
        Set<Path> uses = new TreeSet<>();
        Collection<CharacterSheets> all =
                open == null ? List.of() : open.sheets().values();
        if (other != null) {
            all = other.sheets();
            other.uses().forEach(used -> uses.add(FileCache.realPath(used)));
            other.watched().forEach(watched -> inputs.add(FileCache.realPath(watched)));
            inputs.addAll(uses);
            all.stream()
                    .filter(sheets -> sheets.atlasFiles().isEmpty())
                    .flatMap(sheets -> sheets.images().stream())
                    .forEach(image -> uses.add(FileCache.realPath(image.path())));
        }
        for (CharacterSheets sheets : all) {
            sheets.files().forEach(used -> inputs.add(FileCache.realPath(used)));
            sheets.missingFiles().forEach(missing -> inputs.add(FileCache.realPath(missing)));
            sheets.atlasFiles().forEach(atlas -> atlases.add(atlas.path()));
            sheets.images().forEach(image -> images.put(FileCache.realPath(image.path()), image.memoryBytes()));
        }
        atlases.remove(real);
        inputs.addAll(atlases);
        inputs.addAll(images.keySet());
        uses.addAll(atlases.isEmpty() ? images.keySet() : atlases);
        uses.remove(real);
        Format format = open == null ? null : open.document().format();
        CatalogueItem item = new CatalogueItem(
                file,
                Document.baseNameOf(SheetLoader.isKnownByFolder(file) ? requireNonNull(file.getParent()) : file),
                kindOf(file, checked),
                format,
                other == null ? null : other.formatId(),
                other != null ? other.engineTitle() : engineTitle(format),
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

    private static CatalogueItem.Kind kindOf(Path file, CheckJob.CheckedFile checked) {
        OpenFile open = checked.open();
        GameFile other = checked.other();
        if (other != null) {
            return other.kind() == GameFile.Kind.STAGE ? CatalogueItem.Kind.STAGE : CatalogueItem.Kind.CHART;
        }
        boolean atlas = open == null
                ? SheetLoader.imagesFolder(file).isPresent()
                : open.document().format().isAtlas();
        return atlas ? CatalogueItem.Kind.ATLAS : CatalogueItem.Kind.CHARACTER;
    }

    private static String engineTitle(@Nullable Format format) {
        return format == null
                ? "Unreadable"
                : format.layout().map(EngineLayout::title).orElse(format.title());
    }
}
