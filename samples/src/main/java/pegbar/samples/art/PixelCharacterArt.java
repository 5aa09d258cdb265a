package pegbar.samples.art;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws a pixel character from three views of a head, on a body that is posed by {@link GaitFrame}s. In the palette, A
 * and a are the hat, H and h hair, S and s skin, E eyes, R cheeks, C and c clothes, L and l legs, B and b boots, and G
 * trim.
 */
record PixelCharacterArt(Map<Character, Integer> palette, String front, String side, String back) {
    static final int CELL = 2 * PixelCell.SIDE;

    static final PixelCharacterArt SCOUT = new PixelCharacterArt(
            palette("A4FB560 a35894F H9A5B32 h74402A C58C470 c35894F L8A6B52 l634A3E B6B3F2B b4E2D24 GFFD45E"),
            """
            ....AAAAA..G..
            ..AAAAAAAAGG..
            .AAAAAAAAAGAA.
            aaaaaaaaaaaaaa
            .HHHHSHHHSHHH.
            .HHSSSSSSSSHH.
            .HSSESSSSESSH.
            .hSSESSSSESSh.
            ..SRSSssSSRS..
            ...sSSSSSSs...
            """,
            """
            .G..AAAAA.....
            .GGAAAAAAAA...
            .AGAAAAAAAAA..
            .aaaaaaaaaaaaa
            .HHHHHHHSHHH..
            .HHHHHSSSSSS..
            .HHHSHSSSESS..
            .hHHSSSSSESSS.
            ..hhHSSSRSSS..
            ....sSSSSSs...
            """,
            """
            ..G..AAAAA....
            ..GGAAAAAAAA..
            .AAGAAAAAAAAA.
            aaaaaaaaaaaaaa
            .HHHHHHHHHHHH.
            .HHHHHHHHHHHH.
            .HHHHHHHHHHHH.
            .hHHhHHHHhHHh.
            ..hhhhhhhhhh..
            ....ssssss....
            """);

    static final PixelCharacterArt WITCH = new PixelCharacterArt(
            palette("A8462D6 a5C43A6 HFF8F6B hD96452 C9676E8 c5C43A6 LEDE3F5 lB9A9CF B4A3358 b382745 GFFD45E"),
            """
            ........AAA.....
            ......AAAA......
            .....AAAAAA.....
            ....AGGGGGGA....
            aaaaaaaaaaaaaaaa
            ..HHHHHHSHHHHH..
            ..HHSSSSSSSSHH..
            ..HSSESSSSESSH..
            .HHSSESSSSESSHH.
            .HHSRSSssSSRSHH.
            .hh.sSSSSSSs.hh.
            """,
            """
            ...AAA..........
            .....AAAA.......
            .....AAAAAA.....
            ....AGGGGGGA....
            aaaaaaaaaaaaaaaa
            ..HHHHHHHHSHH...
            ..HHHHHSSSSSS...
            .HHHHHHSSSESS...
            .HHHHHSSSSESSS..
            .HHHHHSSSRSSS...
            hhhh.sSSSSSs....
            """,
            """
            .....AAA........
            ......AAAA......
            .....AAAAAA.....
            ....AGGGGGGA....
            aaaaaaaaaaaaaaaa
            ..HHHHHHHHHHHH..
            ..HHHHHHHHHHHH..
            ..HHHHHHHHHHHH..
            .HHHhHHHHHHhHHH.
            .HHHhHHhhHHhHHH.
            .hhhhhhhhhhhhhh.
            """);

    private static final List<List<GaitFrame>> GAITS = List.of(GaitFrame.WALK, GaitFrame.RUN, GaitFrame.JUMP);
    private static final int COLUMNS = 8;
    private static final int GROUND = 29;
    private static final int HIP = 23;
    private static final int NECK = 17;

    /** Returns this character with nothing on its head, and plain underclothes. */
    PixelCharacterArt withBareHead() {
        Map<Character, Integer> plain = new HashMap<>(palette);
        plain.putAll(Map.of('C', 0xEDE3F5, 'c', 0xB9A9CF));
        return new PixelCharacterArt(plain, front, side, back)
                .headed(head -> head.replaceAll("(?s)^.*a\\n", "..SSSSSSSSSS..\n")
                        .replace('H', 'S')
                        .replace('h', 's'));
    }

    /** Returns this character with hair in place of its hat. */
    PixelCharacterArt withoutHat() {
        return headed(head -> head.replaceAll("(?s)^.*a\\n", "...HHHHHHHH...\n.HHHHHHHHHHHH.\n"));
    }

    /** Returns this character with a separate letter, F, for its hat's trim. */
    PixelCharacterArt withHatTrim() {
        Map<Character, Integer> trimmed = new HashMap<>(palette);
        trimmed.put('F', palette.get('G'));
        return new PixelCharacterArt(trimmed, front, side, back).headed(head -> head.replace('G', 'F'));
    }

    /** Returns this character with other colours for some letters, such as {@code "HF2C14E hC9952F"}. */
    PixelCharacterArt recoloured(String colours) {
        Map<Character, Integer> changed = new HashMap<>(palette);
        Stream.of(colours.split(" ", -1))
                .forEach(entry -> changed.put(entry.charAt(0), Integer.parseInt(entry.substring(1), 16)));
        return new PixelCharacterArt(changed, front, side, back);
    }

    private PixelCharacterArt headed(UnaryOperator<String> change) {
        return new PixelCharacterArt(palette, change.apply(front), change.apply(side), change.apply(back));
    }

    /** Draws the sheet, with four rows for each gait: up, left, down and right. */
    BufferedImage sheet() {
        return sheet(letter -> true, true);
    }

    /** Draws only the pixels of some letters, with their part of the outline. */
    BufferedImage sheet(Predicate<Character> kept, boolean shadow) {
        BufferedImage sheet = new BufferedImage(COLUMNS * CELL, GAITS.size() * 4 * CELL, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < GAITS.size() * 4; row++) {
            List<GaitFrame> gait = GAITS.get(row / 4);
            for (int column = 0; column < gait.size(); column++) {
                PixelCell cell = new PixelCell(palette, kept);
                GaitFrame stride = gait.get(column);
                if (row % 2 == 1) {
                    fromTheSide(cell, stride);
                } else {
                    headOn(cell, stride, row % 4 == 2);
                }
                cell.copyTo(
                        sheet,
                        column * CELL,
                        row * CELL,
                        row % 4 == 1,
                        shadow ? 8 - Math.max(0, stride.rise()) / 2 : 0);
            }
        }
        return sheet;
    }

    private void fromTheSide(PixelCell cell, GaitFrame s) {
        int neck = NECK - s.rise();
        sideArm(cell, s, -s.farX(), 'c', 's');
        sideLeg(cell, s, s.farX(), s.farLift(), 'l', 'b');
        sideLeg(cell, s, s.nearX(), s.nearLift(), 'L', 'B');
        cell.box('C', 13 + s.lean(), neck, 6, 4);
        cell.box('b', 13, neck + 4, 6, 1);
        cell.box('C', 12, neck + 5, 8, 2);
        cell.stamp(side, s.lean(), neck);
        sideArm(cell, s, -s.nearX(), 'c', 'S');
    }

    private static void sideArm(PixelCell cell, GaitFrame s, int swing, char sleeve, char hand) {
        int shoulder = NECK - s.rise() + 1;
        int x = 15 + s.lean() + (s.reach() > 2 ? 5 * Integer.signum(swing == 0 ? -1 : swing) : swing * 4 / 5);
        int y = shoulder + 3 - s.reach() / 2;
        cell.limb(sleeve, 15 + s.lean(), shoulder, x, y);
        cell.box(hand, x, y, 2, 2);
    }

    private static void sideLeg(PixelCell cell, GaitFrame s, int x, int lift, char leg, char boot) {
        cell.limb(leg, 15, HIP - s.rise(), 15 + x, GROUND - lift - 1);
        cell.box(boot, 15 + x, GROUND - lift - 1, 2, 1);
        cell.box(boot, 15 + x, GROUND - lift, 3, 1);
    }

    private void headOn(PixelCell cell, GaitFrame s, boolean facing) {
        int neck = NECK - s.rise();
        for (int i = 0; i < 2; i++) {
            int ahead = i == 0 ? s.nearX() : s.farX();
            int sole = GROUND - Math.min(i == 0 ? s.nearLift() : s.farLift(), 3 + s.rise());
            cell.limb(ahead < 0 ? 'l' : 'L', 13 + 4 * i, HIP - s.rise(), 13 + 4 * i, sole);
            cell.box(ahead < 0 ? 'b' : 'B', 12 + 5 * i, sole - 1, 3, 2);
            int handX = (i == 0 ? 10 : 20) + (2 * i - 1) * (s.reach() / 3);
            int handY = neck + 4 - s.reach() * 2 / 3 - ahead / 3;
            cell.limb('c', i == 0 ? 11 : 19, neck + 1, handX, handY);
            cell.box('S', handX, handY, 2, 2);
        }
        cell.box('C', 12, neck, 8, 7);
        cell.box('c', 13, neck, 6, 1);
        cell.box('b', 12, neck + 4, 8, 1);
        if (facing) cell.box('G', 15, neck + 4, 2, 1);
        cell.stamp(facing ? front : back, 0, neck);
    }

    /**
     * Returns the characters.ron text. The game draws at 0.8 of the sheet's size, and these speeds keep the feet from
     * sliding at that size.
     */
    static String charactersRon() {
        return "// The walkers of the Meadow sample. Each block of four rows faces up, left, down and right.\n(\n    characters: [\n"
                + entry("scout", "100.0", "40.0", "0.08", "0.06") + entry("witch", "80.0", "32.0", "0.1", "0.075")
                + "    ],\n)\n";
    }

    static String entry(String name, String health, String speed, String walk, String run) {
        return """
                (
                    name: "%s",
                    max_health: %s,
                    base_move_speed: %s, // world units a second
                    run_speed_multiplier: 2.0,
                    texture_path: "%s.png",
                    tile_size: 64,
                    atlas_columns: 8,
                    animations: {
                        Walk: (start_row: 0, frame_count: 8, frame_time: %s, directional: true),
                        Run: (start_row: 4, frame_count: 8, frame_time: %s, directional: true),
                        Jump: (start_row: 8, frame_count: 6, frame_time: 0.09, directional: true),
                    },
                ),
                """.formatted(name, health, speed, name, walk, run).indent(8);
    }

    private static Map<Character, Integer> palette(String own) {
        return Stream.of(("SFFD9B3 sE8AE87 E2B1B33 RFF9E8F " + own).split(" ", -1))
                .collect(Collectors.toUnmodifiableMap(
                        entry -> entry.charAt(0), entry -> Integer.parseInt(entry.substring(1), 16)));
    }
}
