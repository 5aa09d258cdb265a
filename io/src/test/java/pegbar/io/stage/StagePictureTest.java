package pegbar.io.stage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Ticks;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.BeatClock;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageLayer;
import pegbar.model.stage.StageMoment;
import pegbar.model.stage.StagePicture;

/** The expected places are worked out by hand from the games' formulas. */
class StagePictureTest {
    private static final StageCamera STILL = new StageCamera(new Vec2(640, 360), 1);

    @TempDir
    Path mod;

    private OpenStage open(String file, String text) {
        Fixtures.image(mod.resolve("images/wall.png"), 40, 20);
        Fixtures.image(mod.resolve("images/fan.png"), 16, 16);
        Fixtures.write(
                mod.resolve("images/fan.xml"),
                Fixtures.sparrow("spin0000", "spin0001", "spin0002", "stop0000", "stop0001"));
        return OpenStage.open(Fixtures.write(mod.resolve(file), text), new FileCache(List::of));
    }

    private static StagePicture picture(OpenStage stage, StageCamera camera, double seconds, StageActor... actors) {
        return stage.picture(
                new StageMoment(camera, Ticks.ofSeconds(seconds), BeatClock.steady(60), List.of(actors)),
                PackRequest.decoder().andThen(Optional::of));
    }

    private static StageLayer layer(StagePicture picture, String name) {
        return picture.layers().stream()
                .filter(layer -> layer.item().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void assertBox(Rect expected, Rect actual) {
        assertEquals(expected.times(1000).outer(), actual.times(1000).outer());
    }

    /** A character whose frames have a box of 100 x 200. */
    private StageActor actor(String file, String text, StageSide side) {
        OpenFile open = Fixtures.character(mod, file, text, Fixtures.boxed("a0000", 100, 200));
        return StageActor.resting(Fixtures.playable(open, side), page -> Optional.empty())
                .orElseThrow();
    }

    @Test
    void aPropScrollsByItsFactorAndThenZooms() {
        StageCamera camera = new StageCamera(new Vec2(840, 460), 2);
        StageLayer wall = layer(picture(open("stages/a.json", StageTexts.PSYCH), camera, 0), "wall");
        // x is 640 + 2 * (1.5 - 0.5 * 200 - 640), and y is 360 + 2 * (2 - 100 - 360).
        assertBox(new Rect(-837, -556, 80, 40), wall.bounds().under(camera.toScreen()));
    }

    @Test
    void codenameScalesAboutTheMiddleUnlessItUpdatesTheHitbox() {
        OpenStage stage = open("data/stages/a.xml", """
                <stage>
                  <sprite name="middle" sprite="wall" x="100" y="100" scale="3"/>
                  <sprite name="corner" sprite="wall" x="100" y="100" scale="3" updateHitbox="true"/>
                  <sprite name="sized" sprite="wall" x="100" y="100" graphicSizex="80" updateHitbox="true"/>
                  <sprite name="turned" sprite="wall" x="100" y="100" angle="90"/>
                  <sprite name="unzoomed" sprite="wall" x="100" y="100" zoomfactor="0"/>
                </stage>""");
        StagePicture picture = picture(stage, STILL, 0);
        assertBox(new Rect(60, 80, 120, 60), layer(picture, "middle").bounds());
        assertBox(new Rect(100, 100, 120, 60), layer(picture, "corner").bounds());
        assertBox(new Rect(100, 100, 80, 40), layer(picture, "sized").bounds());
        assertBox(new Rect(110, 90, 20, 40), layer(picture, "turned").bounds());
        StageCamera zoomed = new StageCamera(STILL.centre(), 2);
        assertBox(
                new Rect(100, 100, 40, 20),
                layer(picture(stage, zoomed, 0), "unzoomed").bounds().under(zoomed.toScreen()));
    }

    @Test
    void anAnimatedPropLoopsAndADancingPropTakesTurnsOnItsBeats() {
        OpenStage psych = open("stages/a.json", StageTexts.PSYCH);
        assertEquals(
                "spin0001",
                layer(picture(psych, STILL, 0.45), "fan").pose().frame().name());
        OpenStage vSlice = open("data/stages/a.json", StageTexts.V_SLICE);
        assertEquals(
                List.of("spin0000", "spin0002", "stop0000", "stop0001", "spin0000"),
                Stream.of(0.0, 1.99, 2.0, 2.05, 4.0)
                        .map(time -> layer(picture(vSlice, STILL, time), "fan")
                                .pose()
                                .frame()
                                .name())
                        .toList());
    }

    @Test
    void vSliceStandsACharacterByItsFeetAndScalesItByTheSlot() {
        OpenStage stage =
                open("data/stages/a.json", StageTexts.V_SLICE.replace("[335, 885]", "[300, 800], \"scale\": 2"));
        StageActor dad = actor(
                "data/characters/a.json",
                "{'assetPath': 'characters/hero', 'animations': [{'name': 'idle', 'prefix': 'a'}]}",
                StageSide.OPPONENT);
        assertBox(
                new Rect(200, 400, 200, 400),
                dad.pose(stage.stage()).orElseThrow().box());
        assertEquals(new Vec2(400, 500), dad.cameraTarget(stage.stage()));
    }

    @Test
    void aFlippedCodenameSlotMakesTheOpponentAPlayerForTheCamera() {
        OpenStage stage = open("data/stages/a.xml", StageTexts.CODENAME);
        String text = "<character sprite='hero'><anim name='idle' anim='a'/></character>";
        StageActor juno = actor("data/characters/juno.xml", text, StageSide.OPPONENT);
        assertEquals(new Vec2(1 + 50 - 100, 2 + 100 - 100), juno.cameraTarget(stage.stage()));
        assertTrue(juno.pose(stage.stage()).orElseThrow().matrix().m00() < 0);
        StageActor other = actor("data/characters/other.xml", text, StageSide.OPPONENT);
        assertEquals(new Vec2(50 + 50 + 150 + 5, 100 + 100 - 100), other.cameraTarget(stage.stage()));
    }

    @Test
    void aPsychOpponentCalledGfTakesTheGirlfriendsPoint() {
        OpenStage stage = open("stages/a.json", "{\"defaultZoom\": 1, \"girlfriend\": [400, 130]}");
        String text = Fixtures.psych("", "idle:a:0,0");
        StageActor opponent = actor("characters/gf-car.json", text, StageSide.OPPONENT);
        StagePicture picture =
                picture(stage, STILL, 0, opponent, actor("characters/b.json", text, StageSide.GIRLFRIEND));
        assertEquals(
                List.of(opponent),
                picture.layers().stream().map(StageLayer::actor).toList());
        assertBox(new Rect(400, 130, 100, 200), picture.layers().get(0).pose().box());
    }

    @Test
    void aClickFindsTheFrontmostProp() {
        StagePicture picture = picture(open("stages/a.json", StageTexts.PSYCH), STILL, 0);
        assertEquals(
                "wall", picture.layerAt(new Vec2(30, 10)).orElseThrow().item().name());
        assertEquals(
                "sky", picture.layerAt(new Vec2(300, 10)).orElseThrow().item().name());
        assertEquals(Optional.empty(), picture.layerAt(new Vec2(-300, 10)));
    }

    @Test
    void codeThatIsNotRunIsNamed() {
        assertTrue(open("stages/philly.json", "{\"defaultZoom\": 1}")
                .stage()
                .leftOut()
                .get(0)
                .contains("own code"));
        Fixtures.write(mod.resolve("data/stages/b.hx"), "");
        assertTrue(
                open("data/stages/b.xml", "<stage/>").stage().leftOut().get(0).contains("b.hx"));
        Fixtures.write(mod.resolve("scripts/stages/Yard.hxc"), "function new() { super('c'); }");
        assertTrue(open("data/stages/c.json", StageTexts.V_SLICE)
                .stage()
                .leftOut()
                .get(0)
                .contains("Yard.hxc"));
    }

    @Test
    void aWholeGameFindsImagesInTheStagesLibrary() {
        Fixtures.image(mod.resolve("assets/week9/images/roof.png"), 4, 4);
        OpenStage stage = open(
                "assets/data/stages/a.json",
                "{\"cameraZoom\": 1, \"directory\": \"week9\", \"props\": [{\"assetPath\": \"roof\"}]}");
        assertEquals(List.of(), stage.problems());
        assertEquals(1, stage.images().size());
        assertEquals(Optional.of(stage.path()), StageFiles.find(mod.resolve("assets/data/characters/x.json"), "a"));
    }
}
