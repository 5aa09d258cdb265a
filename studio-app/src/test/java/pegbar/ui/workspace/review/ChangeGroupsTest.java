package pegbar.ui.workspace.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import pegbar.model.compare.CharacterChange;

class ChangeGroupsTest {
    private static final List<ComparisonViewModel.FileChange> CHANGES = List.of(
            change("bf", "idle", 2, CharacterChange.Kind.PIXELS),
            change("bf", "hey", 0, CharacterChange.Kind.MOVED),
            change("bf", "idle", 5, CharacterChange.Kind.MOVED),
            change("bf", null, 0, CharacterChange.Kind.SETTING),
            change("dad", null, 0, CharacterChange.Kind.MISSING),
            change("dad", "idle", 1, CharacterChange.Kind.TIMING));

    private static ComparisonViewModel.FileChange change(
            String character, String clip, int frame, CharacterChange.Kind kind) {
        return new ComparisonViewModel.FileChange(
                Path.of(character + ".json"),
                CharacterChange.of(
                        kind,
                        new CharacterChange.Location(character, clip, null, frame, clip == null ? 0 : 1),
                        kind.id()));
    }

    private static List<String> lines(ChangeGroups groups) {
        return groups.lines().stream()
                .map(line -> line.title() + ": " + line.detail())
                .toList();
    }

    @Test
    void changesStandUnderTheirCharacterAndClipWithTheirCounts() {
        ChangeGroups groups = ChangeGroups.of(CHANGES, "", null);
        assertEquals(
                List.of(
                        "bf: 4 changes",
                        "Whole character: setting",
                        "idle: 2 changes",
                        "Frame 2: pixels",
                        "Frame 5: moved",
                        "hey: 1 change",
                        "Frame 0: moved",
                        "dad: 1 change, 1 not compared",
                        "Whole character: missing",
                        "idle: 1 change",
                        "Frame 1: timing"),
                lines(groups));
        assertEquals("5 changes, 1 not compared in 2 characters", groups.summary());
    }

    @Test
    void aCharacterThatOnlyCouldNotBeComparedComesAfterTheRealChanges() {
        List<ComparisonViewModel.FileChange> changes = List.of(
                change("abe", null, 0, CharacterChange.Kind.MISSING),
                change("zoe", null, 0, CharacterChange.Kind.SETTING));
        assertEquals(
                List.of("zoe: 1 change", "Whole character: setting", "abe: 1 not compared", "Whole character: missing"),
                lines(ChangeGroups.of(changes, "", null)));
    }

    @Test
    void theCountsFollowTheFilter() {
        ChangeGroups groups = ChangeGroups.of(CHANGES, " IDLE bf", CharacterChange.Kind.MOVED);
        assertEquals(List.of("bf: 1 change", "idle: 1 change", "Frame 5: moved"), lines(groups));
        assertEquals("1 of 6 listed", groups.summary());
    }
}
