package pegbar.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.format.Document;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.paths.SlashPaths;
import pegbar.io.review.CharacterReview;
import pegbar.io.review.GameNotes;
import pegbar.io.review.GameReport;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.ReviewPass;
import pegbar.io.review.ReviewState;
import pegbar.io.review.ReviewText;
import pegbar.io.settings.AuthorName;
import pegbar.io.settings.Settings;
import pegbar.io.settings.SettingsFile;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.compare.Signature;
import pegbar.model.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        sortOptions = false,
        description = "Show or set the review state of each character of a game.")
final class ReviewCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The folder of a game or a mod.")
    private Path folder = Path.of("");

    @Option(
            names = "--approve",
            paramLabel = "FILE",
            description = "Approve the characters of this file as they look now. Repeatable.")
    private List<Path> approve = new ArrayList<>();

    @Option(
            names = "--needs-work",
            paramLabel = "FILE",
            description = "Mark the characters of this file as needing work. Repeatable.")
    private List<Path> needsWork = new ArrayList<>();

    @Option(
            names = "--uncheck",
            paramLabel = "FILE",
            description = "Forget the states of this file, even if it is gone. Repeatable.")
    private List<Path> uncheck = new ArrayList<>();

    @Option(
            names = "--character",
            paramLabel = "NAME",
            description = "Set the state of only this character of those files.")
    private @Nullable String character;

    @Option(
            names = "--by",
            paramLabel = "NAME",
            description = "Who decides. The default is your name in the preferences.")
    private @Nullable String by;

    @Option(
            names = "--states",
            paramLabel = "DIR",
            description = "Keep the states in this folder, and not in the game.")
    private @Nullable Path states;

    @Option(names = "--strict", description = "Exit 1 unless every character is approved and unchanged.")
    private boolean strict;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private final ReportOptions reports = new ReportOptions();

    @Mixin
    private final CommandContext context;

    ReviewCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        reports.check();
        GameCatalogue game = new GameScanner(folder, context::roots).scan();
        Settings settings = new SettingsFile(context.home).read();
        ReviewPass pass = ReviewPass.of(context.home, context::roots, PackRequest.decoder());
        if (states != null) {
            boolean writes = !approve.isEmpty() || !needsWork.isEmpty();
            if (!Files.isDirectory(states) && (!writes || Files.exists(states))) {
                throw new InputException(
                        ProblemCode.USAGE, states, "there is no such folder; check the path given to --states");
            }
            pass = pass.with(pass.folders().with(game.folder(), states));
        }
        String author = by == null ? AuthorName.of(settings) : by;
        decide(game, pass, author);
        List<CharacterReview> reviews = pass.ofGame(game, new ProgressBar(context.err));
        GameNotes notes = GameNotes.of(game, NotesFolder.of(settings.choice(Settings.NOTES_FOLDER), context.writer()));
        ReviewText text = new ReviewText(game, reviews, review -> {
            boolean isAlone = reviews.stream()
                            .filter(other -> other.file().equals(review.file()))
                            .count()
                    == 1;
            return notes.openCount(review.file(), isAlone ? null : review.character());
        });
        notes.problems().forEach(context.err::println);
        reports.write(
                new GameReport(game, pass, () -> reviews, notes, Signature.at(author, Instant.now())),
                context,
                new ProgressBar(context.err));
        reviews.stream()
                .map(CharacterReview::problem)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(context.err::println);
        context.out.print(json ? text.json() : text.text());
        context.out.flush();
        if (!json) context.err.println(ReviewText.summary(reviews));
        if (!notes.problems().isEmpty()) return Cli.EXIT_BAD_INPUT;
        boolean passes =
                !reviews.isEmpty() && reviews.stream().allMatch(review -> review.state() == ReviewState.APPROVED);
        return strict && !passes ? Cli.EXIT_PROBLEMS_FOUND : 0;
    }

    private void decide(GameCatalogue game, ReviewPass pass, String author) {
        List<CharacterReview> gone = uncheck.isEmpty()
                ? List.of()
                : pass.ofGame(game, Progress.NONE).stream()
                        .filter(review ->
                                review.isGone() && (character == null || character.equals(review.character())))
                        .toList();
        Map<Path, ReviewState> wanted = new LinkedHashMap<>();
        approve.forEach(file -> want(wanted, find(file, game.castFiles()), ReviewState.APPROVED));
        needsWork.forEach(file -> want(wanted, find(file, game.castFiles()), ReviewState.NEEDS_WORK));
        List<Path> known = Stream.concat(
                        game.castFiles().stream(), gone.stream().map(CharacterReview::file))
                .toList();
        uncheck.forEach(file -> want(wanted, find(file, known), ReviewState.UNCHECKED));
        if (wanted.isEmpty()) {
            if (character == null) return;
            throw new InputException(
                    ProblemCode.USAGE,
                    FilePosition.of("pegbar"),
                    "--character needs a decision; add --approve, --needs-work or --uncheck");
        }
        List<CharacterReview> forgotten = gone.stream()
                .filter(review -> wanted.get(review.file()) == ReviewState.UNCHECKED)
                .toList();
        List<ReviewPass.Decision> decisions = new ArrayList<>();
        wanted.forEach((path, state) -> {
            boolean isForgotten =
                    forgotten.stream().anyMatch(review -> review.file().equals(path));
            if (isForgotten && (character != null || !game.castFiles().contains(path))) return;
            OpenFile file = context.open(path);
            (character == null ? file.document().characters() : List.of(file.character(character)))
                    .forEach(one -> decisions.add(new ReviewPass.Decision(file, one, state)));
        });
        List<CharacterReview> results = pass.decide(decisions, forgotten, author, Instant.now(), context.writer());
        for (int i = 0; i < decisions.size(); i++) {
            pass.keepPictures(
                    decisions.get(i).file(),
                    decisions.get(i).character(),
                    results.get(i).record());
        }
    }

    private static void want(Map<Path, ReviewState> wanted, Path file, ReviewState state) {
        if (wanted.computeIfAbsent(file, same -> state) != state) {
            throw new InputException(ProblemCode.USAGE, file, "it is given two different states; give it one");
        }
    }

    /** Finds a file by its path from the game's folder, or else from the working folder. */
    private Path find(Path typed, List<Path> cast) {
        Path given = Path.of(SlashPaths.of(typed.toString()));
        return Stream.of(folder.resolve(given), given)
                .map(path -> FileCache.realPath(Document.mainFile(path)))
                .flatMap(real ->
                        cast.stream().filter(file -> FileCache.realPath(file).equals(real)))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        ProblemCode.NO_SUCH_CHARACTER,
                        typed,
                        "this is not one of the characters of " + folder
                                + "; give a path as 'pegbar review' lists it"));
    }
}
