package pegbar.model.grid;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The two layouts of Liberated Pixel Cup sheets. */
public enum LpcLayout {
    CLASSIC(21),
    EXPANDED(54);

    public static final int CELL = 64;
    private static final int COLUMNS = 13;

    /** The rows of one animation. A block with four rows has one for each facing. */
    public record Block(String name, int row, int rows, int frames) {}

    private static final List<Block> BLOCKS = List.of(
            new Block("spellcast", 0, 4, 7),
            new Block("thrust", 4, 4, 8),
            new Block("walk", 8, 4, 9),
            new Block("slash", 12, 4, 6),
            new Block("shoot", 16, 4, 13),
            new Block("hurt", 20, 1, 6),
            new Block("climb", 21, 1, 6),
            new Block("idle", 22, 4, 2),
            new Block("jump", 26, 4, 5),
            new Block("sit", 30, 4, 3),
            new Block("emote", 34, 4, 3),
            new Block("run", 38, 4, 8),
            new Block("combat idle", 42, 4, 2),
            new Block("backslash", 46, 4, 13),
            new Block("halfslash", 50, 4, 6));

    private final int rows;

    LpcLayout(int rows) {
        this.rows = rows;
    }

    /**
     * Detects the layout from an image's size. Oversize weapons add blocks of larger cells below, and may widen the
     * image.
     */
    public static Optional<LpcLayout> of(int width, int height) {
        if (width % CELL != 0 || width < COLUMNS * CELL) return Optional.empty();
        return Stream.of(EXPANDED, CLASSIC)
                .filter(layout -> {
                    int extra = height - layout.rows * CELL;
                    return extra == 0
                            ? width == COLUMNS * CELL
                            : extra >= 8 * CELL && extra % (4 * CELL) == 0 && width <= 2 * COLUMNS * CELL;
                })
                .findFirst();
    }

    public List<Block> blocks() {
        return BLOCKS.stream().filter(block -> block.row < rows).toList();
    }

    public Optional<Block> block(String name) {
        return blocks().stream().filter(block -> block.name.equals(name)).findFirst();
    }
}
