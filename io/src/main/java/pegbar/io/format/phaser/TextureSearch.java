package pegbar.io.format.phaser;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.image.ImageFile;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.ImageCuts;
import pegbar.model.geom.IntRect;

/**
 * Finds the textures that an animation file names by their keys. An asset pack of the same project decides. Without one,
 * a key stands for the atlas or the image with that name, or else for the nearest atlas that has the wanted frames.
 */
final class TextureSearch {
    private static final int MOST_ENTRIES = 5000;
    private static final int MOST_READ = 300;
    private static final int LEVELS = 4;
    private static final List<String> PROJECT_FILES =
            List.of("index.html", "package.json", "phasereditor2d.config.json");
    private static final Set<String> ASSET_FOLDERS = Set.of("assets", "public", "static");

    private final CompanionFiles near;
    private final Map<String, Set<String>> wanted;
    private final Map<String, Texture> found = new LinkedHashMap<>();
    private final Map<String, List<String>> frameNames = new HashMap<>();

    /** {@code wanted} has the names of the frames that are used from each texture. */
    TextureSearch(CompanionFiles near, Map<String, Set<String>> wanted) {
        this.near = near;
        this.wanted = wanted;
        if (wanted.isEmpty()) return;
        List<String> files =
                near.search(projectFolder(), MOST_ENTRIES, name -> name.matches("(?i).*\\.(json|xml|png|webp|jpe?g)"));
        List<String> texts = files.stream()
                .filter(name -> name.matches("(?i).*\\.(json|xml)"))
                .toList();
        texts.stream()
                .filter(name -> name.endsWith(".json"))
                .sorted(Comparator.comparing(
                        name -> !fileName(name).toLowerCase(Locale.ROOT).contains("pack")))
                .limit(MOST_READ)
                .takeWhile(name -> !found.keySet().containsAll(wanted.keySet()))
                .forEach(this::readPack);
        wanted.keySet().stream()
                .filter(key -> !found.containsKey(key))
                .limit(MOST_READ)
                .toList()
                .forEach(key -> guess(key, files, texts).ifPresent(texture -> found.put(key, texture)));
    }

    /** The top folder of the game. If nothing shows where that is, it is the folder of the animation file. */
    private String projectFolder() {
        String top = "";
        for (int up = 0; up < LEVELS; up++) {
            String folder = "../".repeat(up);
            if (PROJECT_FILES.stream().anyMatch(name -> near.has(folder + name))) return folder;
            String name = String.valueOf(near.path(folder).getFileName());
            if (ASSET_FOLDERS.contains(name.toLowerCase(Locale.ROOT))) top = folder;
        }
        return top;
    }

    private void readPack(String name) {
        try {
            String text = SourceText.decode(name, near.bytes(name)).text();
            if (!text.contains("\"files\"")) return;
            AssetPack.textures(near, name, near.json(name)).forEach(found::putIfAbsent);
        } catch (InputException e) {
            // A file that cannot be read names no textures. The textures that then stay missing are reported.
            return;
        }
    }

    private Optional<Texture> guess(String key, List<String> files, List<String> texts) {
        Set<String> frames = wanted.getOrDefault(key, Set.of());
        boolean wholeImage = Set.of("", "0", Texture.WHOLE_IMAGE).containsAll(frames);
        // Numbers are the frames of every sprite sheet, so they say nothing about which atlas is meant.
        boolean named = !wholeImage && frames.stream().anyMatch(name -> !name.matches("\\d*"));
        return texts.stream()
                .filter(name -> isNamed(name, key) && !framesOf(name).isEmpty())
                .findFirst()
                .or(() -> texts.stream()
                        .limit(named ? MOST_READ : 0)
                        .filter(name -> new HashSet<>(framesOf(name)).containsAll(frames))
                        .findFirst())
                .map(atlas -> new Texture(atlas, null))
                .or(() -> files.stream()
                        .filter(name -> wholeImage && isNamed(name, key) && !texts.contains(name))
                        .findFirst()
                        .map(image -> new Texture(image, new Texture.Whole())));
    }

    private static boolean isNamed(String path, String key) {
        String name = fileName(path);
        String stem = name.substring(0, name.lastIndexOf('.'));
        return stem.equalsIgnoreCase(key)
                || stem.equalsIgnoreCase(key + "_atlas")
                || stem.equalsIgnoreCase(key + "-atlas");
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The names of a texture's frames, in its order. Phaser lists none for a plain image. */
    List<String> framesOf(Texture texture) {
        ImageCuts cuts = texture.cuts();
        if (cuts == null) return framesOf(texture.path());
        if (cuts instanceof Texture.Whole || !near.has(texture.path())) return List.of();
        try {
            ImageFile image = ImageFile.of(near.path(texture.path()));
            return cuts.frames(new IntRect(0, 0, image.width(), image.height())).stream()
                    .map(Frame::name)
                    .toList();
        } catch (InputException e) {
            return List.of();
        }
    }

    /** The names of an atlas's frames. A file of another kind has none. */
    private List<String> framesOf(String atlas) {
        return frameNames.computeIfAbsent(atlas, near::frameNames);
    }

    /** The textures that were found, by their keys. */
    Map<String, Texture> textures() {
        return Collections.unmodifiableMap(found);
    }
}
