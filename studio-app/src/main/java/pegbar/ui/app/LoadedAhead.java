package pegbar.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;

/**
 * A file that was read before the user asked for it.
 *
 * @param stamps the size and time of the file and of its sheets, from just after they were read
 */
record LoadedAhead(SavedDocument<Document> disk, OpenFile file, List<String> stamps) {
    static LoadedAhead read(Path path, List<Path> roots) {
        SavedDocument<Document> disk = SavedDocument.read(path);
        OpenFile file = OpenFile.resolve(disk.path(), disk.document(), () -> roots);
        return new LoadedAhead(disk, file, stampsOf(file));
    }

    Set<ImageFile> images() {
        return file.sheets().values().stream()
                .flatMap(sheets -> sheets.images().stream())
                .collect(Collectors.toSet());
    }

    /** Whether these sheets are still those of a file that has just been read again. It reads the disk. */
    boolean fits(SavedDocument<Document> fresh) {
        return fresh.path().equals(disk.path()) && fresh.isSameAs(disk) && stamps.equals(stampsOf(file));
    }

    private static List<String> stampsOf(OpenFile file) {
        return file.sheets().values().stream()
                .flatMap(sheets -> Stream.concat(sheets.files().stream(), sheets.missingFiles().stream()))
                .map(Path::toFile)
                .map(one -> one.length() + " " + one.lastModified())
                .toList();
    }
}
