package pegbar.ui.atlas;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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
import pegbar.io.format.Ability;
import pegbar.io.format.Document;
import pegbar.io.ops.AtlasChange;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.PageEdits;
import pegbar.io.ops.Users;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Frame;
import pegbar.model.check.Severity;
import pegbar.model.convert.Losses;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/** What the parts of the Atlas workspace share. While it is not in use they hear of nothing, and so cost nothing. */
final class Desk {
    final Studio studio;

    /** Changes whenever the frames, the selection or the unused frames do. */
    final IntegerProperty version = new SimpleIntegerProperty();

    private Subscription following = Subscription.EMPTY;
    private @Nullable Shown shown;
    private Listing listing = Listing.EMPTY;
    private List<Entry.Key> selection = List.of();
    private int rowHint;
    private Object usersFor = "";
    private @Nullable Users users;
    private Set<Frame> used = Set.of();

    Desk(Studio studio) {
        this.studio = studio;
    }

    static boolean suits(Shown shown) {
        return !shown.sheets().atlasFiles().isEmpty() && !shown.sheets().atlas().isComposed();
    }

    void setInUse(boolean inUse) {
        following.unsubscribe();
        usersFor = "";
        following = inUse ? studio.shown().subscribe(this::show) : Subscription.EMPTY;
    }

    Optional<Shown> shown() {
        return Optional.ofNullable(shown);
    }

    Listing listing() {
        return listing;
    }

    List<Entry> selected() {
        return selection.stream()
                .map(listing.entries::get)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The first selected frame. */
    Optional<Entry> lead() {
        return selection.stream()
                .map(listing.entries::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Its sequence. A frame may be in several, and then this is the one that it was chosen in. */
    Optional<Listing.Row> row() {
        return lead().flatMap(lead -> Stream.concat(
                        listing.rows.stream().skip(rowHint).limit(1), listing.rows.stream())
                .filter(row -> row.entries().contains(lead))
                .findFirst());
    }

    void select(List<Entry.Key> keys) {
        select(keys, rowHint);
    }

    void select(List<Entry.Key> keys, int row) {
        if (keys.equals(selection) && row == rowHint) return;
        selection = List.copyOf(keys);
        rowHint = row;
        shown().ifPresent(now -> now.editor().endGesture());
        changed();
    }

    /** Whether it is known that some frames are played, and this is not among them. */
    boolean isUnused(Entry entry) {
        return !used.isEmpty() && !used.contains(entry.pooled());
    }

    /** A value that is worked out again at every change. */
    <T> ObservableValue<T> derived(Supplier<T> value) {
        return version.map(any -> value.get());
    }

    /** Whether frames are selected, and all their atlases can hold something. */
    boolean can(Ability ability) {
        List<Entry> all = selected();
        return !all.isEmpty()
                && all.stream()
                        .allMatch(entry -> entry.document().can(Ability.EDITS)
                                && entry.document().can(ability));
    }

    /** The atlas that new frames go into. */
    Optional<Sheets.AtlasFile> target() {
        return lead().map(Entry::file)
                .or(() -> shown().map(now -> now.sheets().atlasFiles().get(0)))
                .filter(file -> file.document().can(Ability.EDITS));
    }

    /** Changes the numbers of the selected frames. */
    void edit(String label, UnaryOperator<Frame> change) {
        shown().ifPresent(now -> now.editor()
                .editFrames(
                        label,
                        selected().stream().map(Entry::pooled).map(change).toList(),
                        null));
    }

    /**
     * Makes a change to an atlas's names, order or pixels, off the JavaFX thread.
     *
     * @param followed whether the characters that use it are changed to play the frames that they played
     */
    void restructure(String label, Sheets.AtlasFile file, boolean followed, Function<PageEdits, Document> change) {
        restructure(label, file, followed, new Losses(), change);
    }

    /** The same, and afterwards tells the user of whatever the change has added to {@code losses}. */
    void restructure(
            String label,
            Sheets.AtlasFile file,
            boolean followed,
            Losses losses,
            Function<PageEdits, Document> change) {
        Shown start = requireNonNull(shown);
        Map<Path, Document> open = studio.documents();
        Supplier<Users> finder = finder(start);
        studio.jobs()
                .inBackground(
                        label,
                        () -> AtlasChange.of(
                                start.sheets(),
                                file,
                                change.apply(new PageEdits(start.sheets(), file, studio.images()::await)),
                                followed ? finder.get() : new Users(List.of()),
                                open),
                        made -> {
                            if (!studio.editors().contains(start.editor())) return;
                            if (!made.documents().keySet().stream()
                                    .allMatch(path -> Objects.equals(
                                            open.get(path), studio.documents().get(path)))) {
                                studio.say(
                                        Severity.WARNING,
                                        "The atlas was edited meanwhile, so \"" + label
                                                + "\" was not done; do it again.");
                                return;
                            }
                            start.editor().apply(label, made);
                            Set<Frame> old = file.document().atlas().frames().stream()
                                    .map(frame -> frame.named(""))
                                    .collect(Collectors.toSet());
                            List<Entry.Key> fresh =
                                    requireNonNull(made.documents().get(file.path())).atlas().frames().stream()
                                            .filter(frame -> !old.contains(frame.named("")))
                                            .map(frame -> new Entry.Key(file.path(), frame.id()))
                                            .toList();
                            if (!fresh.isEmpty()) select(fresh);
                            losses.lines().forEach(line -> studio.say(Severity.WARNING, label + ": " + line));
                        });
    }

    private Supplier<Users> finder(Shown from) {
        List<Path> roots = studio.roots();
        List<OpenFile> open = studio.snapshots();
        return () -> Users.of(from.sheets(), from.editor().path(), () -> roots).with(open);
    }

    private void show(@Nullable Shown now) {
        Shown before = shown;
        shown = now != null && suits(now) ? now : null;
        if (now == null || shown == null) {
            listing = Listing.EMPTY;
            changed();
            return;
        }
        if (before == null || !before.sheets().equals(now.sheets())) listing = Listing.of(now.sheets());
        if (before == null || !before.editor().equals(now.editor())) selection = firstSelection(now);
        Object key = List.of(now.editor(), now.sheets().files());
        if (!key.equals(usersFor)) {
            usersFor = key;
            users = null;
            studio.jobs().quietly(finder(now), found -> {
                if (!key.equals(usersFor)) return;
                users = found;
                show(shown);
            });
        }
        used = users == null ? Set.of() : users.with(studio.snapshots()).used(now.sheets());
        changed();
    }

    /** The sequence that the selected clip plays. */
    private List<Entry.Key> firstSelection(Shown now) {
        Set<Frame> played = Set.copyOf(now.timeline().frames());
        return Stream.concat(
                        listing.rows.stream()
                                .filter(row ->
                                        row.entries().stream().anyMatch(entry -> played.contains(entry.pooled()))),
                        listing.rows.stream())
                .limit(1)
                .flatMap(row -> row.entries().stream())
                .map(Entry::key)
                .toList();
    }

    private void changed() {
        version.set(version.get() + 1);
    }
}
