package pegbar.io.stage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFolders;
import pegbar.io.format.Document;
import pegbar.io.paths.SlashPaths;

/** Lists the stages or characters that a file's game can load: those of its own mod first, then those of the game. */
final class ModFolders {
    private static final List<String> PLACES = List.of(
            "",
            "data/",
            "shared/",
            "preload/data/",
            "assets/",
            "assets/data/",
            "assets/shared/",
            "assets/preload/data/");

    private ModFolders() {}

    /** The files in the folders that are called {@code kind}. */
    static Stream<Path> files(Path near, String kind) {
        Path inside = (Files.isDirectory(near) ? near.resolve(kind) : near)
                .toAbsolutePath()
                .normalize();
        FileCache cache = new FileCache(List::of);
        Path mod = GameFolders.rootOf(inside);
        // A mod may have no images of its own, so the folders between the file and the mod's root are searched too.
        List<Path> roots = new ArrayList<>(
                Stream.iterate(inside.getParent(), folder -> folder != null && folder.startsWith(mod), Path::getParent)
                        .toList());
        roots.add(mod);
        Path mods = mod.getParent();
        if (mods != null && mods.endsWith("mods") && mods.getParent() != null) {
            roots.addAll(List.of(mods, mods.getParent()));
        }
        return roots.stream()
                .flatMap(root -> PLACES.stream().flatMap(place -> cache.find(root, place + kind).stream()))
                .filter(Files::isDirectory)
                .distinct()
                .flatMap(folder -> FolderListing.filesUnder(folder, true, file -> true, problem -> {}).stream());
    }

    /** Those with an id, which may include folders. One that differs in letter case comes after those that match. */
    static Stream<Path> withId(Path near, String kind, String id) {
        String wanted = "/" + kind + "/" + id;
        return files(near, kind)
                .filter(file -> withoutEnding(file).toLowerCase(Locale.ROOT).endsWith(wanted.toLowerCase(Locale.ROOT)))
                .sorted(Comparator.comparing(file -> !withoutEnding(file).endsWith(id)));
    }

    private static String withoutEnding(Path file) {
        return SlashPaths.of(file.resolveSibling(Document.baseNameOf(file)));
    }
}
