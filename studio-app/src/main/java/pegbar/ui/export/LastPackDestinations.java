package pegbar.ui.export;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.io.settings.Settings;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.TabSnapshot;

/** Remembers where files were exported to, so that the next export starts there. The very last choice is also kept for the next run. */
final class LastPackDestinations {
    private final Map<Path, PackDestination> bySource = new HashMap<>();
    private final UserSettings settings;

    LastPackDestinations(UserSettings settings) {
        this.settings = settings;
    }

    void record(Path source, PackDestination destination) {
        settings.rememberChoice(Settings.LAST_PACK_DESTINATION, destination.title());
        bySource.put(source, destination);
    }

    /** Where a file or a folder last went, if that is still offered. */
    Optional<PackDestination> of(Path source, List<PackDestination> offered) {
        return Optional.ofNullable(bySource.get(source)).filter(offered::contains);
    }

    /** The first choice for a file that has not been exported yet. */
    PackDestination likeliest(TabSnapshot shown) {
        return PackDestination.likeliest(
                shown,
                settings.lastChoice(Settings.LAST_PACK_DESTINATION, PackDestination.of(shown), PackDestination::title)
                        .orElse(null));
    }
}
