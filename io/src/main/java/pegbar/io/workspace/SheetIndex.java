package pegbar.io.workspace;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.store.Slashes;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;

/** Knows which frames of a sheet the other characters in a folder play, whether or not they are open. Any thread. */
public final class SheetIndex {
    private final Shelf shelf;

    /** For each folder, its character files by the last part of the names of their sheets. */
    private final Map<Path, Map<String, Set<Path>>> folders = new ConcurrentHashMap<>();

    private final Map<Path, Map<Path, BitSet>> played = new ConcurrentHashMap<>();

    public SheetIndex(Shelf shelf) {
        this.shelf = shelf;
    }

    /** The ids of the frames of one page that a figure plays. */
    public static BitSet playedBy(Figure figure, int page) {
        BitSet ids = new BitSet();
        for (Clip clip : figure.character().clips()) {
            for (Frame frame : figure.timeline(clip).frames()) {
                if (frame.page() == page) ids.set(frame.id());
            }
        }
        return ids;
    }

    /** The ids of the frames of an atlas that the characters beside {@code character} play. */
    public BitSet playedByOthers(Path character, Path atlas) {
        Path self = character.toAbsolutePath().normalize();
        Map<String, Set<Path>> users = folders.computeIfAbsent(requireNonNull(self.getParent()), this::scan);
        BitSet ids = new BitSet();
        for (String name : Set.copyOf(List.of(
                key(Document.stemOf(atlas)),
                key(String.valueOf(requireNonNull(atlas.getParent()).getFileName()))))) {
            for (Path other : users.getOrDefault(name, Set.of())) {
                if (!other.equals(self)) {
                    ids.or(played.computeIfAbsent(other, this::read).getOrDefault(atlas, new BitSet()));
                }
            }
        }
        return ids;
    }

    /**
     * The character files that name a sheet like one of some atlases: those beside {@code near} or an atlas, and those
     * where the games keep characters, in the folders above them and in the asset roots.
     */
    public List<Path> mayUse(List<Path> atlases, Path near) {
        List<Path> files = Stream.concat(Stream.of(near), atlases.stream()).toList();
        Stream<Path> mods = Stream.concat(
                files.stream()
                        .flatMap(file -> Stream.concat(
                                Stream.of(FolderListing.homeOf(file)),
                                SheetLoader.imagesFolder(file).map(Path::getParent).map(Path::getParent).stream())),
                shelf.roots().stream());
        Set<String> names = atlases.stream()
                .flatMap(atlas -> Stream.of(
                        key(String.valueOf(atlas.getFileName())),
                        key(String.valueOf(requireNonNull(atlas.getParent()).getFileName()))))
                .collect(Collectors.toSet());
        return Stream.concat(
                        files.stream().map(file -> AssetFolders.ancestors(file).get(0)),
                        mods.flatMap(mod -> Stream.of(
                                        "",
                                        "characters",
                                        "data/characters",
                                        "shared/characters",
                                        "preload/characters",
                                        "preload/data/characters")
                                .map(mod::resolve)))
                .distinct()
                .filter(shelf::isFolder)
                .map(folder -> folders.computeIfAbsent(folder, this::scan))
                .flatMap(users -> names.stream().flatMap(name -> users.getOrDefault(name, Set.of()).stream()))
                .distinct()
                .sorted()
                .toList();
    }

    private Map<String, Set<Path>> scan(Path folder) {
        Map<String, Set<Path>> users = new HashMap<>();
        shelf.entries(folder)
                .filter(file ->
                        file.toString().endsWith(".json") || file.toString().endsWith(".xml"))
                .forEach(file -> character(file).ifPresent(document -> {
                    for (SheetRef ref : document.sheets(document.characters().get(0))) {
                        users.computeIfAbsent(key(ref.written()), name -> new HashSet<>())
                                .add(file);
                    }
                }));
        return users;
    }

    private Map<Path, BitSet> read(Path file) {
        Document document = shelf.document(file);
        CharacterDef character = document.characters().get(0);
        Sheets sheets = SheetLoader.load(file, document, character, shelf);
        Map<Path, BitSet> byAtlas = new HashMap<>();
        for (int i = 0; i < sheets.pages().size(); i++) {
            int page = i;
            sheets.atlasFile(page)
                    .ifPresent(atlas -> byAtlas.computeIfAbsent(atlas.path(), path -> new BitSet())
                            .or(playedBy(new Figure(character, sheets.atlas()), page)));
        }
        return byAtlas;
    }

    private Optional<Document> character(Path file) {
        try {
            return Optional.of(shelf.document(file))
                    .filter(document -> !document.format().isAtlas());
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static String key(String sheet) {
        String path = Slashes.of(sheet).toLowerCase(Locale.ROOT);
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.replaceFirst("\\.(xml|txt|json|atlas|pack|aseprite|ase)$", "");
    }
}
