package pegbar.ui.board;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.about.BuildInfo;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.image.ImageFile;
import pegbar.io.review.ApprovedPictures;
import pegbar.io.review.BoardRow;
import pegbar.io.review.BoardScanner;
import pegbar.io.review.CharacterReview;
import pegbar.io.review.GameNotes;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.ReviewFolders;
import pegbar.io.review.ReviewPass;
import pegbar.io.review.ReviewRecord;
import pegbar.io.review.ReviewState;
import pegbar.io.settings.AuthorName;
import pegbar.io.settings.Settings;
import pegbar.io.store.CacheStore;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.image.Page;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.DaemonThreads;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The review states of the open game. It follows the disk only while a view shows them. JavaFX thread only. */
public final class ReviewBoardViewModel {
    private static final long SHORTEST_PAUSE_MILLIS = 1500;

    /** The pause between two looks at the disk is this many times as long as a look, so large games cost little. */
    private static final int PAUSE_FACTOR = 20;

    /** What the scanning thread works on. */
    private record Wanted(GameCatalogue game, ReviewPass pass, NotesFolder notes, boolean withSuspects) {}

    /** One saved decision about some characters: their states before it, and the records that it wrote. */
    private record Step(List<CharacterReview> before, List<ReviewRecord> after) {}

    /** The decisions that can be undone, the newest first. Only the saving thread uses it. */
    private final Deque<Step> steps = new ArrayDeque<>();

    private final ReadOnlyIntegerWrapper stepCount = new ReadOnlyIntegerWrapper();
    private final OpenGame game;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final PlanWriter writer;
    private final ApprovedPictures pictures;
    private final BoardScanner scanner;
    private final BooleanProperty boardShown = new SimpleBooleanProperty();
    private final BooleanProperty reviewShown = new SimpleBooleanProperty();
    private final ObjectProperty<List<BoardRow>> rows = new SimpleObjectProperty<>();
    private final List<Action> headerActions = new ArrayList<>();

    /** Keeps about one sheet, because neighbouring characters often share theirs. */
    private final PageStore pages = new PageStore(64L << 20, Runnable::run, page -> {}, () -> {});

    private final ScheduledThreadPoolExecutor scanning =
            new ScheduledThreadPoolExecutor(1, DaemonThreads.named("pegbar-board"));
    private final ExecutorService saving = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-review-save"));

    /** The decisions that the scanner has not yet read back, each with the number of its save. */
    private final Map<BoardRow.Key, Map.Entry<Integer, CharacterReview>> decided = new HashMap<>();

    private final AtomicInteger saves = new AtomicInteger();
    private volatile @Nullable Wanted wanted;

    public ReviewBoardViewModel(
            OpenGame game,
            UserSettings settings,
            BackgroundJobs jobs,
            Notices notices,
            PlanWriter writer,
            UserFolders home,
            ShutdownTasks shutdown) {
        this.game = game;
        this.settings = settings;
        this.jobs = jobs;
        this.notices = notices;
        this.writer = writer;
        pictures = new ApprovedPictures(home, ApprovedPictures.USUAL_LIMIT);
        scanner = new BoardScanner(new CacheStore(home, CacheStore.USUAL_LIMIT), BuildInfo.version());
        scanning.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        game.folder().subscribe(any -> {
            rows.set(null);
            stepCount.set(0);
        });
        Stream.<ObservableValue<?>>of(
                        game.catalogue(),
                        boardShown,
                        reviewShown,
                        settings.values().map(now -> List.of(ReviewFolders.of(now), now.choice(Settings.NOTES_FOLDER))))
                .forEach(value -> value.subscribe(any -> refresh()));
        shutdown.add(() -> {
            wanted = null;
            BackgroundJobs.awaitShutdown(saving);
            BackgroundJobs.awaitShutdown(scanning);
        });
    }

    /** Every character of the open game; null until they have been listed. */
    public ObservableValue<List<BoardRow>> rows() {
        return rows;
    }

    public List<BoardRow> listedRows() {
        return requireNonNullElse(rows.get(), List.of());
    }

    /** The board sets this while it is in front. Suspects are looked for only then. */
    public BooleanProperty boardShown() {
        return boardShown;
    }

    /** The Review workspace sets this while it is in use. */
    public BooleanProperty reviewShown() {
        return reviewShown;
    }

    /** The pass with the user's present settings. It decodes images into a small store of its own. */
    public ReviewPass pass() {
        return new ReviewPass(
                ReviewFolders.of(settings.get()),
                pictures,
                settings::roots,
                image -> pages.load(image).await());
    }

    /** Adds a button to the board. Call this while the window is being built. */
    public void addHeaderAction(Action action) {
        headerActions.add(action);
    }

    public List<Action> headerActions() {
        return List.copyOf(headerActions);
    }

    /** Returns the row of a character that is open in a tab, if the character is one of the game's cast. */
    public Optional<BoardRow> rowOf(Path realPath, String character, int id) {
        List<BoardRow> named = listedRows().stream()
                .filter(row -> row.canOpen()
                        && row.review().file().equals(realPath)
                        && row.review().character().equals(character))
                .toList();
        return named.stream()
                .filter(row -> named.size() == 1 || row.review().characterId() == id)
                .findFirst();
    }

    /** Says how much is left, such as "3 of 12 left to review". */
    public String progressText() {
        long waiting = listedRows().stream().filter(row -> !row.isMeasured()).count();
        long left = listedRows().stream().filter(BoardRow::isLeft).count();
        if (left + waiting == 0) return "Nothing left to review";
        return left + " of " + listedRows().size() + " left to review"
                + (waiting == 0 ? "" : ", " + waiting + " being compared");
    }

    /** Saves one state for some rows, as their files are on the disk. Characters that are gone can only be unchecked. */
    public void decide(List<BoardRow> some, ReviewState state) {
        decide(some, state, () -> {});
    }

    public void decide(List<BoardRow> some, ReviewState state, Runnable onFailure) {
        ReviewPass pass = pass();
        List<CharacterReview> forgotten = some.stream()
                .filter(row -> !row.canOpen() && state == ReviewState.UNCHECKED)
                .map(BoardRow::review)
                .toList();
        save(
                pass,
                () -> some.stream()
                        .map(BoardRow::review)
                        .filter(review -> !forgotten.contains(review))
                        .map(review -> {
                            if (review.isGone()) throw new InputException(requireNonNull(review.problem()));
                            OpenFile file = OpenFile.open(review.file(), pass.roots());
                            CharacterDef character = file.document()
                                    .character(review.characterId())
                                    .filter(same -> same.name().equals(review.character()))
                                    .orElseGet(() -> file.character(review.character()));
                            return new ReviewPass.Decision(file, character, state);
                        })
                        .toList(),
                forgotten,
                onFailure);
    }

    /** Saves a decision about a character as a tab shows it. {@code decoded} holds the images that the tab already has. */
    public void decide(ReviewPass.Decision decision, Map<ImageFile, Page> decoded, Runnable onFailure) {
        ReviewPass pass = pass();
        save(
                pass.withPages(image -> decoded.containsKey(image)
                        ? decoded.get(image)
                        : pass.pages().apply(image)),
                () -> List.of(decision),
                List.of(),
                onFailure);
    }

    private void save(
            ReviewPass pass,
            Supplier<List<ReviewPass.Decision>> toMake,
            List<CharacterReview> forgotten,
            Runnable onFailure) {
        String author = AuthorName.of(settings.get());
        ReviewPass later = pass();
        String task = "Saving the review";
        jobs.tasks().add(task);
        stepCount.set(stepCount.get() + 1);
        saving.execute(() -> {
            // A decision that fails leaves an empty step, so that an Undo that is already on its way takes back nothing
            // else.
            steps.push(new Step(List.of(), List.of()));
            try {
                List<ReviewPass.Decision> decisions = toMake.get();
                List<CharacterReview> before = Stream.concat(decisions.stream().map(pass::stateOf), forgotten.stream())
                        .toList();
                List<CharacterReview> results = pass.decide(decisions, forgotten, author, Instant.now(), writer);
                steps.pop();
                steps.push(new Step(
                        before,
                        Stream.concat(
                                        results.stream().map(CharacterReview::record),
                                        forgotten.stream().map(any -> ReviewRecord.NONE))
                                .toList()));
                int number = saves.incrementAndGet();
                Platform.runLater(() -> showDecisions(results, number));
                // This runs before any further scan, and closing the window waits for it.
                for (int i = 0; i < results.size(); i++) {
                    ReviewPass.Decision one = decisions.get(i);
                    ReviewRecord record = results.get(i).record();
                    if (one.state() == ReviewState.APPROVED) {
                        scanning.execute(() -> later.keepPictures(one.file(), one.character(), record));
                    }
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                Platform.runLater(() -> {
                    onFailure.run();
                    report(e, "Nothing was saved. ");
                });
            } finally {
                Platform.runLater(() -> jobs.tasks().remove(task));
            }
        });
    }

    /** How many of this game's decisions can be undone. */
    ReadOnlyIntegerProperty stepCount() {
        return stepCount.getReadOnlyProperty();
    }

    /** Takes back the last decision, after it has been saved. {@code then} gets its characters with their earlier states. */
    void undoDecision(Consumer<List<CharacterReview>> then) {
        ReviewPass pass = pass();
        String task = "Undoing the decision";
        jobs.tasks().add(task);
        stepCount.set(stepCount.get() - 1);
        saving.execute(() -> {
            try {
                Step step = steps.pop();
                if (step.before.isEmpty()) return;
                pass.takeBack(step.before, step.after, writer);
                int number = saves.incrementAndGet();
                Platform.runLater(() -> {
                    // An approval is shown again only after the scanner has compared its look.
                    step.before.forEach(old -> rowOf(old.file(), old.character(), old.characterId())
                            .ifPresent(row -> decided.remove(row.key())));
                    showDecisions(
                            step.before.stream()
                                    .filter(old -> old.record().equals(ReviewRecord.NONE))
                                    .toList(),
                            number);
                    then.accept(step.before);
                });
            } catch (RuntimeException e) {
                Platform.runLater(() -> report(e, "Nothing was undone. "));
            } finally {
                Platform.runLater(() -> jobs.tasks().remove(task));
            }
        });
    }

    private void report(Throwable failure, String start) {
        if (failure instanceof InputException known) {
            notices.say(Severity.ERROR, start + known.problem());
        } else {
            jobs.reportUnexpected(failure);
        }
    }

    private void showDecisions(List<CharacterReview> results, int number) {
        for (CharacterReview result : results) {
            rowOf(result.file(), result.character(), result.characterId())
                    .ifPresent(row -> decided.put(row.key(), Map.entry(number, result)));
        }
        if (rows.get() != null) show(rows.get(), -1);
        refresh();
    }

    /** Shows rows that were listed after {@code savesSeen} saves. A later decision stays until its row has been measured. */
    private void show(List<BoardRow> found, int savesSeen) {
        rows.set(found.stream()
                .map(row -> {
                    Map.Entry<Integer, CharacterReview> own = decided.get(row.key());
                    if (own != null && (own.getKey() > savesSeen || !row.isMeasured())) {
                        return new BoardRow(own.getValue(), true, row.suspects(), row.openNotes(), row.canOpen());
                    }
                    decided.remove(row.key());
                    return row;
                })
                .toList());
    }

    /** Whether the tester keeps this game's states in a folder of their own. */
    public ObservableValue<Boolean> isStoredOutside() {
        return Bindings.createBooleanBinding(
                () -> game.folder().getValue() != null
                        && ReviewFolders.of(settings.get())
                                .chosenFor(game.folder().getValue())
                                .isPresent(),
                settings.values(),
                game.folder());
    }

    /** Uses another folder for this game's states, or the game itself if it is null, and brings the states there. */
    public void storeIn(@Nullable Path states) {
        GameCatalogue catalogue = game.catalogue().getValue();
        if (catalogue == null) return;
        ReviewFolders old = ReviewFolders.of(settings.get());
        jobs.runLongTask(
                "Moving the review states",
                () -> {
                    ReviewFolders next = old.with(catalogue.folder(), states);
                    return Map.entry(next, old.moveTo(next, catalogue.folder(), catalogue.castFiles(), writer));
                },
                moved -> {
                    settings.change(moved.getKey()::savedIn);
                    notices.say(
                            Severity.NOTE,
                            "This game's review states are now kept in " + (states == null ? "the game" : states) + "."
                                    + (moved.getValue() == 0
                                            ? ""
                                            : " Pegbar brought " + Nodes.count(moved.getValue(), "state") + " there."));
                });
    }

    private void refresh() {
        GameCatalogue catalogue = game.catalogue().getValue();
        Wanted next = catalogue == null || !(boardShown.get() || reviewShown.get())
                ? null
                : new Wanted(
                        catalogue,
                        pass(),
                        NotesFolder.of(settings.get().choice(Settings.NOTES_FOLDER), writer),
                        boardShown.get());
        wanted = next;
        if (next != null) schedule(next, 0);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A step reports its own failures.
    private void schedule(Wanted own, long pauseMillis) {
        try {
            scanning.schedule(() -> step(own), pauseMillis, TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the window has closed", e);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Each request starts its own chain of steps, which the next one ends.
    private void step(Wanted own) {
        if (own != wanted) return;
        try {
            long start = System.nanoTime();
            int savesSeen = saves.get();
            scanner.list(own.game, own.pass);
            GameNotes notes = GameNotes.read(own.game.castFiles(), own.notes);
            List<BoardRow> listed = scanner.rows();
            Map<Path, Long> sizes = listed.stream()
                    .collect(Collectors.groupingBy(row -> row.review().file(), Collectors.counting()));
            List<BoardRow> found = listed.stream()
                    .map(row -> row.withNotes(notes.openCount(
                            row.review().file(),
                            sizes.getOrDefault(row.review().file(), 1L) == 1
                                    ? null
                                    : row.review().character())))
                    .toList();
            Platform.runLater(() -> {
                if (own.game.equals(game.catalogue().getValue())) show(found, savesSeen);
            });
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            if (scanner.measureNext(own.game, own.pass, own.withSuspects)) {
                schedule(own, 0);
            } else {
                pages.retainOnly(Set.of());
                schedule(
                        own,
                        Math.min(10 * SHORTEST_PAUSE_MILLIS, Math.max(SHORTEST_PAUSE_MILLIS, PAUSE_FACTOR * millis)));
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            if (own == wanted) Platform.runLater(() -> report(e, ""));
        }
    }
}
