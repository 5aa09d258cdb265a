package pegbar.ui.export;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.ui.app.tabs.TabSnapshot;

/** Remembers where files were exported to, until the window closes, so that the next export starts there. */
final class LastPackDestinations {
    private final Map<Path, PackDestination> bySource = new HashMap<>();
    private @Nullable PackDestination last;

    void record(Path source, PackDestination destination) {
        last = destination;
        bySource.put(source, destination);
    }

    /** Where a file or a folder last went, if that is still offered. */
    Optional<PackDestination> of(Path source, List<PackDestination> offered) {
        return Optional.ofNullable(bySource.get(source)).filter(offered::contains);
    }

    /** The first choice for a file that has not been exported yet. */
    PackDestination likeliest(TabSnapshot shown) {
        return PackDestination.likeliest(shown, last);
    }
}
