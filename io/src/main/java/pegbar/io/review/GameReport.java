package pegbar.io.review;

import java.io.File;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.report.HtmlReport;
import pegbar.io.report.NotesCsv;
import pegbar.io.report.NotesMarkdown;
import pegbar.io.report.ReportedCharacter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.compare.Signature;
import pegbar.model.work.Progress;

/**
 * Plans the reports of a whole game, from its files as they are saved. The window and the command both use it.
 *
 * @param reviews gives the states. Only the HTML page asks for them.
 */
public record GameReport(
        GameCatalogue game, ReviewPass pass, Supplier<List<CharacterReview>> reviews, GameNotes notes, Signature made) {

    /** The forms that a report can have. */
    public enum Kind {
        HTML(".html", ".htm", "a report is a web page"),
        CSV(".csv", ".csv", "a table of notes is a CSV file"),
        MARKDOWN(".md", ".markdown", "these notes are Markdown");

        private final String ending;
        private final String otherEnding;
        private final String description;

        Kind(String ending, String otherEnding, String description) {
            this.ending = ending;
            this.otherEnding = otherEnding;
            this.description = description;
        }

        public String ending() {
            return ending;
        }

        /** Refuses a name with another ending, so that a slip cannot replace a file of another kind. */
        public void checkName(Path file) {
            String name = file.toString().toLowerCase(Locale.ROOT);
            if (!name.endsWith(ending) && !name.endsWith(otherEnding)) {
                throw new InputException(ProblemCode.USAGE, file, description + "; end its name in " + ending);
            }
        }
    }

    public String gameName() {
        return String.valueOf(game.folder().toAbsolutePath().normalize().getFileName());
    }

    /** Adds one report to a plan, with its pictures if they are files of their own. */
    public void plan(WritePlan plan, Kind kind, Path file, Progress progress) {
        kind.checkName(file);
        List<String> warnings = notes.problems().stream()
                .map(problem -> "Some notes could not be read: " + withoutFolder(problem.toString()))
                .toList();
        List<CharacterReview> states = kind == Kind.HTML ? reviews.get() : List.of();
        List<ReportedCharacter> characters = characters(states);
        switch (kind) {
            case HTML -> {
                HtmlReport.Heading heading = new HtmlReport.Heading(
                        "Review", gameName(), ReviewText.summary(states), made, "Approved", "Now", warnings);
                plan.put(file, HtmlReport.of(heading, characters, true, progress));
            }
            case CSV -> plan.put(file, NotesCsv.of(characters, ZoneId.systemDefault()));
            case MARKDOWN -> NotesMarkdown.plan(plan, file, gameName(), characters, warnings, ZoneId.systemDefault());
        }
    }

    /** Returns the characters that have these states, and then all others that have notes. */
    private List<ReportedCharacter> characters(List<CharacterReview> states) {
        Map<Path, List<CharacterReview>> byFile = new LinkedHashMap<>();
        states.forEach(review ->
                byFile.computeIfAbsent(review.file(), file -> new ArrayList<>()).add(review));
        notes.byFile().keySet().forEach(file -> byFile.putIfAbsent(file, List.of()));
        List<ReportedCharacter> characters = new ArrayList<>();
        byFile.forEach((path, own) -> {
            OpenFile file = open(path);
            NotedCharacters noted =
                    new NotedCharacters(file, game.nameOf(path), notes.notesOf(path, null), pass.pages());
            own.forEach(review -> characters.add(report(review, file, noted)));
            characters.addAll(noted.reportTheRest(ReportedCharacter.Status.NONE));
        });
        return characters;
    }

    private @Nullable OpenFile open(Path file) {
        try {
            return OpenFile.open(file, pass.roots());
        } catch (InputException e) {
            // The character's state gives the reason, and its notes are listed without pictures.
            return null;
        }
    }

    private ReportedCharacter report(CharacterReview review, @Nullable OpenFile file, NotedCharacters noted) {
        PlayableCharacter playable = file == null || review.isGone()
                ? null
                : file.document()
                        .character(review.characterId())
                        .map(character -> ReviewPass.playableOf(file, character, review.record()))
                        .orElse(null);
        ReportedCharacter.Changes changes =
                file == null || playable == null || review.changes().isEmpty()
                        ? ReportedCharacter.Changes.NONE
                        : changes(review, file, playable);
        ReportedCharacter.Status status = new ReportedCharacter.Status(
                review.state().id(),
                review.state().title(),
                review.decisionText() + (review.isReworked() ? ", and changed since" : ""),
                Optional.ofNullable(review.problem())
                        .map(Problem::message)
                        .map(this::withoutFolder)
                        .orElse(""));
        return noted.report(review.character(), playable, status, changes);
    }

    private ReportedCharacter.Changes changes(CharacterReview review, OpenFile file, PlayableCharacter playable) {
        ApprovedPictures.Recording approved = pass.approvedLook(review).orElse(null);
        return new ReportedCharacter.Changes(
                pass.frameChanges(file, playable.character(), review, approved, Progress.NONE),
                approved == null ? null : NotedCharacters.artOf(approved.playable(), approved.sheets(), pass.pages()),
                Map.of());
    }

    /** A report is sent to other people, so it does not say where the game lies on this computer. */
    private String withoutFolder(String message) {
        return new ReportPaths(Stream.concat(Stream.of(game.folder()), pass.roots().get().stream())
                        .toList())
                .shortened(message.replace(game.folder().toAbsolutePath() + File.separator, ""));
    }
}
