package pegbar.model.layer;

import java.util.stream.Stream;

/** Puts the keys of the LPC generator into plain words. The files keep the keys. */
public final class LpcWords {
    private static final String ONE_ANIMATION = LayerGrids.LPC + ":";

    private LpcWords() {}

    /** Returns "oversize slash" for {@code slash_oversize}, and "large walk" for {@code walk_128}. */
    public static String ofAnimation(String key) {
        return key.replaceFirst("^slash_reverse", "reverse slash")
                .replaceFirst("^(.+)_oversize$", "oversize $1")
                .replaceFirst("^(.+)_128$", "large $1")
                .replaceFirst("^tool_(.+)", "$1")
                .replace('_', ' ');
    }

    /** A layer's grid, such as "LPC oversize slash". A cell size or an unknown grid stays as it is. */
    public static String ofGrid(String grid) {
        if (grid.equals(LayerGrids.LPC)) return "LPC sheet";
        return grids().anyMatch(grid::equals) ? "LPC " + ofAnimation(grid.substring(ONE_ANIMATION.length())) : grid;
    }

    /** The grid that some words stand for, in any letter case. Any other text is taken as the grid itself. */
    public static String toGrid(String typed) {
        return grids().filter(
                        grid -> ofGrid(grid).equalsIgnoreCase(typed.strip()) || grid.equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElse(typed);
    }

    static Stream<String> grids() {
        return Stream.concat(
                Stream.of(LayerGrids.LPC),
                Stream.concat(
                                LayerGrids.fileNames().stream().filter(name -> !name.equals(LayerGrids.WHOLE_SHEET)),
                                LpcOversizeAnimation.names().stream())
                        .map(name -> ONE_ANIMATION + name));
    }
}
