package pegbar.ui.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.DeepChecks;
import pegbar.io.ops.DiskCopy;
import pegbar.io.ops.SavedLines;
import pegbar.io.workspace.SheetIndex;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.check.Checks;
import pegbar.model.check.Problem;
import pegbar.model.field.Role;
import pegbar.model.image.Page;
import pegbar.model.layer.Layer;

/** The sheets and problems of one file's characters, kept in step with edits. Sheets are read off the JavaFX thread. */
final class LoadedSheets {
    private static final Sheets NOT_YET = new Sheets(Atlas.EMPTY, List.of(), false, List.of(), List.of(), List.of());

    private record Checked(List<Object> inputs, List<Problem> problems) {}

    /** What the neighbours play of each atlas, and what the pixels show. */
    private record Deep(Map<Path, BitSet> others, List<Problem> pixels) {}

    private final Studio studio;
    private final Runnable onLoaded;
    private final Document firstRead;
    private final Map<Integer, Sheets> found;
    private final Map<Integer, List<SheetRef>> asked = new HashMap<>();
    private final Map<Integer, Checked> checked = new HashMap<>();
    private final Map<Integer, Deep> deep = new HashMap<>();
    private final Map<Path, SavedLines> savedLines = new HashMap<>();
    private final Set<Integer> deepAsked = new HashSet<>();

    LoadedSheets(Studio studio, Document document, Map<Integer, Sheets> found, Runnable onLoaded) {
        this.studio = studio;
        this.onLoaded = onLoaded;
        firstRead = document;
        this.found = new HashMap<>(found);
        document.characters().forEach(character -> asked.put(character.id(), document.sheets(character)));
    }

    /** A character's sheets, with the edits that their atlases have had. */
    Sheets of(CharacterDef character) {
        return found.getOrDefault(character.id(), NOT_YET)
                .with(studio.files().history().documents());
    }

    Stream<ImageFile> images() {
        return found.values().stream()
                .flatMap(sheets -> Stream.of(sheets, sheets.with(studio.documents())))
                .flatMap(sheets -> sheets.images().stream());
    }

    Stream<Path> atlases() {
        return found.values().stream()
                .flatMap(sheets -> sheets.atlasFiles().stream())
                .map(Sheets.AtlasFile::path);
    }

    /** Every file that was used, or looked for. */
    Stream<Path> files() {
        return found.values().stream()
                .flatMap(sheets -> Stream.concat(sheets.files().stream(), sheets.awaited().stream()));
    }

    /** The sheets as they were found, by the names that found them. */
    Map<List<SheetRef>, Sheets> byNames() {
        Map<List<SheetRef>, Sheets> all = new HashMap<>();
        found.forEach((id, sheets) -> all.put(asked.getOrDefault(id, List.of()), sheets));
        return all;
    }

    /** Takes sheets that were loaded elsewhere for a document, in place of all its own. */
    void adopt(Document document, Map<Integer, Sheets> loaded) {
        deep.keySet().removeIf(id -> !Objects.equals(found.get(id), loaded.get(id)));
        deepAsked.retainAll(deep.keySet());
        found.clear();
        found.putAll(loaded);
        asked.clear();
        document.characters().forEach(character -> asked.put(character.id(), document.sheets(character)));
    }

    /** A save may have moved the lines of a file since it was read. */
    private Problem placedAsSaved(Problem problem) {
        for (Map.Entry<Path, Document> open : studio.documents().entrySet()) {
            if (!open.getKey().toString().equals(problem.place().file())) continue;
            DiskCopy disk = studio.files().disk(open.getKey());
            if (disk.document().equals(firstRead)) return problem;
            return savedLines
                    .compute(
                            open.getKey(),
                            (path, known) -> known != null && known.isOf(disk) ? known : new SavedLines(disk))
                    .placed(problem, open.getValue());
        }
        return problem;
    }

    void invalidate() {
        asked.clear();
    }

    /** Starts to load the sheets whose names have changed. The old ones show until then. */
    void update(Path path, Document document) {
        List<CharacterDef> stale = document.characters().stream()
                .filter(character -> !document.sheets(character).equals(asked.get(character.id())))
                .toList();
        if (stale.isEmpty()) return;
        stale.forEach(character -> asked.put(character.id(), document.sheets(character)));
        List<Path> roots = studio.roots();
        Shelf shelf = new Shelf(() -> roots);
        studio.jobs()
                .inBackground(
                        "Finding sheets",
                        () -> stale.stream()
                                .collect(Collectors.toMap(
                                        CharacterDef::id,
                                        character ->
                                                ready(character, SheetLoader.load(path, document, character, shelf)))),
                        loaded -> {
                            found.putAll(loaded);
                            deep.keySet().removeAll(loaded.keySet());
                            deepAsked.removeAll(loaded.keySet());
                            onLoaded.run();
                            studio.keepImagesInUse();
                        });
    }

    /** A layer's new variant or colours are decoded before they are shown, so that a playing character never blinks. */
    private Sheets ready(CharacterDef character, Sheets sheets) {
        if (Layer.areUsedBy(character)) studio.images().awaitQuietly(sheets.images());
        return sheets;
    }

    /** Starts the checks that read other characters and pixels, once for each time that the sheets are found. */
    void lookDeeper(Path path, Document document, CharacterDef character) {
        Sheets sheets = found.getOrDefault(character.id(), NOT_YET);
        if (sheets.images().isEmpty() && sheets.atlasFiles().isEmpty()) return;
        if (!deepAsked.add(character.id())) return;
        List<Path> roots = studio.roots();
        studio.jobs()
                .quietly(
                        () -> {
                            List<Problem> pixels = new ArrayList<>(DeepChecks.pixels(sheets, studio.images()::await));
                            pixels.addAll(DeepChecks.gaps(document, character, sheets, studio.images()::await));
                            SheetIndex index = new SheetIndex(new Shelf(() -> roots));
                            return new Deep(
                                    sheets.atlasFiles().stream()
                                            .map(Sheets.AtlasFile::path)
                                            .distinct()
                                            .collect(Collectors.toMap(
                                                    Function.identity(),
                                                    atlas -> atlas.equals(path)
                                                            ? new BitSet()
                                                            : index.playedByOthers(path, atlas))),
                                    pixels);
                        },
                        result -> {
                            if (sheets.equals(found.get(character.id()))) deep.put(character.id(), result);
                            onLoaded.run();
                            studio.keepImagesInUse();
                        });
    }

    /** The whole file's problems as it stands like {@code shown}, worst first. Only what has changed is checked again. */
    List<Problem> problems(Document document, Figure shown, Stream<Problem> troubles) {
        List<Problem> all = new ArrayList<>(
                Stream.concat(troubles, document.problems().stream()).toList());
        for (CharacterDef character : document.characters()) {
            Sheets sheets = of(character);
            Figure figure =
                    new Figure(character, sheets.atlas()).on(shown.side()).under(shown.profile());
            Optional<Deep> more = Optional.ofNullable(deep.get(character.id()));
            Optional<Page> grid = sheets.image(0)
                    .filter(image -> character.fields().has(Role.TILE_SIZE))
                    .flatMap(studio.images()::finished);
            List<Object> inputs = List.of(
                    figure,
                    sheets,
                    more,
                    grid.isPresent(),
                    studio.textureLimit().get());
            Checked last = checked.get(character.id());
            if (last == null || !last.inputs.equals(inputs)) {
                List<Problem> own = new ArrayList<>(
                        sheets.check(document, figure, studio.textureLimit().get()));
                grid.ifPresent(page -> own.addAll(Checks.emptyCells(figure, page, document::locate)));
                more.ifPresent(known -> {
                    own.addAll(DeepChecks.unused(
                            document, figure, sheets, atlas -> known.others.getOrDefault(atlas, new BitSet())));
                    own.addAll(known.pixels);
                });
                last = new Checked(inputs, own);
                checked.put(character.id(), last);
            }
            all.addAll(last.problems);
            studio.images().problems(sheets).forEach(all::add);
        }
        return all.stream()
                .map(this::placedAsSaved)
                .distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
