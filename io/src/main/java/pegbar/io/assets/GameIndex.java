package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.format.SheetRef;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;

/**
 * Finds the files of a whole game that use a sheet or an image: at any depth, in any letter case, open or not. It reads
 * the disk once, through its cache, so make a new index for each job. Any thread.
 */
public final class GameIndex {
    /** The endings of the files that can name a sheet or an image: those of the formats, and those of scenes and scripts. */
    private static final Set<String> REFERRING = Stream.of(
                    Formats.all().stream()
                            .filter(format -> !format.has(FormatTrait.OWN_IMAGE))
                            .flatMap(format -> format.fileEndings().stream()),
                    Formats.outputs().stream().map(AtlasOutput::fileEnding),
                    Stream.of(".gd", ".godot", ".plist", ".mtl", ".lua", ".hx", ".hxc", ".hxs"))
            .flatMap(endings -> endings)
            .map(ending -> ending.substring(ending.lastIndexOf('.') + 1))
            .collect(Collectors.toUnmodifiableSet());

    private static final Set<String> TOOL_FOLDERS = Set.of("node_modules", "target");

    /** Outside a recognised game, the search climbs this many folders and looks at this many entries in each. */
    private static final int NEARBY_LEVELS = 2;

    private static final int NEARBY_ENTRIES = 5000;

    /** The key of the characters that name their images in layers, and are always candidates. */
    private static final String ANY = "/";

    /** Starts the key of the characters that use a health icon. */
    private static final String ICON = "icon/";

    private static final Pattern ICON_PATH = Pattern.compile("/images/icons/(?:icon-)?(.+?)(?:/icon)?\\.png$");

    private final FileCache cache;
    private final Map<SearchArea, List<Path>> files;

    /** For each area, the words in its files. It is null for an index that is asked only once, which reads the files instead. */
    private final @Nullable Map<SearchArea, WordIndex> words;

    /** For each area, its character files by the last part of the names of their sheets. */
    private final Map<SearchArea, Map<String, Set<Path>>> characters;

    /** For each file that is no character, the last parts of the names of the sheets that it uses. */
    private Map<Path, Set<String>> otherUsers = new ConcurrentHashMap<>();

    /** A folder to search, down to a depth and up to a number of entries. */
    private record SearchArea(Path folder, int depth, int entries) {}

    /**
     * The files that may depend on some others.
     *
     * @param documents atlases and characters that name a file of that name; their sheets show whether it is the same
     * @param mentions files that Pegbar cannot read, but that name one of the files
     */
    public record Candidates(List<Path> documents, List<Mention> mentions) {}

    /**
     * A file that Pegbar cannot read, with the files that it names.
     *
     * @param damaged true if it does not parse; false if it is of a kind that Pegbar does not read
     */
    public record Mention(Path file, boolean damaged, Set<Path> referencedFiles) {}

    public GameIndex(FileCache cache) {
        this(cache, new ConcurrentHashMap<>(), new ConcurrentHashMap<>(), null);
    }

    private GameIndex(
            FileCache cache,
            Map<SearchArea, List<Path>> files,
            Map<SearchArea, Map<String, Set<Path>>> characters,
            @Nullable Map<SearchArea, WordIndex> words) {
        this.cache = cache;
        this.files = files;
        this.characters = characters;
        this.words = words;
    }

    /** An index for a job that asks many times. After the first question, it reads only the files that may be in the answer. */
    public static GameIndex forManyQuestions(FileCache cache) {
        return new GameIndex(cache, new ConcurrentHashMap<>(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
    }

    /** The same index, which reads documents through a new cache. So a long job need not keep them all in memory. */
    public GameIndex readingThrough(FileCache other) {
        GameIndex same = new GameIndex(other.sharingListingsWith(cache), files, characters, words);
        same.otherUsers = otherUsers;
        return same;
    }

    /** The characters that name a sheet like one of these. {@code near} are more files whose games are searched. */
    public List<Path> charactersNaming(Collection<Path> sheets, Collection<Path> near) {
        return charactersNaming(sheets, areas(sheets, near, true));
    }

    /** The characters that may name these sheets. Only the files' own games are searched, which is quicker. */
    public List<Path> charactersInGameNaming(Collection<Path> sheets, Collection<Path> near) {
        return charactersNaming(sheets, areas(sheets, near, false));
    }

    /**
     * The files other than characters, such as stages, that name a sheet like one of these.
     *
     * @param sheetsOf gives the names of the sheets that a file uses; the index remembers its answers
     */
    public List<Path> filesNaming(
            Collection<Path> sheets, Collection<Path> near, Function<Path, List<String>> sheetsOf) {
        Set<String> keys = keysOf(sheets);
        return distinct(areas(sheets, near, true).stream()
                .flatMap(searchArea -> filesIn(searchArea).stream())
                .filter(file -> otherUsers
                        .computeIfAbsent(
                                file,
                                key -> sheetsOf.apply(key).stream()
                                        .map(GameIndex::key)
                                        .collect(Collectors.toSet()))
                        .stream()
                        .anyMatch(keys::contains)));
    }

    /** Everything that may use one of these atlases or images, directly or through an atlas. */
    public Candidates candidates(Collection<Path> targets, Collection<Path> near) {
        Set<SearchArea> areas = areas(targets, near, true);
        TextReferences references = new TextReferences(targets, cache);
        Set<Path> atlases = new LinkedHashSet<>();
        List<Mention> mentions = new ArrayList<>();
        for (Path file : distinct(areas.stream().flatMap(searchArea -> filesThatMayName(targets, searchArea)))) {
            String text = text(file);
            if (!references.mayBeIn(file, text)) continue;
            boolean damaged = false;
            if (Formats.forFileName(file.toString()).findAny().isPresent()) {
                try {
                    Document document = cache.document(file);
                    if (document.format().isAtlas()) atlases.add(file);
                    text = String.join("\n", document.otherNamedFiles());
                } catch (InputException e) {
                    damaged = e.problem().code() != ProblemCode.UNKNOWN_FORMAT || text.isBlank();
                }
            }
            Set<Path> named = references.findIn(file, text, damaged);
            if (!named.isEmpty()) mentions.add(new Mention(file, damaged, named));
        }
        for (Path target : targets) {
            iconId(target).stream()
                    .flatMap(id -> charactersWithKeys(Set.of(ICON + id), areas).stream())
                    .forEach(character -> mentions.add(new Mention(character, false, Set.of(target))));
        }
        List<Path> sheets = Stream.concat(targets.stream(), atlases.stream()).toList();
        return new Candidates(
                distinct(Stream.concat(atlases.stream(), charactersNaming(sheets, areas).stream())), mentions);
    }

    private List<Path> charactersNaming(Collection<Path> sheets, Set<SearchArea> areas) {
        return charactersWithKeys(keysOf(sheets), areas);
    }

    private static Set<String> keysOf(Collection<Path> sheets) {
        Set<String> keys = new HashSet<>(Set.of(ANY));
        for (Path sheet : sheets) {
            Path absolute = sheet.toAbsolutePath().normalize();
            keys.add(key(String.valueOf(absolute.getFileName())));
            keys.add(key(String.valueOf(requireNonNull(absolute.getParent()).getFileName())));
        }
        return keys;
    }

    /** The games keep a health icon as {@code icons/icon-ID.png}, {@code icons/ID.png} or {@code icons/ID/icon.png}. */
    private static Optional<String> iconId(Path image) {
        Matcher icon = ICON_PATH.matcher(
                SlashPaths.of(image.toAbsolutePath().normalize()).toLowerCase(Locale.ROOT));
        return icon.find() ? Optional.of(icon.group(1)) : Optional.empty();
    }

    private List<Path> charactersWithKeys(Set<String> keys, Set<SearchArea> areas) {
        return distinct(areas.stream()
                .map(searchArea -> characters.computeIfAbsent(searchArea, this::readCharacters))
                .flatMap(byKey -> keys.stream().flatMap(key -> byKey.getOrDefault(key, Set.of()).stream())));
    }

    private Map<String, Set<Path>> readCharacters(SearchArea searchArea) {
        Map<String, Set<Path>> byKey = new HashMap<>();
        for (Path file : filesIn(searchArea)) {
            Optional<Document> read = character(file);
            read.stream()
                    .flatMap(document -> document.characters().stream())
                    .filter(character -> character.fields().spec(FieldRole.ICON).isPresent())
                    .forEach(character -> {
                        String id = IconLoader.nameOf(character)
                                .toLowerCase(Locale.ROOT)
                                .replaceFirst("^icon-", "");
                        byKey.computeIfAbsent(ICON + id, any -> new TreeSet<>()).add(file);
                    });
            read.ifPresent(document -> document.characters().stream()
                    .flatMap(character -> document.sheets(character).stream())
                    .flatMap(ref -> ref.layout() == SheetRef.Layout.LAYERS
                            ? Stream.of(ANY)
                            : Stream.concat(
                                            ref.image().isEmpty()
                                                    ? Stream.of(ref.nameAsWritten())
                                                    : Stream.of(ref.nameAsWritten(), ref.image()),
                                            ref.names().stream().limit(1))
                                    .map(GameIndex::key))
                    .forEach(key ->
                            byKey.computeIfAbsent(key, any -> new TreeSet<>()).add(file)));
        }
        return byKey;
    }

    /** Charts and atlases are large and many, so a file is parsed only if its text could be a character's. */
    private Optional<Document> character(Path file) {
        Map<Path, String> read = new HashMap<>();
        boolean likely = GameFileSearch.mayBeCharacter(file, () -> read.computeIfAbsent(file, key -> text(key)));
        try {
            return likely
                    ? Optional.of(cache.document(file))
                            .filter(document -> !document.format().isAtlas())
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** A file that is reached through a link belongs both to the game that holds the link and to its own. */
    private Set<SearchArea> areas(Collection<Path> files, Collection<Path> near, boolean nearbyToo) {
        Set<SearchArea> areas = new LinkedHashSet<>();
        Set<Path> seen = new HashSet<>();
        for (Path given : Stream.concat(files.stream(), near.stream()).toList()) {
            for (Path file : List.of(given.toAbsolutePath().normalize(), FileCache.realPath(given))) {
                Path folder = requireNonNull(file.getParent());
                if (!seen.add(folder)) continue;
                List<Path> above = GameFolders.foldersAbove(file);
                Optional<Path> game = GameFolders.gameOf(file);
                areas.add(game.map(top -> new SearchArea(top, Integer.MAX_VALUE, Integer.MAX_VALUE))
                        .orElse(new SearchArea(folder, above.isEmpty() ? 1 : Integer.MAX_VALUE, NEARBY_ENTRIES)));
                if (!nearbyToo) continue;
                above.stream()
                        .skip(game.map(above::indexOf).orElse(0) + 1L)
                        .limit(NEARBY_LEVELS)
                        .forEach(top -> areas.add(new SearchArea(top, Integer.MAX_VALUE, NEARBY_ENTRIES)));
            }
        }
        if (nearbyToo) {
            cache.roots().forEach(root -> areas.add(new SearchArea(root, Integer.MAX_VALUE, NEARBY_ENTRIES)));
        }
        return areas;
    }

    private Stream<Path> filesThatMayName(Collection<Path> targets, SearchArea searchArea) {
        if (words == null) return filesIn(searchArea).stream();
        WordIndex index = words.computeIfAbsent(searchArea, area -> new WordIndex(filesIn(area), GameIndex::text));
        return targets.stream().flatMap(index::filesThatMayName);
    }

    private List<Path> filesIn(SearchArea searchArea) {
        return files.computeIfAbsent(searchArea, this::list);
    }

    /** Lists shallow folders first, so that a limit cuts off only the farthest files. */
    private List<Path> list(SearchArea searchArea) {
        List<Path> found = new ArrayList<>();
        Set<Path> entered = new HashSet<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(searchArea.folder));
        int seen = 0;
        while (!folders.isEmpty() && seen < searchArea.entries) {
            Path folder = folders.remove();
            if (!entered.add(FileCache.realPath(folder))) continue;
            for (Path entry : cache.entries(folder).sorted().toList()) {
                seen++;
                String name = String.valueOf(entry.getFileName());
                if (name.startsWith(".") || TOOL_FOLDERS.contains(name)) continue;
                if (cache.isFolder(entry)) {
                    if (entry.getNameCount() - searchArea.folder.getNameCount() < searchArea.depth) folders.add(entry);
                } else if (REFERRING.contains(ending(entry))
                        && !name.equals(GameFolders.ACCEPTED_FINDINGS)
                        && Files.isRegularFile(entry)) {
                    found.add(entry);
                }
            }
        }
        return found;
    }

    /** One path for each file, however many links lead to it. */
    private static List<Path> distinct(Stream<Path> paths) {
        return paths
                .distinct()
                .collect(Collectors.toMap(FileCache::realPath, path -> path, (first, again) -> first))
                .values()
                .stream()
                .sorted()
                .toList();
    }

    /** A file's text, which is empty if the file cannot be read. */
    private static String text(Path file) {
        try {
            return SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES))
                    .text();
        } catch (InputException e) {
            return "";
        }
    }

    private static String ending(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** The last part of a sheet's name, up to its first dot, so that it is the same with and without an ending. */
    private static String key(String sheet) {
        String path = SlashPaths.of(sheet).strip().toLowerCase(Locale.ROOT);
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\..*", "");
    }
}
