package pegbar.model.layer;

import java.util.List;
import java.util.Optional;
import pegbar.model.clip.Facing;

/**
 * An LPC animation with larger cells, in which the ordinary layers are centred.
 *
 * @param base the ordinary animation that they play
 * @param orders its columns that they show, as letters from {@code a}: one list for all facings, or one for each
 */
public record Oversize(String name, int cell, String base, List<String> orders) {
    private static final List<String> WHIP = List.of("abefdccb", "abfedddc", "abfeddcb", "abfedddc");
    private static final List<Oversize> ALL = List.of(
            of("slash_oversize", 192, "slash", "abcdef"),
            of("slash_reverse_oversize", 192, "slash", "fedcba"),
            of("thrust_oversize", 192, "thrust", "abcdefgh"),
            new Oversize("whip_oversize", 192, "slash", WHIP),
            new Oversize("tool_whip", 192, "slash", WHIP),
            of("walk_128", 128, "walk", "abcdefghi"),
            of("slash_128", 128, "slash", "abcdef"),
            of("thrust_128", 128, "thrust", "abcdefgh"),
            of("backslash_128", 128, "backslash", "abcdefghijklm"),
            of("halfslash_128", 128, "halfslash", "abcdef"),
            of("tool_rod", 128, "thrust", "abcdefeeefecd"));

    public static Optional<Oversize> named(String name) {
        return ALL.stream().filter(one -> one.name.equals(name)).findFirst();
    }

    private static Oversize of(String name, int cell, String base, String order) {
        return new Oversize(name, cell, base, List.of(order));
    }

    int frames() {
        return orders.get(0).length();
    }

    int column(Facing facing, int frame) {
        return orders.get(facing.rowOffset() % orders.size()).charAt(frame) - 'a';
    }
}
