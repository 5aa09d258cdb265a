package pegbar.io.aseprite;

/**
 * One layer of an Aseprite file.
 *
 * @param parent the number of its group; -1 at the top
 * @param shown false if it is hidden, a reference, or inside a hidden group
 */
public record Layer(
        String name,
        boolean group,
        int parent,
        boolean shown,
        boolean background,
        int blendMode,
        int opacity,
        int tileset) {}
