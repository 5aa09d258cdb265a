package pegbar.io.ops.align;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

class AutoAlignTest {
    private static final int SIDE = 96;

    @TempDir
    Path mod;

    /** Two feet of seeded colours under a body of other seeded colours, with the feet's corner at a point of a cell. */
    private static void draw(int[] sheet, int cell, int left, int top, long feet, Random body) {
        Random shoes = new Random(feet);
        int lean = body.nextInt(20) - 10;
        for (int y = -40; y < 10; y++) {
            for (int x = 0; x < 30; x++) {
                int colour = Argb.BLACK | (y < 0 ? body : shoes).nextInt();
                if (y < 0 || x < 11 || x > 20) {
                    sheet[(top + y) * 3 * SIDE + cell * SIDE + left + x + (y < 0 ? lean : 0)] = colour;
                }
            }
        }
    }

    @Test
    void feetThatAreTheSamePixelsAlignExactlyAndABallIsLeftAlone() {
        Random random = new Random(4);
        for (int round = 0; round < 24; round++) {
            int[] sheet = new int[3 * SIDE * SIDE];
            int dx = random.nextInt(41) - 20;
            int dy = random.nextInt(41) - 20;
            draw(sheet, 0, 32, 62, round, random);
            draw(sheet, 1, 32 + dx, 62 + dy, round, random);
            for (int i = 0; i < SIDE * SIDE; i++) {
                if (Math.hypot(i % SIDE - 48, Math.floorDiv(i, SIDE) - 48) < 40) {
                    sheet[i / SIDE * 3 * SIDE + 2 * SIDE + i % SIDE] = Argb.WHITE;
                }
            }
            boolean flipped = round % 2 == 1;
            int scale = 1 + round % 3;
            Path path = Fixtures.character(
                            mod,
                            "characters/hero.json",
                            Fixtures.psych(
                                    "'scale': " + scale + ", 'flip_x': " + flipped + ", ",
                                    "idle:a:5,7",
                                    "singUP:b:99,99",
                                    "ball:c:1,2"),
                            "name='a0' x='0' y='0' width='96' height='96'",
                            "name='b0' x='96' y='0' width='96' height='96' frameX='-3' frameY='0' frameWidth='100' frameHeight='96'",
                            "name='c0' x='192' y='0' width='96' height='96'")
                    .path();
            AtomicWriter.PLAIN.write(
                    mod.resolve("images/characters/hero.png"), PngEncoder.encode(Page.of(3 * SIDE, SIDE, sheet)));
            AutoAlign align = AutoAlign.of(Fixtures.open(path), null, List.of(), StageSide.OPPONENT);
            CharacterDef aligned = align.edit().apply(align.playable().character());
            assertEquals(
                    new Vec2(5 + scale * (flipped ? 4 - dx - 3 : dx + 3), 7 + scale * dy),
                    Fixtures.offset(aligned, "singUP"),
                    "round " + round);
            assertEquals(new Vec2(1, 2), Fixtures.offset(aligned, "ball"), align.text());
        }
    }

    @Test
    void aCharacterOfNoSizeKeepsItsOffsets() {
        AutoAlign align = AutoAlign.of(
                Fixtures.character(
                        mod,
                        "characters/hero.json",
                        Fixtures.psych("'scale': 0, ", "idle:a:0,0", "singUP:a:9,9"),
                        Fixtures.boxed("a0", 4, 4)),
                null,
                List.of());
        assertEquals(
                align.playable().character(),
                align.edit().apply(align.playable().character()));
    }
}
