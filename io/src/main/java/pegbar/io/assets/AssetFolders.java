package pegbar.io.assets;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import pegbar.io.format.SheetRef;

/** The folders that a sheet is looked for in, nearest first: by the file's place in the game, then in further roots. */
final class AssetFolders {
    /** Enough to climb from {@code mods/<mod>/data/characters} to the game's own folder. */
    private static final int LEVELS = 5;

    private static final List<String> IMAGE_FOLDERS =
            List.of("images", "shared/images", "assets/shared/images", "assets/images");

    private AssetFolders() {}

    static List<Path> searchFoldersNear(Path file, SheetRef.Layout layout) {
        List<Path> above = ancestors(file);
        return switch (layout) {
            case BESIDE, RELATIVE, LAYERS, IMAGE, RESOURCE -> above.subList(0, 1);
            case FUNKIN, NUMBERED ->
                above.stream()
                        .flatMap(folder -> IMAGE_FOLDERS.stream().map(folder::resolve))
                        .toList();
            case ASSET_ROOT ->
                Stream.of(
                                above.stream()
                                        .filter(folder -> isNamed(folder, "assets"))
                                        .limit(1),
                                above.stream().skip(1).limit(1),
                                above.stream().limit(1),
                                above.stream().limit(2).map(folder -> folder.resolve("assets")))
                        .flatMap(Function.identity())
                        .distinct()
                        .toList();
        };
    }

    /** A root may be the game, its assets folder, or the images themselves. */
    static List<Path> searchFoldersIn(Path root, SheetRef.Layout layout) {
        List<String> inner =
                switch (layout) {
                    case BESIDE -> List.of("images", "images/characters");
                    case RELATIVE, LAYERS, IMAGE, RESOURCE -> List.of();
                    case FUNKIN, NUMBERED -> IMAGE_FOLDERS;
                    case ASSET_ROOT -> List.of("assets", "src/assets");
                };
        return Stream.concat(inner.stream().map(root::resolve), Stream.of(root)).toList();
    }

    /** The file's folder and those above it. */
    static List<Path> ancestors(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .limit(LEVELS)
                .toList();
    }

    static boolean isNamed(Path folder, String name) {
        return String.valueOf(folder.getFileName()).equalsIgnoreCase(name);
    }
}
