package pegbar.ui.overview;

import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.catalogue.GameListing;
import pegbar.io.store.CacheStore;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;

/**
 * Gives the listing of the open game. Until the first scan has ended, it gives the listing that was cached when the game
 * was last shown. It does no work while the overview is hidden.
 */
final class ListingSource {
    private final OpenGame game;
    private final CacheStore cache;
    private final BackgroundJobs jobs;
    private final ObservableValue<Boolean> wanted;
    private final ObjectProperty<GameListing> listing = new SimpleObjectProperty<>();
    private @Nullable GameCatalogue listed;

    ListingSource(OpenGame game, CacheStore cache, BackgroundJobs jobs, ObservableValue<Boolean> wanted) {
        this.game = game;
        this.cache = cache;
        this.jobs = jobs;
        this.wanted = wanted;
        game.folder().subscribe(any -> {
            listing.set(null);
            update();
        });
        game.catalogue().subscribe(any -> update());
        game.failure().subscribe(any -> update());
        wanted.subscribe(any -> update());
    }

    /** The listing; null if there is none yet. */
    ObservableValue<GameListing> listing() {
        return listing;
    }

    private void update() {
        Path folder = game.folder().getValue();
        GameCatalogue catalogue = game.catalogue().getValue();
        if (game.failure().getValue() != null) {
            listing.set(null);
        } else if (folder == null || !wanted.getValue()) {
            return;
        } else if (catalogue == null) {
            jobs.runShortTask("Opening " + folder.getFileName(), () -> GameListing.readCached(cache, folder), found -> {
                if (folder.equals(game.folder().getValue())
                        && listing.get() == null
                        && game.failure().getValue() == null) found.ifPresent(listing::set);
            });
        } else if (catalogue != listed) {
            listed = catalogue;
            GameListing made = GameListing.of(catalogue);
            if (made.equals(listing.get())) return;
            listing.set(made);
            jobs.runShortTask(
                    "Remembering the overview",
                    () -> {
                        made.writeTo(cache, catalogue.folder());
                        return made;
                    },
                    written -> {});
        }
    }
}
