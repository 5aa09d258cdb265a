package pegbar.io.stage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.InputException;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Blend;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEdits;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageMerge;
import pegbar.model.stage.StageProp;

class StageDocumentTest {
    private static List<String> names(StageDef stage) {
        return stage.items().stream().map(StageItem::name).toList();
    }

    private static StageProp prop(StageDef stage, String name) {
        return (StageProp) stage.item("prop:" + name).orElseThrow();
    }

    private static String edited(String text, UnaryOperator<StageDef> edit) {
        StageDocument document = StageTexts.read(text);
        return StageTexts.text(document.with(edit.apply(document.stage())));
    }

    @Test
    void psychListsObjectsFromTheBackAndHidesThoseOfLowQuality() {
        StageDef stage = StageTexts.read(StageTexts.PSYCH).stage();
        assertEquals(List.of("sky", "wall", "girlfriend", "opponent", "wall", "player", "fan"), names(stage));
        assertEquals(0xFF3366CC, prop(stage, "sky").look().tint());
        assertFalse(stage.items().get(4).look().visible());
        assertEquals(
                new Vec2(0.95, 0.95), stage.slot(StageSide.GIRLFRIEND).look().scroll());
        assertEquals(new Vec2(5, 6), stage.slot(StageSide.OPPONENT).cameraOffset());
    }

    @Test
    void psychDrawsOnlyTheCharactersThatItsObjectsList() {
        StageDef stage = StageTexts.read(StageTexts.PSYCH.replace("{\"type\": \"dad\"},", ""))
                .stage();
        assertFalse(stage.slot(StageSide.OPPONENT).look().visible());
        assertTrue(stage.slot(StageSide.PLAYER).look().visible());
    }

    @Test
    void vSliceSortsPropsAndCharactersTogether() {
        StageDef stage = StageTexts.read(StageTexts.V_SLICE).stage();
        assertEquals(List.of("sky", "girlfriend", "wall", "wall", "opponent", "player", "fan"), names(stage));
        assertEquals(new Vec2(100, -100), stage.slot(StageSide.OPPONENT).cameraOffset());
        assertEquals(
                new PropArt.Solid(new Vec2(1, 1), 0xFF3366CC),
                prop(stage, "sky").art());
        assertEquals(Blend.ADD, prop(stage, "wall").look().blend());
        assertEquals("fan", prop(stage, "fan").art().image());
    }

    @Test
    void codenameAddsMissingSlotsLastAndSkipsLowMemory() {
        StageDef stage = StageTexts.read(StageTexts.CODENAME).stage();
        assertEquals(List.of("sky", "wall", "fan", "opponent", "juno", "wall", "girlfriend", "player"), names(stage));
        assertEquals(new Vec2(0.5, 1), prop(stage, "wall").look().scroll());
        assertEquals("set/wall", prop(stage, "wall").art().image());
        assertEquals(new Vec2(2, 1), prop(stage, "fan").scale());
        assertEquals(new Vec2(50, 100), stage.slot(StageSide.OPPONENT).position());
        assertEquals(new Vec2(1, 2), stage.slotFor(StageSide.OPPONENT, "juno").position());
        assertEquals(0.5, stage.items().get(5).look().alpha());
    }

    @Test
    void aWeekOfTheStoryMenuIsNotAStage() {
        InputException refusal = assertThrows(
                InputException.class, () -> StageTexts.read("{\"props\": [{\"assetPath\": \"a\"}], \"songs\": []}"));
        assertEquals(ProblemCode.UNKNOWN_FORMAT, refusal.problem().code());
    }

    @Test
    void movingAPropDownChangesOnlyThatNumber() {
        UnaryOperator<StageDef> down = stage -> StageEdits.move(stage, "prop:wall", new Vec2(1.5, 40));
        assertEquals(StageTexts.PSYCH.replace("\"y\": 2,", "\"y\": 40,"), edited(StageTexts.PSYCH, down));
        assertEquals(StageTexts.V_SLICE.replace("[1.50, 2]", "[1.50, 40]"), edited(StageTexts.V_SLICE, down));
        assertEquals(
                StageTexts.CODENAME.replace("y=\"2\" scroll", "y=\"40\" scroll"), edited(StageTexts.CODENAME, down));
    }

    @Test
    void aScaleThatWasOneNumberStaysOneNumber() {
        assertEquals(
                StageTexts.V_SLICE.replace("\"scale\": 2,", "\"scale\": 2.5,"),
                edited(StageTexts.V_SLICE, stage -> StageEdits.scale(stage, "prop:fan", new Vec2(2.5, 2.5))));
        assertEquals(
                StageTexts.CODENAME.replace("scale=\"3\"", "scale=\"4\""),
                edited(StageTexts.CODENAME, stage -> StageEdits.scale(stage, "prop2:wall", new Vec2(4, 4))));
    }

    @Test
    void aNewZoomIsSavedAndMerged() {
        UnaryOperator<StageDef> zoom = stage -> stage.withZoom(0.65);
        assertEquals(StageTexts.PSYCH.replace("Zoom\": 0.8", "Zoom\": 0.65"), edited(StageTexts.PSYCH, zoom));
        assertEquals(StageTexts.V_SLICE.replace("Zoom\": 1.1", "Zoom\": 0.65"), edited(StageTexts.V_SLICE, zoom));
        assertEquals(StageTexts.CODENAME.replace("zoom=\"0.9", "zoom=\"0.65"), edited(StageTexts.CODENAME, zoom));
        assertEquals("<stage zoom=\"0.65\"/>", edited("<stage/>", zoom));
        String moved = edited("<stage/>", stage -> StageEdits.move(stage.withZoom(2), "slot:opponent", Vec2.ZERO));
        assertEquals(2, StageTexts.read(moved).stage().zoom());
        StageDef base = StageTexts.read(StageTexts.PSYCH).stage();
        assertEquals(
                0.65, new StageMerge(false).of(base, zoom.apply(base), base).zoom());
    }

    @Test
    void reorderingInVSliceChangesOneZIndex() {
        assertEquals(
                StageTexts.V_SLICE.replace("\"zIndex\": 400", "\"zIndex\": 200"),
                edited(StageTexts.V_SLICE, stage -> StageEdits.reorder(stage, "prop:fan", 5)));
    }

    @Test
    void reorderingInCodenameMovesOneLineAndKeepsItOutOfTheMemoryGroup() {
        String box = StageTexts.CODENAME.lines().toList().get(2) + "\n";
        assertEquals(
                StageTexts.CODENAME.replace(box, "").replace("  <dad", box + "  <dad"),
                edited(StageTexts.CODENAME, stage -> StageEdits.reorder(stage, "prop:sky", 2)));
    }

    @Test
    void movingAMissingCodenameSlotKeepsTheOrderOfTheSlots() {
        assertEquals(
                StageTexts.CODENAME.replace("</stage>", "  <girlfriend/>\n  <boyfriend x=\"800\"/>\n</stage>"),
                edited(StageTexts.CODENAME, stage -> StageEdits.move(stage, "slot:player", new Vec2(800, 100))));
    }

    @Test
    void randomEditsAreReadBackAndKeepTheRestOfTheText() {
        Stream<String> texts = Stream.of(
                StageTexts.PSYCH,
                StageTexts.V_SLICE,
                StageTexts.CODENAME,
                "<stage/>",
                "<stage><box name='a' width='1' height='1'/><box name='b' width='1' height='1'/><bf/></stage>",
                "{\"defaultZoom\":1}",
                "{\"cameraZoom\":1,\"props\":[{\"assetPath\":\"a\"},{\"assetPath\":\"b\"}]}");
        texts.flatMap(text -> Stream.of(text, "\uFEFF" + text.replace("\n", "\r\n")))
                .forEach(text -> {
                    StageDocument document = StageTexts.read(text);
                    assertEquals(text, StageTexts.text(document));
                    for (int seed = 0; seed < 150; seed++) {
                        StageDef stage = randomEdits(document.stage(), new Random(seed));
                        String saved = StageTexts.text(document.with(stage));
                        assertEquals(
                                withoutIds(stage),
                                withoutIds(StageTexts.read(saved).stage()),
                                seed + "\n" + saved);
                        for (String kept : List.of(
                                "// The floor is at 700.", "\"density\": 3", "far away. -->", "cheap", "\uFEFF")) {
                            assertEquals(text.contains(kept), saved.contains(kept), saved);
                        }
                        if (text.contains("\r")) {
                            assertFalse(saved.replace("\r\n", "").contains("\n"), saved);
                        }
                    }
                });
    }

    private static StageDef randomEdits(StageDef start, Random random) {
        StageDef stage = start;
        for (int left = 1 + random.nextInt(8); left > 0; left--) {
            String id = stage.items().get(random.nextInt(stage.items().size())).id();
            double x = (random.nextInt(4000) - 2000) / 8.0;
            Vec2 value = new Vec2(x, random.nextBoolean() ? x : random.nextInt(9));
            stage = switch (random.nextInt(5)) {
                case 0 -> StageEdits.move(stage, id, value);
                case 1 -> StageEdits.scale(stage, id, value);
                case 2 -> StageEdits.cameraOffset(stage, id, value);
                default ->
                    StageEdits.reorder(stage, id, random.nextInt(stage.items().size()));
            };
        }
        return stage;
    }

    /** Props of one name swap their ids when they swap their places. */
    private static List<StageItem> withoutIds(StageDef stage) {
        return stage.items().stream()
                .map(item -> item instanceof StageProp prop ? prop.withId("") : item)
                .toList();
    }
}
