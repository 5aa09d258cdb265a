package pegbar.ui.problems;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.rules.Finding;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/** The findings of the active tab and of the whole game, and how the Problems panel lists them. JavaFX thread only. */
public final class ProblemsViewModel {
    /** A tab finds these in its decoded images. The game's list leaves them out, so that it agrees with a plain check. */
    private static final Set<ProblemCode> NEED_PIXELS =
            Set.of(ProblemCode.TOUCHING_FRAMES, ProblemCode.LAYER_GAP, ProblemCode.EMPTY_CELLS);

    /** The findings of a file or a game, divided into those that are reported and those that a user has accepted. */
    public record Findings(List<Finding> reported, List<Finding> accepted) {
        static final Findings NONE = new Findings(List.of(), List.of());
    }

    final BooleanProperty shown = new SimpleBooleanProperty();
    final BooleanProperty byKind = new SimpleBooleanProperty();
    final BooleanProperty acceptedShown = new SimpleBooleanProperty();

    /** The scope in effect. It is the whole game while no tab is active, whatever the user chose. */
    final BooleanProperty wholeGame = new SimpleBooleanProperty();

    final ObjectProperty<Findings> inFile = new SimpleObjectProperty<>(Findings.NONE);
    final ObjectProperty<Findings> inScope = new SimpleObjectProperty<>(Findings.NONE);
    final ObjectProperty<List<ProblemRow>> rows = new SimpleObjectProperty<>(List.of());

    private final ObjectProperty<Findings> inGame = new SimpleObjectProperty<>(Findings.NONE);
    private final OpenTabs tabs;
    private final OpenGame game;
    private final FileOpener opener;

    /** The groups that the user has clicked. Files start unfolded. Kinds start folded, so that all of them are in view. */
    private final Set<String> toggled = new HashSet<>();

    private boolean wholeGameChosen;

    /** What {@link #inGame} was last made from. Most edits change no problem, and then it is not made again. */
    private List<Object> gameInputs = List.of();

    public ProblemsViewModel(OpenTabs tabs, OpenGame game, FileOpener opener) {
        this.tabs = tabs;
        this.game = game;
        this.opener = opener;
        game.catalogue().subscribe(catalogue -> reloadAccepted());
        tabs.snapshot().subscribe(snapshot -> update());
        tabs.all().addListener((InvalidationListener) list -> update());
        Stream.of(shown, byKind, acceptedShown).forEach(option -> option.subscribe(on -> update()));
    }

    /** The findings of the whole game, with unsaved edits. The value is null while the game has no catalogue. */
    public ObservableValue<Findings> inGame() {
        return game.catalogue().flatMap(catalogue -> inGame);
    }

    /** Shows the panel with a scope, or hides the panel if it already shows that scope. */
    public void toggle(boolean ofWholeGame) {
        boolean hide = shown.get() && wholeGame.get() == ofWholeGame;
        chooseScope(ofWholeGame);
        shown.set(!hide);
    }

    void chooseScope(boolean ofWholeGame) {
        wholeGameChosen = ofWholeGame;
        update();
    }

    void toggleFold(ProblemRow.Heading heading) {
        if (!toggled.remove(heading.title())) toggled.add(heading.title());
        update();
    }

    /** Reads the accepted findings again, and applies them to the tabs and to the lists. */
    void reloadAccepted() {
        tabs.applyGameFindings(onDisk().toList());
        update();
    }

    Optional<String> reasonFor(Finding finding) {
        return tabs.acceptedFindings().reasonFor(finding);
    }

    /** A problem of saving or reloading is about this moment only, so it cannot be accepted. */
    boolean canAccept(Finding finding) {
        return tabs.tabOf(finding.origin())
                .filter(tab -> tab.troubles().contains(finding.problem()))
                .isEmpty();
    }

    /** The real paths of the files that belong to tabs with unsaved edits. */
    Set<Path> unsavedFiles() {
        return unsavedTabs().flatMap(tab -> tab.files().stream()).collect(Collectors.toSet());
    }

    /** The path of a finding's file from the game's folder. */
    String fileNameOf(Finding finding) {
        Path file = pathOf(finding);
        GameCatalogue catalogue = game.catalogue().getValue();
        return catalogue != null && file.startsWith(catalogue.folder()) ? catalogue.nameOf(file) : file.toString();
    }

    static Path pathOf(Finding finding) {
        return finding.origin()
                .getFileSystem()
                .getPath(finding.problem().place().file())
                .normalize();
    }

    /** What an empty list says. */
    String emptyText() {
        if (wholeGame.get() && game.catalogue().getValue() == null) {
            return Optional.ofNullable(game.failure().getValue())
                    .orElse(game.folder().getValue() == null ? "No game is open" : "Checking the game…");
        }
        if (acceptedShown.get()) return "No problem has been accepted";
        String scope = wholeGame.get() ? "this game" : "this file";
        return inScope.get().accepted.isEmpty()
                ? "Nothing is wrong with " + scope
                : "Every problem of " + scope + " has been accepted";
    }

    /**
     * Brings a finding's file to the front, and gives the same problem as its tab has it. The ids of clips may differ
     * between the disk and the tab, so the problem is found again by its identity.
     */
    void open(Finding finding, Consumer<Problem> then) {
        Consumer<DocumentTab> find = tab -> {
            Findings own = findingsOf(tab);
            List<Finding> all =
                    Stream.concat(own.reported.stream(), own.accepted.stream()).toList();
            Finding.Id id = finding.id(tab.path());
            all.stream()
                    .filter(finding::equals)
                    .findFirst()
                    .or(() -> all.stream()
                            .filter(other -> other.id(tab.path()).equals(id))
                            .findFirst())
                    .map(Finding::problem)
                    // A tab finds unused frames a moment after it opens.
                    .or(() -> Optional.of(finding.problem())
                            .filter(problem -> problem.subject() == null && problem.fix() == null))
                    .ifPresent(then);
        };
        DocumentTab active = tabs.active().get();
        if (active != null && active.path().equals(finding.origin())) {
            find.accept(active);
        } else if (!Files.isDirectory(finding.origin())) {
            // Opening a file from the overview must not change the list to that file alone.
            wholeGameChosen = wholeGame.get();
            tabs.tabOf(finding.origin())
                    .ifPresentOrElse(
                            tab -> {
                                tabs.active().set(tab);
                                find.accept(tab);
                            },
                            () -> opener.openAnyFile(finding.origin(), find));
        }
    }

    private void update() {
        DocumentTab active = tabs.active().get();
        wholeGame.set(wholeGameChosen || active == null);
        setIfChanged(inFile, active == null ? Findings.NONE : findingsOf(active));
        updateGame();
        setIfChanged(inScope, wholeGame.get() ? inGame.get() : inFile.get());
        if (!shown.get()) return;
        List<Finding> listed = acceptedShown.get() ? inScope.get().accepted : inScope.get().reported;
        setIfChanged(
                rows,
                wholeGame.get()
                        ? ProblemRow.grouped(
                                listed,
                                byKind.get()
                                        ? finding -> finding.problem().code().id()
                                        : this::fileNameOf,
                                title -> toggled.contains(title) != byKind.get())
                        : listed.stream().<ProblemRow>map(ProblemRow.Entry::new).toList());
    }

    /** Takes the findings on the disk, and puts those of the unsaved tabs in the place of their files' own. */
    private void updateGame() {
        Path folder = game.folder().getValue();
        List<Finding> edited = unsavedTabs()
                .filter(tab -> folder != null && tab.path().startsWith(folder))
                .map(ProblemsViewModel::findingsOf)
                .flatMap(own -> Stream.concat(own.reported.stream(), own.accepted.stream()))
                .filter(finding -> !NEED_PIXELS.contains(finding.problem().code()))
                .toList();
        Set<Path> unsaved = unsavedFiles();
        List<Object> inputs = List.of(tabs.acceptedFindings(), unsaved, edited);
        if (inputs.equals(gameInputs)) return;
        gameInputs = inputs;
        List<Finding> all = new ArrayList<>(edited);
        onDisk().filter(finding -> !unsaved.contains(finding.origin()) && !unsaved.contains(pathOf(finding)))
                .forEach(all::add);
        Map<Boolean, List<Finding>> byAccepted = CheckJob.distinct(all).stream()
                .collect(Collectors.partitioningBy(
                        finding -> canAccept(finding) && reasonFor(finding).isPresent()));
        setIfChanged(
                inGame,
                new Findings(byAccepted.getOrDefault(false, List.of()), byAccepted.getOrDefault(true, List.of())));
    }

    private Stream<Finding> onDisk() {
        return Stream.ofNullable(game.catalogue().getValue())
                .flatMap(catalogue ->
                        Stream.concat(catalogue.findings().stream(), catalogue.acceptedFindings().stream()));
    }

    private Stream<DocumentTab> unsavedTabs() {
        return tabs.all().stream().filter(tab -> tab.shown().get() != null && tab.isUnsaved());
    }

    private static Findings findingsOf(DocumentTab tab) {
        TabSnapshot snapshot = tab.shown().get();
        if (snapshot == null) return Findings.NONE;
        OpenFile file = new OpenFile(tab.path(), snapshot.document(), Map.of(), null);
        return new Findings(
                snapshot.problems().stream()
                        .map(problem -> Finding.of(file, problem))
                        .toList(),
                snapshot.acceptedProblems().stream()
                        .map(problem -> Finding.of(file, problem))
                        .toList());
    }

    private static <T> void setIfChanged(ObjectProperty<T> property, T value) {
        if (!value.equals(property.get())) property.set(value);
    }
}
