package pegbar.ui.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;

/** The sheets and problems of one file's characters, kept in step with edits. Sheets are read off the JavaFX thread. */
final class LoadedSheets {
    private static final Sheets NOT_YET = new Sheets(Atlas.EMPTY, List.of(), false, List.of(), List.of());

    private record Checked(CharacterDef character, Sheets sheets, List<Problem> problems) {}

    private final Studio studio;
    private final Map<Integer, Sheets> found;
    private final Map<Integer, List<SheetRef>> asked = new HashMap<>();
    private final Map<Integer, Checked> checked = new HashMap<>();
    private Atlas ownAtlas;

    LoadedSheets(Studio studio, Document document, Map<Integer, Sheets> found) {
        this.studio = studio;
        this.found = new HashMap<>(found);
        ownAtlas = document.atlas();
        document.characters().forEach(character -> asked.put(character.id(), document.sheets(character)));
    }

    Sheets of(CharacterDef character) {
        return found.getOrDefault(character.id(), NOT_YET);
    }

    Stream<ImageFile> images() {
        return found.values().stream().flatMap(sheets -> sheets.images().stream());
    }

    void invalidate() {
        asked.clear();
    }

    /** Starts to load the sheets whose names have changed. The old ones show until then. */
    void update(Path path, Document document, Runnable onLoaded) {
        if (!ownAtlas.equals(document.atlas())) invalidate();
        ownAtlas = document.atlas();
        List<CharacterDef> stale = document.characters().stream()
                .filter(character -> !document.sheets(character).equals(asked.get(character.id())))
                .toList();
        if (stale.isEmpty()) return;
        stale.forEach(character -> asked.put(character.id(), document.sheets(character)));
        List<Path> roots = studio.roots();
        studio.inBackground(
                "Finding sheets",
                () -> stale.stream()
                        .collect(Collectors.toMap(
                                CharacterDef::id,
                                character -> SheetLoader.load(path, document, character, () -> roots))),
                loaded -> {
                    found.putAll(loaded);
                    onLoaded.run();
                    studio.keepImagesInUse();
                });
    }

    /** The whole file's problems, worst first. Only characters that have changed are checked again. */
    List<Problem> problems(Document document) {
        List<Problem> all = new ArrayList<>(document.problems());
        for (CharacterDef character : document.characters()) {
            Sheets sheets = of(character);
            Checked last = checked.get(character.id());
            if (last == null || !last.character.equals(character) || !last.sheets.equals(sheets)) {
                last = new Checked(character, sheets, sheets.check(document, character));
                checked.put(character.id(), last);
            }
            all.addAll(last.problems);
            studio.images().problems(sheets).forEach(all::add);
        }
        return all.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
