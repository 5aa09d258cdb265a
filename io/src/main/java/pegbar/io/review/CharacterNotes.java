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
 * Reads and changes all the notes of one character file. They come from its current notes file, from a notes file that
 * still lies beside the character, and from a shared file that the first release kept in a notes folder without
 * recording the game.
 */
public record CharacterNotes(Path character, NotesFolder place) {
    /** Returns the files that may hold the notes. New notes go into the first one. */
    public List<NotesFile> files() {
        return Stream.concat(
                        Stream.of(place.fileOf(character), new NotesFolder(null, place.writer()).fileOf(character)),
                        place.sharedFileOf(character).stream())
                .distinct()
                .toList();
    }

    public List<ReviewNote> read() {
        Map<String, ReviewNote> byId = new LinkedHashMap<>();
        files().forEach(file -> file.read().forEach(note -> byId.putIfAbsent(note.id(), note)));
        return List.copyOf(byId.values());
    }

    /** Adds a note, or replaces the note with the same id in the file that holds it. */
    public void put(ReviewNote note) {
        filesContaining(note).findFirst().orElse(place.fileOf(character)).put(note);
    }

    /** Saves an edit of a note, and keeps what others have changed in it since {@code before} was read. */
    public void update(ReviewNote before, ReviewNote after) {
        filesContaining(before).findFirst().orElse(place.fileOf(character)).update(before, after);
    }

    /**
     * Returns the notes of one of the file's characters at their present places, in the order of its clips.
     *
     * @param isOnlyCharacter whether the file holds no other character, so that all its notes belong to this one
     */
    public List<ReviewNote.Location> locate(CharacterPixels pixels, boolean isOnlyCharacter) {
        String name = pixels.playable().character().name();
        return ReviewNote.locateAll(
                read().stream()
                        .filter(note -> isOnlyCharacter || note.character().equals(name))
                        .toList(),
                pixels);
    }

    public void remove(ReviewNote note) {
        filesContaining(note).forEach(file -> file.remove(note));
    }

    private Stream<NotesFile> filesContaining(ReviewNote note) {
        return files().stream().filter(file -> ids(file.read().stream()).contains(note.id()));
    }

    /**
     * Moves shared notes, whose game is unknown, to this character if they were written on exactly its pixels. Other
     * games then stop showing them. Returns the ids of the notes whose game is still unknown.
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
     * Returns the newest notes file from another folder that was written on the same pixels, and so may be from another
     * build of this game. The result is empty if this character already has a notes file.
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

    /** Moves the shared notes that this character shows, whose game is unknown, into its own file in {@code target}. */
    public void moveSharedTo(NotesFolder target) {
        place.sharedFileOf(character).ifPresent(file -> file.moveTo(target.fileOf(character), id -> true));
    }

    private static Set<String> ids(Stream<ReviewNote> notes) {
        return notes.map(ReviewNote::id).collect(Collectors.toSet());
    }
}
