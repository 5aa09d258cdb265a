package pegbar.io.stage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.SheetRef;
import pegbar.model.atlas.Atlas;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.PropSheet;

/** Loads the images and atlases of one stage's props, each once. Any thread. */
final class PropSheets {
    private final Path stageFile;
    private final String library;
    private final FileCache cache;
    private final Map<SheetRef, CharacterSheets> loaded = new ConcurrentHashMap<>();

    PropSheets(Path stageFile, String library, FileCache cache) {
        this.stageFile = stageFile.toAbsolutePath().normalize();
        this.library = library;
        this.cache = cache;
    }

    /** The sheets of some art. They have no pages if the art is a solid colour. */
    CharacterSheets of(PropArt art) {
        if (art.image().isEmpty()) return CharacterSheets.of(List.of(), true, List.of(), List.of(), List.of());
        List<String> endings = art instanceof PropArt.Animated animated ? animated.endings() : List.of(".png");
        SheetRef.Layout layout =
                endings.contains(SheetRef.FIRST_SHEET_SUFFIX) ? SheetRef.Layout.NUMBERED : SheetRef.Layout.FUNKIN;
        return loaded.computeIfAbsent(SheetRef.of(layout, "", art.image(), endings.toArray(String[]::new)), this::load);
    }

    /** The frames of some art. A whole image has one. It is empty if the art was not found. */
    Optional<Atlas> frames(PropArt art) {
        CharacterSheets sheets = of(art);
        return sheets.image(0)
                .filter(image -> sheets.complete())
                .map(image -> sheets.atlasFile(0).isPresent()
                        ? sheets.atlas()
                        : PropSheet.ofImage(art, image.width(), image.height()));
    }

    private CharacterSheets load(SheetRef ref) {
        CharacterSheets usual = SheetLoader.loadUnderImages(stageFile, ref, cache);
        if (!usual.images().isEmpty() || library.isEmpty()) return usual;
        // A whole game keeps each week's images in a library beside the folder that has the stages.
        return Stream.iterate(stageFile.getParent(), Objects::nonNull, Path::getParent)
                .limit(5)
                .flatMap(folder -> Stream.of(library, "assets/" + library)
                        .flatMap(name -> cache.find(folder, name + "/images").stream()))
                .map(images -> SheetLoader.loadUnderImages(images, ref, cache))
                .filter(sheets -> !sheets.images().isEmpty())
                .findFirst()
                .orElse(usual);
    }
}
