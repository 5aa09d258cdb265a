package pegbar.ui.overview;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameListing;
import pegbar.io.catalogue.GameListing.Entry;
import pegbar.io.catalogue.GameListing.SheetUse;

/** Which entries the overview shows, in which order, and which of them are selected. */
final class OverviewViewModel {
    /** Opening a larger selection opens only the current entry, because each tab keeps its sheets in memory. */
    static final int MOST_OPENED_AT_ONCE = 10;

    /** The entries to show. */
    enum Filter {
        ALL("Everything", entry -> true),
        CHARACTERS("Characters", Entry::isCharacter),
        ATLASES("Atlases", entry -> entry.kind() == CatalogueItem.Kind.ATLAS),
        STAGES("Stages", entry -> entry.kind() == CatalogueItem.Kind.STAGE),
        CHARTS("Charts", entry -> entry.kind() == CatalogueItem.Kind.CHART),
        PROBLEMS("Files with Problems", entry -> entry.errors() + entry.warnings() > 0),
        SHARED("Shared Sheets", entry -> entry.sheetUse() == SheetUse.SHARED),
        UNUSED("Unused Sheets", entry -> entry.sheetUse() == SheetUse.UNUSED);

        private final String title;

        @SuppressWarnings("ImmutableEnumChecker") // The predicates have no state.
        final Predicate<Entry> test;

        Filter(String title, Predicate<Entry> test) {
            this.title = title;
            this.test = test;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** What to sort by. Numbers start with the largest, and names start with the characters. */
    enum SortKey {
        NAME("Name", false),
        MEMORY("Memory", true),
        PROBLEMS("Problems", true),
        ENGINE("Engine", false),
        CLIPS("Animations", true),
        FILE("File", false);

        private final String title;
        final boolean largestFirst;

        SortKey(String title, boolean largestFirst) {
            this.title = title;
            this.largestFirst = largestFirst;
        }

        Comparator<Entry> comparator() {
            Comparator<Entry> byName =
                    Comparator.comparing(Entry::kind).thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER);
            Comparator<Entry> first =
                    switch (this) {
                        case NAME -> byName;
                        case MEMORY -> Comparator.comparingLong(Entry::videoBytes);
                        case PROBLEMS -> Comparator.comparingInt(Entry::errors).thenComparingInt(Entry::warnings);
                        case ENGINE -> Comparator.comparing(Entry::engine, String.CASE_INSENSITIVE_ORDER);
                        case CLIPS -> Comparator.comparingInt(Entry::clips);
                        case FILE -> Comparator.comparing(Entry::path, String.CASE_INSENSITIVE_ORDER);
                    };
            return (largestFirst ? first.reversed() : first).thenComparing(byName);
        }

        @Override
        public String toString() {
            return title;
        }
    }

    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<Filter> filter = new SimpleObjectProperty<>(Filter.ALL);
    final ObjectProperty<SortKey> sortKey = new SimpleObjectProperty<>(SortKey.NAME);
    final ObjectProperty<Boolean> reversed = new SimpleObjectProperty<>(false);
    final ObservableValue<GameListing> listing;
    final ObservableList<Path> selection;

    private final Consumer<Path> opener;
    private final ObjectProperty<List<Entry>> shown = new SimpleObjectProperty<>(List.of());

    /** The entry that the keys move from. */
    private @Nullable Path current;

    /** The entry at which a range of selected entries starts. */
    private @Nullable Path anchor;

    OverviewViewModel(ObservableValue<GameListing> listing, ObservableList<Path> selection, Consumer<Path> opener) {
        this.listing = listing;
        this.selection = selection;
        this.opener = opener;
        sortKey.subscribe(any -> reversed.set(false));
        Stream.<ObservableValue<?>>of(listing, search, filter, sortKey, reversed)
                .forEach(value -> value.subscribe(any -> update()));
    }

    /** The entries that pass the search and the filter, in order. */
    ObservableValue<List<Entry>> shown() {
        return shown;
    }

    List<Entry> all() {
        GameListing now = listing.getValue();
        return now == null ? List.of() : now.entries();
    }

    private void update() {
        List<String> words =
                List.of(search.get().strip().toLowerCase(Locale.ROOT).split("\\s+"));
        Comparator<Entry> order = sortKey.get().comparator();
        List<Entry> entries = all().stream()
                .filter(filter.get().test)
                .filter(entry -> words.stream()
                        .allMatch((entry.path() + " " + entry.engine() + " " + entry.sheetText())
                                .toLowerCase(Locale.ROOT)::contains))
                .sorted(reversed.get() ? order.reversed() : order)
                .toList();
        // A job must never change a file that is selected but cannot be seen.
        selection.retainAll(entries.stream().map(Entry::file).collect(Collectors.toSet()));
        shown.set(entries);
    }

    /** The index of the entry that the keys move from; -1 if there is none. */
    int currentIndex() {
        return indexOf(current);
    }

    void setCurrent(Path file) {
        current = file;
        anchor = file;
    }

    /** Selects one entry and nothing else. */
    void select(int index) {
        setCurrent(shown.get().get(index).file());
        selection.setAll(List.of(shown.get().get(index).file()));
    }

    /** Adds an entry to the selection, or takes it out. */
    void toggle(int index) {
        Path file = shown.get().get(index).file();
        setCurrent(file);
        if (!selection.remove(file)) selection.add(file);
    }

    /** Selects all entries from the one that was last chosen alone to this one. */
    void selectUpTo(int index) {
        int from = indexOf(anchor) < 0 ? index : indexOf(anchor);
        anchor = shown.get().get(from).file();
        current = shown.get().get(index).file();
        setSelection(shown.get().subList(Math.min(from, index), Math.max(from, index) + 1));
    }

    void selectAll() {
        setSelection(shown.get());
    }

    void openSelection() {
        if (selection.size() <= MOST_OPENED_AT_ONCE && !selection.isEmpty()) {
            Set<Path> files = new HashSet<>(selection);
            shown.get().stream().map(Entry::file).filter(files::contains).forEach(opener);
        } else if (currentIndex() >= 0) {
            open(shown.get().get(currentIndex()));
        }
    }

    void open(Entry entry) {
        opener.accept(entry.file());
    }

    private void setSelection(List<Entry> entries) {
        selection.setAll(entries.stream().map(Entry::file).toList());
    }

    private int indexOf(@Nullable Path file) {
        return file == null
                ? -1
                : shown.get().stream().map(Entry::file).toList().indexOf(file);
    }
}
