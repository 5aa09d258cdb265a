package pegbar.io.ops.create;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.convert.CharacterFromAtlas;
import pegbar.model.convert.PoseChoices;

/** The poses that the user chooses for a new character are the ones that it gets. */
class PoseChoicesTest {
    @TempDir
    Path mod;

    @Test
    void chosenPosesReplaceProposedOnesAndFillTheGaps() {
        Fixtures.character(
                mod,
                "characters/hero.json",
                Fixtures.psych(""),
                "h idle0000",
                "h left0000",
                "h right0000",
                "h up0000",
                "h squat0000");
        OpenFile atlas = Fixtures.open(mod.resolve("images/characters/hero.xml"));
        PlayableCharacter bare = atlas.playableOnLikelySide(atlas.character(null));
        PoseChoices choices = new PoseChoices(bare, true, Map.of());
        assertEquals(List.of("singDOWN"), choices.missing());

        Map<String, Clip> proposed = choices.sources();
        choices = choices.with("singDOWN", bare.character().clipNamed("h squat").orElseThrow())
                .with("singLEFT", proposed.get("singRIGHT"))
                .with("singRIGHT", proposed.get("singLEFT"))
                .with("singUPmiss", proposed.get("singUP"));
        assertEquals(List.of(), choices.missing());
        PlayableCharacter made = CharacterFromAtlas.of(choices.apply(), StageSide.OPPONENT);
        assertEquals(
                Map.of(
                        "idle",
                        "h idle0000",
                        "singLEFT",
                        "h right0000",
                        "singDOWN",
                        "h squat0000",
                        "singUP",
                        "h up0000",
                        "singRIGHT",
                        "h left0000",
                        "singUPmiss",
                        "h up0000"),
                made.character().clips().stream()
                        .collect(Collectors.toMap(
                                Clip::name,
                                clip -> made.timeline(clip).frames().get(0).name())));
    }
}
