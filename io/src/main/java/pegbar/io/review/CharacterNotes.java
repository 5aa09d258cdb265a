package pegbar.io.review;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.ReviewNote;

/**
 * All the notes of one character file. Besides those in its own file of notes, these are the notes that still lie beside it,
 * and the notes that the first release kept in a notes folder without recording their game.
 */
public record CharacterNotes(Path character, NotesFolder place) {
    /** The files that may hold the notes. The first one takes new notes. */
    public List<NotesFile> files() {
        return Stream.concat(
                        Stream.of(place.fileOf(character), NotesFolder.BESIDE_CHARACTERS.fileOf(character)),
                        place.sharedFileOf(character).stream())
                .distinct()
                .toList();
    }

    public List<ReviewNote> read() {
        Map<String, ReviewNote> byId = new LinkedHashMap<>();
        files().forEach(file -> file.read().forEach(note -> byId.putIfAbsent(note.id(), note)));
        return List.copyOf(byId.values());
    }

    /** Adds a note, or replaces the one of its id in the file that holds it. */
    public void put(ReviewNote note) {
        holders(note).findFirst().orElse(place.fileOf(character)).put(note);
    }

    public void remove(ReviewNote note) {
        holders(note).forEach(file -> file.remove(note));
    }

    private Stream<NotesFile> holders(ReviewNote note) {
        return files().stream().filter(file -> ids(file.read().stream()).contains(note.id()));
    }

    /**
     * Gives this character the notes of no known game that were written on its very pixels, so that no other game shows
     * them. Returns the ids of the notes whose game is still not known.
     */
    public Set<String> adoptMatchingNotes(CharacterPixels characterPixels) {
        NotesFile shared = place.sharedFileOf(character).orElse(null);
        if (shared == null) return Set.of();
        Set<String> own = ids(shared.read().stream()
                .filter(note -> note.locate(characterPixels).hasSamePixels()));
        try {
            if (!own.isEmpty()) shared.moveTo(place.fileOf(character), own::contains);
        } catch (InputException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "notes are read where they are", e);
        }
        return ids(shared.read().stream().filter(note -> !own.contains(note.id())));
    }

    /**
     * The newest notes that were written on the same pixels in another folder, which may be another build of this game. They
     * are looked for only while this character has no file of notes.
     */
    public Optional<NotesFile> findInAnotherBuild(CharacterPixels characterPixels) {
        if (files().stream().map(NotesFile::path).anyMatch(Files::exists)) return Optional.empty();
        return place.sameNameFilesOf(character).stream()
                .filter(file -> matches(file, characterPixels))
                .max(Comparator.comparingLong(file -> file.path().toFile().lastModified()));
    }

    private static boolean matches(NotesFile file, CharacterPixels characterPixels) {
        try {
            return file.read().stream()
                    .anyMatch(note -> note.locate(characterPixels).hasSamePixels());
        } catch (InputException e) {
            // The damaged file is reported when its own character is reviewed.
            return false;
        }
    }

    public void copyFrom(NotesFile other) {
        other.copyTo(place.fileOf(character), id -> true);
    }

    /** Moves the notes of no known game that this character shows, and makes them its own. */
    public void moveSharedTo(NotesFolder target) {
        place.sharedFileOf(character).ifPresent(file -> file.moveTo(target.fileOf(character), id -> true));
    }

    private static Set<String> ids(Stream<ReviewNote> notes) {
        return notes.map(ReviewNote::id).collect(Collectors.toSet());
    }
}
