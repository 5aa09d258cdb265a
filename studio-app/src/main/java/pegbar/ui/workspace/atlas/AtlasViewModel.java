package pegbar.ui.workspace.atlas;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.ops.pack.PageEdits;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Severity;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.GridDetector;
import pegbar.model.image.Page;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;

/**
 * The state and edits that the views of the Atlas workspace share. It follows the active tab only while the workspace
 * is in use.
 */
public final class AtlasViewModel {
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final ImageLoader imageLoader;
    private final UserSettings userSettings;
    private final Notices notices;

    /** Changes whenever the frames, the selection or the unused frames do. */
    final IntegerProperty version = new SimpleIntegerProperty();

    private Subscription tabSubscription = Subscription.EMPTY;
    private @Nullable TabSnapshot shown;
    private FrameSequenceList listing = FrameSequenceList.EMPTY;
    private List<FrameEntry.Key> selection = List.of();
    private int rowHint;
    private Object dependentsKey = "";
    private @Nullable AtlasDependents dependents;
    private Set<Frame> used = Set.of();

    public AtlasViewModel(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            BackgroundJobs jobs,
            ImageLoader imageLoader,
            UserSettings userSettings,
            Notices notices) {
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        this.jobs = jobs;
        this.imageLoader = imageLoader;
        this.userSettings = userSettings;
        this.notices = notices;
    }

    static boolean supports(TabSnapshot shown) {
        return !shown.sheets().atlasFiles().isEmpty() && !shown.sheets().atlas().isComposed();
    }

    void setInUse(boolean inUse) {
        tabSubscription.unsubscribe();
        dependentsKey = "";
        tabSubscription = inUse ? tabs.snapshot().subscribe(this::show) : Subscription.EMPTY;
    }

    Optional<TabSnapshot> shown() {
        return Optional.ofNullable(shown);
    }

    FrameSequenceList listing() {
        return listing;
    }

    List<FrameEntry> selected() {
        return selection.stream()
                .map(listing.entries::get)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The first selected frame. */
    Optional<FrameEntry> firstSelected() {
        return selection.stream()
                .map(listing.entries::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /**
     * The sequence of the first selected frame. If the frame is in several, this is the sequence in which it was
     * selected.
     */
    Optional<FrameSequenceList.Row> row() {
        return firstSelected()
                .flatMap(first -> Stream.concat(
                                listing.rows.stream().skip(rowHint).limit(1), listing.rows.stream())
                        .filter(row -> row.entries().contains(first))
                        .findFirst());
    }

    void select(List<FrameEntry.Key> keys) {
        select(keys, rowHint);
    }

    void select(List<FrameEntry.Key> keys, int row) {
        if (keys.equals(selection) && row == rowHint) return;
        selection = List.copyOf(keys);
        rowHint = row;
        shown().ifPresent(now -> now.editor().endGesture());
        changed();
    }

    /** Whether nothing plays this frame. It is false until some frame of the atlas is known to be played. */
    boolean isUnused(FrameEntry entry) {
        return !used.isEmpty() && !used.contains(entry.combinedFrame());
    }

    /** A value that is worked out again at every change. */
    <T> ObservableValue<T> derivedValue(Supplier<T> value) {
        return version.map(any -> value.get());
    }

    /** Whether some frames are selected, and all their atlases are editable and have the given ability. */
    boolean canSelectionStore(AtlasAbility ability) {
        List<FrameEntry> all = selected();
        return !all.isEmpty()
                && all.stream()
                        .allMatch(entry -> entry.document().can(AtlasAbility.EDITS)
                                && entry.document().can(ability));
    }

    /** The atlas that new frames go into. */
    Optional<CharacterSheets.AtlasFile> targetAtlas() {
        return firstSelected()
                .map(FrameEntry::file)
                .or(() -> shown().map(now -> now.sheets().atlasFiles().get(0)))
                .filter(file -> file.document().can(AtlasAbility.EDITS));
    }

    /** Changes the numbers of the selected frames. */
    void edit(String label, UnaryOperator<Frame> change) {
        shown().ifPresent(now -> now.editor()
                .editFrames(
                        label,
                        selected().stream()
                                .map(FrameEntry::combinedFrame)
                                .map(change)
                                .toList(),
                        null));
    }

    /**
     * Changes an atlas's names, order or pixels, off the JavaFX thread.
     *
     * @param followed whether the characters that use the atlas are updated, so that they keep playing the same frames
     */
    void editAtlasInBackground(
            String label, CharacterSheets.AtlasFile file, boolean followed, Function<PageEdits, Document> change) {
        editAtlasInBackground(label, file, followed, new ConversionLosses(), change);
    }

    /** The same, and afterwards tells the user of whatever the change has added to {@code losses}. */
    void editAtlasInBackground(
            String label,
            CharacterSheets.AtlasFile file,
            boolean followed,
            ConversionLosses losses,
            Function<PageEdits, Document> change) {
        TabSnapshot start = requireNonNull(shown);
        Map<Path, Document> open = tabs.documents();
        Supplier<AtlasDependents> finder = dependentsSearch(start);
        jobs.runShortTask(
                label,
                () -> AtlasChange.of(
                        start.sheets(),
                        file,
                        change.apply(new PageEdits(start.sheets(), file, imageLoader::await)),
                        followed ? finder.get() : new AtlasDependents(List.of()),
                        open),
                made -> {
                    if (!tabs.all().contains(start.editor())) return;
                    if (!made.documents().keySet().stream()
                            .allMatch(path -> Objects.equals(
                                    open.get(path), tabs.documents().get(path)))) {
                        notices.say(
                                Severity.WARNING,
                                "The atlas was edited meanwhile, so \"" + label + "\" was not done; do it again.");
                        return;
                    }
                    start.editor().apply(label, made);
                    Set<Frame> old = file.document().atlas().frames().stream()
                            .map(frame -> frame.withName(""))
                            .collect(Collectors.toSet());
                    List<FrameEntry.Key> fresh =
                            requireNonNull(made.documents().get(file.path())).atlas().frames().stream()
                                    .filter(frame -> !old.contains(frame.withName("")))
                                    .map(frame -> new FrameEntry.Key(file.path(), frame.id()))
                                    .toList();
                    if (!fresh.isEmpty()) select(fresh);
                    losses.lines().forEach(line -> notices.say(Severity.WARNING, label + ": " + line));
                });
    }

    /** Asks the user for image files; empty if the user cancels. */
    List<Path> chooseImages() {
        return prompts.imagesToAdd(opener.folder().get());
    }

    /** The sheets of the active tab. Unlike {@link #shown}, it also changes while the workspace is not in use. */
    ObservableValue<CharacterSheets> activeSheets() {
        return tabs.snapshot().map(TabSnapshot::sheets);
    }

    /** Looks for a grid of cells in an image, in the background. */
    void detectGrid(ImageFile image, Consumer<Optional<CellLayout>> then) {
        jobs.runShortTask(
                "Looking for the cells",
                () -> GridDetector.propose(Document.baseNameOf(image.path()), pixelsOf(image)),
                then);
    }

    /** Waits for an image to be decoded. Do not call it on the JavaFX thread. */
    Page pixelsOf(ImageFile image) {
        return imageLoader.await(image);
    }

    /** A field that shows a value of the first selected frame, and sets it on all selected frames. */
    FieldBinding selectionField(
            FieldSpec spec, Function<Frame, FieldValue> read, BiFunction<FrameEntry, FieldValue, Frame> write) {
        return FieldBinding.ofFrames(
                tabs,
                spec,
                snapshot -> firstSelected().map(first -> read.apply(first.frame())),
                value -> selected().stream()
                        .map(entry -> write.apply(entry, value))
                        .toList());
    }

    private Supplier<AtlasDependents> dependentsSearch(TabSnapshot from) {
        List<Path> roots = userSettings.roots();
        List<OpenFile> open = tabs.editedFiles();
        return () -> AtlasDependents.of(from.sheets(), from.editor().path(), () -> roots)
                .with(open);
    }

    private void show(@Nullable TabSnapshot now) {
        TabSnapshot before = shown;
        shown = now != null && supports(now) ? now : null;
        if (now == null || shown == null) {
            listing = FrameSequenceList.EMPTY;
            changed();
            return;
        }
        if (before == null || !before.sheets().equals(now.sheets())) listing = FrameSequenceList.of(now.sheets());
        if (before == null || !before.editor().equals(now.editor())) selection = firstSelection(now);
        Object key = List.of(now.editor(), now.sheets().files());
        if (!key.equals(dependentsKey)) {
            dependentsKey = key;
            dependents = null;
            jobs.runWithoutProgress(dependentsSearch(now), found -> {
                if (!key.equals(dependentsKey)) return;
                dependents = found;
                show(shown);
            });
        }
        used = dependents == null
                ? Set.of()
                : dependents.with(tabs.editedFiles()).usedFrames(now.sheets());
        changed();
    }

    /** The sequence that the selected clip plays. */
    private List<FrameEntry.Key> firstSelection(TabSnapshot now) {
        Set<Frame> played = Set.copyOf(now.timeline().frames());
        return Stream.concat(
                        listing.rows.stream()
                                .filter(row -> row.entries().stream()
                                        .anyMatch(entry -> played.contains(entry.combinedFrame()))),
                        listing.rows.stream())
                .limit(1)
                .flatMap(row -> row.entries().stream())
                .map(FrameEntry::key)
                .toList();
    }

    private void changed() {
        version.set(version.get() + 1);
    }
}
