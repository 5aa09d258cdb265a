package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.OpenFile;

/** Finds the characters that are linked by shared sheets, whether or not they were selected. */
final class SheetSharing {
    private final CharacterSelection selection;
    private final Map<Path, Set<Path>> sheetsByCharacter = new HashMap<>();

    private SheetSharing(CharacterSelection selection) {
        this.selection = selection;
    }

    /** Returns groups that share no sheet with each other. Each starts with a selected character. */
    static List<List<Path>> groups(CharacterSelection selection, GameIndex index) {
        SheetSharing sharing = new SheetSharing(selection);
        Map<Path, Path> asSelected =
                selection.characters().stream().collect(Collectors.toMap(FileCache::realPath, file -> file));
        Set<Path> grouped = new HashSet<>();
        List<List<Path>> groups = new ArrayList<>();
        for (Path first : selection.characters()) {
            if (!grouped.add(FileCache.realPath(first))) continue;
            List<Path> group = new ArrayList<>(List.of(first));
            for (int i = 0; i < group.size(); i++) {
                Set<Path> sheets = sharing.sheetsOf(group.get(i));
                for (Path other : index.charactersNaming(sheets, List.of(group.get(i)))) {
                    Path real = FileCache.realPath(other);
                    if (!Collections.disjoint(sheets, sharing.sheetsOf(other)) && grouped.add(real)) {
                        group.add(asSelected.getOrDefault(real, other));
                    }
                }
            }
            groups.add(List.copyOf(group));
        }
        return groups;
    }

    /** The real paths of the atlases and images that a file uses. */
    static Stream<Path> sheetFiles(OpenFile user) {
        return user.sheets().values().stream()
                .flatMap(sheets -> sheets.files().stream())
                .map(FileCache::realPath);
    }

    private Set<Path> sheetsOf(Path character) {
        return sheetsByCharacter.computeIfAbsent(FileCache.realPath(character), real -> {
            try {
                return sheetFiles(selection.open(character)).collect(Collectors.toSet());
            } catch (InputException e) {
                // The character forms a group of its own, which fails when its turn comes.
                return Set.of();
            }
        });
    }
}
