package pegbar.ui.workspace.tune;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import javafx.beans.property.SimpleDoubleProperty;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.ui.WindowTestBase;

class GridSheetContentTest extends WindowTestBase {
    @Test
    void lpcRowsAreNamedByAnimationAndDirection() {
        Fixtures.image(folder.resolve("scout.png"), 832, 1344);
        open(Fixtures.write(folder.resolve("characters.ron"), Fixtures.RON));
        List<String> labels = fx(() -> new GridSheetContent(
                        new TuneViewModel(
                                studio.tabs(),
                                studio.opener(),
                                studio.prompts(),
                                studio.jobs(),
                                studio.images(),
                                studio.notices()),
                        new SimpleDoubleProperty(1))
                .buildContent(shown(), 0).overlays().stream()
                        .map(over -> over.label().replaceAll(" +", " "))
                        .toList());
        assertTrue(
                labels.containsAll(List.of("spellcast up 0", "Walk left 9", "slash right 15", "hurt 20")),
                labels::toString);
    }
}
