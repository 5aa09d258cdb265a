package pegbar.io.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Settings of a character that each game reads in its own way. */
class EngineSettingsTest {
    @TempDir
    Path mod;

    @Test
    void vSliceStandsADancerByTheBoxOfDanceRight() {
        PlayableCharacter dancer = Fixtures.playable(
                Fixtures.character(
                        mod,
                        "data/characters/hero.json",
                        "{'assetPath': 'characters/hero', 'animations': [{'name': 'danceLeft', 'prefix': 'l'}, {'name': 'danceRight', 'prefix': 'r'}]}",
                        Fixtures.boxed("l0000", 100, 200),
                        Fixtures.boxed("r0000", 60, 120)),
                StageSide.OPPONENT);
        assertEquals(
                new Rect(335 - 30, 885 - 120, 100, 200),
                Fixtures.poses(dancer, "danceLeft").get(0).box());
    }

    @Test
    void vSliceReadsTheStageMatrixOnlyAmongTheAtlasSettings() {
        assertFalse(usesStageMatrix("'applyStageMatrix': true"));
        assertTrue(usesStageMatrix("'atlasSettings': {'applyStageMatrix': true}"));
    }

    @Test
    void codenameStartsTheCameraFromTheCornerWithoutCentercam() {
        assertEquals(new Vec2(100 + 50 + 150, 100 + 100 - 100), cameraTarget(""));
        assertEquals(new Vec2(100 + 150, 100 - 100), cameraTarget("centercam='false'"));
    }

    @Test
    void codenamePlaysTheDurationsOfAnAsepriteSheet() {
        Fixtures.image(mod.resolve("images/characters/dots.png"), 4, 4);
        Fixtures.write(mod.resolve("images/characters/dots.json"), """
                {"frames": [{"filename": "i0", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100},
                            {"filename": "i1", "frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 250}],
                 "meta": {"app": "https://www.aseprite.org/", "image": "dots.png"}}""");
        PlayableCharacter dots = Fixtures.playable(
                Fixtures.character(
                        mod,
                        "data/characters/dots.xml",
                        "<character><anim name='idle' anim='i' fps='24'/></character>",
                        "x0"),
                StageSide.OPPONENT);
        Timeline timeline = dots.timeline(dots.firstClip().orElseThrow());
        assertEquals(List.of(0.1, 0.25), List.of(timeline.secondsOf(0), timeline.secondsOf(1)));
    }

    private boolean usesStageMatrix(String field) {
        return Fixtures.character(
                        mod,
                        "data/characters/hero.json",
                        "{'assetPath': 'characters/hero', " + field
                                + ", 'animations': [{'name': 'idle', 'prefix': 'i'}]}",
                        "i0000")
                .character(null)
                .fields()
                .flag(FieldRole.STAGE_MATRIX);
    }

    private Vec2 cameraTarget(String attribute) {
        return Fixtures.playable(
                        Fixtures.character(
                                mod,
                                "data/characters/hero.xml",
                                "<character " + attribute + "><anim name='idle' anim='i'/></character>",
                                Fixtures.boxed("i0000", 100, 200)),
                        StageSide.OPPONENT)
                .cameraTarget();
    }
}
