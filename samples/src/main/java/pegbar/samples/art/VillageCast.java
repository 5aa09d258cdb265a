package pegbar.samples.art;

import static pegbar.samples.art.PixelCharacterArt.CELL;
import static pegbar.samples.art.PixelCharacterArt.SCOUT;
import static pegbar.samples.art.PixelCharacterArt.WITCH;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The cast of the review job: five walkers, of whom the baker and the guard each have one bad frame. */
final class VillageCast {
    /** The row of the walk that faces down. */
    private static final int WALK_DOWN = 2;

    private VillageCast() {}

    /** The sheets, by the characters' names. */
    static Map<String, BufferedImage> sheets() {
        Map<String, BufferedImage> sheets = new LinkedHashMap<>();
        sheets.put("scout", SCOUT.sheet());
        sheets.put(
                "baker",
                withFrameMoved(
                        SCOUT.withoutHat()
                                .recoloured("HF2C14E hC9952F CFFF3DF cE0C9A6 LD9695F lA8473F")
                                .sheet(),
                        3,
                        10));
        sheets.put("witch", WITCH.sheet());
        sheets.put(
                "guard",
                withStrayPixels(
                        SCOUT.recoloured(
                                        "AC3CEDD a8794AB GE8505B H4A3358 h382745 CD9525E cA63A4C L8794AB l5F6A82 SC98F65 sA8704C")
                                .sheet(),
                        5));
        sheets.put(
                "wizard",
                WITCH.recoloured("A3F7FD9 a2C58A6 HE8ECF5 hB4BCD1 C4F92EB c2C58A6 L2C58A6 l22407A")
                        .sheet());
        return sheets;
    }

    static String charactersRon() {
        return sheets().keySet().stream()
                .map(name -> PixelCharacterArt.entry(name, "100.0", "40.0", "0.08", "0.06"))
                .collect(Collectors.joining(
                        "", "// The people of the Village sample.\n(\n    characters: [\n", "    ],\n)\n"));
    }

    /** Leaves a speck of paint beside one frame of the walk. */
    private static BufferedImage withStrayPixels(BufferedImage sheet, int frame) {
        for (int i = 0; i < 4; i++) sheet.setRGB(frame * CELL + 54 + i % 2, WALK_DOWN * CELL + 30 + i / 2, 0xFFFF5C8A);
        return sheet;
    }

    /** Moves one frame of the walk to the right. */
    private static BufferedImage withFrameMoved(BufferedImage sheet, int frame, int pixels) {
        BufferedImage cell = sheet.getSubimage(frame * CELL, WALK_DOWN * CELL, CELL, CELL);
        BufferedImage moved = RooftopStage.picture(CELL, CELL, g -> g.drawImage(cell, pixels, 0, null));
        Graphics2D g = cell.createGraphics();
        g.setComposite(AlphaComposite.Src);
        g.drawImage(moved, 0, 0, null);
        g.dispose();
        return sheet;
    }
}
