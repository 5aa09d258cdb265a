package pegbar.io.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.report.ReportedArt;
import pegbar.io.report.ReportedCharacter;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.ReviewNote;
import pegbar.model.image.Page;

/** Gives the notes of one file to its characters, for a report. No note is left out, even if its character is gone. */
final class NotedCharacters {
    private final @Nullable OpenFile file;
    private final String path;
    private final Function<ImageFile, Page> pages;
    private final Map<String, List<ReviewNote>> unreported;

    /** {@code file} is null if it cannot be opened. */
    NotedCharacters(@Nullable OpenFile file, String path, List<ReviewNote> notes, Function<ImageFile, Page> pages) {
        this.file = file;
        this.path = path;
        this.pages = pages;
        List<CharacterDef> all = file == null ? List.of() : file.document().characters();
        unreported = notes.stream()
                .collect(Collectors.groupingBy(
                        note -> all.size() == 1 ? all.get(0).name() : note.character(),
                        TreeMap::new,
                        Collectors.toList()));
    }

    static ReportedArt artOf(PlayableCharacter playable, CharacterSheets sheets, Function<ImageFile, Page> pages) {
        ReadableArt art = new ReadableArt(sheets, pages);
        // Without one of its atlases, a clip may lack frames that it really has.
        return new ReportedArt(playable, sheets.pixels(pages), frame -> sheets.complete() && art.canDraw(frame));
    }

    /** Returns a character with its notes. {@code playable} is null if the character is gone. */
    ReportedCharacter report(
            String name,
            @Nullable PlayableCharacter playable,
            ReportedCharacter.Status status,
            ReportedCharacter.Changes changes) {
        List<ReviewNote> notes = unreported.getOrDefault(name, List.of());
        unreported.remove(name);
        if (file == null || playable == null) {
            return new ReportedCharacter(
                    name,
                    path,
                    status,
                    null,
                    notes.stream().map(ReviewNote.Location::asWritten).toList(),
                    changes);
        }
        CharacterSheets sheets = file.sheets(playable.character());
        CharacterPixels pixels = new ReadableArt(sheets, pages).characterPixels(playable);
        return new ReportedCharacter(
                name, path, status, artOf(playable, sheets, pages), ReviewNote.locateAll(notes, pixels), changes);
    }

    /** Returns the characters that have notes, and that {@link #report} was not asked for. */
    List<ReportedCharacter> reportTheRest(ReportedCharacter.Status status) {
        List<ReportedCharacter> rest = new ArrayList<>();
        for (String name : List.copyOf(unreported.keySet())) {
            PlayableCharacter playable = file == null
                    ? null
                    : file.document().characters().stream()
                            .filter(character -> character.name().equals(name))
                            .findFirst()
                            .map(file::playableOnLikelySide)
                            .orElse(null);
            rest.add(report(name, playable, status, ReportedCharacter.Changes.NONE));
        }
        return rest;
    }
}
