package pegbar.io.format.unity;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.syntax.SourceText;

/** Finds the files of a Unity project by the guids with which they refer to each other. */
final class UnityProject {
    static final String META = ".meta";
    private static final int LEVELS = 32;
    private static final int MOST_ENTRIES = 500_000;
    private static final Pattern GUID = Pattern.compile("guid:\\h*(\\w{32})");
    private static final Pattern IMAGE_META = Pattern.compile("(?i).*\\.(png|jpe?g|tga|gif|bmp|psd|tiff?)\\.meta");

    /** The guids in each file that has been searched. A project has thousands of files, and each clip must search them. */
    private static final Map<Path, Scanned> SCANNED = new ConcurrentHashMap<>();

    /** The last {@code .meta} file in which each guid was seen. It is only tried first, and always checked. */
    private static final Map<String, Path> LAST_SEEN = new ConcurrentHashMap<>();

    private final CompanionFiles near;
    private final String assets;
    private @Nullable List<String> files;

    /** The guids in one version of a file, in its order. */
    private record Scanned(long time, long size, List<String> guids) {}

    UnityProject(CompanionFiles near) {
        this.near = near;
        assets = IntStream.range(0, LEVELS)
                .mapToObj("../"::repeat)
                .filter(folder ->
                        String.valueOf(near.path(folder).getFileName()).equals("Assets"))
                // Downloaded packs often have a folder called Assets of their own, inside the project's.
                .reduce((inner, outer) -> near.hasFolder(inner + "../ProjectSettings") ? inner : outer)
                .orElse("");
    }

    /** The {@code .meta} file of the image that has a guid. */
    Optional<String> metaOf(String guid) {
        Predicate<String> hasGuid = name -> guidsIn(name).indexOf(guid) == 0;
        return Optional.ofNullable(LAST_SEEN.get(guid))
                .filter(file -> file.startsWith(near.path(assets)))
                .map(file -> near.shortestPath(file.toString()))
                .filter(near::has)
                .filter(hasGuid)
                .or(() -> files().stream()
                        .filter(name -> name.endsWith(META))
                        .filter(hasGuid)
                        .findFirst());
    }

    /** The {@code .anim} files that use the image with a guid. */
    List<String> clipsUsing(String guid) {
        return files().stream()
                .filter(name -> !name.endsWith(META) && guidsIn(name).contains(guid))
                .toList();
    }

    private List<String> files() {
        if (files == null) {
            files = near.search(
                    assets,
                    MOST_ENTRIES,
                    name -> name.endsWith(".anim") || IMAGE_META.matcher(name).matches());
        }
        return files;
    }

    private List<String> guidsIn(String name) {
        Path file = near.path(name);
        long time = file.toFile().lastModified();
        long size = file.toFile().length();
        Scanned known = SCANNED.get(file);
        if (known != null && known.time == time && known.size == size) return known.guids;
        List<String> guids;
        try {
            guids = GUID.matcher(SourceText.decode(name, near.bytes(name)).text())
                    .results()
                    .map(found -> found.group(1))
                    .distinct()
                    .toList();
        } catch (InputException e) {
            return List.of();
        }
        if (SCANNED.size() > MOST_ENTRIES) {
            SCANNED.clear();
            LAST_SEEN.clear();
        }
        SCANNED.put(file, new Scanned(time, size, guids));
        if (name.endsWith(META) && !guids.isEmpty()) LAST_SEEN.put(guids.get(0), file);
        return guids;
    }
}
