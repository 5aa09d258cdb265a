package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.format.Document;
import pegbar.io.paths.SlashPaths;

/** Looks for the names of some files in a text that may be damaged, or in a language that Pegbar does not read. */
final class TextReferences {
    /** A run of characters that could be a path. Quotes, commas, colons and brackets end it. */
    private static final Pattern PATH = Pattern.compile("[^\"',:=<>{}\\[\\]\\r\\n\\t]++");

    /** The keys under which games name a sheet. Under any other key, a bare word is too likely to mean something else. */
    private static final Pattern SHEET_KEY = Pattern.compile("(?:image|sprite|assetpath|sheet|texture)\\w*\\W{1,8}$");

    private static final int KEY_REACH = 32;

    private final FileCache cache;
    private final Map<String, List<Path>> byStem;
    private final Map<Path, Path> games = new HashMap<>();

    /** For each name, its longest run of plain letters, which no way of escaping characters changes. */
    private final Set<String> plainParts;

    TextReferences(Collection<Path> targets, FileCache cache) {
        this.cache = cache;
        byStem = targets.stream()
                .map(target -> target.toAbsolutePath().normalize())
                .collect(Collectors.groupingBy(TextReferences::stem));
        plainParts = byStem.keySet().stream()
                .map(stem -> Stream.of(stem.split("[^a-z_-]+"))
                        .max(Comparator.comparingInt(String::length))
                        .orElse(""))
                .collect(Collectors.toSet());
    }

    /** A quick test that is true for every file that could use one of the targets. */
    boolean mayBeIn(Path file, String text) {
        // The list of exports names the files that it makes, but the game loads nothing through it.
        if (file.endsWith(GameFolders.EXPORTS)) return false;
        if (byStem.containsKey(stem(file)) || SheetLoader.isKnownByFolder(file)) return true;
        String lower = text.toLowerCase(Locale.ROOT);
        return plainParts.stream().anyMatch(lower::contains) && (hasImageEnding(lower) || !isChart(lower));
    }

    /** The targets that a text names. A damaged file also counts as using the sheet that has its own name. */
    Set<Path> findIn(Path file, String text, boolean damaged) {
        Set<Path> named = new LinkedHashSet<>();
        Path folder = requireNonNull(file.getParent());
        if (damaged) {
            byStem.getOrDefault(stem(file), List.of()).stream()
                    .filter(target -> folder.equals(target.getParent())
                            || (isInGameOf(file, target) && text.contains("<character")))
                    .forEach(named::add);
        }
        // Plain text, such as a list of credits, makes a game load nothing.
        if (!damaged && file.toString().toLowerCase(Locale.ROOT).endsWith(".txt")) return named;
        String lower = SlashPaths.of(text.toLowerCase(Locale.ROOT)).replace("//", "/");
        for (Matcher match = PATH.matcher(lower); match.find(); ) {
            String path = match.group().strip();
            String name = path.substring(path.lastIndexOf('/') + 1);
            String bare = name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
            for (String stem : Set.copyOf(List.of(name, bare))) {
                for (Path target : byStem.getOrDefault(stem, List.of())) {
                    boolean withEnding = !stem.equals(name);
                    boolean asSheet = withEnding
                            || path.contains("/")
                            || SHEET_KEY
                                    .matcher(lower.substring(Math.max(0, match.start() - KEY_REACH), match.start()))
                                    .find();
                    if (asSheet && leadsTo(file, path, withEnding, target)) named.add(target);
                }
            }
        }
        return named;
    }

    private boolean leadsTo(Path file, String path, boolean withEnding, Path target) {
        Optional<Path> beside = withEnding ? cache.find(requireNonNull(file.getParent()), path) : Optional.empty();
        if (beside.isPresent()) return FileCache.realPath(beside.get()).equals(FileCache.realPath(target));
        Path named = withEnding ? target : target.resolveSibling(Document.baseNameOf(target));
        return isInGameOf(file, target)
                && SlashPaths.of(named).toLowerCase(Locale.ROOT).endsWith("/" + path.replaceFirst("^(\\.{0,2}/)+", ""));
    }

    private boolean isInGameOf(Path file, Path target) {
        return file.startsWith(
                games.computeIfAbsent(target, own -> GameFolders.gameOf(own).orElse(requireNonNull(own.getParent()))));
    }

    /** Charts are large and many. They name characters, but no sheets. */
    private static boolean isChart(String lower) {
        return lower.contains("\"sectionnotes\"") || lower.contains("\"strumlines\"");
    }

    private static boolean hasImageEnding(String lower) {
        return lower.contains(".png");
    }

    private static String stem(Path file) {
        return Document.baseNameOf(file).toLowerCase(Locale.ROOT);
    }
}
