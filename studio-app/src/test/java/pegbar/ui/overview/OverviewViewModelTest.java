package pegbar.ui.overview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import org.junit.jupiter.api.Test;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameListing;
import pegbar.io.catalogue.GameListing.Entry;
import pegbar.io.catalogue.GameListing.SheetUse;
import pegbar.ui.overview.OverviewViewModel.Filter;
import pegbar.ui.overview.OverviewViewModel.SortKey;

class OverviewViewModelTest {
    private final List<Path> opened = new ArrayList<>();
    private final OverviewViewModel model = new OverviewViewModel(
            new SimpleObjectProperty<>(new GameListing(
                    List.of(
                            entry("attic", false, 900, 0, SheetUse.UNUSED),
                            entry("Zed", true, 100, 2, SheetUse.ORDINARY),
                            entry("bob", true, 500, 0, SheetUse.SHARED),
                            entry("bob-car", true, 500, 1, SheetUse.SHARED)),
                    0,
                    0,
                    0,
                    0)),
            FXCollections.observableArrayList(),
            opened::add);

    @Test
    void sortsCharactersFirstByNameAndLargestFirstByNumber() {
        assertEquals(List.of("bob", "bob-car", "Zed", "attic"), names());
        model.sortKey.set(SortKey.MEMORY);
        assertEquals(List.of("attic", "bob", "bob-car", "Zed"), names());
        model.reversed.set(true);
        assertEquals("Zed", names().get(0));
        model.sortKey.set(SortKey.PROBLEMS);
        assertEquals(List.of("Zed", "bob-car", "bob", "attic"), names());
    }

    @Test
    void searchAndFilterWorkTogether() {
        model.search.set(" PSYCH  bob ");
        assertEquals(List.of("bob", "bob-car"), names());
        model.filter.set(Filter.PROBLEMS);
        assertEquals(List.of("bob-car"), names());
        model.search.set("");
        model.filter.set(Filter.UNUSED);
        assertEquals(List.of("attic"), names());
    }

    @Test
    void aHiddenEntryIsNeverSelected() {
        model.selectAll();
        model.filter.set(Filter.SHARED);
        assertEquals(files("bob", "bob-car"), model.selection);
    }

    @Test
    void aRangeGrowsAndShrinksFromItsStartAndOpensInOrder() {
        model.select(1);
        model.selectUpTo(3);
        assertEquals(files("bob-car", "Zed", "attic"), model.selection);
        model.selectUpTo(0);
        model.toggle(3);
        model.toggle(1);
        model.openSelection();
        assertEquals(files("bob", "attic"), opened);
    }

    private List<String> names() {
        return model.shown().getValue().stream().map(Entry::name).toList();
    }

    private static List<Path> files(String... names) {
        return List.of(names).stream().map(Path::of).toList();
    }

    private static Entry entry(String name, boolean character, long bytes, int errors, SheetUse use) {
        return new Entry(
                Path.of(name),
                name,
                name,
                character ? CatalogueItem.Kind.CHARACTER : CatalogueItem.Kind.ATLAS,
                "Psych Engine",
                1,
                bytes,
                errors,
                0,
                use,
                "",
                "");
    }
}
