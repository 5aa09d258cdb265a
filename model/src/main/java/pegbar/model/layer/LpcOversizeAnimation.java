package pegbar.model.layer;

import java.util.List;
import java.util.Optional;
import pegbar.model.clip.Facing;

/**
 * An LPC animation with larger cells, in which the ordinary layers are centred.
 *
 * @param base the ordinary animation that those layers play
 * @param frameOrders the columns of the base animation to show, as letters from {@code a}: one text for all
 *     facings, or one for each
 */
public record LpcOversizeAnimation(String name, int cell, String base, List<String> frameOrders) {
    private static final List<String> WHIP = List.of("abefdccb", "abfedddc", "abfeddcb", "abfedddc");
    private static final List<LpcOversizeAnimation> ALL = List.of(
            of("slash_oversize", 192, "slash", "abcdef"),
            of("slash_reverse_oversize", 192, "slash", "fedcba"),
            of("thrust_oversize", 192, "thrust", "abcdefgh"),
            new LpcOversizeAnimation("whip_oversize", 192, "slash", WHIP),
            new LpcOversizeAnimation("tool_whip", 192, "slash", WHIP),
            of("walk_128", 128, "walk", "abcdefghi"),
            of("slash_128", 128, "slash", "abcdef"),
            of("thrust_128", 128, "thrust", "abcdefgh"),
            of("backslash_128", 128, "backslash", "abcdefghijklm"),
            of("halfslash_128", 128, "halfslash", "abcdef"),
            of("tool_rod", 128, "thrust", "abcdefeeefecd"));

    public static Optional<LpcOversizeAnimation> named(String name) {
        return ALL.stream().filter(one -> one.name.equals(name)).findFirst();
    }

    static List<String> names() {
        return ALL.stream().map(LpcOversizeAnimation::name).toList();
    }

    private static LpcOversizeAnimation of(String name, int cell, String base, String order) {
        return new LpcOversizeAnimation(name, cell, base, List.of(order));
    }

    int frames() {
        return frameOrders.get(0).length();
    }

    int column(Facing facing, int frame) {
        return frameOrders.get(facing.rowOffset() % frameOrders.size()).charAt(frame) - 'a';
    }
}
