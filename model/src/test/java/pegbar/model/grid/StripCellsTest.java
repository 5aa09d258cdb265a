package pegbar.model.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pegbar.model.image.Page;

class StripCellsTest {
    private static String cells(String name, int width, int height) {
        return StripName.of(name)
                .flatMap(strip -> strip.cells(width, height))
                .map(cells -> cells.width() + "x" + cells.height())
                .orElse("whole");
    }

    @Test
    void onlyANameThatFitsGivesCells() {
        assertEquals("16x24", cells("run_STRIP4", 64, 24));
        assertEquals("32x32", cells("Idle (32x32)", 96, 64));
        assertEquals("44x31", cells("Hit (44x30)", 220, 31));
        assertEquals("16x16", cells("run_16x16", 64, 16));
        for (String name :
                List.of("airstrip2", "run_strip5", "tiles_16x16", "logo_32x32@2x", "boom (4x4)", "icon_64x64")) {
            assertEquals("whole", cells(name, 64, 64), name);
        }
    }

    @Test
    void animationsLoseOnlyTheWordsThatSayNothing() {
        assertEquals(
                List.of("run", "wall_jump"),
                StripName.animationNames(List.of("spr_hero_run_anim_strip4", "spr_hero_wall_jump-Sheet")));
        assertEquals(
                List.of("walk_left", "walk_right"),
                StripName.animationNames(List.of("bat_walk_left_strip4", "bat_walk_right_strip4")));
        assertEquals(List.of("Fire 1", "Fire 2"), StripName.animationNames(List.of("Fire 1 (8x8)", "Fire 2 (8x8)")));
    }

    @Test
    void theCellsOfARandomStripAreFoundFromItsPixels() {
        Random random = new Random(4);
        for (int round = 0; round < 100; round++) {
            int width = 16 + random.nextInt(40);
            int height = 16 + random.nextInt(30);
            int count = 2 + random.nextInt(11);
            int[] pixels = new int[width * count * height];
            for (int cell = 0; cell < count; cell++) {
                int left = cell * width + 1 + random.nextInt(2);
                for (int y = random.nextInt(4); y < height; y++) {
                    for (int x = 0; x < width * 2 / 3; x++) pixels[y * width * count + left + x] = 0xFF336699;
                }
            }
            assertEquals(
                    Optional.of(new CellLayout(width, height, 0, 0)),
                    GridDetector.propose("run", Page.of(width * count, height, pixels)));
        }
    }
}
