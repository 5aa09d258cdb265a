package pegbar.io.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.store.UserFolders;

class GlDriverRecordTest {

    @Test
    void onlyAMarkLeftByADeadProcessTellsOfACrash(@TempDir Path folder) {
        GlDriverRecord mine = new GlDriverRecord(UserFolders.in(folder));
        GlDriverRecord dead = new GlDriverRecord(UserFolders.in(folder), Integer.MAX_VALUE - 1);
        mine.enterPhase(GlDriverRecord.Phase.STARTING);
        assertEquals(Optional.empty(), mine.reasonToAvoid());
        dead.enterPhase(GlDriverRecord.Phase.DRAWING);
        assertTrue(mine.reasonToAvoid().isPresent());
        mine.clearFaults(false);
        assertEquals(Optional.empty(), mine.reasonToAvoid());
        dead.enterPhase(GlDriverRecord.Phase.STARTING);
        mine.clearFaults(false);
        assertEquals(Optional.of("the OpenGL driver crashed while starting last time"), mine.reasonToAvoid());
        mine.clearFaults(true);
        assertEquals(Optional.empty(), mine.reasonToAvoid());
    }
}
