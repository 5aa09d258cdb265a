package pegbar.io.assets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.IconFiles;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;

/** Finds health icons where each engine looks for them, and reads their headers and descriptions. Any thread. */
public final class IconLoader {
    /** The icon that every engine shows in place of a missing one. */
    private static final String FALLBACK = "face";

    private static final Pattern ICON_IMAGE =
            Pattern.compile("(?:icon-)?(.+?)(?:/icon)?\\.png", Pattern.CASE_INSENSITIVE);
    private static final int MAX_FOLDER_DEPTH = 4;

    private final Path file;
    private final EngineLayout layout;
    private final FileCache cache;

    /** Makes a loader for the icons that the character in {@code file} can use. */
    public IconLoader(Path file, EngineLayout layout, FileCache cache) {
        this.file = file;
        this.layout = layout;
        this.cache = cache;
    }

    /** The loader for a character. It is empty if the character's engine has no icons. */
    public static Optional<IconLoader> of(Path file, Document document, CharacterDef character, FileCache cache) {
        return document.format()
                .layout()
                .filter(any -> character.fields().has(FieldRole.ICON))
                .map(layout -> new IconLoader(file, layout, cache));
    }

    /** The icon that the game would show for a character. A missing or damaged file is not a failure. */
    public static CharacterIcon load(Path file, Document document, CharacterDef character, FileCache cache) {
        return of(file, document, character, cache)
                .map(loader -> loader.loadOrFallback(nameOf(character)))
                .orElse(CharacterIcon.NONE);
    }

    /** The name of a character's icon, which is the character's own id unless the file gives another. */
    public static String nameOf(CharacterDef character) {
        String icon = character.fields().text(FieldRole.ICON);
        return icon.isEmpty() ? character.fileName() : icon;
    }

    public EngineLayout layout() {
        return layout;
    }

    /** The image that the game would load for a name. */
    public Optional<Path> find(String name) {
        return SheetLoader.findUnderImages(file, layout.iconImages(name), cache);
    }

    /** Whether the base game has an icon of this name, so that a mod need not hold it. */
    public boolean comesWithGame(String name) {
        return layout.format().comesWithGame("icons/" + name)
                || layout.iconImages(name).stream()
                        .anyMatch(image -> image.startsWith("icons/icon-")
                                && layout.format()
                                        .comesWithGame(image.replaceFirst("^icons/icon-(.*)\\.png$", "icons/$1")));
    }

    /** Where a new icon of this name belongs. It is empty if no file can have the name. */
    public Optional<Path> expectedPath(String name) {
        return new AssetFinder(file, cache).expectedPath(SheetRef.Layout.FUNKIN, layout.newIconImage(name));
    }

    /** The names of all the icons that the character can use, in alphabetical order. */
    public List<String> names() {
        return Stream.concat(
                        AssetFolders.searchFoldersNear(file, SheetRef.Layout.FUNKIN).stream(),
                        cache.roots().stream()
                                .flatMap(root -> AssetFolders.searchFoldersIn(root, SheetRef.Layout.FUNKIN).stream()))
                .filter(cache::isFolder)
                .flatMap(images -> cache.entry(images, "icons").stream())
                .flatMap(icons ->
                        filesUnder(icons, MAX_FOLDER_DEPTH).map(image -> SlashPaths.of(icons.relativize(image))))
                .flatMap(path -> {
                    Matcher image = ICON_IMAGE.matcher(path);
                    return image.matches()
                            ? Stream.of(image.group(1), path.substring(0, path.lastIndexOf('.')))
                                    .filter(name -> layout.iconImages(name).stream()
                                            .anyMatch(("icons/" + path)::equalsIgnoreCase))
                                    .limit(1)
                            : Stream.empty();
                })
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Reads the icon of a name. It has no image if the file is missing or damaged. */
    public CharacterIcon load(String name) {
        List<Path> files = new ArrayList<>();
        Optional<Path> found = find(name);
        found.or(() -> expectedPath(name)).ifPresent(files::add);
        ImageFile frame = SheetLoader.findUnderImages(file, List.of(layout.healthBarImage()), cache)
                .flatMap(path -> read(path, cache::image, files))
                .orElse(null);
        ImageFile image = found.flatMap(path -> read(path, cache::image, files)).orElse(null);
        if (image == null) return new CharacterIcon(layout, null, null, frame, List.copyOf(files));

        Path atlasFile = found.get().resolveSibling(Document.baseNameOf(found.get()) + ".xml");
        Optional<Path> description = layout.iconDescription(found.get());
        Atlas atlas = description
                .flatMap(any -> read(atlasFile, path -> cache.document(path).atlas(), files))
                .orElse(Atlas.EMPTY);
        Optional<XmlElement> settings = description
                .filter(path -> !path.equals(atlasFile))
                .flatMap(path -> read(
                        path,
                        xml -> XmlReader.parse(SourceText.decode(xml.toString(), Limits.read(xml, Limits.TEXT_BYTES))),
                        files));
        return new CharacterIcon(
                layout,
                image,
                new IconFiles(name, image.width(), image.height(), atlas, settings),
                frame,
                files.stream().distinct().toList());
    }

    private CharacterIcon loadOrFallback(String name) {
        CharacterIcon own = load(name);
        if (own.image() != null || comesWithGame(name)) return own;
        CharacterIcon fallback = load(FALLBACK);
        return new CharacterIcon(
                layout,
                fallback.image(),
                fallback.contents(),
                own.barFrame(),
                Stream.concat(own.files().stream(), fallback.files().stream())
                        .distinct()
                        .toList());
    }

    private <T> Optional<T> read(Path path, Function<Path, T> reader, List<Path> files) {
        if (!cache.allows(path) || !cache.isFile(path)) return Optional.empty();
        files.add(path);
        try {
            return Optional.of(reader.apply(path));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private Stream<Path> filesUnder(Path folder, int depth) {
        return cache.entries(folder)
                .flatMap(entry -> !cache.isFolder(entry)
                        ? Stream.of(entry)
                        : depth > 1 ? filesUnder(entry, depth - 1) : Stream.empty());
    }
}
