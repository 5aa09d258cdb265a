package pegbar.io.catalogue;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.format.EngineLayout;
import pegbar.io.paths.SlashPaths;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.Finding;

/** The characters and atlases of a game at one moment. It is immutable, and none of its methods reads the disk. */
public final class GameCatalogue {
    /** Orders items by their video memory, with the largest first. */
    public static final Comparator<CatalogueItem> LARGEST_FIRST =
            Comparator.comparingLong(CatalogueItem::videoBytes).reversed().thenComparing(CatalogueItem::file);

    /** Matches a path that has a folder of characters anywhere under a folder of images. */
    private static final Pattern CHARACTER_SHEET =
            Pattern.compile("(^|/)images/(.*/)?" + EngineLayout.CHARACTERS, Pattern.CASE_INSENSITIVE);

    private final Path folder;
    private final List<CatalogueItem> items;
    private final List<Finding> findings;
    private final List<Finding> acceptedFindings;
    private final Map<Path, CatalogueItem> byFile;
    private final Map<Path, List<CatalogueItem>> charactersByImage = new HashMap<>();

    GameCatalogue(Path folder, List<CatalogueItem> items, List<Finding> findings, List<Finding> acceptedFindings) {
        this.folder = folder;
        this.acceptedFindings = acceptedFindings;
        this.items = List.copyOf(items);
        this.findings = List.copyOf(findings);
        byFile = items.stream().collect(Collectors.toMap(CatalogueItem::file, item -> item));
        charactersByImage.putAll(characters().stream()
                .flatMap(item -> item.images().keySet().stream().map(image -> Map.entry(image, item)))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList()))));
    }

    /** The real path of the game's folder. */
    public Path folder() {
        return folder;
    }

    /** Every character, atlas, stage and chart, in the order of their paths. */
    public List<CatalogueItem> items() {
        return items;
    }

    public List<CatalogueItem> characters() {
        return ofKind(CatalogueItem.Kind.CHARACTER);
    }

    public List<CatalogueItem> ofKind(CatalogueItem.Kind kind) {
        return items.stream().filter(item -> item.kind() == kind).toList();
    }

    /** Returns the files of the game's characters or, if it has no character files, those of its atlases. */
    public List<Path> castFiles() {
        return (characters().isEmpty() ? ofKind(CatalogueItem.Kind.ATLAS) : characters())
                .stream().map(CatalogueItem::file).toList();
    }

    public Optional<CatalogueItem> item(Path file) {
        return Optional.ofNullable(byFile.get(file));
    }

    /** The findings of {@code pegbar check} for the folder. One that several items share is listed once. */
    public List<Finding> findings() {
        return findings;
    }

    /** The findings that users have accepted. They are left out of {@link #findings} and of every item. */
    public List<Finding> acceptedFindings() {
        return acceptedFindings;
    }

    /** The same catalogue with the accepted findings set apart. */
    GameCatalogue withoutAccepted(AcceptedFindings accepted) {
        Predicate<Finding> reported = finding -> !accepted.isAccepted(finding);
        Map<Boolean, List<Finding>> byReported = findings.stream().collect(Collectors.partitioningBy(reported));
        return new GameCatalogue(
                folder,
                items.stream()
                        .map(item -> item.findings().stream().allMatch(reported)
                                ? item
                                : item.withFindings(item.findings().stream()
                                        .filter(reported)
                                        .toList()))
                        .toList(),
                Stream.concat(accepted.unreadableFiles().stream(), byReported.getOrDefault(true, List.of()).stream())
                        .toList(),
                byReported.getOrDefault(false, List.of()));
    }

    /** The other characters that draw from one of a character's images. */
    public List<CatalogueItem> sharingSheetWith(CatalogueItem character) {
        if (!character.isCharacter()) return List.of();
        return character.images().keySet().stream()
                .flatMap(image -> charactersByImage.getOrDefault(image, List.of()).stream())
                .map(CatalogueItem::file)
                .filter(file -> !file.equals(character.file()))
                .distinct()
                .sorted()
                .map(byFile::get)
                .toList();
    }

    /** Whether an item is an atlas in the folder of characters' sheets that no character uses. A script may still load it. */
    public boolean isUnusedSheet(CatalogueItem item) {
        return item.isAtlas()
                && item.usedBy().isEmpty()
                && CHARACTER_SHEET.matcher(nameOf(item.file())).find();
    }

    /** The character sheets that no character uses, with the largest first. */
    public List<CatalogueItem> unusedSheets() {
        return items.stream().filter(this::isUnusedSheet).sorted(LARGEST_FIRST).toList();
    }

    /** The video memory of the whole game. Each image is counted once. */
    public long videoBytes() {
        return videoBytesOf(items);
    }

    /** The video memory of some items together. Each image is counted once. */
    public static long videoBytesOf(Collection<CatalogueItem> some) {
        Map<Path, Long> images = new HashMap<>();
        some.forEach(item -> images.putAll(item.images()));
        return images.values().stream().mapToLong(Long::longValue).sum();
    }

    /** A file's path from the game's folder, with {@code /}. A file on another drive keeps its absolute path. */
    public String nameOf(Path file) {
        return SlashPaths.of(Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file);
    }
}
