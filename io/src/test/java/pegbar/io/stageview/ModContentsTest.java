package pegbar.io.stageview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static pegbar.model.character.StageSide.GIRLFRIEND;
import static pegbar.model.character.StageSide.OPPONENT;
import static pegbar.model.character.StageSide.PLAYER;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import pegbar.io.stageview.ModContents.CharacterEntry;
import pegbar.io.stageview.ModContents.SongEntry;

class ModContentsTest {
    private static final Path ATTIC = Path.of("stages/attic.json");
    private static final Path ROOF = Path.of("stages/roof.json");
    private static final Path STAGE = Path.of("stages/stage.json");
    private static final Path ANN = Path.of("characters/ann.json");
    private static final Path BF = Path.of("characters/bf.json");
    private static final Path CAT = Path.of("characters/cat.json");
    private static final Path GF = Path.of("characters/gf.json");
    private static final Path IVO = Path.of("characters/ivo.json");

    private static final SongEntry LOST =
            new SongEntry("Lost", "normal", Path.of("lost.json"), "cellar", Map.of(OPPONENT, "cat", PLAYER, "absent"));
    private static final SongEntry RAIN =
            new SongEntry("Rain", "hard", Path.of("rain-hard.json"), "roof", Map.of(OPPONENT, "cat", PLAYER, "ann"));

    private static final ModContents MOD = new ModContents(
            List.of(ATTIC, ROOF, STAGE),
            List.of(
                    new CharacterEntry(ANN, PLAYER),
                    new CharacterEntry(BF, PLAYER),
                    new CharacterEntry(CAT, OPPONENT),
                    new CharacterEntry(GF, GIRLFRIEND),
                    new CharacterEntry(IVO, OPPONENT)),
            List.of(LOST, RAIN));

    @Test
    void aCharacterGetsTheStageAndPartnersOfItsMostCompleteSong() {
        assertEquals(
                new StageSetup(ROOF, Map.of(OPPONENT, CAT, PLAYER, ANN), null, ""), MOD.setupForCharacter(CAT, PLAYER));
    }

    @Test
    void aCharacterWithoutASongGetsTheUsualStageAndPartners() {
        assertEquals(
                new StageSetup(STAGE, Map.of(OPPONENT, IVO, PLAYER, BF, GIRLFRIEND, GF), null, ""),
                MOD.setupForCharacter(IVO, OPPONENT));
    }

    @Test
    void aCharacterThatASongDoesNotUseTakesTheRoleOfItsSide() {
        assertEquals(
                new StageSetup(ROOF, Map.of(OPPONENT, IVO, PLAYER, ANN), RAIN.chart(), "hard"),
                MOD.setupForSong(RAIN, IVO, OPPONENT));
    }

    @Test
    void anAbsentCharacterGetsAStandInButAnEmptySideStaysEmpty() {
        assertEquals(
                new StageSetup(null, Map.of(OPPONENT, CAT, PLAYER, BF), LOST.chart(), "normal"),
                MOD.setupForSong(LOST));
    }

    @Test
    void aStageGetsTheCharactersOfItsSongOrKeepsThoseShown() {
        StageSetup shown = MOD.setupForCharacter(IVO, OPPONENT);
        assertEquals(
                Map.of(OPPONENT, CAT, PLAYER, ANN),
                MOD.setupForStage(ROOF, shown).cast());
        assertEquals(shown.withStage(ATTIC), MOD.setupForStage(ATTIC, shown));
    }

    @Test
    void aSetupSurvivesTheSettingsFile() {
        for (StageSetup setup :
                List.of(StageSetup.EMPTY, MOD.setupForSong(RAIN), MOD.setupForCharacter(IVO, OPPONENT))) {
            assertEquals(Optional.of(setup), StageSetup.parse(setup.toText()));
        }
        assertEquals(Optional.empty(), StageSetup.parse(""));
    }
}
