package pegbar.io.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.model.check.Problem;
import pegbar.model.compare.ReviewNote;

/**
 * The notes of many files, as they were written. Reading them needs no pixels.
 *
 * @param byFile the notes of each file that has any, in the order of the files
 * @param problems why some notes could not be read
 */
public record GameNotes(Map<Path, List<ReviewNote>> byFile, List<Problem> problems) {
    public static final GameNotes NONE = new GameNotes(Map.of(), List.of());

    /** Reads the notes of a game's characters and atlases. */
    public static GameNotes of(GameCatalogue game, NotesFolder place) {
        return read(
                Stream.concat(game.characters().stream(), game.ofKind(CatalogueItem.Kind.ATLAS).stream())
                        .map(CatalogueItem::file)
                        .toList(),
                place);
    }

    /** Reads the notes of some files. Files that differ only in their endings share their notes, which go to the first. */
    public static GameNotes read(List<Path> files, NotesFolder place) {
        Map<Path, List<ReviewNote>> byFile = new LinkedHashMap<>();
        List<Problem> problems = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path file : files) {
            if (!seen.add(NotesFolder.besideCharacter(file))) continue;
            try {
                List<ReviewNote> notes = new CharacterNotes(file, place).read();
                if (!notes.isEmpty()) byFile.put(file, notes);
            } catch (InputException e) {
                problems.add(e.problem());
            }
        }
        return new GameNotes(Collections.unmodifiableMap(byFile), List.copyOf(problems));
    }

    /** Returns the notes of one character of a file, or of the whole file if {@code character} is null. */
    public List<ReviewNote> notesOf(Path file, @Nullable String character) {
        return byFile.getOrDefault(file, List.of()).stream()
                .filter(note -> character == null || note.character().equals(character))
                .toList();
    }

    /** Counts the notes of {@link #notesOf} that are not resolved. */
    public int openCount(Path file, @Nullable String character) {
        return (int) notesOf(file, character).stream()
                .filter(note -> !note.resolved())
                .count();
    }
}
