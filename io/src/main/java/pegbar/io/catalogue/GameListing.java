package pegbar.io.catalogue;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pegbar.io.store.CacheStore;
import pegbar.model.check.Severity;

/**
 * What the overview shows of a catalogue. It is small, so it is cached, and a game that was open before can be shown
 * while it is scanned again.
 *
 * @param videoBytes the video memory of the whole game, with each image counted once
 * @param unusedBytes the video memory of the character sheets that no character uses
 */
public record GameListing(List<Entry> entries, long videoBytes, long unusedBytes, int errors, int warnings) {
    /** Change the number when the layout of the cached bytes changes. */
    private static final String KEY = "listing 2 ";

    /** Who else uses an entry's sheet. */
    public enum SheetUse {
        ORDINARY,
        SHARED,
        UNUSED
    }

    /**
     * One character, atlas, stage or chart.
     *
     * @param path the file's path from the game's folder
     * @param sheetText {@code sheetUse} in words, with the names of the characters
     * @param pictureKey changes whenever the entry's picture may change
     */
    public record Entry(
            Path file,
            String path,
            String name,
            CatalogueItem.Kind kind,
            String engine,
            int clips,
            long videoBytes,
            int errors,
            int warnings,
            SheetUse sheetUse,
            String sheetText,
            String pictureKey) {
        /** The entry for the picture of one of the file's characters. */
        public Entry forCharacter(String character) {
            return new Entry(
                    file,
                    path,
                    character,
                    kind,
                    engine,
                    clips,
                    videoBytes,
                    errors,
                    warnings,
                    sheetUse,
                    sheetText,
                    pictureKey + " " + character);
        }

        public boolean isCharacter() {
            return kind == CatalogueItem.Kind.CHARACTER;
        }

        /** Whether the file has clips of its own, as a stage and a chart do not. */
        public boolean hasClips() {
            return isCharacter() || kind == CatalogueItem.Kind.ATLAS;
        }
    }

    public static GameListing of(GameCatalogue game) {
        return new GameListing(
                game.items().stream().map(item -> entryOf(item, game)).toList(),
                game.videoBytes(),
                GameCatalogue.videoBytesOf(game.unusedSheets()),
                count(game, Severity.ERROR),
                count(game, Severity.WARNING));
    }

    private static Entry entryOf(CatalogueItem item, GameCatalogue game) {
        boolean shared = (item.isAtlas() && item.usedBy().size() > 1)
                || !game.sharingSheetWith(item).isEmpty();
        SheetUse use = shared ? SheetUse.SHARED : SheetUse.ORDINARY;
        return new Entry(
                item.file(),
                game.nameOf(item.file()),
                item.name(),
                item.kind(),
                item.engineTitle(),
                item.clips(),
                item.videoBytes(),
                item.errors(),
                item.warnings(),
                game.isUnusedSheet(item) ? SheetUse.UNUSED : use,
                new OverviewReport(game).sharing(item),
                CacheStore.digest(item.fileState()));
    }

    private static int count(GameCatalogue game, Severity severity) {
        return (int) game.findings().stream()
                .filter(finding -> finding.problem().severity() == severity)
                .count();
    }

    /** The listing that was last saved for a folder. The folder's files may have changed since. */
    public static Optional<GameListing> readCached(CacheStore cache, Path folder) {
        return cache.read(KEY + folder, in -> {
            List<Entry> entries = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) entries.add(readEntry(in, folder));
            return new GameListing(List.copyOf(entries), in.readLong(), in.readLong(), in.readInt(), in.readInt());
        });
    }

    public void writeTo(CacheStore cache, Path folder) {
        cache.write(KEY + folder, out -> {
            out.writeInt(entries.size());
            for (Entry entry : entries) writeEntry(out, entry);
            out.writeLong(videoBytes);
            out.writeLong(unusedBytes);
            out.writeInt(errors);
            out.writeInt(warnings);
        });
    }

    private static Entry readEntry(DataInputStream in, Path folder) throws IOException {
        String path = in.readUTF();
        return new Entry(
                folder.resolve(path),
                path,
                in.readUTF(),
                CatalogueItem.Kind.valueOf(in.readUTF()),
                in.readUTF(),
                in.readInt(),
                in.readLong(),
                in.readInt(),
                in.readInt(),
                SheetUse.valueOf(in.readUTF()),
                in.readUTF(),
                in.readUTF());
    }

    private static void writeEntry(DataOutputStream out, Entry entry) throws IOException {
        out.writeUTF(entry.path);
        out.writeUTF(entry.name);
        out.writeUTF(entry.kind.name());
        out.writeUTF(entry.engine);
        out.writeInt(entry.clips);
        out.writeLong(entry.videoBytes);
        out.writeInt(entry.errors);
        out.writeInt(entry.warnings);
        out.writeUTF(entry.sheetUse.name());
        out.writeUTF(entry.sheetText);
        out.writeUTF(entry.pictureKey);
    }
}
