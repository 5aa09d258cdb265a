package pegbar.io.ops.align;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** The cases in which auto-align finds the feet and must still leave a clip alone. */
class AutoAlignConfidenceTest {
    private static final int SIDE = 96;
    private static final int GREY = 0xFF505050;
    private static final Drawing IDLE = new Drawing(0, 0, Argb.BLACK, SIDE);

    @TempDir
    Path mod;

    /** A figure with two legs, so far from where it stands in the idle frame, in a box of some width. */
    private record Drawing(int x, int y, int colour, int boxWidth) {}

    private static Drawing at(int x, int y) {
        return new Drawing(x, y, Argb.BLACK, SIDE);
    }

    private OpenFile hero(String name, String more, String offset, List<Drawing> clip) throws IOException {
        return hero(name, more, offset, List.of(IDLE), clip);
    }

    private OpenFile hero(String name, String more, String offset, List<Drawing> idle, List<Drawing> clip)
            throws IOException {
        List<Drawing> all = new ArrayList<>(idle);
        all.addAll(clip);
        int width = SIDE * all.size();
        int[] sheet = new int[width * SIDE];
        String[] frames = new String[all.size()];
        for (int i = 0; i < all.size(); i++) {
            Drawing one = all.get(i);
            for (int y = 0; y < 50; y++) {
                for (int x = 0; x < 30; x++) {
                    if (y < 35 || x < 6 || x > 19) {
                        sheet[(40 + one.y + y) * width + i * SIDE + 30 + one.x + x] = one.colour;
                    }
                }
            }
            frames[i] = "name='" + (i < idle.size() ? "a" : "b") + i + "' x='" + i * SIDE
                    + "' y='0' width='96' height='96' frameX='0' frameY='0' frameHeight='96' frameWidth='"
                    + one.boxWidth + "'";
        }
        Path path = Fixtures.character(
                        mod,
                        "characters/" + name + ".json",
                        Fixtures.psych(more, "idle:a:0,0", "move:b:" + offset),
                        frames)
                .path();
        Files.write(mod.resolve("images/characters/hero.png"), PngEncoder.encode(Page.of(width, SIDE, sheet)));
        return Fixtures.open(path);
    }

    private static Vec2 offset(AutoAlign align) {
        return Fixtures.offset(align.edit().apply(align.playable().character()), "move");
    }

    @Test
    void aJumpIsLeftAloneWhicheverOfItsFramesIsOnTheFloor() throws IOException {
        for (int floor = 0; floor < 7; floor++) {
            for (int colour : List.of(Argb.BLACK, GREY)) {
                List<Drawing> jump = new ArrayList<>(Collections.nCopies(7, at(0, -25)));
                jump.set(floor, new Drawing(0, 0, colour, SIDE));
                AutoAlign align = AutoAlign.of(hero("hero", "", "0,0", jump), null, List.of());
                assertEquals(Vec2.ZERO, offset(align), "frame " + floor);
                assertTrue(align.text().contains("already at"), align.text());
            }
        }
    }

    @Test
    void aClipWhoseFeetTravelIsLeftAloneButAHopIsAlignedByItsEnds() throws IOException {
        AutoAlign travel =
                AutoAlign.of(hero("hero", "", "0,0", List.of(at(9, 0), at(9, -12), at(9, -25))), null, List.of());
        assertEquals(Vec2.ZERO, offset(travel));
        assertTrue(travel.text().contains("its feet move"), travel.text());
        assertEquals(
                new Vec2(9, 0),
                offset(AutoAlign.of(
                        hero("hero", "", "0,0", List.of(at(9, 0), at(9, -25), at(9, 0))), null, List.of())));
    }

    @Test
    void anOffsetThatDependsOnADoubtfulSideWaitsForTheSide() throws IOException {
        List<Drawing> wide = List.of(new Drawing(9, 0, Argb.BLACK, SIDE + 40));
        for (OpenFile file :
                List.of(hero("hero-playable", "", "0,0", wide), hero("mirrored", "'flip_x': true, ", "0,0", wide))) {
            AutoAlign guessed = AutoAlign.of(file, null, List.of());
            assertEquals(Vec2.ZERO, offset(guessed));
            assertTrue(guessed.text().contains("--side"), guessed.text());
        }
        OpenFile forPlayer = hero("hero", "", "31,0", wide);
        assertEquals(new Vec2(31, 0), offset(AutoAlign.of(forPlayer, null, List.of())));
        assertEquals(new Vec2(9, 0), offset(AutoAlign.of(forPlayer, null, List.of(), StageSide.OPPONENT)));
        assertEquals(
                new Vec2(31, 0),
                offset(AutoAlign.of(hero("hero", "", "0,0", wide), null, List.of(), StageSide.PLAYER)));
    }

    @Test
    void redrawnFeetReplaceAnAuthorsOffsetOnlyInAClipThatWasPicked() throws IOException {
        List<Drawing> redrawn = List.of(new Drawing(9, 0, GREY, SIDE));
        assertEquals(new Vec2(9, 0), offset(AutoAlign.of(hero("hero", "", "0,0", redrawn), null, List.of())));
        OpenFile authored = hero("hero", "", "40,0", redrawn);
        assertEquals(new Vec2(40, 0), offset(AutoAlign.of(authored, null, List.of())));
        assertEquals(new Vec2(9, 0), offset(AutoAlign.of(authored, null, List.of("move"))));
    }

    @Test
    void redrawnFeetThatDoNotStandStillAreMovedOnlyInAClipThatWasPicked() throws IOException {
        Drawing low = new Drawing(9, 0, GREY, SIDE);
        Drawing high = new Drawing(9, -4, GREY, SIDE);
        assertMovedOnlyWhenPicked(hero("hero", "", "0,0", List.of(low, high, low)));
        assertMovedOnlyWhenPicked(hero("hero", "", "0,0", List.of(at(0, -5), IDLE), List.of(low)));
    }

    private static void assertMovedOnlyWhenPicked(OpenFile file) {
        AutoAlign all = AutoAlign.of(file, null, List.of());
        assertEquals(Vec2.ZERO, offset(all));
        assertTrue(all.text().contains("do not stand still"), all.text());
        assertEquals(new Vec2(9, 0), offset(AutoAlign.of(file, null, List.of("move"))));
    }
}
