package pegbar.io.ops.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.pack.LooseImages;

/** One entry of an exports file. */
public final class RememberedExport {
    final ExportsFile file;
    final ExportRequest export;

    /** The folders in which the export finds sheets, besides the usual ones. */
    final List<Path> assetRoots;

    final BuildRecord built;

    /** The text of the entry, by which a change to any of its values is noticed. */
    final String text;

    RememberedExport(ExportsFile file, ExportRequest export, List<Path> assetRoots, BuildRecord built, String text) {
        this.file = file;
        this.export = export;
        this.assetRoots = assetRoots;
        this.built = built;
        this.text = text;
    }

    public ExportRequest export() {
        return export;
    }

    /** The output, as the file names it. */
    public String name() {
        return file.relative(export.output());
    }

    /** Whether the export is made from a file, which is given by its real path. */
    public boolean reads(Path real) {
        return export.inputs().stream().anyMatch(input -> real.startsWith(FileCache.realPath(input)))
                || built.furtherSources().stream().map(FileCache::realPath).anyMatch(real::equals);
    }

    /** Whether the export writes a file, which is given by its real path. */
    public boolean writes(Path real) {
        return Stream.concat(Stream.of(export.output()), built.files().keySet().stream())
                .map(FileCache::realPath)
                .anyMatch(real::equals);
    }

    RememberedExport with(BuildRecord other) {
        return new RememberedExport(file, export, assetRoots, other, text);
    }

    /** The files that the export is made from, with the images that its folders hold now, and without its own outputs. */
    Set<Path> sourceFiles() {
        Set<Path> files = new LinkedHashSet<>();
        for (Path input : export.inputs()) {
            if (Files.isDirectory(input)) {
                // Packing reports a folder that cannot be read. Here its images are only missing from the list.
                files.addAll(FolderListing.filesUnder(input, true, LooseImages::givesFrames, unreadable -> {}));
            } else {
                files.add(input);
            }
        }
        files.addAll(built.furtherSources());
        files.removeAll(built.files().keySet());
        return files;
    }
}
